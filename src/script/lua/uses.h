/* What a script's code can do on any path, however rare. Comments and longer names do not count,
 * and a text counts only where the script could use it as a key. The script must compile. */
#ifndef EH_SCRIPT_LUA_USES_H
#define EH_SCRIPT_LUA_USES_H

#include "script/lua/sandbox.h"

bool eh_uses_global(const eh_lua_source *source, const char *name);

/* Of any table but `rules`. */
bool eh_uses_field(const eh_lua_source *source, const char *name);

#endif
