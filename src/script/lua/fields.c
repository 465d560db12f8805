/* The numbers in the players' tables, for a diary of the game. */
#include "engine/diary.h"
#include "script/lua/machine.h"

#include <ctype.h>
#include <string.h>

/* Such as a script can write after a dot, but for the engine's own. */
static bool is_tracked(const char *key, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!isalnum((unsigned char)key[i]) && key[i] != '_')
            return false;
    return length && (length != 4 || (memcmp(key, "seat", 4) != 0 && memcmp(key, "team", 4) != 0));
}

static void write_fields(lua_State *lua, const eh_machine *machine)
{
    luaL_checkstack(lua, 4, NULL);
    for (int seat = 0; seat < machine->setup->players; seat++, lua_pop(lua, 1)) {
        eh_push_player(lua, seat);

        const eh_lua_table *player = eh_value_at(lua, -1)->as.table;

        for (unsigned place = 0; eh_next_entry(lua, player, &place); lua_pop(lua, 2)) {
            size_t length = 0;
            const char *key = lua_type(lua, -1) == LUA_TNUMBER && lua_type(lua, -2) == LUA_TSTRING
                                  ? lua_tolstring(lua, -2, &length)
                                  : NULL;

            if (key && is_tracked(key, length))
                eh_diary_write(machine->diary, key, seat, lua_tonumber(lua, -1));
        }
    }
}

void eh_note_turn(lua_State *lua, const eh_machine *machine, int turns)
{
    if (!turns)
        eh_diary_restart(machine->diary);
    while (eh_diary_turn(machine->diary, turns))
        write_fields(lua, machine);
}

void eh_note_end(lua_State *lua, const eh_machine *machine)
{
    eh_diary_end(machine->diary, machine->world->turns);
    write_fields(lua, machine);
}

void eh_script_keep_diary(void *machine, struct eh_diary *diary)
{
    ((eh_machine *)machine)->diary = diary;
}
