/* Finds the variables at a file's top level. Once the file has run, they live on only as upvalues
 * of its functions. */
#include "script/lua/machine.h"

#include <string.h>

enum { DEEPEST = 2 }; /* tables round a function */

/* Adds the script's functions that are or lie within the value on top of the stack, which it pops,
 * to the list at `found`. That table also has each of them as a key. */
static void collect(lua_State *lua, int found, int depth)
{
    if (lua_isfunction(lua, -1) && !lua_iscfunction(lua, -1)) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, found) == LUA_TNIL) {
            lua_pushvalue(lua, -2);
            lua_rawseti(lua, found, (lua_Integer)lua_rawlen(lua, found) + 1);
            lua_pushvalue(lua, -2);
            lua_pushboolean(lua, true);
            lua_rawset(lua, found);
        }
        lua_pop(lua, 1);
    } else if (lua_istable(lua, -1) && depth) {
        for (lua_pushnil(lua); lua_next(lua, -2);)
            collect(lua, found, depth - 1);
    }
    lua_pop(lua, 1);
}

static void add_upvalues(lua_State *lua, eh_machine *machine, int found, int holders)
{
    int function = lua_gettop(lua);
    const char *name = NULL;

    for (int upvalue = 1; (name = lua_getupvalue(lua, function, upvalue)); upvalue++) {
        void *id = lua_upvalueid(lua, function, upvalue);
        bool fresh = lua_rawgetp(lua, found, id) == LUA_TNIL && strcmp(name, "_ENV") != 0;

        lua_pushboolean(lua, true);
        lua_rawsetp(lua, found, id);
        lua_pop(lua, 1);
        if (fresh && !lua_isfunction(lua, -1)) {
            EH_PUSH(&machine->pool, machine->variables,
                    (eh_variable){eh_word_of(eh_format(&machine->pool, "%s", name)), upvalue});
            lua_pushvalue(lua, function);
            lua_rawseti(lua, holders, machine->variables.count);
        }
        collect(lua, found, fresh ? DEEPEST : 0);
    }
}

void eh_find_variables(lua_State *lua, eh_machine *machine)
{
    int found = lua_gettop(lua) + 1;

    luaL_checkstack(lua, 32, NULL);
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushglobaltable(lua);
    collect(lua, found, DEEPEST + 1);
    for (int i = 1; lua_rawgeti(lua, found, i) != LUA_TNIL; i++, lua_pop(lua, 1))
        add_upvalues(lua, machine, found, found + 1);
    lua_pop(lua, 1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_VARIABLES);
    lua_pop(lua, 1);
}

void eh_note_given_tables(lua_State *lua, eh_machine *machine)
{
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
        if (lua_istable(lua, -1))
            EH_PUSH(&machine->pool, machine->given, lua_topointer(lua, -1));
    lua_pop(lua, 1);
}

bool eh_is_given_table(const eh_machine *machine, const void *table)
{
    EH_EACH (given, machine->given)
        if (*given == table)
            return true;
    return false;
}

void eh_push_variables(lua_State *lua, const eh_machine *machine)
{
    int all = lua_gettop(lua) + 1;

    lua_createtable(lua, 0, machine->variables.count);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, all + 1); lua_settop(lua, all + 2))
        if (lua_type(lua, -2) == LUA_TSTRING && !lua_isfunction(lua, -1) &&
            !eh_is_given_table(machine, lua_topointer(lua, -1)))
            lua_setfield(lua, all, lua_tostring(lua, -2));
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_VARIABLES);
    for (int i = 0; i < machine->variables.count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, i + 1);
        lua_setfield(lua, all, lua_getupvalue(lua, -1, machine->variables.at[i].upvalue));
    }
    lua_settop(lua, all);
}
