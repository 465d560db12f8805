#include "script/lua/agent_view.h"

#include "engine/table.h"
#include "script/lua/sight.h"

#include <string.h>

static eh_agent_view *view_of(lua_State *lua)
{
    return eh_sandbox_of(lua)->owner;
}

static void set_whole(lua_State *lua, const char *key, lua_Integer number)
{
    lua_pushinteger(lua, number);
    lua_setfield(lua, -2, key);
}

static void set_text(lua_State *lua, const char *key, const char *text)
{
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

static void push_card(lua_State *lua, const eh_decision *decision, int row)
{
    const eh_deck *deck = &decision->table->cell->deck;
    /* A copy that is set apart looks like the others, but for being a dud. */
    int whole = row - (deck->apart && row == deck->apart);
    const eh_value *cells = eh_deck_row(deck, whole);

    lua_createtable(lua, 0, deck->column_count + 2);
    for (int column = 0; column < deck->column_count; column++) {
        eh_push_value(lua, &deck->columns[column], &cells[column]);
        lua_setfield(lua, -2, deck->columns[column].name);
    }
    if (whole + 1 == deck->apart)
        set_whole(lua, deck->columns[0].name, cells[0].whole + 1);
    set_text(lua, "name", deck->names[row]);
    if (eh_is_dud(decision->context, row, decision->seat)) {
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, "dud");
    }
}

/* The longest name of a card that stands in the text as whole words. */
static int card_named_in(const eh_deck *deck, const char *text)
{
    int row = EH_UNSEEN;
    size_t longest = 0;

    for (int card = 0; card < deck->count; card++) {
        const char *name = deck->names[card];
        size_t length = strlen(name);

        for (const char *at = text; length > longest && (at = strstr(at, name)); at++) {
            if ((at == text || at[-1] == ' ') && (!at[length] || at[length] == ' ')) {
                row = card;
                longest = length;
            }
        }
    }
    return row;
}

void eh_push_actions(lua_State *lua)
{
    eh_agent_view *view = view_of(lua);
    const eh_decision *decision = view->decision;
    const eh_deck *deck = &decision->table->cell->deck;
    bool scripted = deck->count && eh_script_of(decision->game);
    int *rows = EH_NEW(&view->pool, int, decision->count);

    if (scripted)
        eh_see_action_cards(decision, rows);
    view->names = EH_NEW(&view->pool, const char *, decision->count);
    lua_createtable(lua, decision->count, 0);
    for (int i = 0; i < decision->count; i++) {
        eh_text_clear(&view->text);
        decision->game->action_text(decision->context, eh_decision_state(decision),
                                    decision->actions[i], &view->text);
        view->names[i] = eh_format(&view->pool, "%s", eh_text_string(&view->text));

        int row = scripted ? rows[i] : card_named_in(deck, view->names[i]);

        lua_createtable(lua, 0, 2);
        set_text(lua, "name", view->names[i]);
        if (row != EH_UNSEEN) {
            push_card(lua, decision, row);
            lua_setfield(lua, -2, "card");
        }
        lua_rawseti(lua, -2, i + 1);
    }
}

static void push_scores(lua_State *lua, const eh_decision *decision)
{
    int32_t scores[EH_MAX_PLAYERS] = {0};
    int unit = EH_MAX(1, decision->game->unit);

    decision->game->scores(decision->context, eh_decision_state(decision), scores);
    lua_createtable(lua, decision->context->players, 0);
    for (int seat = 0; seat < decision->context->players; seat++) {
        if (scores[seat] % unit)
            lua_pushnumber(lua, (double)scores[seat] / unit);
        else
            lua_pushinteger(lua, scores[seat] / unit);
        lua_rawseti(lua, -2, seat + 1);
    }
}

static void push_field(lua_State *lua, const eh_seen_field *field)
{
    if (field->type == EH_WHOLE)
        lua_pushinteger(lua, field->whole);
    else
        eh_push_value(lua, &(eh_setting){.type = field->type},
                      &(eh_value){field->text, field->whole != 0, field->real, {0}});
}

static void push_zone(lua_State *lua, const eh_decision *decision, const eh_seen_zone *zone)
{
    lua_createtable(lua, zone->count, 2);
    set_text(lua, "name", zone->name);
    if (zone->owner >= 0)
        set_whole(lua, "owner", zone->owner + 1);
    for (int i = 0; i < zone->count; i++) {
        if (zone->rows[i] == EH_UNSEEN)
            lua_pushboolean(lua, false);
        else
            push_card(lua, decision, zone->rows[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

/* Gives the view at index 1 its `players`, `me` and `zones`. */
static void add_table(lua_State *lua, eh_agent_view *view)
{
    enum { VIEW = 1, SCORES = 3, PLAYERS, ZONES };
    const eh_decision *decision = view->decision;
    eh_seen seen =
        eh_script_of(decision->game) ? eh_see_table(&view->pool, decision) : (eh_seen){0};

    push_scores(lua, decision);
    lua_newtable(lua);
    lua_newtable(lua);
    for (int seat = 1; seat <= decision->context->players; seat++) {
        lua_newtable(lua);
        set_whole(lua, "seat", seat);
        lua_rawgeti(lua, SCORES, seat);
        lua_setfield(lua, -2, "score");
        lua_rawseti(lua, PLAYERS, seat);
    }
    EH_EACH (field, seen.fields) {
        lua_rawgeti(lua, PLAYERS, field->seat + 1);
        push_field(lua, field);
        lua_setfield(lua, -2, field->name);
        lua_settop(lua, ZONES);
    }
    EH_EACH (zone, seen.zones) {
        if (zone->owner < 0)
            lua_pushvalue(lua, ZONES);
        else
            lua_rawgeti(lua, PLAYERS, zone->owner + 1);

        bool taken = lua_getfield(lua, -1, zone->name) != LUA_TNIL;

        push_zone(lua, decision, zone);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, ZONES, zone - seen.zones.at + 1);
        if (!taken)
            lua_setfield(lua, -3, zone->name);
        lua_settop(lua, ZONES);
    }
    lua_setfield(lua, VIEW, "zones");
    lua_rawgeti(lua, PLAYERS, decision->seat + 1);
    lua_setfield(lua, VIEW, "me");
    lua_setfield(lua, VIEW, "players");
}

/* The costly parts of a view are made when they are first read. */
static int fill_view(lua_State *lua)
{
    eh_agent_view *view = view_of(lua);
    const char *key = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "";
    bool text = strcmp(key, "text") == 0;

    if (!text && strcmp(key, "players") != 0 && strcmp(key, "me") != 0 && strcmp(key, "zones") != 0)
        return 0;
    if (lua_tointeger(lua, lua_upvalueindex(1)) != view->number)
        return luaL_error(lua, "this view is of an earlier decision; keep view.%s, not the view",
                          key);
    lua_settop(lua, 2);
    if (text) {
        eh_text_clear(&view->text);
        eh_view(view->decision, &view->text);
        lua_pushstring(lua, eh_text_string(&view->text));
        lua_setfield(lua, 1, key);
    } else {
        add_table(lua, view);
    }
    lua_settop(lua, 2);
    lua_rawget(lua, 1);
    return 1;
}

void eh_push_view(lua_State *lua)
{
    const eh_agent_view *view = view_of(lua);
    const eh_decision *decision = view->decision;
    const eh_game *game = decision->game;

    lua_createtable(lua, 0, 8);
    set_text(lua, "game", game->name);
    set_whole(lua, "seat", decision->seat + 1);
    set_whole(lua, "turn", game->turns(decision->context, eh_decision_state(decision)) + 1);
    if (game->role_count)
        set_text(lua, "role", game->roles[decision->context->roles[decision->seat]]);
    push_scores(lua, decision);
    lua_setfield(lua, -2, "scores");
    lua_createtable(lua, 0, 2);
    lua_pushinteger(lua, view->number);
    lua_pushcclosure(lua, fill_view, 1);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
}
