#include "script/lua/secrets.h"

#include "core/words.h"
#include "script/lua/card_tracker.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 3 };

static void push_value(lua_State *lua, const eh_lot *lot, int value)
{
    if (!lot->listed) {
        lua_pushinteger(lua, value + 1);
        return;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_SECRET_VALUES);
    lua_rawgeti(lua, -1, lot->secrets->thing.id);
    lua_rawgeti(lua, -1, value + 1);
    lua_replace(lua, -3);
    lua_pop(lua, 1);
}

void eh_push_secret_value(lua_State *lua, const eh_secret *secret)
{
    push_value(lua, secret->lot, secret->value);
}

/* Replaces the value on top of the stack with its words. A secret cannot hold what is hidden in its
 * own right, since a new deal would then change the values that it could have. */
static void spell(lua_State *lua, int depth)
{
    int index = lua_gettop(lua);
    const eh_thing *thing = eh_thing_at(lua, index);

    luaL_checkstack(lua, 8, NULL);
    if (depth > DEEPEST || lua_isfunction(lua, index) || lua_isnil(lua, index) ||
        (thing && (thing->kind == EH_CARD_THING || thing->kind == EH_SECRET_THING)))
        luaL_error(lua, "a secret can hold a number, a text, true or false, a player, a list of "
                        "those or a table with a `name`; to hide a card, move it to a zone.pile");
    if (lua_isboolean(lua, index)) {
        lua_pushstring(lua, lua_toboolean(lua, index) ? "yes" : "no");
    } else if (thing || !lua_istable(lua, index)) {
        eh_push_name(lua, index, 0);
    } else if (lua_pushliteral(lua, "name"), lua_rawget(lua, index) != LUA_TNIL) {
        spell(lua, depth + 1);
    } else {
        lua_rawgeti(lua, index, 1);
        spell(lua, depth + 1);
        for (int i = 2; i <= (int)lua_rawlen(lua, index); i++) {
            lua_pushliteral(lua, " ");
            lua_rawgeti(lua, index, i);
            spell(lua, depth + 1);
            lua_concat(lua, 3);
        }
    }
    lua_replace(lua, index);
    lua_settop(lua, index);
}

void eh_push_secret_name(lua_State *lua, const eh_secret *secret, unsigned viewers)
{
    if (!eh_knows_secret(secret, viewers)) {
        lua_pushliteral(lua, "a secret");
        return;
    }
    eh_push_secret_value(lua, secret);
    spell(lua, 0);
}

static eh_lot *new_lot(lua_State *lua, int values, int count)
{
    const eh_machine *machine = eh_machine_at_play(lua);
    eh_world *world = machine->world;
    eh_lot *lot = eh_sandbox_take(lua, sizeof *lot + sizeof(eh_secret) * (size_t)count);
    lua_Debug call = {0};

    if (world->secret_count + count > EH_MAX_SECRETS)
        luaL_error(lua, "a game has at most %d secrets", EH_MAX_SECRETS);
    if (machine->tracker && lua_getstack(lua, 1, &call))
        lua_getinfo(lua, "l", &call);
    *lot = (eh_lot){world->lots, values, count, call.currentline, false};
    for (int i = 0; i < count; i++)
        lot->secrets[i] = (eh_secret){{EH_SECRET_THING, ++world->secret_count}, lot, .value = i};
    return world->lots = lot;
}

/* Pops a list, which the script must not have, and makes it the lot's values. */
static void keep_values(lua_State *lua, eh_lot *lot)
{
    for (int i = 1; i <= lot->values; i++, lua_pop(lua, 1)) {
        int type = lua_rawgeti(lua, -1, i);

        if (type != LUA_TNUMBER && type != LUA_TSTRING)
            spell(lua, 0);
    }
    lot->listed = true;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_SECRET_VALUES);
    lua_insert(lua, -2);
    lua_rawseti(lua, -2, lot->secrets->thing.id);
    lua_pop(lua, 1);
}

/* Of the list at this index: one secret, or one for each item. */
static eh_lot *lot_of_list(lua_State *lua, int index, bool each)
{
    int values = lua_istable(lua, index) ? (int)EH_MIN(lua_rawlen(lua, index), INT32_MAX) : 0;

    if (values < 1 || values > EH_MAX_OPTIONS)
        luaL_error(lua, "a list of 1 to %d values is needed here, such as {\"red\", \"blue\"}",
                   EH_MAX_OPTIONS);

    eh_lot *lot = new_lot(lua, values, each ? values : 1);

    lua_createtable(lua, values, 0);
    for (int i = 1; i <= values; i++) {
        lua_rawgeti(lua, index, i);
        lua_rawseti(lua, -2, i);
    }
    keep_values(lua, lot);
    return lot;
}

static void push_handle(lua_State *lua, eh_secret *secret)
{
    lua_createtable(lua, 0, 1);
    lua_pushlightuserdata(lua, secret);
    lua_rawseti(lua, -2, 0);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_SECRET_METATABLE);
    lua_setmetatable(lua, -2);
}

static int give(lua_State *lua, eh_lot *lot, int value, unsigned seats)
{
    lot->secrets->value = value;
    lot->secrets->known = (uint8_t)seats;
    if (eh_machine_of(lua)->tracker)
        eh_tracker_lot(lua, lot);
    push_handle(lua, lot->secrets);
    return 1;
}

static int give_any(lua_State *lua, eh_lot *lot, unsigned seats)
{
    return give(lua, lot, eh_rng_below(eh_machine_of(lua)->sandbox.chance, lot->values), seats);
}

static unsigned owner_of(lua_State *lua)
{
    eh_machine_at_play(lua);
    return lua_isnil(lua, 1) ? 0 : 1U << eh_check_player(lua, 1);
}

static int roll(lua_State *lua)
{
    unsigned seats = owner_of(lua);
    lua_Integer sides = lua_isnone(lua, 2)                ? 6
                        : lua_type(lua, 2) == LUA_TNUMBER ? lua_tointeger(lua, 2)
                                                          : 0;

    if (sides < 1 || sides > EH_MAX_OPTIONS)
        return luaL_error(lua,
                          "a secret is one die of 1 to %d sides, as in secret.roll(player, 6); for "
                          "several dice, keep a list of secrets",
                          EH_MAX_OPTIONS);
    return give_any(lua, new_lot(lua, (int)sides, 1), seats);
}

static int pick(lua_State *lua)
{
    unsigned seats = owner_of(lua);

    return give_any(lua, lot_of_list(lua, 2, false), seats);
}

/* Those that the seat does not know trade their values. */
static void mix(eh_lot *lot, unsigned seat_bit, eh_rng *rng)
{
    eh_slot *slots = eh_allocate((size_t)lot->count, sizeof *slots);
    eh_secret *end = lot->secrets + lot->count;
    int count = 0;

    for (const eh_secret *secret = lot->secrets; secret < end; secret++)
        if (!(secret->known & seat_bit))
            slots[count++] = (eh_slot){secret->barred, secret->value};
    if (count)
        eh_match_at_random(slots, count, rng);
    for (eh_secret *secret = end; secret-- > lot->secrets;)
        if (!(secret->known & seat_bit))
            secret->value = slots[--count].value;
    free(slots);
}

static int shuffle(lua_State *lua)
{
    const eh_machine *machine = eh_machine_at_play(lua);
    eh_lot *lot = lot_of_list(lua, 1, true);

    for (int last = lot->count - 1; last > 0; last--) {
        eh_secret *other = &lot->secrets[eh_rng_below(machine->sandbox.chance, last + 1)];
        int value = other->value;

        other->value = lot->secrets[last].value;
        lot->secrets[last].value = value;
    }
    if (machine->tracker)
        eh_tracker_lot(lua, lot);
    lua_createtable(lua, lot->count, 0);
    for (int i = 0; i < lot->count; i++) {
        push_handle(lua, &lot->secrets[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int seal(lua_State *lua, int status, lua_KContext unused)
{
    eh_world *world = eh_machine_of(lua)->world;
    eh_lot *lot = new_lot(lua, world->option_count, 1);
    int picked = 0;

    (void)status, (void)unused;
    world->sealing = false;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
    lua_createtable(lua, lot->values, 0);
    for (int i = 0; i < lot->values; i++) {
        picked = world->options[i].item == world->picked ? i : picked;
        lua_rawgeti(lua, -2, world->options[i].item);
        lua_rawseti(lua, -2, i + 1);
    }
    keep_values(lua, lot);
    return give(lua, lot, picked, 1U << world->mover);
}

static int choose(lua_State *lua)
{
    eh_ask(lua);
    eh_machine_of(lua)->world->sealing = true;
    return lua_yieldk(lua, 0, 0, seal);
}

/* A look-ahead may play on with a belief that its deal does not bear out, which is no error. */
static int prove(lua_State *lua)
{
    const eh_machine *machine = eh_machine_at_play(lua);
    eh_secret *secret = eh_secret_at(lua, 1);

    if (!secret || !lua_isfunction(lua, 2))
        return luaL_error(lua, "give a secret and a test of its value, as in secret.prove(bid, "
                               "function(value) return value < 5 end)");
    if (!secret->barred)
        secret->barred = eh_sandbox_take(lua, eh_set_size(secret->lot->values));
    for (int value = 0; value < secret->lot->values; value++, lua_pop(lua, 1)) {
        lua_pushvalue(lua, 2);
        push_value(lua, secret->lot, value);
        lua_call(lua, 1, 1);
        if (lua_toboolean(lua, -1))
            continue;
        if (value != secret->value) {
            eh_bar(secret->barred, value);
        } else if (machine->notes) {
            eh_push_secret_name(lua, secret, 0);
            return luaL_error(
                lua,
                "this proof is false: the secret is %s. Prove only what the rules make sure of",
                lua_tostring(lua, -1));
        }
    }
    return 0;
}

static int any_allowed(const eh_secret *secret, eh_rng *rng)
{
    int values = secret->lot->values;
    int allowed = 0;

    if (!secret->barred)
        return eh_rng_below(rng, values);
    for (int value = 0; value < values; value++)
        allowed += !eh_is_barred(secret->barred, value);
    for (int value = 0, skipped = eh_rng_below(rng, allowed);; value++)
        if (!eh_is_barred(secret->barred, value) && !skipped--)
            return value;
}

void eh_redraw_secrets(lua_State *lua, int seat, eh_rng *rng)
{
    for (eh_lot *lot = eh_machine_of(lua)->world->lots; lot; lot = lot->next) {
        if (lot->count > 1)
            mix(lot, 1U << seat, rng);
        else if (!eh_knows_secret(lot->secrets, 1U << seat))
            lot->secrets->value = any_allowed(lot->secrets, rng);
    }
}

static int misuse(lua_State *lua)
{
    return luaL_error(lua,
                      "a secret has only its value, which cannot be set; read it as in die.value");
}

static int read_field(lua_State *lua)
{
    if (lua_type(lua, 2) != LUA_TSTRING || strcmp(lua_tostring(lua, 2), "value") != 0)
        return misuse(lua);
    eh_push_secret_value(lua, eh_secret_at(lua, 1));
    return 1;
}

void eh_open_secrets(lua_State *lua)
{
    static const luaL_Reg makers[] = {{"roll", roll},     {"pick", pick},   {"shuffle", shuffle},
                                      {"choose", choose}, {"prove", prove}, {NULL, NULL}};
    static const luaL_Reg events[] = {
        {"__index", read_field}, {"__newindex", misuse}, {"__add", misuse}, {"__sub", misuse},
        {"__mul", misuse},       {"__lt", misuse},       {"__le", misuse},  {NULL, NULL}};

    luaL_newlib(lua, makers);
    lua_setglobal(lua, "secret");
    luaL_newlib(lua, events);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_SECRET_METATABLE);
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_SECRET_VALUES);
}
