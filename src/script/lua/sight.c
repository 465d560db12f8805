#include "script/lua/sight.h"

#include "engine/table.h"
#include "script/lua/machine.h"

#include <string.h>

enum { DEEPEST = 4 };

typedef struct {
    eh_pool *pool;
    const eh_decision *decision;
    eh_seen seen;
    int *rows;
} look;

static int row_seen(const eh_card *card, int seat)
{
    return card->known >> seat & 1 ? card->row : EH_UNSEEN;
}

static void see_player(lua_State *lua, look *at, int seat)
{
    eh_push_player(lua, seat);
    for (int count = eh_push_sorted_keys(lua, -1), i = 1; i <= count; i++, lua_pop(lua, 2)) {
        lua_rawgeti(lua, -1, i);
        lua_pushvalue(lua, -1);

        int type = lua_rawget(lua, -4);
        eh_seen_field field = {.seat = seat, .type = EH_WORDS};

        if (lua_type(lua, -2) != LUA_TSTRING)
            continue;
        if (type == LUA_TSTRING) {
            field.text = eh_format(at->pool, "%s", lua_tostring(lua, -1));
        } else if (type == LUA_TBOOLEAN) {
            field.type = EH_SWITCH;
            field.whole = lua_toboolean(lua, -1);
        } else if (type == LUA_TNUMBER) {
            field.type = lua_isinteger(lua, -1) ? EH_WHOLE : EH_REAL;
            field.whole = lua_tointeger(lua, -1);
            field.real = lua_tonumber(lua, -1);
        } else {
            continue;
        }
        field.name = eh_format(at->pool, "%s", lua_tostring(lua, -2));
        EH_PUSH(at->pool, at->seen.fields, field);
    }
    lua_pop(lua, 2);
}

static void see_zone(lua_State *lua, look *at, int id)
{
    const eh_zone *zone = eh_push_zone(lua, id);
    int *rows = EH_NEW(at->pool, int, zone->count);

    for (int i = 0; i < zone->count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, i + 1);
        rows[i] = row_seen(eh_check_card(lua, -1), at->decision->seat);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_ZONE_NAMES);
    lua_rawgeti(lua, -1, id);
    EH_PUSH(at->pool, at->seen.zones,
            (eh_seen_zone){eh_format(at->pool, "%s", lua_tostring(lua, -1)), zone->owner,
                           zone->count, rows});
    lua_pop(lua, 3);
}

static int see_table(lua_State *lua)
{
    look *at = lua_touserdata(lua, 1);
    const eh_machine *machine = eh_machine_of(lua);

    for (int seat = 0; seat < machine->setup->players; seat++)
        see_player(lua, at, seat);
    for (int id = 1; id <= machine->world->zone_count; id++)
        see_zone(lua, at, id);
    return 0;
}

/* In the option on top of the stack, which it pops. A card's name stands for its row. Only what the
 * option's text shows is read, so a table with a `name` is not searched further. */
static int card_in(lua_State *lua, int seat, int depth)
{
    const eh_setup *setup = eh_machine_of(lua)->setup;
    const eh_thing *thing = eh_thing_at(lua, -1);
    int index = lua_gettop(lua);
    int row = EH_UNSEEN;

    if (thing && thing->kind == EH_CARD_THING) {
        row = row_seen((const eh_card *)thing, seat);
    } else if (lua_type(lua, index) == LUA_TSTRING) {
        for (int i = 0; i < setup->card_count && row == EH_UNSEEN; i++)
            row = strcmp(setup->card_names[i], lua_tostring(lua, index)) == 0 ? i : row;
    } else if (!thing && lua_istable(lua, index) && depth <= DEEPEST) {
        lua_pushliteral(lua, "name");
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
    const eh_world *world = eh_machine_of(lua)->world;

    luaL_checkstack(lua, 4 * DEEPEST, NULL);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
    for (int i = 0; i < EH_MIN(world->option_count, at->decision->count); i++) {
        lua_rawgeti(lua, -1, world->options[i].item);
        at->rows[i] = card_in(lua, at->decision->seat, 0);
    }
    return 0;
}

eh_seen eh_see_table(eh_pool *pool, const eh_decision *decision)
{
    look at = {.pool = pool, .decision = decision};

    eh_machine_inspect(decision->context, eh_decision_state(decision), see_table, &at);
    return at.seen;
}

void eh_see_action_cards(const eh_decision *decision, int *rows)
{
    for (int i = 0; i < decision->count; i++)
        rows[i] = EH_UNSEEN;
    eh_machine_inspect(decision->context, eh_decision_state(decision), see_action_cards,
                       &(look){.decision = decision, .rows = rows});
}
