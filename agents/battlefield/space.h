/* Sets of squares on all planes: where walks end, and what weapons reach from many squares at once.
 */
#ifndef EH_AGENTS_BATTLEFIELD_SPACE_H
#define EH_AGENTS_BATTLEFIELD_SPACE_H

#include "agents/battlefield/plan.h"
#include "games/battlefield/options.h"

typedef struct bf_space {
    bf_board on[BF_PLANES];
} bf_space;

#define BF_EACH_PLANE(plane) for (int(plane) = 0; (plane) < BF_PLANES; (plane)++)

EH_INLINE bf_space bf_space_of(const bf_board *boards)
{
    return (bf_space){{boards[0], boards[1], boards[2], boards[3]}};
}

EH_INLINE bf_space bf_every_plane(bf_board board)
{
    return (bf_space){{board, board, board, board}};
}

EH_INLINE bf_space bf_on_plane(int plane, bf_board board)
{
    return (bf_space){{plane == 0 ? board : 0, plane == 1 ? board : 0, plane == 2 ? board : 0,
                       plane == 3 ? board : 0}};
}

EH_INLINE bf_space bf_both(bf_space one, bf_space other)
{
    BF_EACH_PLANE (plane)
        one.on[plane] &= other.on[plane];
    return one;
}

EH_INLINE bf_space bf_either(bf_space one, bf_space other)
{
    BF_EACH_PLANE (plane)
        one.on[plane] |= other.on[plane];
    return one;
}

EH_INLINE bf_space bf_outside(bf_space space)
{
    BF_EACH_PLANE (plane)
        space.on[plane] = ~space.on[plane];
    return space;
}

EH_INLINE bool bf_any(bf_space space)
{
    return space.on[0] | space.on[1] | space.on[2] | space.on[3];
}

/* Narrows the options to those wished for, if there are any. */
EH_INLINE bool bf_prefer(bf_space *options, bf_space wish)
{
    bf_space granted = bf_both(*options, wish);

    if (bf_any(granted))
        *options = granted;
    return bf_any(granted);
}

static inline bf_space bf_squares_of(const bf_table *table, unsigned characters)
{
    bf_space squares = {{0}};

    EH_EACH_BIT (character, characters)
        squares.on[table->square[character] >> 6] |= bf_spot(table->square[character]);
    return squares;
}

/* The space must not be empty. */
static inline int bf_any_square(bf_space space, eh_rng *rng)
{
    return bf_pick_square(space.on, rng);
}

EH_INLINE bf_board bf_east(bf_board board)
{
    return board << 1 & ~UINT64_C(0x0101010101010101);
}

EH_INLINE bf_board bf_west(bf_board board)
{
    return board >> 1 & ~UINT64_C(0x8080808080808080);
}

EH_INLINE bf_board bf_wider(bf_board board)
{
    return board | bf_east(board) | bf_west(board);
}

EH_INLINE bf_board bf_taller(bf_board board)
{
    return board | board << 8 | board >> 8;
}

EH_INLINE bf_space bf_around(bf_space space)
{
    BF_EACH_PLANE (plane)
        space.on[plane] = bf_taller(bf_wider(space.on[plane]));
    return space;
}

/* Where walks of exactly so many points can end. Stepping back is allowed. */
typedef struct bf_walks {
    int longest; /* the last of `after` that is not empty */
    bf_space all;
    bf_space after[BF_MAX_POINTS + 1];
} bf_walks;

static inline void bf_flood(const bf_rules *rules, const bf_table *table, unsigned characters,
                            int points, bf_walks *walks)
{
    bf_space last = bf_squares_of(table, characters);
    bf_space open = bf_either(bf_space_of(table->free), last);
    bf_space all = last;
    bf_board slanting = rules->diagonal ? ~UINT64_C(0) : 0;
    int climb = rules->plane_cost;
    int longest = 0;

    walks->after[0] = last;
    for (int spent = 1; spent <= points; spent++) {
        BF_EACH_PLANE (plane) {
            bf_board sideways = bf_east(last.on[plane]) | bf_west(last.on[plane]);
            bf_board row = last.on[plane] | (sideways & slanting);

            last.on[plane] = sideways | row << 8 | row >> 8;
        }
        if (spent >= climb) {
            const bf_board *from = walks->after[spent - climb].on;

            last = bf_either(last,
                             (bf_space){{from[1], from[0] | from[2], from[1] | from[3], from[2]}});
        }
        last = bf_both(last, open);
        walks->after[spent] = last;
        all = bf_either(all, last);
        longest = bf_any(last) ? spent : longest;
    }
    walks->all = all;
    walks->longest = longest;
}

/* Writes a walk of exactly `cost` points to `square`. A climb fills all its points with its end. */
static inline void bf_trace(const bf_rules *rules, const bf_walks *walks, int square, int cost,
                            uint8_t *route)
{
    while (cost > 0) {
        bf_board before = rules->steps[square & 63] & walks->after[cost - 1].on[square >> 6];

        for (int paid = before ? 1 : rules->plane_cost; paid > 0; paid--)
            route[cost--] = (uint8_t)square;
        if (before)
            square = (square & ~63) + eh_first_bit(before);
        else
            square += square >= 64 && bf_holds(walks->after[cost].on, square - 64) ? -64 : 64;
    }
    route[0] = (uint8_t)square;
}

/* Rays up to and including the first of `stops`. */
EH_INLINE bf_board bf_files(bf_board from, int nearest, int furthest, bf_board stops)
{
    bf_board north = from >> 8;
    bf_board south = from << 8;
    bf_board area = 0;

    for (int distance = 1; distance <= furthest; distance++) {
        area |= distance >= nearest ? north | south : 0;
        north = (north & ~stops) >> 8;
        south = (south & ~stops) << 8;
    }
    return area;
}

EH_INLINE bf_board bf_ranks(bf_board from, int nearest, int furthest, bf_board stops)
{
    bf_board east = bf_east(from);
    bf_board west = bf_west(from);
    bf_board area = 0;

    for (int distance = 1; distance <= furthest; distance++) {
        area |= distance >= nearest ? east | west : 0;
        east = bf_east(east & ~stops);
        west = bf_west(west & ~stops);
    }
    return area;
}

EH_INLINE bf_board bf_slants(bf_board from, int furthest, bf_board stops)
{
    bf_board rays[] = {from, from, from, from};
    bf_board area = 0;

    for (int distance = 1; distance <= furthest; distance++) {
        bf_board open = distance > 1 ? ~stops : ~UINT64_C(0);

        rays[0] = bf_east(rays[0] & open) << 8;
        rays[1] = bf_east(rays[1] & open) >> 8;
        rays[2] = bf_west(rays[2] & open) << 8;
        rays[3] = bf_west(rays[3] & open) >> 8;
        area |= rays[0] | rays[1] | rays[2] | rays[3];
    }
    return area;
}

/* What a weapon can reach from any of `from`, before heights; or `backwards`, where it can reach
 * them from. Only a spread differs, as its lanes start beside the attacker. */
static inline bf_board bf_zone(const bf_rules *rules, const bf_table *table, const bf_card *card,
                               int plane, bf_board from, bool backwards)
{
    bf_board cover = bf_cover(rules, table, plane);
    int range = card->range;

    switch (card->effect) {
    case BF_CROSS:
        return bf_files(from, 1, range, cover) | bf_ranks(from, 1, range, cover);
    case BF_HAIL:
        return bf_wider(bf_files(from, range, range + 2, 0)) |
               bf_taller(bf_ranks(from, range, range + 2, 0));
    case BF_BEAM:
        return bf_slants(from, range, cover | ~(table->free[plane] | table->stone[plane]));
    case BF_LOB:
        cover &= table->land[plane];
        return bf_files(from, 1, range, cover) | bf_ranks(from, 1, range, cover) |
               bf_slants(from, range - 1, cover);
    case BF_SPREAD:
        if (backwards)
            return bf_wider(bf_files(from, 1, range, cover)) |
                   bf_taller(bf_ranks(from, 1, range, cover));
        return bf_files(bf_wider(from), 1, range, cover) |
               bf_ranks(bf_taller(from), 1, range, cover);
    case BF_MELEE:
        return bf_taller(bf_wider(from));
    default:
        return rules->grid; /* a missile */
    }
}

/* The squares whose height lets a card hit a victim who is raised, or is not. */
EH_INLINE bf_board bf_footing(const bf_card *card, bf_board land, bool raised)
{
    int heights = card->heights >> 2 * raised;

    return (heights & BF_FLAT ? ~land : 0) | (heights & BF_DOWN ? land : 0);
}

/* The squares of its plane from which a weapon hits `square`, and the cover that ends those lines.
 */
static inline bf_board bf_firing_squares(const bf_rules *rules, const bf_table *table,
                                         const bf_card *card, int square)
{
    bf_board footing = bf_footing(card, table->land[square >> 6], bf_holds(table->land, square));

    if (!footing)
        return 0;
    return bf_zone(rules, table, card, square >> 6, bf_spot(square), true) & footing & rules->grid &
           ~bf_spot(square);
}

#endif
