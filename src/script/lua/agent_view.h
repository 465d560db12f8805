/* The arguments of an agent's `choose`. Each is for use within a call in the agent's sandbox, whose
 * owner is an eh_agent_view. */
#ifndef EH_SCRIPT_LUA_AGENT_VIEW_H
#define EH_SCRIPT_LUA_AGENT_VIEW_H

#include "script/lua/sandbox.h"

#include <evenhand/agent.h>

/* It outlives the call, since an error leaves a call at any point. */
typedef struct eh_agent_view {
    const eh_decision *decision;
    lua_Integer number; /* of the decision, which tells a view that is out of date */
    const char **names; /* of the actions */
    eh_pool pool;
    eh_text text;
} eh_agent_view;

void eh_push_actions(lua_State *lua);
void eh_push_view(lua_State *lua);

#endif
