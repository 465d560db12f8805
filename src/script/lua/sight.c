#include "script/lua/sight.h"

#include "engine/table.h"
#include "script/lua/boards/boards.h"
#include "script/lua/secrets.h"
#include "script/lua/zones.h"

#include <string.h>

enum { DEEPEST = 4 };

/* While a value is copied, the stack has a table that gives each table met so far its number, and
 * each number its table. */
enum { MET = 2 };

typedef struct {
    eh_pool *pool;
    const eh_decision *decision;
    const char *name;
    int number; /* of a seat or an action */
    bool deep;
    eh_seen seen;
    int *rows;
} look;

static int row_seen(const eh_card *card, int seat)
{
    return card->known >> seat & 1 ? card->row : EH_UNSEEN;
}

static lua_Integer number_table(lua_State *lua, look *at, int index, int row)
{
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, MET) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_pushvalue(lua, index);
        lua_rawseti(lua, MET, at->seen.tables.count);
        lua_pushvalue(lua, index);
        lua_pushinteger(lua, at->seen.tables.count);
        lua_rawset(lua, MET);
        EH_PUSH(at->pool, at->seen.tables, (eh_seen_table){.row = row});
        return at->seen.tables.count - 1;
    }

    lua_Integer number = lua_tointeger(lua, -1);

    lua_pop(lua, 1);
    return number;
}

static eh_seen_value see_value(lua_State *lua, look *at, int index);

/* Whatever is the engine's and is not named here is false, as a card that the seat does not know.
 */
static eh_seen_value see_thing(lua_State *lua, look *at, int index, const eh_thing *thing)
{
    int row = thing->kind == EH_CARD_THING ? row_seen((const eh_card *)thing, at->decision->seat)
                                           : EH_UNSEEN;

    if (thing->kind == EH_PLAYER_THING)
        return (eh_seen_value){EH_SEEN_PLAYER, thing->id + 1,
                               .thing = {thing->kind, thing->id + 1}};
    if (thing->kind == EH_ZONE_THING)
        return (eh_seen_value){EH_SEEN_ZONE, thing->id, .thing = *thing};
    if (thing->kind == EH_SECRET_THING &&
        eh_knows_secret((const eh_secret *)thing, 1U << at->decision->seat)) {
        eh_push_secret_value(lua, (const eh_secret *)thing);

        eh_seen_value value = see_value(lua, at, lua_gettop(lua));

        lua_pop(lua, 1);
        return value;
    }
    if (row != EH_UNSEEN || eh_is_of_board(thing))
        return (eh_seen_value){EH_SEEN_TABLE, number_table(lua, at, index, row), .thing = *thing};
    return (eh_seen_value){.kind = EH_SEEN_SWITCH};
}

static eh_seen_value see_value(lua_State *lua, look *at, int index)
{
    int type = lua_type(lua, index);

    if (type == LUA_TBOOLEAN)
        return (eh_seen_value){EH_SEEN_SWITCH, .whole = lua_toboolean(lua, index)};
    if (type == LUA_TNUMBER)
        return (eh_seen_value){lua_isinteger(lua, index) ? EH_SEEN_WHOLE : EH_SEEN_REAL,
                               lua_tointeger(lua, index), .real = lua_tonumber(lua, index)};
    if (type == LUA_TSTRING) {
        size_t length = 0;
        const char *text = lua_tolstring(lua, index, &length);

        return (eh_seen_value){EH_SEEN_TEXT, (lua_Integer)length,
                               .text = memcpy(EH_NEW(at->pool, char, length + 1), text, length)};
    }
    if (type != LUA_TTABLE || !at->deep)
        return (eh_seen_value){.kind = type == LUA_TTABLE ? EH_SEEN_LATER : EH_SEEN_NOTHING};

    const eh_thing *thing = eh_thing_at(lua, index);

    return thing ? see_thing(lua, at, index, thing)
                 : (eh_seen_value){EH_SEEN_TABLE, .whole = number_table(lua, at, index, EH_UNSEEN)};
}

/* Of the table on top of the stack. */
static eh_seen_fields see_fields(lua_State *lua, look *at)
{
    int table = lua_gettop(lua);
    eh_seen_fields fields = {0};

    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        if (lua_islightuserdata(lua, -1))
            continue;

        eh_seen_value key = see_value(lua, at, table + 1);

        if (at->deep ? key.kind != EH_SEEN_NOTHING &&
                           (key.kind != EH_SEEN_SWITCH || lua_isboolean(lua, table + 1))
                     : key.kind == EH_SEEN_TEXT) {
            eh_seen_value value = see_value(lua, at, table + 2);

            EH_PUSH(at->pool, fields, (eh_seen_field){key, value});
        }
    }
    return fields;
}

/* Whether the list on top of the stack holds a card of a hand that the seat does not know, as a
 * list of that player's legal moves would. Even its length can give the hand away. */
static bool tells_of_a_hand(lua_State *lua, int seat, int depth)
{
    bool tells = false;

    for (int i = 1; !tells; i++, lua_pop(lua, 1)) {
        if (lua_rawgeti(lua, -1, i) == LUA_TNIL) {
            lua_pop(lua, 1);
            break;
        }

        const eh_thing *thing = eh_thing_at(lua, -1);
        const eh_card *card = thing && thing->kind == EH_CARD_THING ? (const eh_card *)thing : NULL;

        tells =
            card ? card->zone->kind == EH_HAND && row_seen(card, seat) == EH_UNSEEN
                 : !thing && depth && lua_istable(lua, -1) && tells_of_a_hand(lua, seat, depth - 1);
    }
    return tells;
}

/* Copies the value on top of the stack. Tables wait in a queue, so they may nest to any depth. */
static int see_whole(lua_State *lua, look *at, bool offered)
{
    lua_copy(lua, -1, 1);
    lua_settop(lua, 1);
    lua_newtable(lua);
    at->deep = true;
    at->seen.value = see_value(lua, at, 1);
    for (int i = 0; i < at->seen.tables.count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, MET, i);
        if (eh_thing_at(lua, -1) && eh_is_of_board(eh_thing_at(lua, -1)))
            eh_make_plain(lua);
        if (!offered && tells_of_a_hand(lua, at->decision->seat, 1))
            continue;

        eh_seen_fields fields = see_fields(lua, at);

        at->seen.tables.at[i].fields = fields;
        at->seen.tables.at[i].length = (int)EH_MIN(lua_rawlen(lua, -1), (lua_Unsigned)fields.count);
    }
    return 0;
}

static void see_zone(lua_State *lua, look *at, const eh_zone *zone, int16_t *rows)
{
    eh_seen_zone *seen = &at->seen.zones.at[zone->thing.id - 1];
    const eh_lua_value *items = eh_items(lua, zone);
    int seat = at->decision->seat;
    bool alike = zone->kind == EH_ON_TABLE && zone->only_row >= 0;

    *seen = (eh_seen_zone){zone->name.text, zone->owner, zone->count, rows, NULL};
    for (int i = 0; i < zone->count; i++) {
        rows[i] = (int16_t)(alike && items[i].tag == EH_TAG_TABLE
                                ? zone->only_row
                                : row_seen(eh_card_from(lua, zone, items, i + 1), seat));
        if (rows[i] == EH_UNSEEN || !items[i].as.table->node_bits)
            continue;
        if (!seen->marks)
            seen->marks = EH_NEW(at->pool, eh_seen_fields, zone->count);
        eh_push(lua, &items[i]);
        seen->marks[i] = see_fields(lua, at);
        lua_pop(lua, 1);
    }
}

static int see_zones(lua_State *lua)
{
    look *at = lua_touserdata(lua, 1);
    const eh_world *world = eh_machine_of(lua)->world;
    int16_t *rows = EH_NEW(at->pool, int16_t, world->card_count);

    at->seen.zones.at = EH_NEW(at->pool, eh_seen_zone, world->zone_count);
    at->seen.zones.count = world->zone_count;
    for (const eh_zone *zone = world->zones; zone; rows += zone->count, zone = zone->next)
        see_zone(lua, at, zone, rows);
    return 0;
}

static int see_players(lua_State *lua)
{
    look *at = lua_touserdata(lua, 1);

    for (int seat = 0; seat < eh_machine_of(lua)->setup->players; seat++, lua_pop(lua, 1)) {
        eh_push_player(lua, seat);
        at->seen.players[seat] = see_fields(lua, at);
    }
    return 0;
}

static int see_prompt(lua_State *lua)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_PROMPT);
    return see_whole(lua, lua_touserdata(lua, 1), true);
}

static int item_of(lua_State *lua, const eh_decision *decision, int action)
{
    const eh_option *option =
        eh_option_of(eh_machine_of(lua)->world, decision->actions[action], action);

    return option ? option->item : 0;
}

static int see_option(lua_State *lua)
{
    look *at = lua_touserdata(lua, 1);

    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
    lua_rawgeti(lua, -1, item_of(lua, at->decision, at->number));
    return see_whole(lua, at, true);
}

static int see_field(lua_State *lua)
{
    look *at = lua_touserdata(lua, 1);

    eh_push_player(lua, at->number);
    lua_pushstring(lua, at->name);
    lua_rawget(lua, -2);
    return see_whole(lua, at, false);
}

static int see_variable(lua_State *lua)
{
    look *at = lua_touserdata(lua, 1);

    eh_push_variables(lua, eh_machine_of(lua));
    if (at->name)
        lua_getfield(lua, -1, at->name);
    return see_whole(lua, at, false);
}

static int see_boards(lua_State *lua)
{
    look *at = lua_touserdata(lua, 1);

    eh_push_boards(lua, at->decision->seat);
    return see_whole(lua, at, false);
}

/* In the option on top of the stack, which it pops. A card's name stands for its row. Only what the
 * option's text shows is read, so a table with a `name` is not searched further. */
static int card_in(lua_State *lua, int seat, int depth)
{
    const eh_thing *thing = eh_thing_at(lua, -1);
    int index = lua_gettop(lua);
    int row = EH_UNSEEN;

    if (thing && thing->kind == EH_CARD_THING) {
        row = row_seen((const eh_card *)thing, seat);
    } else if (lua_type(lua, index) == LUA_TSTRING) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_ROW_NUMBERS);
        lua_pushvalue(lua, index);
        row = lua_rawget(lua, -2) == LUA_TNIL ? row : (int)lua_tointeger(lua, -1);
    } else if (!thing && lua_istable(lua, index) && depth <= DEEPEST) {
        eh_push_key(lua, EH_LUA_NAME);
        if (lua_rawget(lua, index) != LUA_TNIL)
            row = card_in(lua, seat, depth + 1);
        else
            for (int i = 1; row == EH_UNSEEN && lua_rawgeti(lua, index, i) != LUA_TNIL; i++)
                row = card_in(lua, seat, depth + 1);
    }
    lua_settop(lua, index - 1);
    return row;
}

static int see_action_cards(lua_State *lua)
{
    const look *at = lua_touserdata(lua, 1);

    luaL_checkstack(lua, 4 * DEEPEST, NULL);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
    for (int i = 0; i < at->decision->count; i++) {
        lua_rawgeti(lua, -1, item_of(lua, at->decision, i));
        at->rows[i] = card_in(lua, at->decision->seat, 0);
    }
    return 0;
}

static eh_seen see(lua_CFunction function, look at)
{
    return eh_machine_inspect(at.decision->context, eh_decision_state(at.decision), function, &at)
               ? at.seen
               : (eh_seen){0};
}

eh_seen eh_see_zones(eh_pool *pool, const eh_decision *decision)
{
    return see(see_zones, (look){pool, .decision = decision});
}

eh_seen eh_see_players(eh_pool *pool, const eh_decision *decision)
{
    return see(see_players, (look){pool, .decision = decision});
}

eh_seen eh_see_prompt(eh_pool *pool, const eh_decision *decision)
{
    return see(see_prompt, (look){pool, .decision = decision});
}

eh_seen eh_see_boards(eh_pool *pool, const eh_decision *decision)
{
    return see(see_boards, (look){pool, .decision = decision});
}

eh_seen eh_see_option(eh_pool *pool, const eh_decision *decision, int action)
{
    return see(see_option, (look){pool, decision, .number = action});
}

eh_seen eh_see_field(eh_pool *pool, const eh_decision *decision, int seat, const char *name)
{
    return see(see_field, (look){pool, decision, name, .number = seat});
}

eh_seen eh_see_variable(eh_pool *pool, const eh_decision *decision, const char *name)
{
    return see(see_variable, (look){pool, decision, .name = name});
}

void eh_see_action_cards(const eh_decision *decision, int *rows)
{
    for (int i = 0; i < decision->count; i++)
        rows[i] = EH_UNSEEN;
    eh_machine_inspect(decision->context, eh_decision_state(decision), see_action_cards,
                       &(look){.decision = decision, .rows = rows});
}
