/* An agent's own copies of what its seat sees: cards, players and the game's tables. */
#include "engine/table.h"
#include "script/lua/agent_view.h"

void eh_make_later(lua_State *lua, const char *event, lua_CFunction make)
{
    lua_pushinteger(lua, eh_view_of(lua)->number);
    lua_pushvalue(lua, -2);
    lua_pushcclosure(lua, make, 2);
    lua_setfield(lua, -2, event);
}

void eh_check_current(lua_State *lua, const char *holder)
{
    if (lua_tointeger(lua, lua_upvalueindex(1)) != eh_view_of(lua)->number)
        luaL_error(lua, "this %s is of an earlier decision; keep %s.%s, not the %s", holder, holder,
                   eh_key_asked(lua), holder);
}

static void push_model(lua_State *lua, const eh_deck *deck, int row)
{
    /* A copy that is set apart looks like the others, but for being a dud. */
    int whole = row - (deck->apart && row == deck->apart);
    const eh_value *cells = eh_deck_row(deck, whole);

    lua_createtable(lua, 0, deck->column_count + 2);
    for (int column = 0; column < deck->column_count; column++) {
        eh_push_value(lua, &deck->columns[column], &cells[column]);
        lua_setfield(lua, -2, deck->columns[column].name);
    }
    if (whole + 1 == deck->apart)
        eh_set_whole(lua, deck->columns[0].name, cells[0].whole + 1);
    eh_set_text(lua, "name", deck->names[row]);
}

void eh_push_card(lua_State *lua, const eh_decision *decision, int row)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_KEPT_CARDS);
    if (lua_rawgeti(lua, -1, row + 1) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_model(lua, &decision->table->cell->deck, row);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, row + 1);
    }

    const eh_lua_table *model = eh_value_at(lua, -1)->as.table;

    lua_pop(lua, 2);
    eh_push_clone(lua, model);
    if (eh_is_dud(decision->context, row, decision->seat)) {
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, "dud");
    }
}

void eh_push_scores(lua_State *lua, const eh_decision *decision)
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

/* The list at `tables` has the copies of eh_seen.tables. */
static void push_value(lua_State *lua, const eh_seen_value *value, int tables)
{
    switch (value->kind) {
    case EH_SEEN_SWITCH:
        lua_pushboolean(lua, value->whole != 0);
        break;
    case EH_SEEN_WHOLE:
        lua_pushinteger(lua, value->whole);
        break;
    case EH_SEEN_REAL:
        lua_pushnumber(lua, value->real);
        break;
    case EH_SEEN_TEXT:
        lua_pushlstring(lua, value->text, (size_t)value->whole);
        break;
    case EH_SEEN_TABLE:
        lua_rawgeti(lua, tables, value->whole + 1);
        break;
    case EH_SEEN_PLAYER:
    case EH_SEEN_ZONE:
        (value->kind == EH_SEEN_PLAYER ? eh_copy_players : eh_copy_zones)(lua);
        lua_rawgeti(lua, LUA_REGISTRYINDEX,
                    (value->kind == EH_SEEN_PLAYER ? EH_KEPT_PLAYERS : EH_KEPT_ZONES) + 1);
        lua_rawgeti(lua, -1, value->whole);
        lua_remove(lua, -2);
        break;
    default:
        lua_pushnil(lua);
    }
}

/* So that `pairs` can go through a table whose keys are players, zones or cards. */
static void give_order(lua_State *lua, eh_thing thing)
{
    if (!thing.id || eh_thing_at(lua, -1))
        return;

    eh_thing *order = eh_sandbox_take(lua, sizeof *order);

    *order = thing;
    lua_pushlightuserdata(lua, order);
    lua_rawseti(lua, -2, 0);
}

void eh_add_fields(lua_State *lua, eh_seen_fields fields, int tables)
{
    int table = lua_gettop(lua);

    EH_EACH (field, fields) {
        push_value(lua, &field->key, tables);
        if (lua_istable(lua, -1))
            give_order(lua, field->key.thing);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, table) == LUA_TNIL) {
            lua_pop(lua, 1);
            push_value(lua, &field->value, tables);
            lua_rawset(lua, table);
        }
        lua_settop(lua, table);
    }
}

void eh_push_seen(lua_State *lua, eh_seen seen)
{
    int tables = lua_gettop(lua) + 1;

    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_createtable(lua, seen.tables.count, 0);
    EH_EACH (table, seen.tables) {
        if (table->row == EH_UNSEEN)
            lua_createtable(lua, table->length, table->fields.count - table->length);
        else
            eh_push_card(lua, eh_view_of(lua)->decision, table->row);
        lua_rawseti(lua, tables, table - seen.tables.at + 1);
    }
    for (int i = 0; i < seen.tables.count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, tables, i + 1);
        eh_add_fields(lua, seen.tables.at[i].fields, tables);
    }
    push_value(lua, &seen.value, tables);
    lua_remove(lua, tables);
}

/* The players' metatable has, under the key 1, each player's seat and each key that holds a table.
 */
static int fill_player(lua_State *lua)
{
    eh_agent_view *view = eh_view_of(lua);

    lua_settop(lua, 2);
    if (lua_type(lua, 2) != LUA_TSTRING || lua_rawgeti(lua, lua_upvalueindex(2), 1) != LUA_TTABLE ||
        lua_getfield(lua, 3, eh_key_asked(lua)) == LUA_TNIL)
        return 0;
    eh_check_current(lua, "player");
    lua_pushvalue(lua, 1);
    lua_rawget(lua, 3);

    lua_Integer seat = lua_tointeger(lua, -1);

    if (seat < 1 || seat > view->decision->context->players)
        return 0;
    eh_push_seen(lua, eh_see_field(&view->pool, view->decision, (int)seat - 1, eh_key_asked(lua)));
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, 1);
    return 1;
}

static void push_players(lua_State *lua, const eh_decision *decision, const eh_seen *seen)
{
    int list = lua_gettop(lua) + 1;
    int scores = list + 1;
    int metatable = list + 2;
    int later = list + 3;

    lua_createtable(lua, decision->context->players, 0);
    eh_push_scores(lua, decision);
    lua_createtable(lua, 1, 1);
    eh_make_later(lua, "__index", fill_player);
    lua_createtable(lua, 0, 8);
    for (int seat = 1; seat <= decision->context->players; seat++) {
        lua_createtable(lua, 0, 8);
        EH_EACH (field, seen->players[seat - 1]) {
            if (field->value.kind != EH_SEEN_LATER)
                continue;
            lua_pushboolean(lua, true);
            lua_setfield(lua, later, field->key.text);
        }
        eh_add_fields(lua, seen->players[seat - 1], 0);
        if (!seen->players[seat - 1].count) {
            eh_set_whole(lua, "seat", seat);
            lua_rawgeti(lua, scores, seat);
            lua_setfield(lua, -2, "score");
        }
        lua_pushvalue(lua, -1);
        lua_pushinteger(lua, seat);
        lua_rawset(lua, later);
        lua_pushvalue(lua, metatable);
        lua_setmetatable(lua, -2);
        lua_rawseti(lua, list, seat);
    }
    lua_rawseti(lua, metatable, 1);
    lua_settop(lua, list);
}

void eh_copy_players(lua_State *lua)
{
    eh_agent_view *view = eh_view_of(lua);
    const eh_decision *decision = view->decision;

    if (view->players_number == view->number)
        return;

    eh_seen seen =
        eh_script_of(decision->game) ? eh_see_players(&view->pool, decision) : (eh_seen){0};
    int players = lua_gettop(lua) + 1;

    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    eh_copy_zones(lua);
    push_players(lua, decision, &seen);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_KEPT_ZONES + 1);
    for (int place = 0; place < view->zone_count; place++, lua_settop(lua, players + 1)) {
        if (view->zones[place].owner < 0)
            continue;
        lua_rawgeti(lua, players, view->zones[place].owner + 1);
        lua_pushstring(lua, view->zones[place].name);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, -3) != LUA_TNIL)
            continue;
        lua_pop(lua, 1);
        lua_rawgeti(lua, players + 1, place + 1);
        lua_rawset(lua, -3);
    }
    lua_pop(lua, 1);
    eh_keep_list(lua, EH_KEPT_PLAYERS, decision->context->players);
    view->players_number = view->number;
}

void eh_keep_list(lua_State *lua, int slot, int count)
{
    lua_createtable(lua, count, 0);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, -2, i);
        lua_rawseti(lua, -2, i);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, slot + 1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, slot);
}
