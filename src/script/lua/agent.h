/* An agent in Lua; docs/lua-agents.md is its author's side. */
#ifndef EH_SCRIPT_LUA_AGENT_H
#define EH_SCRIPT_LUA_AGENT_H

#include "script/lua/sandbox.h"

#include <evenhand/agent.h>

/* Reads and checks the file. The agent lives in the pool. */
const eh_agent *eh_script_agent(eh_pool *pool, const char *path, eh_error *error);

/* NULL for an agent that is not in Lua. */
const eh_lua_source *eh_agent_script(const eh_agent *agent);

#endif
