/* agents/dogs/gain.h in lanes, without `chain`: the points that the mover can expect of a square.
 */
#ifndef EH_KERNELS_VECTOR_DOGS_GAIN_H
#define EH_KERNELS_VECTOR_DOGS_GAIN_H

#include "kernels/vector/dogs_lanes.h"

/* What is the same for every option of a decision. */
typedef struct outlook {
    mask moving;                   /* the options are for the dog, and not for a `choose` */
    lanes flippable;               /* as dogs_unguarded */
    lanes others[DOGS_EFFECTS];    /* as in dogs_odds */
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

/* Returns the points of the unseen cards. */
EH_INLINE lanes foresee_gain(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                             outlook *view)
{
    lanes copies[MOST_COUNTED_ROWS];
    lanes points = count_cards(form, layout, games, 0, copies);
    lanes *from = view->beside_card;

    for (int effect = 0; effect < DOGS_EFFECTS; effect++)
        view->others[effect] = lanes_of(0);
    for (int row = 0; row < 4 * form.quads; row++)
        view->others[layout->face[row] & EFFECT_BITS] +=
            copies[row] * (points - lanes_signed_right(lanes_of(layout->face[row]), POINTS_SHIFT));
    view->flippable = form.guard ? (games->cards & ~occupied(form, games)) |
                                       (games->cards & of_mover(form, games, games->dog))
                                 : games->cards;
    view->flippable = lanes_keep(view->moving, view->flippable);
    from[DOGS_NORTH] = lanes_left(view->flippable, layout->width);
    from[DOGS_EAST] = view->flippable >> 1 & layout->has_east;
    from[DOGS_SOUTH] = lanes_right(view->flippable, layout->width);
    from[DOGS_WEST] = view->flippable << 1 & layout->has_west;
    from[DOGS_CHOOSE] = from[DOGS_NORTH] | from[DOGS_EAST] | from[DOGS_SOUTH] | from[DOGS_WEST];
    /* A short cross is the four arrows at once. */
    for (int effect = DOGS_NORTH; !form.line && effect <= DOGS_WEST; effect++)
        view->others[effect] += view->others[DOGS_CROSS];
    return points;
}

/* As dogs_gains. */
EH_INLINE lanes gain_of(dogs_form form, const dogs_layout *layout, const outlook *view,
                        lanes square)
{
    lanes gain = {0};

    for (int effect = DOGS_NORTH; effect <= DOGS_CHOOSE; effect++)
        gain += lanes_drop(lanes_are(view->beside_card[effect] & square, 0), view->others[effect]);
    if (form.line)
        gain +=
            view->others[DOGS_CROSS] * lanes_count_bits(lines_through(layout, board_index(square)) &
                                                        ~square & view->flippable);
    return gain;
}

#endif
