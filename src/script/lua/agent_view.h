/* The arguments of an agent's `choose`. Each is for use within a call in the agent's sandbox, whose
 * owner is an eh_agent_view. */
#ifndef EH_SCRIPT_LUA_AGENT_VIEW_H
#define EH_SCRIPT_LUA_AGENT_VIEW_H

#include "script/lua/sight.h"
#include "script/lua/tables.h"

#include <evenhand/agent.h>

/* What an agent's registry holds. */
enum {
    EH_KEPT_CARDS = LUA_RIDX_LAST + 2, /* a model of each row's cards that has been asked for */
    EH_KEPT_LAZY_ZONE,                 /* the metatable of a zone whose cards are yet to be made */
    /* Of the decision: each is the list that the agent gets, and then one that it cannot reorder.
     */
    EH_KEPT_ZONES,
    EH_KEPT_PLAYERS = EH_KEPT_ZONES + 2,
    EH_KEPT_PARTS = EH_KEPT_PLAYERS + 2, /* the first of the view's that last a game */
};

/* It outlives the call, since an error leaves a call at any point. */
typedef struct eh_agent_view {
    const eh_decision *decision;
    lua_Integer number; /* of the decision, which tells a view that is out of date */
    lua_Integer zones_number, players_number; /* of the last decisions for which they were made */
    const eh_seen_zone *zones;
    int zone_count;
    int action;         /* the last whose parts were made */
    const char **names; /* of the actions */
    eh_pool pool;
    eh_text text, names_text;
} eh_agent_view;

void eh_push_actions(lua_State *lua);
void eh_push_view(lua_State *lua);

/* In agent_copies.c. */
void eh_push_card(lua_State *lua, const eh_decision *decision, int row);
void eh_push_scores(lua_State *lua, const eh_decision *decision);
void eh_push_seen(lua_State *lua, eh_seen seen);
/* Gives the table on top of the stack the fields that it lacks. The list at `tables` has the
 * copies of eh_seen.tables; it may be 0 if the fields hold no table. */
void eh_add_fields(lua_State *lua, eh_seen_fields fields, int tables);
/* Makes this decision's EH_KEPT_PLAYERS, unless that is done. */
void eh_copy_players(lua_State *lua);
/* Pops a list into its two slots. */
void eh_keep_list(lua_State *lua, int slot, int count);

/* In agent_zones.c. The first is for before the file runs, and the second as eh_copy_players. */
void eh_open_agent_zones(lua_State *lua);
void eh_copy_zones(lua_State *lua);
/* Before the value at this index is read past its metatable. */
void eh_fill_zone(lua_State *lua, int index);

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
    lua_pushstring(lua, key);
    lua_pushinteger(lua, number);
    lua_rawset(lua, -3);
}

static inline void eh_set_text(lua_State *lua, const char *key, const char *text)
{
    lua_pushstring(lua, key);
    lua_pushstring(lua, text);
    lua_rawset(lua, -3);
}

#endif
