/* The part of Lua's standard library that a script gets. Whatever could differ from one run to the
 * next is replaced: the order of keys, the sort, random numbers and the addresses of tables. */
#include "script/lua/tables.h"

#include <lualib.h>
#include <string.h>

/* Whether the value at -1 belongs before the one at -2. */
typedef bool order(lua_State *lua);

static void merge(lua_State *lua, int from, int to, const int ends[static 3], order *before)
{
    for (int left = ends[0], right = ends[1], out = ends[0]; out < ends[2]; out++) {
        bool second = left == ends[1];

        if (!second && right < ends[2]) {
            lua_rawgeti(lua, from, left);
            lua_rawgeti(lua, from, right);
            second = before(lua);
            lua_pop(lua, 2);
        }
        lua_rawgeti(lua, from, second ? right++ : left++);
        lua_rawseti(lua, to, out);
    }
}

/* Equal items keep their order. */
static void sort_list(lua_State *lua, int list, int count, order *before)
{
    lua_createtable(lua, count, 0);

    int from = list;
    int to = lua_gettop(lua);

    for (int width = 1; width < count || from != list; width *= 2) {
        int filled = to;

        for (int start = 1; start <= count; start += 2 * width)
            merge(lua, from, to,
                  (int[]){start, EH_MIN(start + width, count + 1),
                          EH_MIN(start + 2 * width, count + 1)},
                  before);
        to = from;
        from = filled;
    }
    lua_pop(lua, 1);
}

static bool by_comparator(lua_State *lua)
{
    if (lua_isnil(lua, 2))
        return lua_compare(lua, -1, -2, LUA_OPLT);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -4);
    lua_call(lua, 2, 1);

    bool before = lua_toboolean(lua, -1);

    lua_pop(lua, 1);
    return before;
}

static int sort(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    luaL_argcheck(lua, !eh_thing_at(lua, 1), 1, "a zone keeps its own order; sort zone:cards()");
    luaL_argcheck(lua, lua_rawlen(lua, 1) < 1U << 24, 1, "the list is too long");
    sort_list(lua, 1, (int)lua_rawlen(lua, 1), by_comparator);
    return 0;
}

/* Its upvalues are Lua's own function, and the argument that it writes to if that is given; else it
 * writes to the first. */
static int spare_zones(lua_State *lua)
{
    int target = (int)lua_tointeger(lua, lua_upvalueindex(2));
    const eh_thing *thing = eh_thing_at(lua, lua_isnoneornil(lua, target) ? 1 : target);

    if (thing && thing->kind == EH_ZONE_THING)
        return luaL_error(lua, "%s", EH_BY_HAND);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static void guard_writer(lua_State *lua, const char *name, int target)
{
    lua_getglobal(lua, LUA_TABLIBNAME);
    lua_getfield(lua, -1, name);
    lua_pushinteger(lua, target);
    lua_pushcclosure(lua, spare_zones, 2);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

/* Numbers, then text, then false and true, then players, zones and cards. */
static int64_t rank_of(lua_State *lua, int key)
{
    int type = lua_type(lua, key);
    const eh_thing *thing = eh_thing_at(lua, key);

    if (type == LUA_TNUMBER || type == LUA_TSTRING)
        return type == LUA_TSTRING;
    if (type == LUA_TBOOLEAN)
        return 2 + lua_toboolean(lua, key);
    if (thing)
        return ((int64_t)thing->kind + 1) << 32 | thing->id;
    return luaL_error(
        lua, "keys that are %ss have no order that repeats; keep them in a list, and use ipairs",
        lua_typename(lua, type));
}

static bool by_key(lua_State *lua)
{
    int64_t own = rank_of(lua, -1);
    int64_t other = rank_of(lua, -2);

    return own != other || own > 1 ? own < other : lua_compare(lua, -1, -2, LUA_OPLT);
}

/* Leaves the next key on the stack, skipping the engine's own. */
static bool next_key(lua_State *lua, int table)
{
    while (lua_next(lua, table)) {
        bool ours = lua_islightuserdata(lua, -1);

        lua_pop(lua, 1);
        if (!ours)
            return true;
    }
    return false;
}

int eh_push_sorted_keys(lua_State *lua, int table)
{
    int count = 0;
    bool sorted = true;

    table = lua_absindex(lua, table);
    lua_newtable(lua);
    for (lua_pushnil(lua); next_key(lua, table);) {
        count++;
        sorted = sorted && lua_isinteger(lua, -1) && lua_tointeger(lua, -1) == count;
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, count);
    }
    if (!sorted)
        sort_list(lua, lua_gettop(lua), count, by_key);
    return count;
}

/* Its upvalues are the table, its keys and how many of them are past. */
static int next_pair(lua_State *lua)
{
    for (lua_Integer at = lua_tointeger(lua, lua_upvalueindex(3)) + 1;
         lua_rawgeti(lua, lua_upvalueindex(2), at) != LUA_TNIL; at++) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, at);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

int eh_pairs(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_insert(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    eh_push_sorted_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

/* As Lua's own, but for its speed. */
static int next_item(lua_State *lua)
{
    lua_Integer key = (lua_Integer)((lua_Unsigned)luaL_checkinteger(lua, 2) + 1);
    const eh_lua_value *list = eh_value_at(lua, 1);
    const eh_lua_table *table = list->tag == EH_TAG_TABLE ? list->as.table : NULL;

    lua_pushinteger(lua, key);
    if (table && eh_in_array(table, key) && !eh_is_nil(&table->array[key - 1])) {
        eh_push(lua, &table->array[key - 1]);
        return 2;
    }
    if (table && !table->last_free && !table->metatable) {
        lua_pushnil(lua);
        return 1;
    }
    return lua_geti(lua, 1, key) == LUA_TNIL ? 1 : 2;
}

static int items(lua_State *lua)
{
    if (lua_isnone(lua, 1))
        luaL_checkany(lua, 1);
    lua_pushcfunction(lua, next_item);
    lua_pushvalue(lua, 1);
    lua_pushinteger(lua, 0);
    return 3;
}

/* The least key beyond the given one. */
static int next(lua_State *lua)
{
    enum { TABLE = 1, AFTER, BEST, KEY };

    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, AFTER);
    lua_settop(lua, KEY);
    while (next_key(lua, TABLE)) {
        bool better = lua_isnil(lua, BEST) || by_key(lua);

        lua_pushvalue(lua, AFTER);
        if (better && (lua_isnil(lua, AFTER) || by_key(lua)))
            lua_copy(lua, KEY, BEST);
        lua_pop(lua, 1);
    }
    if (lua_isnil(lua, BEST))
        return 1;
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, TABLE);
    return 2;
}

static int random_number(lua_State *lua)
{
    eh_rng *chance = eh_sandbox_chance(lua);
    int given = lua_gettop(lua);

    if (!given) {
        lua_pushnumber(lua, eh_rng_next(chance) * 0x1p-32);
        return 1;
    }

    lua_Integer low = given > 1 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, given > 1 ? 2 : 1);

    luaL_argcheck(lua, low <= high, given, "the interval is empty");
    luaL_argcheck(lua, (lua_Unsigned)high - (lua_Unsigned)low < INT32_MAX, given,
                  "the interval is too large");
    lua_pushinteger(lua, low + eh_rng_below(chance, (int)(high - low) + 1));
    return 1;
}

static int do_nothing(lua_State *lua)
{
    (void)lua;
    return 0;
}

static int to_string(lua_State *lua)
{
    luaL_checkany(lua, 1);
    if (lua_type(lua, 1) >= LUA_TTABLE && luaL_getmetafield(lua, 1, "__tostring") == LUA_TNIL)
        lua_pushstring(lua, luaL_typename(lua, 1));
    else
        luaL_tolstring(lua, 1, NULL);
    return 1;
}

/* Its upvalue is Lua's own, which would print addresses. */
static int format(lua_State *lua)
{
    for (const char *at = luaL_checkstring(lua, 1); (at = strchr(at, '%')); at += *at != '\0') {
        at += 1 + strspn(at + 1, "-+ #.0123456789");
        luaL_argcheck(lua, *at != 'p', 1, "an address differs from run to run");
    }
    for (int i = lua_gettop(lua); i > 1; i--) {
        if (lua_type(lua, i) < LUA_TTABLE)
            continue;
        lua_pushcfunction(lua, to_string);
        lua_pushvalue(lua, i);
        lua_call(lua, 1, 1);
        lua_replace(lua, i);
    }
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, 1);
    return 1;
}

static void wrap_format(lua_State *lua)
{
    lua_getglobal(lua, LUA_STRLIBNAME);
    lua_getfield(lua, -1, "format");
    lua_pushcclosure(lua, format, 1);
    lua_setfield(lua, -2, "format");
    lua_pop(lua, 1);
}

/* Finalisers and weak tables would show when garbage is collected. A finaliser also runs beyond the
 * limit of time, but only one that is there when the metatable is set. */
static int set_metatable(lua_State *lua)
{
    static const char *const barred[] = {"__gc", "__mode"};

    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_istable(lua, 2) || lua_isnil(lua, 2), 2, "nil or table");
    luaL_argcheck(lua, luaL_getmetafield(lua, 1, "__metatable") == LUA_TNIL, 1,
                  "its metatable is protected");
    for (int i = 0; i < EH_COUNT(barred) && lua_istable(lua, 2); i++) {
        lua_pushstring(lua, barred[i]);
        if (lua_rawget(lua, 2) != LUA_TNIL)
            return luaL_error(lua, "scripts cannot use %s, since no two runs would be alike",
                              barred[i]);
    }
    lua_settop(lua, 2);
    lua_setmetatable(lua, 1);
    return 1;
}

static void open_part(lua_State *lua, const char *name, lua_CFunction open, const luaL_Reg *changes)
{
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    for (; changes->name; changes++) {
        if (changes->func)
            lua_pushcfunction(lua, changes->func);
        else
            lua_pushnil(lua);
        lua_setfield(lua, -2, changes->name);
    }
    lua_setglobal(lua, name);
}

/* Leaves only these of the globals. */
static void keep_only(lua_State *lua, const char *const *allowed, int count)
{
    lua_createtable(lua, 0, eh_roomy(64));
    for (int i = 0; i < count; i++) {
        lua_getglobal(lua, allowed[i]);
        lua_setfield(lua, -2, allowed[i]);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}

int eh_open_library(lua_State *lua)
{
    static const luaL_Reg base[] = {{"pairs", eh_pairs},
                                    {"ipairs", items},
                                    {"next", next},
                                    {"tostring", to_string},
                                    {"setmetatable", set_metatable},
                                    {"print", do_nothing},
                                    {NULL, NULL}};
    static const luaL_Reg math[] = {
        {"random", random_number}, {"randomseed", do_nothing}, {NULL, NULL}};
    static const luaL_Reg table[] = {{"sort", sort}, {NULL, NULL}};
    static const luaL_Reg string[] = {{"dump", NULL}, {NULL, NULL}};
    static const luaL_Reg utf8[] = {{NULL, NULL}};
    static const char *const allowed[] = {
        "assert", "error",    "getmetatable", "ipairs", "math",   "next",         "pairs",
        "print",  "rawequal", "rawget",       "rawlen", "select", "setmetatable", "string",
        "table",  "tonumber", "tostring",     "type",   "utf8"};

    open_part(lua, LUA_GNAME, luaopen_base, base);
    open_part(lua, LUA_MATHLIBNAME, luaopen_math, math);
    open_part(lua, LUA_TABLIBNAME, luaopen_table, table);
    open_part(lua, LUA_STRLIBNAME, luaopen_string, string);
    open_part(lua, LUA_UTF8LIBNAME, luaopen_utf8, utf8);
    wrap_format(lua);
    guard_writer(lua, "remove", 1);
    guard_writer(lua, "move", 5);
    keep_only(lua, allowed, EH_COUNT(allowed));
    return 0;
}
