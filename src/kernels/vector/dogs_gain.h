/* agents/dogs/gain.h in lanes: the odds, and without `chain` the points to expect of a square. */
#ifndef EH_KERNELS_VECTOR_DOGS_GAIN_H
#define EH_KERNELS_VECTOR_DOGS_GAIN_H

#include "kernels/vector/dogs_lanes.h"

/* As dogs_odds, but the duds are left out. */
typedef struct lanes_odds {
    lanes points, unseen;
    lanes copies[DOGS_EFFECTS]; /* only with `chain` */
    lanes others[DOGS_EFFECTS];
} lanes_odds;

/* What is the same for every square that is weighed. */
typedef struct outlook {
    lanes flippable;
    lanes weights[DOGS_EFFECTS];
    lanes beside_card[DOGS_CROSS]; /* by effect: the squares from which it has a target */
} outlook;

/* Of the seat that is `turns` after the mover's. */
EH_INLINE lanes of_later_seat(dogs_form form, const dogs_lanes *games, const lanes *by_seat,
                              int turns)
{
    lanes found = by_seat[turns];

    for (int seat = 1; seat < form.players; seat++)
        found = lanes_choose(lanes_are(games->mover, seat), by_seat[(seat + turns) % form.players],
                             found);
    return found;
}

/* Writes the unseen copies of each row that are no duds to the seat `turns` after the mover's, and
 * returns their points. */
EH_INLINE lanes count_cards(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                            int turns, lanes *copies)
{
    lanes duds = form.duds ? of_later_seat(form, games, games->dud_bit, turns) : lanes_of(0);
    lanes before = {0};
    lanes points = {0};

    for (int row = 0; row < 4 * form.quads; row++) {
        lanes upto = games->upto[row / 4] >> row % 4 * 8 & 0xff;

        copies[row] = lanes_keep(lanes_are(duds & lanes_of(layout->face[row]), 0), upto - before);
        points += copies[row] * lanes_signed_right(lanes_of(layout->face[row]), POINTS_SHIFT);
        before = upto;
    }
    return points;
}

EH_INLINE void count_odds(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                          lanes_odds *odds)
{
    lanes copies[MOST_COUNTED_ROWS];
    lanes points = odds->points = count_cards(form, layout, games, 0, copies);

    odds->unseen = games->unseen;
    for (int effect = 0; effect < DOGS_EFFECTS; effect++)
        odds->copies[effect] = odds->others[effect] = lanes_of(0);
    for (int row = 0; row < 4 * form.quads; row++) {
        int effect = layout->face[row] & EFFECT_BITS;

        if (form.chain)
            odds->copies[effect] += copies[row];
        odds->others[effect] +=
            copies[row] * (points - lanes_signed_right(lanes_of(layout->face[row]), POINTS_SHIFT));
    }
}

/* As dogs_unguarded. */
EH_INLINE lanes unguarded(dogs_form form, const dogs_lanes *games)
{
    if (!form.guard)
        return games->cards;
    return games->cards & (~occupied(form, games) | of_mover(form, games, games->dog));
}

EH_INLINE void look_at(bool line, const dogs_layout *layout, const lanes *weights, lanes flippable,
                       outlook *view)
{
    lanes *from = view->beside_card;

    view->flippable = flippable;
    from[DOGS_NORTH] = lanes_left(flippable, layout->width);
    from[DOGS_EAST] = flippable >> 1 & layout->has_east;
    from[DOGS_SOUTH] = lanes_right(flippable, layout->width);
    from[DOGS_WEST] = flippable << 1 & layout->has_west;
    from[DOGS_CHOOSE] = from[DOGS_NORTH] | from[DOGS_EAST] | from[DOGS_SOUTH] | from[DOGS_WEST];
    for (int effect = DOGS_NORTH; effect < DOGS_EFFECTS; effect++)
        view->weights[effect] = weights[effect];
    /* A short cross is the four arrows at once. */
    for (int effect = DOGS_NORTH; !line && effect <= DOGS_WEST; effect++)
        view->weights[effect] += weights[DOGS_CROSS];
}

/* As dogs_weigh_reach. */
EH_INLINE lanes weigh_reach(bool line, const dogs_layout *layout, const outlook *view, lanes square)
{
    lanes sum = {0};

    for (int effect = DOGS_NORTH; effect <= DOGS_CHOOSE; effect++)
        sum += lanes_drop(lanes_are(view->beside_card[effect] & square, 0), view->weights[effect]);
    if (line)
        sum += view->weights[DOGS_CROSS] *
               lanes_count_bits(lines_through(layout, board_index(square)) & ~square &
                                view->flippable);
    return sum;
}

#endif
