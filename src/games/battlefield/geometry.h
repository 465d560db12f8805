/* Steps and lines of fire. All of it works on the open table, so an agent can try a position out on
 * a copy. */
#ifndef EH_GAMES_BATTLEFIELD_GEOMETRY_H
#define EH_GAMES_BATTLEFIELD_GEOMETRY_H

#include "games/battlefield/battlefield.h"

#include <stdlib.h>

#define BF_BLACK UINT64_C(0xaa55aa55aa55aa55)

EH_INLINE bf_board bf_spot(int square)
{
    return eh_bit(square & 63);
}

EH_INLINE bool bf_holds(const bf_board *boards, int square)
{
    return boards[square >> 6] >> (square & 63) & 1;
}

EH_INLINE void bf_toggle(bf_board *boards, int square)
{
    boards[square >> 6] ^= bf_spot(square);
}

EH_INLINE bool bf_is_raised(const bf_table *table, int character)
{
    return character != BF_NOBODY && bf_holds(table->land, table->square[character]);
}

/* Moves a living character to a free square. */
EH_INLINE void bf_relocate(bf_table *table, int character, int square)
{
    bf_toggle(table->free, table->square[character]);
    bf_toggle(table->free, square);
    table->square[character] = (uint8_t)square;
}

EH_INLINE bf_board bf_cover(const bf_rules *rules, const bf_table *table, int plane)
{
    return rules->cover ? table->land[plane] | table->stone[plane] : 0;
}

/* From a square of a plane, up to and including the first of `stops`. */
EH_INLINE bf_board bf_ray(const bf_rules *rules, int from, int direction, bf_board stops)
{
    enum { ASCENDING = 1 << 1 | 1 << 2 | 1 << 5 | 1 << 6 }; /* east, south and their diagonals */
    bf_board ray = rules->ray[from][direction];
    bf_board met = ray & stops;

    if (ASCENDING >> direction & 1)
        return ray & (met ^ (met - 1));
    return ray & ~(eh_bit(eh_last_bit(met | 1)) - 1);
}

EH_INLINE bf_board bf_within(const bf_rules *rules, int from, int distance)
{
    return rules->within[from][distance < 7 ? distance : 7];
}

/* A ray and the two beside it. */
static inline bf_board bf_lanes(const bf_rules *rules, int from, int direction, bf_board stops)
{
    bf_board sideways =
        rules->ray[from][(direction + 1) & 3] | rules->ray[from][(direction + 3) & 3];
    bf_board abreast = (sideways & rules->within[from][1]) | eh_bit(from);

    return bf_ray(rules, eh_first_bit(abreast), direction, stops) |
           bf_ray(rules, from, direction, stops) |
           bf_ray(rules, eh_last_bit(abreast), direction, stops);
}

/* The squares of its plane that a lob or a melee card can be aimed at. */
static inline bf_board bf_targets(const bf_rules *rules, const bf_table *table, const bf_card *card,
                                  int square)
{
    int from = square & 63;
    bf_board land = rules->cover ? table->land[square >> 6] : 0;
    bf_board straight = 0;
    bf_board slanted = 0;

    if (card->effect == BF_MELEE)
        return rules->within[from][1] ^ eh_bit(from);
    for (int direction = 0; direction < BF_DIAGONAL; direction++) {
        straight |= bf_ray(rules, from, direction, land);
        slanted |= bf_ray(rules, from, BF_DIAGONAL + direction, land);
    }
    return (straight & bf_within(rules, from, card->range)) |
           (slanted & bf_within(rules, from, card->range - 1));
}

/* What a cross, hail, beam, spread, lob or melee card reaches on the plane of `square`. `aim` is
 * the direction or the square that it is aimed at, as in the action. */
static inline bf_board bf_area(const bf_rules *rules, const bf_table *table, const bf_card *card,
                               int square, int aim)
{
    int from = square & 63;
    int plane = square >> 6;
    bf_board cover = bf_cover(rules, table, plane);
    bf_board area = 0;

    switch (card->effect) {
    case BF_CROSS:
        for (int direction = 0; direction < BF_DIAGONAL; direction++)
            area |= bf_ray(rules, from, direction, cover);
        return area & bf_within(rules, from, card->range);
    case BF_BEAM:
        return bf_ray(rules, from, aim, cover | ~(table->free[plane] | table->stone[plane])) &
               bf_within(rules, from, card->range);
    case BF_HAIL:
        return rules->lanes[from][aim] & bf_within(rules, from, card->range + 2) &
               ~bf_within(rules, from, card->range - 1);
    case BF_SPREAD:
        return bf_lanes(rules, from, aim, cover) & bf_within(rules, from, card->range);
    default:
        return bf_spot(aim);
    }
}

/* The enemy that a missile from `square` goes for, or BF_NOBODY. */
static inline int bf_nearest_enemy(const bf_table *table, const bf_card *card, int seat, int square)
{
    int nearest = BF_NOBODY;
    int least = card->range + 1;

    EH_EACH_BIT (enemy, table->alive & bf_side(!seat)) {
        int other = table->square[enemy];
        int planes = abs((other >> 6) - (square >> 6));
        int distance = abs((other & 7) - (square & 7)) + abs((other >> 3 & 7) - (square >> 3 & 7)) +
                       BF_MISSILE_PLANE_DISTANCE * planes;

        if (distance < least && !(planes && card->plane == BF_CURRENT)) {
            least = distance;
            nearest = enemy;
        }
    }
    return nearest;
}

/* Those of `characters` on a plane. */
EH_INLINE unsigned bf_on_the_plane(const bf_table *table, unsigned characters, int plane)
{
    const uint64_t each = UINT64_C(0x0101010101010101);
    uint64_t squares = 0;

#pragma GCC unroll 8
    for (int character = 0; character < BF_CHARACTERS; character++)
        squares |= (uint64_t)table->square[character] << 8 * character;

    uint64_t differs = squares >> 6 ^ each * (unsigned)plane;

    /* The product brings the lowest bits of all bytes together. */
    return (unsigned)((~(differs | differs >> 1) & each) * UINT64_C(0x0102040810204080) >> 56) &
           characters;
}

/* Those of `characters` in an area of whichever plane they are on. */
EH_INLINE unsigned bf_in_area(const bf_table *table, unsigned characters, bf_board area)
{
    unsigned there = 0;

    for (int character = 0; character < BF_CHARACTERS; character++)
        there |= (unsigned)(area >> (table->square[character] & 63) & 1) << character;
    return there & characters;
}

/* Those of `reached` that a damaging card hits, given heights and friendly fire. */
static inline unsigned bf_hittable(const bf_rules *rules, const bf_table *table,
                                   const bf_card *card, int seat, int caster, unsigned reached)
{
    bool from_above = card->effect != BF_DRAIN && bf_is_raised(table, caster);
    unsigned missed = 0;

    if (!rules->friendly_fire && card->effect > BF_WHITE_SQUARES)
        reached &= bf_side(!seat);
    EH_EACH_BIT (victim, card->heights == BF_ANY_HEIGHT ? 0 : reached)
        missed |= (~(unsigned)card->heights >> (from_above + 2 * bf_is_raised(table, victim)) & 1)
                  << victim;
    return reached ^ missed;
}

/* Those in a card's area on the plane of `square`. */
EH_INLINE unsigned bf_caught(const bf_rules *rules, const bf_table *table, const bf_card *card,
                             int square, int aim)
{
    int plane = square >> 6;
    bf_board occupied =
        bf_area(rules, table, card, square, aim) & ~(table->free[plane] | table->stone[plane]);

    return occupied ? bf_in_area(table, bf_on_the_plane(table, table->alive, plane), occupied) : 0;
}

/* The characters that a damaging card reaches, before heights and friendly fire. */
static inline unsigned bf_reached(const bf_rules *rules, const bf_table *table, const bf_card *card,
                                  int seat, int square, int aim)
{
    unsigned reached = 0;

    if (card->effect <= BF_WHITE_SQUARES || card->effect == BF_DRAIN) {
        reached = card->effect == BF_DRAIN
                      ? 1U << aim
                      : bf_in_area(table, table->alive,
                                   card->effect == BF_BLACK_SQUARES ? BF_BLACK : ~BF_BLACK);
        return card->plane == BF_CURRENT ? bf_on_the_plane(table, reached, square >> 6) : reached;
    }
    if (card->effect == BF_MISSILE) {
        int enemy = bf_nearest_enemy(table, card, seat, square);

        if (enemy == BF_NOBODY ||
            (rules->missile_cover &&
             !bf_has_clear_flight(rules, table, square, table->square[enemy])))
            return 0;
        return 1U << enemy;
    }
    if (__builtin_expect(card->plane == BF_ALL_PLANES, 0))
        return bf_caught_on_all_planes(rules, table, card, square, aim);
    return bf_caught(rules, table, card, square, aim);
}

/* The characters that a damaging card hits. `aim` is a direction, a square or, for a drain, a
 * character. */
static inline unsigned bf_victims(const bf_rules *rules, const bf_table *table, const bf_card *card,
                                  int seat, int caster, int aim)
{
    int square = caster == BF_NOBODY ? 0 : table->square[caster];
    unsigned reached = bf_reached(rules, table, card, seat, square, aim);

    return reached ? bf_hittable(rules, table, card, seat, caster, reached) : 0;
}

#endif
