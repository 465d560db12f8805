/* Rules and columns as a script declares them, and their values as it gets them. */
#include "core/number.h"
#include "core/setting.h"
#include "core/words.h"
#include "script/lua/script.h"

#include <string.h>

static const double widest = 1000000;

const char *eh_typed_at(eh_pool *pool, lua_State *lua, const char *what)
{
    if (lua_isboolean(lua, -1))
        return lua_toboolean(lua, -1) ? "true" : "false";
    if (!lua_isstring(lua, -1))
        luaL_error(lua, "%s is a %s; write a number, a text, true or false", what,
                   luaL_typename(lua, -1));
    if (lua_type(lua, -1) == LUA_TNUMBER)
        return eh_format(pool, "%.15g", lua_tonumber(lua, -1));
    return eh_tidy(pool, lua_tostring(lua, -1));
}

void eh_check_keys(eh_pool *pool, lua_State *lua, const char *const *keys, int count,
                   const char *what)
{
    int given = eh_push_sorted_keys(lua, -1);

    for (int i = 1; i <= given; i++, lua_pop(lua, 1)) {
        if (lua_rawgeti(lua, -1, i) != LUA_TSTRING)
            continue;

        const char *key = eh_tidy(pool, lua_tostring(lua, -1));
        eh_error error = {0};
        int found = eh_look_up(EH_NAMES(keys, count), key, "key", &error);

        if (found < 0)
            luaL_error(lua, "%s: %s", what, error.message);
        else if (strcmp(keys[found], lua_tostring(lua, -1)) != 0)
            luaL_error(lua, "%s: write \"%s\" as %s", what, key, keys[found]);
    }
    lua_pop(lua, 1);
}

void eh_check_name(lua_State *lua, const char *name, const char *kind)
{
    if (!name[0] || strlen(name) > 64 || strpbrk(name, ",=:|\\"))
        luaL_error(lua, "\"%s\" cannot name a %s; use 1 to 64 bytes, and none of , = : | \\", name,
                   kind);
}

/* The type that the default on top of the stack suggests. */
static void read_default(eh_pool *pool, lua_State *lua, eh_setting *setting, const char *what)
{
    eh_dice dice = {0};

    setting->usual = eh_typed_at(pool, lua, what);
    if (lua_isboolean(lua, -1))
        setting->type = EH_SWITCH;
    else if (lua_type(lua, -1) == LUA_TNUMBER)
        setting->type = lua_isinteger(lua, -1) ? EH_WHOLE : EH_REAL;
    else if (eh_read_dice(setting->usual, (int)widest, &dice, &(eh_error){0}) && dice.count)
        setting->type = EH_DICE;
    else
        setting->type = EH_WORDS;
}

static void read_bound(lua_State *lua, const char *key, eh_setting *setting, double *bound,
                       const char *what)
{
    if (lua_getfield(lua, -1, key) != LUA_TNIL) {
        *bound = lua_tonumber(lua, -1);
        if (lua_type(lua, -1) != LUA_TNUMBER || !(*bound >= -1e9 && *bound <= 1e9))
            luaL_error(lua, "%s: %s must be a number within a billion of 0", what, key);
        if (setting->type == EH_WHOLE && !lua_isinteger(lua, -1))
            setting->type = EH_REAL;
    }
    lua_pop(lua, 1);
}

/* {DEFAULT, min =, max =, help =} or {"first choice", "second", ..., help =} */
static void read_table(eh_pool *pool, lua_State *lua, eh_setting *setting, const char *what)
{
    static const char *const keys[] = {"min", "max", "help"};
    int count = (int)EH_MIN(lua_rawlen(lua, -1), 1000);
    eh_strings choices = {0};

    eh_check_keys(pool, lua, keys, EH_COUNT(keys), what);
    if (!count)
        luaL_error(lua, "%s needs a default first, as in {5, min = 1, max = 9}", what);
    for (int i = 1; i <= count; i++, lua_pop(lua, 1)) {
        if (lua_rawgeti(lua, -1, i) != LUA_TSTRING && count > 1)
            luaL_error(lua, "%s: choices must be texts; write a range as {5, min = 1, max = 9}",
                       what);
        if (i == 1)
            read_default(pool, lua, setting, what);
        EH_PUSH(pool, choices, eh_typed_at(pool, lua, what));
        if (count > 1)
            eh_check_name(lua, choices.at[i - 1], "choice");
    }
    if (count > 1) {
        setting->type = EH_CHOICE;
        setting->choices = eh_join(pool, choices, "|");
    }
    read_bound(lua, "min", setting, &setting->min, what);
    read_bound(lua, "max", setting, &setting->max, what);
    if (lua_getfield(lua, -1, "help") != LUA_TNIL)
        setting->help = eh_typed_at(pool, lua, what);
    lua_pop(lua, 1);
}

eh_settings eh_settings_at(eh_pool *pool, lua_State *lua, const char *kind)
{
    eh_settings all = {0};
    int count = eh_push_sorted_keys(lua, -1);

    if (count > EH_MAX_SCRIPT_SETTINGS)
        luaL_error(lua, "there are %d %ss, and the limit is %d", count, kind,
                   EH_MAX_SCRIPT_SETTINGS);
    for (int i = 1; i <= count; i++, lua_pop(lua, 1)) {
        if (lua_rawgeti(lua, -1, i) != LUA_TSTRING)
            luaL_error(lua, "each %s needs a name, as in {goal = 100}", kind);

        eh_setting setting = {eh_typed_at(pool, lua, kind), .min = -widest, .max = widest,
                              .help = ""};
        const char *what = eh_format(pool, "the %s %s", kind, setting.name);
        eh_error error = {0};

        eh_check_name(lua, setting.name, kind);
        if (eh_find(EH_NAMES(all.at, all.count), setting.name) >= 0)
            luaL_error(lua, "%s is declared twice, in two spellings; keep one", what);
        if (lua_rawget(lua, -3) == LUA_TTABLE)
            read_table(pool, lua, &setting, what);
        else
            read_default(pool, lua, &setting, what);
        if (!eh_setting_defaults(pool, &setting, 1, &error))
            luaL_error(lua, "the default of the %s %s", kind, error.message);
        EH_PUSH(pool, all, setting);
    }
    lua_pop(lua, 1);
    return all;
}

void eh_push_value(lua_State *lua, const eh_setting *setting, const eh_value *value)
{
    if (setting->type == EH_WHOLE)
        lua_pushinteger(lua, value->whole);
    else if (setting->type == EH_REAL)
        lua_pushnumber(lua, value->real);
    else if (setting->type == EH_SWITCH)
        lua_pushboolean(lua, value->whole);
    else
        lua_pushstring(lua, value->text);
}
