/* An agent's own copies of what its seat sees: cards, players, zones and the game's tables. */
#include "engine/table.h"
#include "script/lua/agent_view.h"

#define TABLE_KEY "players and zones"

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

void eh_push_card(lua_State *lua, const eh_decision *decision, int row)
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
        eh_set_whole(lua, deck->columns[0].name, cells[0].whole + 1);
    eh_set_text(lua, "name", deck->names[row]);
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
        eh_push_players_and_zones(lua);
        lua_rawgeti(lua, -1, value->kind == EH_SEEN_PLAYER ? value->whole : -value->whole);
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

/* Gives the table on top of the stack the fields that it lacks. */
static void add_fields(lua_State *lua, eh_seen_fields fields, int tables)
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
        add_fields(lua, seen.tables.at[i].fields, tables);
    }
    push_value(lua, &seen.value, tables);
    lua_remove(lua, tables);
}

static void push_zone(lua_State *lua, const eh_decision *decision, const eh_seen_zone *zone)
{
    lua_createtable(lua, zone->count, 2);
    eh_set_text(lua, "name", zone->name);
    if (zone->owner >= 0)
        eh_set_whole(lua, "owner", zone->owner + 1);
    for (int i = 0; i < zone->count; i++) {
        if (zone->cards[i].row == EH_UNSEEN)
            lua_pushboolean(lua, false);
        else
            eh_push_card(lua, decision, zone->cards[i].row);
        add_fields(lua, zone->cards[i].fields, 0);
        lua_rawseti(lua, -2, i + 1);
    }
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
        add_fields(lua, seen->players[seat - 1], 0);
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

/* An agent may reorder the lists, so the table also has each player under their seat, and each zone
 * under the negative of its place. */
void eh_push_players_and_zones(lua_State *lua)
{
    eh_agent_view *view = eh_view_of(lua);
    const eh_decision *decision = view->decision;

    if (view->table_number == view->number) {
        lua_getfield(lua, LUA_REGISTRYINDEX, TABLE_KEY);
        return;
    }

    eh_seen seen =
        eh_script_of(decision->game) ? eh_see_table(&view->pool, decision) : (eh_seen){0};
    int all = lua_gettop(lua) + 1;
    int players = all + 1;
    int zones = all + 2;

    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_createtable(lua, decision->context->players, seen.zones.count + 3);
    push_players(lua, decision, &seen);
    lua_createtable(lua, seen.zones.count, 0);
    for (int seat = 1; lua_rawgeti(lua, players, seat) != LUA_TNIL; seat++)
        lua_rawseti(lua, all, seat);
    for (int place = 1; place <= seen.zones.count; place++) {
        const eh_seen_zone *zone = &seen.zones.at[place - 1];

        lua_settop(lua, zones);
        push_zone(lua, decision, zone);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, zones, place);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, all, -place);
        if (zone->owner < 0)
            lua_pushvalue(lua, zones);
        else
            lua_rawgeti(lua, players, zone->owner + 1);
        lua_pushstring(lua, zone->name);
        if (lua_rawget(lua, -2) != LUA_TNIL)
            continue;
        lua_pushvalue(lua, zones + 1);
        lua_setfield(lua, zones + 2, zone->name);
    }
    lua_settop(lua, zones);
    lua_setfield(lua, all, "zones");
    lua_rawgeti(lua, players, decision->seat + 1);
    lua_setfield(lua, all, "me");
    lua_setfield(lua, all, "players");
    lua_pushvalue(lua, all);
    lua_setfield(lua, LUA_REGISTRYINDEX, TABLE_KEY);
    view->table_number = view->number;
}
