/* The rule `chain` in lanes: the queue of effects to come, and the order of a cross's flips. */
#ifndef EH_KERNELS_VECTOR_DOGS_CHAIN_H
#define EH_KERNELS_VECTOR_DOGS_CHAIN_H

#include "kernels/vector/dogs_lanes.h"

/* As dogs_next_target. */
EH_INLINE lanes next_target(const dogs_layout *layout, lanes from, lanes targets)
{
    lanes column = column_of(layout, from);
    lanes north = targets & column & (from - 1);
    lanes east = targets & ~column & -from;
    lanes next = lanes_last_bit(targets);

    next = lanes_choose(lanes_are(targets & column, 0), next, lanes_first_bit(targets & column));
    next = lanes_choose(lanes_are(east, 0), next, lanes_first_bit(east));
    return lanes_choose(lanes_are(north, 0), next, lanes_last_bit(north));
}

/* Queues the effect of the card just flipped. */
EH_INLINE void queue_effect(dogs_lanes *games, mask where)
{
    lanes end = games->queued;

    games->queued = lanes_count(end, where);
    for (int slot = 0; mask_any(where); slot++) {
        mask here = mask_and(where, lanes_are(end, slot));

        games->queue[slot].square = lanes_choose(here, games->square, games->queue[slot].square);
        games->queue[slot].effect =
            lanes_choose(here, games->drawn_effect, games->queue[slot].effect);
        where = mask_but(where, here);
    }
}

EH_INLINE void shift_queue(dogs_lanes *games, mask where)
{
    for (int slot = 1; mask_any(mask_and(where, lanes_above(games->queued, lanes_of(slot))));
         slot++) {
        games->queue[slot - 1].square =
            lanes_choose(where, games->queue[slot].square, games->queue[slot - 1].square);
        games->queue[slot - 1].effect =
            lanes_choose(where, games->queue[slot].effect, games->queue[slot - 1].effect);
    }
    games->queued += lanes_keep(where, lanes_of(-1));
}

/* Lanes with nothing left to flip take up the first queued effect that has a target. */
EH_INLINE void follow_chain(dogs_form form, const dogs_layout *layout, dogs_lanes *games)
{
    for (;;) {
        mask due = mask_and(lanes_are(games->options, 0), lanes_some(games->queued));

        if (!mask_any(due))
            return;
        games->source = lanes_choose(due, games->queue[0].square, games->source);
        games->effect = lanes_choose(due, games->queue[0].effect, games->effect);
        games->options |=
            lanes_keep(due, targets_of(form, layout, games, games->source, games->effect));
        shift_queue(games, due);
    }
}

#endif
