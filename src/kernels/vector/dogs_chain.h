/* Effects in lanes that take more than a flip: a dud's question, and with the rule `chain` the
 * queue of effects to come and the order of a cross's flips. */
#ifndef EH_KERNELS_VECTOR_DOGS_CHAIN_H
#define EH_KERNELS_VECTOR_DOGS_CHAIN_H

#include "kernels/vector/dogs_lanes.h"

/* A dud `choose` asks its question, and flips nothing. */
EH_INLINE void ask_hollow(dogs_form form, dogs_lanes *games)
{
    mask hollow = lanes_are(games->effect, DOGS_HOLLOW_CHOOSE);

    if (!form.duds || !mask_any(hollow))
        return;

    mask several = mask_and(hollow, lanes_above(board_count(games->options), lanes_of(1)));

    lanes_rng_take(&games->choice, several);
    note_choice(games, several);
    games->options = board_keep(mask_not(hollow), games->options);
}

/* As dogs_next_target: the arm of a cross that is flipped next, and where it is flipped from its
 * last square to its first. */
EH_INLINE board next_arm(const dogs_layout *layout, lanes from, board targets, mask *backwards)
{
    board upright = board_and(targets, column_of(layout, from));
    board before = board_before(from);
    board north = board_and(upright, before);
    board east = board_but(board_but(targets, upright), before);
    board arm = board_choose(board_empty(upright), targets, upright);

    arm = board_choose(board_empty(east), arm, east);
    arm = board_choose(board_empty(north), arm, north);
    *backwards = board_empty(board_but(arm, before));
    return arm;
}

/* Queues the effect of the card just flipped. */
EH_INLINE void queue_effect(dogs_lanes *games, lanes index, lanes effect, mask where)
{
    lanes waiting = lanes_keep(where, index << 3 | effect);
    lanes place = games->queued;
    int word = 0;

    games->queued += lanes_keep(where, lanes_of(WAITING_BITS));
    do {
        games->queue[word++] |= lanes_left(waiting, place);
        place -= 32;
    } while (mask_any(lanes_above(place, lanes_of(-1))) && word < QUEUE_WORDS);
}

EH_INLINE void shift_queue(dogs_lanes *games, mask where)
{
    lanes by = lanes_keep(where, lanes_of(WAITING_BITS));
    int word = 0;

    do {
        games->queue[word] =
            lanes_right(games->queue[word], by) | lanes_left(games->queue[word + 1], 32 - by);
    } while (mask_any(lanes_above(games->queued, lanes_of(32 * ++word))));
    games->queued -= by;
}

/* Lanes with nothing left to flip take up the first queued effect that has a target. */
EH_INLINE void follow_chain(dogs_form form, const dogs_layout *layout, dogs_lanes *games)
{
    for (;;) {
        mask due = mask_and(board_empty(games->options), lanes_some(games->queued));

        if (!mask_any(due))
            return;
        games->source =
            lanes_choose(due, games->queue[0] >> 3 & (BOARD_SQUARES - 1), games->source);
        games->effect = lanes_choose(due, games->queue[0] & EFFECT_BITS, games->effect);
        games->options = board_choose(
            due, targets_of(form, layout, games, board_square(games->source), games->effect),
            games->options);
        shift_queue(games, due);
        ask_hollow(form, games);
    }
}

#endif
