/* The specialists `greedy` and `blocker` of Ambulance Dogs in lanes. Each narrows the options to
 * those that it values most, and the kernel then picks among them as it does for `random`. They
 * play on boards of one word. */
#ifndef EH_KERNELS_VECTOR_DOGS_AGENTS_H
#define EH_KERNELS_VECTOR_DOGS_AGENTS_H

#include "core/isa.h"
#include "engine/block.h"
#include "kernels/vector/dogs_lanes.h"

#if BOARD_WORDS == 1

/* Whether every entry of the line-up can be played here. */
bool EH_THIS(dogs_agents_fit)(const eh_cell *cell);

/* Notes which agent has each seat of the games that start at `rows`, which must have
 * been cleared. */
void EH_THIS(dogs_agents_seat)(const eh_cell *cell, const eh_block *rows, dogs_lanes *games);

/* For each vector of the batch, writes the options that the mover likes best: all of them where it
 * has no choice or no preference. */
void EH_THIS(dogs_agents_favour)(dogs_form form, const dogs_layout *layout, const dogs_lanes *batch,
                                 lanes *liked);

#endif
#endif
