/* The arguments of an agent's `choose`. Each is for use within a call in the agent's sandbox, whose
 * owner is an eh_agent_view. */
#ifndef EH_SCRIPT_LUA_AGENT_VIEW_H
#define EH_SCRIPT_LUA_AGENT_VIEW_H

#include "script/lua/sight.h"

#include <evenhand/agent.h>

/* It outlives the call, since an error leaves a call at any point. */
typedef struct eh_agent_view {
    const eh_decision *decision;
    lua_Integer number;       /* of the decision, which tells a view that is out of date */
    lua_Integer table_number; /* of the last decision whose players and zones were made */
    int action;               /* the last whose parts were made */
    const char **names;       /* of the actions */
    eh_pool pool;
    eh_text text;
} eh_agent_view;

void eh_push_actions(lua_State *lua);
void eh_push_view(lua_State *lua);

/* In agent_copies.c. */
void eh_push_card(lua_State *lua, const eh_decision *decision, int row);
void eh_push_scores(lua_State *lua, const eh_decision *decision);
void eh_push_seen(lua_State *lua, eh_seen seen);
/* Pushes a table with this decision's `players`, `me` and `zones`. */
void eh_push_players_and_zones(lua_State *lua);

/* Gives the metatable on top of the stack a function that makes what is costly when it is first
 * read. That calls eh_check_current, with the key at index 2. */
void eh_make_later(lua_State *lua, const char *event, lua_CFunction make);
void eh_check_current(lua_State *lua, const char *holder);

static inline eh_agent_view *eh_view_of(lua_State *lua)
{
    return eh_sandbox_of(lua)->owner;
}

/* The key at index 2, if it is a text. */
static inline const char *eh_key_asked(lua_State *lua)
{
    return lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "";
}

static inline void eh_set_whole(lua_State *lua, const char *key, lua_Integer number)
{
    lua_pushinteger(lua, number);
    lua_setfield(lua, -2, key);
}

static inline void eh_set_text(lua_State *lua, const char *key, const char *text)
{
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

#endif
