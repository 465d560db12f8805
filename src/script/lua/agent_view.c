#include "script/lua/agent_view.h"

#include "core/words.h"
#include "engine/table.h"

/* Each of these pushes one part of the view, which is at index 1. */

static void push_text(lua_State *lua, eh_agent_view *view)
{
    eh_text_clear(&view->text);
    eh_view(view->decision, &view->text);
    lua_pushstring(lua, eh_text_string(&view->text));
}

static void push_players(lua_State *lua, eh_agent_view *view)
{
    (void)view;
    eh_copy_players(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_KEPT_PLAYERS);
}

static void push_me(lua_State *lua, eh_agent_view *view)
{
    eh_copy_players(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_KEPT_PLAYERS + 1);
    lua_rawgeti(lua, -1, view->decision->seat + 1);
}

static void push_zones(lua_State *lua, eh_agent_view *view)
{
    (void)view;
    eh_copy_zones(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_KEPT_ZONES);
}

static void push_rules(lua_State *lua, eh_agent_view *view)
{
    const eh_game *game = view->decision->game;

    lua_createtable(lua, 0, game->rule_count);
    for (int rule = 0; rule < game->rule_count; rule++) {
        eh_push_value(lua, &game->rules[rule], &view->decision->table->cell->settings[rule]);
        lua_setfield(lua, -2, game->rules[rule].name);
    }
}

static void push_cards(lua_State *lua, eh_agent_view *view)
{
    const eh_deck *deck = &view->decision->table->cell->deck;

    lua_createtable(lua, 0, deck->count);
    for (int row = 0; row < deck->count; row++) {
        if (deck->apart && row == deck->apart)
            continue;
        eh_push_card(lua, view->decision, row);
        lua_setfield(lua, -2, deck->names[row]);
    }
}

static void push_tables(lua_State *lua, eh_agent_view *view)
{
    const eh_script *script = eh_script_of(view->decision->game);

    lua_newtable(lua);
    for (int i = 0; script && i < script->tables.count; i++) {
        eh_push_table(lua, &script->tables.at[i]);
        lua_setfield(lua, -2, script->tables.at[i].name);
    }
}

static void push_prompt(lua_State *lua, eh_agent_view *view)
{
    if (eh_script_of(view->decision->game))
        eh_push_seen(lua, eh_see_prompt(&view->pool, view->decision));
    else
        lua_pushnil(lua);
}

static void push_boards(lua_State *lua, eh_agent_view *view)
{
    if (eh_script_of(view->decision->game))
        eh_push_seen(lua, eh_see_boards(&view->pool, view->decision));
    else
        lua_newtable(lua);
}

static int fill_variable(lua_State *lua)
{
    eh_agent_view *view = eh_view_of(lua);

    eh_check_current(lua, "variables");
    eh_push_seen(lua, eh_see_variable(&view->pool, view->decision, eh_key_asked(lua)));
    lua_pushvalue(lua, -1);
    lua_setfield(lua, 1, eh_key_asked(lua));
    return 1;
}

static int list_variables(lua_State *lua)
{
    eh_agent_view *view = eh_view_of(lua);

    eh_check_current(lua, "variables");
    lua_pushcfunction(lua, eh_pairs);
    eh_push_seen(lua, eh_see_variable(&view->pool, view->decision, NULL));
    lua_call(lua, 1, 1);
    return 1;
}

/* One at a time, since a game may keep a large table that the agent has no use for. */
static void push_variables(lua_State *lua, eh_agent_view *view)
{
    lua_newtable(lua);
    if (!eh_script_of(view->decision->game))
        return;
    lua_createtable(lua, 0, 2);
    eh_make_later(lua, "__index", fill_variable);
    eh_make_later(lua, "__pairs", list_variables);
    lua_setmetatable(lua, -2);
}

/* What is made when it is first read. A lasting part is made once a game. */
static const struct {
    const char *name;
    void (*push)(lua_State *lua, eh_agent_view *view);
    bool lasting;
} parts[] = {
    {"text", push_text, false},     {"players", push_players, false},
    {"me", push_me, false},         {"zones", push_zones, false},
    {"prompt", push_prompt, false}, {"variables", push_variables, false},
    {"rules", push_rules, true},    {"cards", push_cards, true},
    {"boards", push_boards, false}, {"tables", push_tables, true},
};

static int fill_view(lua_State *lua)
{
    const char *key = eh_key_asked(lua);
    int part = eh_find_exact(EH_NAMES(parts, EH_COUNT(parts)), key, 0);

    if (part < 0)
        return 0;
    if (!parts[part].lasting)
        eh_check_current(lua, "view");
    if (!parts[part].lasting ||
        lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_KEPT_PARTS + part) != LUA_TTABLE)
        parts[part].push(lua, eh_view_of(lua));
    if (parts[part].lasting) {
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, LUA_REGISTRYINDEX, EH_KEPT_PARTS + part);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, 1, key);
    return 1;
}

void eh_push_view(lua_State *lua)
{
    const eh_agent_view *view = eh_view_of(lua);
    const eh_decision *decision = view->decision;
    const eh_game *game = decision->game;

    lua_createtable(lua, 0, 8);
    eh_set_text(lua, "game", game->name);
    eh_set_whole(lua, "seat", decision->seat + 1);
    eh_set_whole(lua, "turn", game->turns(decision->context, eh_decision_state(decision)) + 1);
    if (game->role_count)
        eh_set_text(lua, "role", game->roles[decision->context->roles[decision->seat]]);
    eh_push_scores(lua, decision);
    lua_setfield(lua, -2, "scores");
    lua_createtable(lua, 0, 2);
    eh_make_later(lua, "__index", fill_view);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
}
