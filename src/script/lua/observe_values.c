/* Any value of a script's as features. Lua goes through a table in an order that differs from run
 * to run, so nothing here may depend on that order. */
#include "script/lua/boards/boards.h"
#include "script/lua/observer.h"
#include "script/lua/secrets.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_ENTRIES = 4096, /* of one variable; a larger one is left out whole */
    MOST_COUNTED = 12,   /* a whole number up to this is a feature by itself too */
    GRAINS = 1024,       /* in 1: sums of such numbers are exact, in any order */
};

void eh_observe_number(const eh_observer *at, eh_feature name, double number)
{
    int whole = fabs(number) <= 1e6 ? (int)number : 0;

    if (whole != number)
        number = floor(number * GRAINS + 0.5) / GRAINS;
    else if (whole >= 0 && whole <= MOST_COUNTED)
        eh_features_push(at->features, eh_feature_number(at->features, name, whole), 1);
    eh_feature_add(at->features, name, number);
}

static eh_feature with_value(const eh_observer *at, eh_feature name, int index, int type);

static eh_feature with_secret(const eh_observer *at, eh_feature name, const eh_secret *secret)
{
    if (!eh_knows_secret(secret, 1U << at->seat))
        return 0;
    eh_push_secret_value(at->lua, secret);

    eh_feature named = with_value(at, name, -1, lua_type(at->lua, -1));

    if (!named) {
        eh_push_secret_name(at->lua, secret, 0);
        named = eh_feature_word(at->features, name, lua_tostring(at->lua, -1));
        lua_pop(at->lua, 1);
    }
    lua_pop(at->lua, 1);
    return named;
}

/* The name, followed by that of a player, zone, card or secret; 0 for one that the seat does not
 * know.
 */
static eh_feature with_thing(const eh_observer *at, eh_feature name, const eh_thing *thing)
{
    const eh_card *card = (const eh_card *)thing;

    if (eh_is_of_board(thing))
        return eh_board_feature(at, name, thing);
    if (thing->kind == EH_SECRET_THING)
        return with_secret(at, name, (const eh_secret *)thing);
    if (thing->kind == EH_PLAYER_THING)
        return eh_feature_seat(at->features, name, thing->id);
    if (thing->kind == EH_ZONE_THING)
        return eh_zone_feature(at, name, (const eh_zone *)thing);
    return eh_knows(at, card) ? eh_feature_then(at->features, name, &at->rows[card->row].name) : 0;
}

/* The same for the text, player, zone or card at this index; 0 for anything else. */
static eh_feature with_value(const eh_observer *at, eh_feature name, int index, int type)
{
    const eh_thing *thing = type == LUA_TTABLE ? eh_thing_at(at->lua, index) : NULL;

    if (type == LUA_TSTRING)
        return eh_feature_word(at->features, name, lua_tostring(at->lua, index));
    return thing ? with_thing(at, name, thing) : 0;
}

static void add_value(eh_observer *at, eh_feature name, int depth);

/* An item of a list also counts wherever it stands. False for a card that the seat does not know:
 * how many of those a list holds can give a hand away. */
static bool add_item(eh_observer *at, eh_feature name, eh_feature items, int depth)
{
    int type = lua_type(at->lua, -1);
    const eh_thing *thing = type == LUA_TTABLE ? eh_thing_at(at->lua, -1) : NULL;
    lua_Integer place = lua_tointeger(at->lua, -2);

    if (thing && thing->kind == EH_CARD_THING && !eh_knows(at, (const eh_card *)thing))
        return false;

    eh_feature item = items ? with_value(at, items, -1, type) : 0;

    if (item)
        eh_features_push(at->features, item, 1);
    if (place >= -INT32_MAX && place <= INT32_MAX)
        add_value(at, eh_feature_number(at->features, name, (int)place), depth);
    return true;
}

static void add_table(eh_observer *at, eh_feature name, int depth)
{
    lua_State *lua = at->lua;
    int table = lua_gettop(lua);
    eh_feature items = eh_feature_word(at->features, name, "has");
    bool counted = true;
    int count = 0;

    items = eh_feature_wanted(at->features, items) ? items : 0;
    for (lua_pushnil(lua); at->budget-- > 0 && lua_next(lua, table); lua_settop(lua, table + 1)) {
        int type = lua_type(lua, -2);
        eh_feature field = with_value(at, name, -2, type);

        if (field)
            add_value(at, field, depth);
        else if (type == LUA_TNUMBER && lua_isinteger(lua, -2))
            counted &= add_item(at, name, items, depth);
        else
            counted = false;
        count++;
    }
    lua_settop(lua, table);
    if (counted)
        eh_feature_put(at->features, name, "count", count);
}

/* Its value if the seat knows it, and else what a proof has left of those that it could have. */
static void add_secret(eh_observer *at, const eh_secret *secret, eh_feature name, int depth)
{
    eh_secret guess = *secret;

    if (eh_knows_secret(secret, 1U << at->seat)) {
        eh_push_secret_value(at->lua, secret);
        add_value(at, name, depth);
        lua_pop(at->lua, 1);
        return;
    }
    eh_feature_put(at->features, name, "a secret", 1);
    if (!secret->barred)
        return;
    name = eh_feature_word(at->features, name, "could be");
    guess.known = UINT8_MAX;
    for (guess.value = 0; guess.value < secret->lot->values; guess.value++)
        if (!eh_is_barred(secret->barred, guess.value))
            eh_features_push(at->features, with_secret(at, name, &guess), 1);
}

/* It leaves the value on the stack. */
static void add_value(eh_observer *at, eh_feature name, int depth)
{
    if (!eh_feature_wanted(at->features, name))
        return;

    int type = lua_type(at->lua, -1);
    const eh_thing *thing = type == LUA_TTABLE ? eh_thing_at(at->lua, -1) : NULL;

    if (type == LUA_TNUMBER) {
        eh_observe_number(at, name, lua_tonumber(at->lua, -1));
    } else if (type == LUA_TBOOLEAN) {
        eh_feature_put(at->features, name, lua_toboolean(at->lua, -1) ? "yes" : "no", 1);
    } else if (type == LUA_TSTRING) {
        eh_feature_put(at->features, name, lua_tostring(at->lua, -1), 1);
    } else if (thing && thing->kind == EH_SECRET_THING) {
        add_secret(at, (const eh_secret *)thing, name, depth);
    } else if (thing) {
        eh_feature known = with_thing(at, name, thing);

        eh_features_push(at->features,
                         known ? known : eh_feature_word(at->features, name, "a card"), 1);
        if (known && thing->kind == EH_CARD_THING)
            eh_observe_traits(at, ((const eh_card *)thing)->row, name);
    } else if (type == LUA_TTABLE && depth) {
        add_table(at, name, depth - 1);
    }
}

void eh_observe_value(eh_observer *at, eh_feature name, int depth)
{
    int before = at->features->count;

    at->budget = MOST_ENTRIES;
    add_value(at, name, depth);
    if (at->budget < 0)
        at->features->count = before;
    lua_pop(at->lua, 1);
}

void eh_observe_fields(eh_observer *at, eh_feature name, int depth)
{
    lua_State *lua = at->lua;

    for (lua_pushnil(lua); lua_next(lua, -2);) {
        int type = lua_type(lua, -2);
        eh_feature field = with_value(at, name, -2, type);

        if (type == LUA_TNUMBER && lua_isinteger(lua, -2))
            field = eh_feature_number(at->features, name, (int)lua_tointeger(lua, -2));
        if (field)
            eh_observe_value(at, field, depth);
        else
            lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

static int by_name(const void *first, const void *second)
{
    const eh_feature_value *a = first;
    const eh_feature_value *b = second;

    if (a->name != b->name)
        return a->name < b->name ? -1 : 1;
    return (a->value > b->value) - (a->value < b->value);
}

void eh_observe_fields_in_order(eh_observer *at, eh_feature name)
{
    eh_features *features = at->features;
    int first = features->count;

    eh_observe_fields(at, name, 0);
    qsort(features->at + first, (size_t)(features->count - first), sizeof *features->at, by_name);
}
