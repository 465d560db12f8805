/* Keeps the latest public events, where an agent will observe them. */
#include "core/hash.h"
#include "script/lua/machine.h"

#include <string.h>

static bool is_observed(const eh_machine *machine)
{
    return machine->playing && machine->context->observed;
}

void eh_open_history(lua_State *lua, int players)
{
    lua_createtable(lua, eh_event_slot((players + 1) * EH_RECENT), 0);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_HISTORY);
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_PRIVATE);
}

/* Its heading and parts are the `count` values from this index of the stack on. */
static void add_event(lua_State *lua, eh_world *world, int source, uint64_t key, int first,
                      int count)
{
    int event = source * EH_RECENT + world->history.counts[source]++ % EH_RECENT;

    /* So that the count never overflows. */
    world->history.counts[source] -= world->history.counts[source] > 2 * EH_RECENT ? EH_RECENT : 0;
    world->history.events[event] = (eh_event){key, world->groups};
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_HISTORY);
    for (int i = 0; i < EH_MIN(count + 1, EH_EVENT_SLOTS); i++) {
        if (i < count)
            lua_pushvalue(lua, first + i);
        else
            lua_pushnil(lua);
        lua_rawseti(lua, -2, eh_event_slot(event) + i);
    }
    lua_pop(lua, 1);
}

void eh_keep_private(lua_State *lua, eh_machine *machine)
{
    if (!is_observed(machine))
        return;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_PRIVATE);
    lua_pushvalue(lua, -2);
    lua_pushboolean(lua, true);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

void eh_remember_pick(lua_State *lua, eh_machine *machine)
{
    eh_world *world = machine->world;
    const eh_option *picked = world->options;

    if (!is_observed(machine))
        return;
    while (picked->item != world->picked)
        picked++;

    const char *prompt =
        lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_PROMPT) ? lua_tostring(lua, -1) : "";

    lua_pushvalue(lua, -2);
    add_event(lua, world, world->mover, eh_digest(~picked->key, prompt, strlen(prompt)),
              lua_gettop(lua) - 1, 2);
    lua_pop(lua, 2);
}

/* A table of the script's own reads "table" in the story, so what it holds was never told. */
void eh_remember_news(lua_State *lua, eh_machine *machine)
{
    int count = EH_MIN(lua_gettop(lua), EH_EVENT_SLOTS - 1);
    int first = lua_gettop(lua) + 1;

    if (!is_observed(machine))
        return;
    lua_pushnil(lua);
    for (int i = 1; i <= count; i++) {
        if (lua_isnil(lua, i) || (lua_istable(lua, i) && !eh_thing_at(lua, i)))
            lua_pushstring(lua, luaL_typename(lua, i));
        else
            lua_pushvalue(lua, i);
    }
    add_event(lua, machine->world, machine->setup->players, 0, first, count + 1);
    lua_settop(lua, first - 1);
}
