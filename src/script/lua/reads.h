/* Which of a cell's rules and card cells its script reads. */
#ifndef EH_SCRIPT_LUA_READS_H
#define EH_SCRIPT_LUA_READS_H

#include "script/lua/machine.h"

typedef struct eh_watched_value {
    const char *key; /* as for --set */
    int row, place;  /* a card and its column, or -1 and a rule */
    bool read;
} eh_watched_value;

typedef struct eh_watched_values {
    eh_watched_value *at;
    int count, room;
} eh_watched_values;

/* Plays games at random until all the values have been read, or `games` are over, and returns the
 * keys of those that were not. It gives none for a game that is not in Lua, or that fails. */
eh_strings eh_unread_keys(eh_pool *pool, const eh_cell *cell, eh_strings keys, uint64_t seed,
                          uint64_t games);

/* For the machine, with a row's table at index 1 and a key at 2: pushes the value if it is a
 * watched one. */
bool eh_read_watched(lua_State *lua, eh_machine *machine);

#endif
