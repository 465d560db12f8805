/* Edits of cards that would do nothing, by the game's own account (eh_game.idle). */
#ifndef EH_CATALOG_IDLE_H
#define EH_CATALOG_IDLE_H

#include "catalog/recipe.h"

/* Refuses a change that could do nothing under any rules. One that other rules would give a meaning
 * gets a note, as does such a cell of a deck file, which may be there for people to read. */
bool eh_check_idle_cells(eh_pool *pool, const eh_cell *cell, const eh_recipe *recipe,
                         eh_error *error);

#endif
