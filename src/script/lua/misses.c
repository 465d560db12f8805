/* Notes what a script asks for and does not find. */
#include "core/words.h"
#include "script/lua/typos.h"

#include <string.h>

enum { MOST_MISSES = 256 };

static bool same(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

/* NULL if it is known already, or there is no room. */
static eh_miss *add_miss(lua_State *lua, eh_miss miss)
{
    eh_misses *misses = eh_machine_of(lua)->misses;

    EH_EACH (old, misses->list)
        if (old->holder == miss.holder && old->type == miss.type && same(old->key, miss.key) &&
            same(old->value, miss.value))
            return NULL;
    if (misses->list.count == MOST_MISSES)
        return NULL;
    miss.key = miss.key ? eh_format(misses->pool, "%s", miss.key) : NULL;
    miss.value = miss.value ? eh_format(misses->pool, "%s", miss.value) : NULL;
    miss.line = eh_script_line(lua);
    EH_PUSH(misses->pool, misses->list, miss);
    return &misses->list.at[misses->list.count - 1];
}

static void note_read(lua_State *lua, eh_holder holder)
{
    const eh_machine *machine = eh_machine_of(lua);
    eh_pool *pool = machine->misses->pool;
    const char *key = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : NULL;
    eh_miss *miss = key ? add_miss(lua, (eh_miss){holder, .key = key}) : NULL;
    eh_strings keys = {0};

    if (!miss)
        return;
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1))
        if (lua_type(lua, -2) == LUA_TSTRING)
            EH_PUSH(pool, keys, eh_format(pool, "%s", lua_tostring(lua, -2)));
    miss->nearest = eh_nearest(EH_NAMES(keys.at, keys.count), key);
}

void eh_note_missing_column(lua_State *lua)
{
    note_read(lua, EH_OF_CARD);
}

static eh_holder holder_of(lua_State *lua)
{
    return (eh_holder)lua_tointeger(lua, lua_upvalueindex(1));
}

static int read_missing(lua_State *lua)
{
    note_read(lua, holder_of(lua));
    return 0;
}

static int write_new(lua_State *lua)
{
    eh_misses *misses = eh_machine_of(lua)->misses;
    eh_strings *written = &misses->written[holder_of(lua)];

    if (lua_type(lua, 2) == LUA_TSTRING && written->count < MOST_MISSES &&
        eh_find_exact(EH_NAMES(written->at, written->count), lua_tostring(lua, 2), 0) < 0)
        EH_PUSH(misses->pool, *written, eh_format(misses->pool, "%s", lua_tostring(lua, 2)));
    lua_rawset(lua, 1);
    return 0;
}

/* In the metatable on top of the stack, unless it has this event already. */
static void add_event(lua_State *lua, const char *event, lua_CFunction note, eh_holder holder)
{
    if (lua_getfield(lua, -1, event) == LUA_TNIL) {
        lua_pushinteger(lua, holder);
        lua_pushcclosure(lua, note, 1);
        lua_setfield(lua, -3, event);
    }
    lua_pop(lua, 1);
}

/* The table on top of the stack, which it pops. */
static void watch(lua_State *lua, eh_holder holder)
{
    int table = lua_gettop(lua);

    if (lua_istable(lua, table)) {
        if (!lua_getmetatable(lua, table))
            lua_createtable(lua, 0, 2);
        add_event(lua, "__index", read_missing, holder);
        add_event(lua, "__newindex", write_new, holder);
        lua_setmetatable(lua, table);
    }
    lua_pop(lua, 1);
}

static void watch_sheets(lua_State *lua, const eh_machine *machine)
{
    if (lua_getglobal(lua, "tables") != LUA_TTABLE ||
        !eh_is_given_table(machine, lua_topointer(lua, -1)))
        return;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        for (lua_Unsigned row = lua_istable(lua, -1) ? lua_rawlen(lua, -1) : 0; row; row--) {
            lua_rawgeti(lua, -1, (lua_Integer)row);
            watch(lua, EH_OF_ROW);
        }
    }
}

static int watch_all(lua_State *lua)
{
    const eh_machine *machine = eh_machine_of(lua);

    eh_push_player(lua, 0);
    watch(lua, EH_OF_PLAYER);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_ZONE_METATABLE);
    lua_getfield(lua, -1, "__index");
    watch(lua, EH_OF_ZONE);
    if (lua_getglobal(lua, "cards") == LUA_TTABLE &&
        eh_is_given_table(machine, lua_topointer(lua, -1)))
        watch(lua, EH_OF_CARDS);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_ROWS);
    for (int row = 0; row < machine->setup->card_count; row++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, row + 1);
        add_event(lua, "__newindex", write_new, EH_OF_CARD);
        eh_push_row(lua, row);
        watch(lua, EH_OF_CARD);
    }
    watch_sheets(lua, machine);
    return 0;
}

bool eh_watch_misses(eh_machine *machine, eh_misses *misses, eh_error *error)
{
    machine->misses = misses;
    if (!eh_sandbox_call(&machine->sandbox, watch_all, NULL, error))
        return false;
    eh_image_save(machine->sandbox.arena, &machine->start);
    return true;
}

/* With a key and its value on top of the stack. */
static void note_unless_held(lua_State *lua)
{
    int value = lua_gettop(lua);
    bool named = lua_type(lua, value - 1) == LUA_TSTRING;
    bool held = false;

    for (int row = 0; named && !held && row < eh_machine_of(lua)->setup->card_count; row++) {
        eh_push_row(lua, row);
        lua_pushvalue(lua, value - 1);
        lua_rawget(lua, -2);
        held = lua_rawequal(lua, -1, value);
        lua_pop(lua, 2);
    }
    if (held)
        return;
    eh_push_name(lua, value, 0);
    add_miss(lua, (eh_miss){EH_OF_CARD, named ? lua_tostring(lua, value - 1) : NULL,
                            lua_tostring(lua, -1), .type = lua_type(lua, value)});
    lua_pop(lua, 1);
}

void eh_note_filter(lua_State *lua, int filter)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (lua_type(lua, filter) == LUA_TSTRING) {
        lua_pushliteral(lua, "name");
        lua_pushvalue(lua, filter);
        note_unless_held(lua);
        lua_pop(lua, 2);
    } else if (lua_istable(lua, filter) && !eh_thing_at(lua, filter)) {
        for (lua_pushnil(lua); lua_next(lua, filter); lua_pop(lua, 1))
            note_unless_held(lua);
    }
}
