/* Who has which role in each game. docs/statistics.md gives the promises. */
#ifndef EH_ENGINE_ROLE_ROTATION_H
#define EH_ENGINE_ROLE_ROTATION_H

#include "engine/cell.h"

/* How many ordered choices of roles the cell goes through. */
uint64_t eh_role_order_count(const eh_cell *cell);

/* False if the cell fixes the roles, and this is none of them. */
bool eh_role_plays(const eh_cell *cell, int role);

/* It is the win share of a role that never plays. */
bool eh_column_is_idle(const eh_cell *cell, int column);

/* Writes the role in each seat of game `index`, in a game that has roles. */
void eh_roles_of_game(const eh_cell *cell, uint64_t seed, uint64_t index, int *roles);

#endif
