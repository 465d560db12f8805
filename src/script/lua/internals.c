#include "script/lua/internals.h"

#include "core/pool.h"

#include <lauxlib.h>
#include <string.h>

const eh_lua_value eh_lua_none = {.tag = LUA_TNIL};

static bool stack_is_as_expected(lua_State *lua)
{
    const eh_lua_thread *thread = eh_thread_of(lua);
    const eh_lua_value *first = thread->top;

    lua_pushinteger(lua, 7);
    lua_pushnumber(lua, 0.5);
    lua_pushboolean(lua, true);
    lua_pushliteral(lua, "text");
    return thread->top == first + 4 && first[0].tag == EH_TAG_WHOLE && first[0].as.whole == 7 &&
           first[1].tag == EH_TAG_REAL && first[2].tag == EH_TAG_TRUE &&
           first[3].tag == EH_TAG_SHORT && first[3].as.string->text == lua_tostring(lua, -1) &&
           eh_string_length(first[3].as.string) == strlen("text") && eh_value_at(lua, 1) == first &&
           eh_value_at(lua, LUA_REGISTRYINDEX)->as.pointer == lua_topointer(lua, LUA_REGISTRYINDEX);
}

static bool tables_are_as_expected(lua_State *lua)
{
    enum { ROOM = 8, USED = 6 };
    const eh_lua_global *global = eh_thread_of(lua)->global;
    const eh_lua_string *key = eh_value_at(lua, -1)->as.string;
    ptrdiff_t debt = global->debt;

    lua_createtable(lua, ROOM, 2);

    const eh_lua_table *table = lua_topointer(lua, -1);
    size_t size = sizeof *table + ROOM * sizeof *table->array + 2 * sizeof *table->nodes;
    bool made = (const void *)global->objects == table && (size_t)(global->debt - debt) == size &&
                table->marked == global->white && global->white & EH_WHITE;

    for (int i = 1; i <= USED; i++) {
        lua_pushinteger(lua, i);
        lua_rawseti(lua, -2, i);
    }
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, key->text);
    lua_pushvalue(lua, -1);
    lua_setmetatable(lua, -2);
    lua_gc(lua, LUA_GCGEN, 0, 0);
    return made && lua_rawlen(lua, -1) == USED && eh_array_size(table) == ROOM &&
           table->array[USED - 1].as.whole == USED && table->metatable == table &&
           eh_raw_field(table, key)->tag == EH_TAG_FALSE && table->marked & EH_BLACK;
}

static int probe(lua_State *lua)
{
    lua_pushboolean(lua, stack_is_as_expected(lua) && tables_are_as_expected(lua) &&
                             eh_value_at(lua, lua_upvalueindex(1))->as.pointer == lua);
    return 1;
}

bool eh_lua_is_as_expected(void)
{
    lua_State *lua = eh_required(luaL_newstate());

    lua_gc(lua, LUA_GCSTOP);
    lua_pushlightuserdata(lua, lua);
    lua_pushcclosure(lua, probe, 1);

    bool sound = lua_pcall(lua, 0, 1, 0) == LUA_OK && lua_toboolean(lua, -1);

    lua_close(lua);
    return sound;
}

typedef struct {
    eh_arena *arena;
    char *first;
    int calls;
} birth;

/* The first block holds the first thread. When Lua asks for the second, it has set its seed, and
 * has not yet hashed a text. */
static void *allocate(void *data, void *block, size_t old_size, size_t size)
{
    birth *state = data;
    void *made = eh_arena_allocate(state->arena, block, old_size, size);

    if (state->calls == 0)
        state->first = made;
    if (state->calls++ == 1)
        eh_thread_of((void *)(state->first + LUA_EXTRASPACE))->global->seed = 0;
    return made;
}

lua_State *eh_new_seeded_state(eh_arena *arena)
{
    lua_State *lua = lua_newstate(allocate, &(birth){.arena = arena});

    lua_setallocf(lua, eh_arena_allocate, arena);
    return lua;
}
