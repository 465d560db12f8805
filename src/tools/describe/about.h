/* Games and agents described from their own tables. */
#ifndef EH_TOOLS_DESCRIBE_ABOUT_H
#define EH_TOOLS_DESCRIBE_ABOUT_H

#include "engine/cell.h"
#include "tools/describe/result.h"

/* The built-in games and agents, and the genres to start from. */
eh_listing eh_list_built_in(eh_pool *pool);

/* A game's rules, cards and figures, as the cell has them. */
eh_description eh_describe(eh_pool *pool, const eh_cell *cell);

#endif
