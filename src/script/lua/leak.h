/* Finds where a game in Lua lets a hidden card out. A look-ahead deals the rows behind unknown
 * cards again, so whatever the script has copied from one still tells of the real deal. */
#ifndef EH_SCRIPT_LUA_LEAK_H
#define EH_SCRIPT_LUA_LEAK_H

#include "engine/cell.h"

/* Tries `tries` decisions of one game of a cell of random players. Returns a few sentences for the
 * author, or NULL if nothing shows. Adds the pairs of cards that it could test to *tested. */
const char *eh_find_leak(eh_pool *pool, const eh_cell *cell, uint64_t seed, uint64_t index,
                         int tries, int *tested);

#endif
