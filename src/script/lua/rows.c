/* The rows of the card table, as the script sees them. */
#include "core/words.h"
#include "script/lua/machine.h"
#include "script/lua/reads.h"
#include "script/lua/typos.h"

/* A field that a card lacks is nil, but `card.Cost` is surely meant for the column `cost`. */
static int missing_column(lua_State *lua)
{
    if (eh_machine_of(lua)->watched && eh_read_watched(lua, eh_machine_of(lua)))
        return 1;
    if (eh_machine_of(lua)->misses)
        eh_note_missing_column(lua);

    const eh_game *game = &eh_machine_of(lua)->script->game;
    const char *key = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "";
    int column = key[0] >= 'A' && key[0] <= 'Z'
                     ? eh_find(EH_NAMES(game->columns, game->column_count), key)
                     : -1;

    return column < 0 ? 0
                      : luaL_error(lua, "a card has no \"%s\"; that column is read as card.%s", key,
                                   game->columns[column].name);
}

void eh_lay_out_rows(lua_State *lua, eh_machine *machine)
{
    const eh_game *game = &machine->script->game;
    const eh_setup *setup = machine->setup;
    int room = eh_roomy(game->column_count + 1);

    machine->rows = EH_NEW(&machine->pool, eh_lua_table *, setup->card_count);
    lua_createtable(lua, 0, 2);
    lua_pushcfunction(lua, missing_column);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_insert(lua, -2);
    lua_createtable(lua, setup->card_count, 0);
    for (int row = 0; row < setup->card_count; row++) {
        lua_createtable(lua, 0, 4);
        /* A table's first key is found at once. */
        lua_pushboolean(lua, false);
        lua_setfield(lua, -2, "__index");
        eh_finish_metatable(lua);
        lua_createtable(lua, 0, room);
        lua_pushvalue(lua, -5);
        lua_setmetatable(lua, -2);
        for (int at = 0; at < game->column_count; at++) {
            eh_push_value(lua, &game->columns[at], &setup->cards[row * game->column_count + at]);
            lua_setfield(lua, -2, game->columns[at].name);
        }
        lua_pushstring(lua, setup->card_names[row]);
        lua_setfield(lua, -2, "name");
        /* A copy that is set apart shares its name with the row before it, which keeps the name. */
        if (lua_getfield(lua, -4, setup->card_names[row]) == LUA_TNIL) {
            lua_pushvalue(lua, -2);
            lua_setfield(lua, -6, setup->card_names[row]);
        } else {
            lua_getfield(lua, -1, "copies");
            lua_pushinteger(lua, lua_tointeger(lua, -1) + 1);
            lua_setfield(lua, -3, "copies");
            lua_pop(lua, 1);
            lua_copy(lua, -1, -2);
        }
        lua_pop(lua, 1);
        machine->rows[row] = eh_value_at(lua, -1)->as.table;
        lua_setfield(lua, -2, "__index");
        lua_rawseti(lua, -2, row + 1);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_ROWS);
    lua_createtable(lua, 0, setup->card_count);
    for (int row = setup->card_count; row--;) {
        lua_pushinteger(lua, row);
        lua_setfield(lua, -2, setup->card_names[row]);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_ROW_NUMBERS);
    lua_pop(lua, 2);
}
