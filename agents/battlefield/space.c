#include "agents/battlefield/space.h"

#include <string.h>

/* A space as one vector: floods are much of the planner's time. */
typedef bf_board planes __attribute__((vector_size(sizeof(bf_space))));

void bf_flood(const bf_rules *rules, const bf_table *table, unsigned characters, int points,
              bf_walks *walks)
{
    int climb = rules->plane_cost;
    bool diagonal = rules->diagonal;
    planes last;
    planes open;

    walks->after[0] = bf_squares_of(table, characters);
    memcpy(&last, &walks->after[0], sizeof last);
    memcpy(&open, table->free, sizeof open);
    open |= last;

    planes all = last;
    planes from_west = open & ~BF_WEST_EDGE;
    planes from_east = open & ~BF_EAST_EDGE;

    for (int spent = 1; spent <= points; spent++) {
        planes upright = last << 8 | last >> 8;
        planes column = diagonal ? last | upright : last;

        if (spent >= climb) {
            planes from;

            memcpy(&from, &walks->after[spent - climb], sizeof from);
            upright |=
                (planes){from[1], from[0], from[3], from[2]} | (planes){0, from[2], from[1], 0};
        }
        last = (column << 1 & from_west) | (column >> 1 & from_east) | (upright & open);
        all |= last;
        memcpy(&walks->after[spent], &last, sizeof last);
    }
    memcpy(&walks->all, &all, sizeof all);
    while (points > 0 && !bf_any(walks->after[points]))
        points--;
    walks->longest = points;
}

void bf_trace(const bf_rules *rules, const bf_walks *walks, int square, int cost, uint8_t *route)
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
EH_INLINE bf_board files(bf_board from, int nearest, int furthest, bf_board stops)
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

EH_INLINE bf_board ranks(bf_board from, int nearest, int furthest, bf_board stops)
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

EH_INLINE bf_board slants(bf_board from, int furthest, bf_board stops)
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

bf_board bf_zone(const bf_rules *rules, const bf_table *table, const bf_card *card, int plane,
                 bf_board from, bool backwards)
{
    bf_board cover = bf_cover(rules, table, plane);
    int range = card->range;

    switch (card->effect) {
    case BF_CROSS:
        return files(from, 1, range, cover) | ranks(from, 1, range, cover);
    case BF_HAIL:
        return bf_wider(files(from, range, range + 2, 0)) |
               bf_taller(ranks(from, range, range + 2, 0));
    case BF_BEAM:
        return slants(from, range, cover | ~(table->free[plane] | table->stone[plane]));
    case BF_LOB:
        cover &= table->land[plane];
        return files(from, 1, range, cover) | ranks(from, 1, range, cover) |
               slants(from, range - 1, cover);
    case BF_SPREAD:
        if (backwards)
            return bf_wider(files(from, 1, range, cover)) | bf_taller(ranks(from, 1, range, cover));
        return files(bf_wider(from), 1, range, cover) | ranks(bf_taller(from), 1, range, cover);
    case BF_MELEE:
        return bf_taller(bf_wider(from));
    default:
        break;
    }
    /* A missile. Where cover stops it, these are the straight flights among the clear ones. */
    if (rules->missile_cover)
        return files(from, 1, EH_MIN(range, BF_NO_LIMIT), cover) |
               ranks(from, 1, EH_MIN(range, BF_NO_LIMIT), cover);
    if (range >= 2 * BF_NO_LIMIT)
        return rules->grid;
    while (range--)
        from = bf_wider(from) | bf_taller(from);
    return from;
}

bf_board bf_firing_squares(const bf_rules *rules, const bf_table *table, const bf_card *card,
                           int square)
{
    bf_board footing = bf_footing(card, table->land[square >> 6], bf_holds(table->land, square));

    if (!footing)
        return 0;
    return bf_zone(rules, table, card, square >> 6, bf_spot(square), true) & footing & rules->grid &
           ~bf_spot(square);
}
