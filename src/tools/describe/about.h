/* Games and agents described as JSON, from their own tables. */
#ifndef EH_TOOLS_DESCRIBE_ABOUT_H
#define EH_TOOLS_DESCRIBE_ABOUT_H

#include "engine/cell.h"
#include "formats/json.h"

/* The built-in games and agents. */
json_t *eh_about_all(eh_pool *pool);

/* A game's rules, cards and figures, as the cell has them. */
json_t *eh_about_game(eh_pool *pool, const eh_cell *cell);

#endif
