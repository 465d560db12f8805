/* Which pieces or spaces a script means. */
#include "core/words.h"
#include "engine/meter.h"
#include "script/lua/boards/play.h"

#include <string.h>

static int find_kind(const eh_boards *all, const char *name)
{
    return eh_find_exact(EH_NAMES(all->kinds.at, all->kinds.count), name, 0);
}

static int refuse_kind(lua_State *lua, const char *name)
{
    const eh_machine *machine = eh_machine_of(lua);
    const eh_strings *kinds = &machine->boards->kinds;
    const char *nearest = eh_nearest(EH_NAMES(kinds->at, kinds->count), name);

    if (!nearest)
        nearest =
            eh_nearest(EH_NAMES(machine->setup->card_names, machine->setup->card_count), name);
    return nearest
               ? luaL_error(lua, "unknown piece \"%s\"; did you mean \"%s\"?", name, nearest)
               : luaL_error(lua, "unknown piece \"%s\"; declare it in game{pieces = ...}", name);
}

int eh_check_kind(lua_State *lua, int index)
{
    const char *name = luaL_checkstring(lua, index);
    int kind = find_kind(eh_machine_of(lua)->boards, name);

    return kind < 0 ? refuse_kind(lua, name) : kind;
}

static void read_name(eh_filter *filter, const char *name)
{
    const eh_machine *machine = eh_machine_of(filter->lua);
    const eh_setup *setup = machine->setup;

    if (strcmp(name, "empty") == 0) {
        filter->empty = true;
        return;
    }
    if ((filter->kind = find_kind(machine->boards, name)) >= 0)
        return;

    int row = eh_find_exact(EH_NAMES(setup->card_names, setup->card_count), name, 0);

    if (row < 0)
        refuse_kind(filter->lua, name);
    else
        filter->card = setup->card_names[row];
}

eh_filter eh_filter_from(lua_State *lua, int first, bool counted)
{
    eh_filter filter = {.lua = lua, .owner = EH_NOBODY, .kind = -1, .count = -1};

    for (int index = first, last = lua_gettop(lua); index <= last; index++) {
        int type = lua_type(lua, index);
        const eh_thing *thing = eh_thing_at(lua, index);

        if (thing && thing->kind == EH_PLAYER_THING && filter.owner == EH_NOBODY)
            filter.owner = thing->id;
        else if (type == LUA_TSTRING && filter.kind < 0 && !filter.card && !filter.empty)
            read_name(&filter, lua_tostring(lua, index));
        else if (type == LUA_TNUMBER && counted && filter.count < 0)
            luaL_argcheck(lua, (filter.count = luaL_checkinteger(lua, index)) >= 0, index,
                          "a count cannot be negative");
        else if (!thing && !filter.test && (type == LUA_TFUNCTION || type == LUA_TTABLE))
            filter.test = index;
        else
            luaL_error(lua,
                       "%s does not belong in this filter, which takes at most one each of: a "
                       "player, a kind of piece or \"empty\", and a table of values or a function",
                       eh_kind_words(lua, index));
    }
    return filter;
}

/* Of the value on top of the stack, which it pops. */
static bool passes_test(lua_State *lua, int test)
{
    int top = lua_gettop(lua);
    bool passed = true;

    if (lua_isfunction(lua, test)) {
        lua_pushvalue(lua, test);
        lua_insert(lua, top);
        lua_call(lua, 1, 1);
        passed = lua_toboolean(lua, -1);
    } else {
        for (lua_pushnil(lua); lua_next(lua, test); lua_pop(lua, 2)) {
            if (lua_type(lua, -2) != LUA_TSTRING)
                luaL_error(lua, "each value of a filter needs a key, as in {terrain = \"hill\"}");
            lua_pushvalue(lua, -2);
            lua_gettable(lua, top);
            passed &=
                lua_rawequal(lua, -1, -2) || (!lua_toboolean(lua, -1) && !lua_toboolean(lua, -2));
        }
    }
    lua_settop(lua, top - 1);
    return passed;
}

static bool is_meant(const eh_filter *filter, const eh_piece *piece)
{
    return (filter->owner == EH_NOBODY || piece->owner == filter->owner) &&
           (filter->kind < 0 || (!piece->card && piece->kind == filter->kind)) &&
           (!filter->card ||
            (piece->card &&
             eh_machine_of(filter->lua)->setup->card_names[piece->card->row] == filter->card));
}

bool eh_piece_passes(const eh_filter *filter, const eh_piece *piece)
{
    eh_spend(EH_SPENT_THINGS, 1);
    if (filter->empty)
        luaL_error(filter->lua,
                   "\"empty\" is for spaces, and not for pieces; try board:spaces(\"empty\")");
    if (!is_meant(filter, piece))
        return false;
    if (filter->test)
        eh_push_piece(filter->lua, piece);
    return !filter->test || passes_test(filter->lua, filter->test);
}

bool eh_site_passes(const eh_filter *filter, const eh_site *site)
{
    eh_spend(EH_SPENT_THINGS, 1);
    const eh_piece *piece = site->top;

    if (filter->empty && piece)
        return false;
    if (filter->owner != EH_NOBODY || filter->kind >= 0 || filter->card) {
        while (piece && !is_meant(filter, piece))
            piece = piece->below;
        if (!piece)
            return false;
    }
    if (filter->test)
        eh_push_site(filter->lua, site);
    return !filter->test || passes_test(filter->lua, filter->test);
}
