/* Who has which role in each game. docs/statistics.md gives the promises. */
#ifndef EH_ENGINE_CASTING_H
#define EH_ENGINE_CASTING_H

#include "engine/cell.h"

/* How many ordered choices of roles the cell goes through. */
uint64_t eh_cast_count(const eh_cell *cell);

/* Writes the role in each seat of game `index`, in a game that has roles. */
void eh_cast_of(const eh_cell *cell, uint64_t seed, uint64_t index, int *roles);

#endif
