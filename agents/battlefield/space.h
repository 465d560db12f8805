/* Sets of squares on all planes: where walks end, and what weapons reach from many squares at once.
 */
#ifndef EH_AGENTS_BATTLEFIELD_SPACE_H
#define EH_AGENTS_BATTLEFIELD_SPACE_H

#include "agents/battlefield/plan.h"
#include "games/battlefield/options.h"

#define bf_flood EH_THIS(bf_flood)
#define bf_trace EH_THIS(bf_trace)
#define bf_zone EH_THIS(bf_zone)
#define bf_firing_squares EH_THIS(bf_firing_squares)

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

#define BF_WEST_EDGE UINT64_C(0x0101010101010101)
#define BF_EAST_EDGE UINT64_C(0x8080808080808080)

EH_INLINE bf_board bf_east(bf_board board)
{
    return board << 1 & ~BF_WEST_EDGE;
}

EH_INLINE bf_board bf_west(bf_board board)
{
    return board >> 1 & ~BF_EAST_EDGE;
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

void bf_flood(const bf_rules *rules, const bf_table *table, unsigned characters, int points,
              bf_walks *walks);

/* Writes a walk of exactly `cost` points to `square`. A climb fills all its points with its end. */
void bf_trace(const bf_rules *rules, const bf_walks *walks, int square, int cost, uint8_t *route);

/* What a weapon can reach from any of `from`, before heights; or `backwards`, where it can reach
 * them from. Only a spread differs, as its lanes start beside the attacker. */
bf_board bf_zone(const bf_rules *rules, const bf_table *table, const bf_card *card, int plane,
                 bf_board from, bool backwards);

/* The squares whose height lets a card hit a victim who is raised, or is not. */
EH_INLINE bf_board bf_footing(const bf_card *card, bf_board land, bool raised)
{
    int heights = card->heights >> 2 * raised;

    return (heights & BF_FLAT ? ~land : 0) | (heights & BF_DOWN ? land : 0);
}

/* The squares of its plane from which a weapon hits `square`, and the cover that ends those lines.
 */
bf_board bf_firing_squares(const bf_rules *rules, const bf_table *table, const bf_card *card,
                           int square);

#endif
