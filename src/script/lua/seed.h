/* Lua seeds its hash of texts from the clock and from addresses, and has no call to set the seed.
 * It decides when a table grows, and so what `#` gives for a list with holes. */
#ifndef EH_SCRIPT_LUA_SEED_H
#define EH_SCRIPT_LUA_SEED_H

#include "script/lua/arena.h"

#include <lua.h>

/* A state whose seed is always the same. */
lua_State *eh_new_seeded_state(eh_arena *arena);

#endif
