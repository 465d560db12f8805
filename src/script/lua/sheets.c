/* The sheets that a script names, and the tables other than its cards that it gets from them. */
#include "core/words.h"
#include "script/lua/script.h"

#include <string.h>

enum { MOST_TABLES = 32 };

/* NULL if the key is not there, and "" if it is false. */
static const char *word_of(eh_pool *pool, lua_State *lua, const char *key)
{
    int type = lua_getfield(lua, -1, key);
    const char *word = type == LUA_TNIL         ? NULL
                       : lua_toboolean(lua, -1) ? eh_typed_at(pool, lua, key)
                                                : "";

    lua_pop(lua, 1);
    return word;
}

static eh_sheet_source source_at(eh_pool *pool, lua_State *lua, const eh_script *script,
                                 const char *what)
{
    const char *path = script->source.path;
    const char *slash = strrchr(path, '/');
    bool table = lua_istable(lua, -1);

    if (table)
        lua_rawgeti(lua, -1, 1);
    else
        lua_pushvalue(lua, -1);
    if (lua_type(lua, -1) != LUA_TSTRING || (table && lua_rawlen(lua, -2) > 1))
        luaL_error(lua, "%s must name one file, as in \"a.csv\" or {\"book.xlsx\", tab = \"A\"}",
                   what);

    eh_sheet_source source = eh_sheet_source_of(pool, eh_format(pool, "%s", lua_tostring(lua, -1)));

    lua_pop(lua, 1);
    if (source.path[0] == '/' || strstr(source.path, "../"))
        luaL_error(lua, "%s: the file must be in the game's folder, or below it", what);
    source.path = eh_format(pool, "%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, source.path);
    if (table) {
        const char *tab = word_of(pool, lua, "tab");

        source.tab = tab ? tab : source.tab;
        source.name = word_of(pool, lua, "name");
        source.copies = word_of(pool, lua, "copies");
    }
    return source;
}

static void add_card_source(eh_pool *pool, lua_State *lua, eh_script *script)
{
    static const char *const keys[] = {"tab", "name", "copies"};

    if (lua_istable(lua, -1))
        eh_check_keys(pool, lua, keys, EH_COUNT(keys), "cards");
    if (script->card_sources.count == MOST_TABLES)
        luaL_error(lua, "cards may come from at most %d sheets", MOST_TABLES);
    EH_PUSH(pool, script->card_sources, source_at(pool, lua, script, "cards"));
}

bool eh_card_sources_at(eh_pool *pool, lua_State *lua, eh_script *script)
{
    int value = lua_gettop(lua);
    int first = lua_istable(lua, value) ? lua_rawgeti(lua, value, 1) : LUA_TSTRING;
    bool sheets =
        first == LUA_TSTRING || (first == LUA_TTABLE && lua_rawgeti(lua, -1, 1) == LUA_TSTRING);
    bool several =
        sheets && lua_istable(lua, value) && (first == LUA_TTABLE || lua_rawlen(lua, value) > 1);

    lua_settop(lua, value);
    if (several && eh_push_sorted_keys(lua, value) != (int)lua_rawlen(lua, value))
        luaL_error(lua, "cards: give each sheet its own keys, as in {{\"a.csv\", name = "
                        "\"Title\"}, \"b.csv\"}");
    lua_settop(lua, value);
    for (int i = 1; several && lua_rawgeti(lua, value, i) != LUA_TNIL; i++, lua_pop(lua, 1))
        add_card_source(pool, lua, script);
    if (sheets && !several)
        add_card_source(pool, lua, script);
    return sheets;
}

void eh_tables_at(eh_pool *pool, lua_State *lua, eh_script *script)
{
    static const char *const keys[] = {"tab", "columns"};
    int count = eh_push_sorted_keys(lua, -1);

    if (count > MOST_TABLES)
        luaL_error(lua, "there are %d tables, and the limit is %d", count, MOST_TABLES);
    for (int i = 1; i <= count; i++, lua_pop(lua, 1)) {
        if (lua_rawgeti(lua, -1, i) != LUA_TSTRING)
            luaL_error(lua, "each table needs a name, as in {roads = \"roads.csv\"}");

        const char *name = eh_typed_at(pool, lua, "a table");
        const char *what = eh_format(pool, "the table %s", name);
        eh_settings declared = {0};
        eh_data_table table;
        eh_error error = {0};

        eh_check_name(lua, name, "table");
        if (lua_rawget(lua, -3) == LUA_TTABLE) {
            eh_check_keys(pool, lua, keys, EH_COUNT(keys), what);
            if (lua_getfield(lua, -1, "columns") == LUA_TTABLE)
                declared = eh_settings_at(pool, lua, "column");
            else if (!lua_isnil(lua, -1))
                luaL_error(lua, "%s: write columns as a table, such as {length = 1}", what);
            lua_pop(lua, 1);
        }
        if (!eh_table_read(pool, name, source_at(pool, lua, script, what), declared, &table,
                           &error))
            luaL_error(lua, "%s", error.message);
        EH_PUSH(pool, script->tables, table);
        EH_PUSH(pool, script->readings, table.reading);
    }
    lua_pop(lua, 1);
}

static int missing_table(lua_State *lua)
{
    const eh_script *script = *(const eh_script **)lua_touserdata(lua, lua_upvalueindex(1));
    const char *name = luaL_tolstring(lua, 2, NULL);
    const char *nearest = eh_nearest(EH_NAMES(script->tables.at, script->tables.count), name);

    if (lua_type(lua, 2) != LUA_TSTRING)
        return 0;
    return nearest
               ? luaL_error(lua, "unknown table \"%s\"; did you mean \"%s\"?", name, nearest)
               : luaL_error(lua, "unknown table \"%s\"; declare it in game{tables = ...}", name);
}

void eh_push_table(lua_State *lua, const eh_data_table *table)
{
    const eh_deck *rows = &table->rows;

    lua_createtable(lua, rows->count, 0);
    for (int row = 0; row < rows->count; row++) {
        lua_createtable(lua, 0, rows->column_count);
        for (int at = 0; at < rows->column_count; at++) {
            eh_push_value(lua, &rows->columns[at], &eh_deck_row(rows, row)[at]);
            lua_setfield(lua, -2, rows->columns[at].name);
        }
        lua_rawseti(lua, -2, row + 1);
    }
}

const void *eh_give_tables(lua_State *lua, const eh_script *script)
{
    lua_createtable(lua, 0, script->tables.count);
    EH_EACH (table, script->tables) {
        eh_push_table(lua, table);
        lua_setfield(lua, -2, table->name);
    }
    lua_createtable(lua, 0, 1);
    *(const eh_script **)lua_newuserdatauv(lua, sizeof(void *), 0) = script;
    lua_pushcclosure(lua, missing_table, 1);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);

    const void *tables = lua_topointer(lua, -1);

    lua_setglobal(lua, "tables");
    return tables;
}
