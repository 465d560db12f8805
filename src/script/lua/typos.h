/* Slips that raise no error: a field that is read and never written, and a filter that no card can
 * pass. Only `check` looks for them, so that other games pay nothing. */
#ifndef EH_SCRIPT_LUA_TYPOS_H
#define EH_SCRIPT_LUA_TYPOS_H

#include "script/lua/machine.h"

typedef enum { EH_OF_CARD, EH_OF_PLAYER, EH_OF_ZONE, EH_OF_CARDS, EH_OF_ROW, EH_HOLDERS } eh_holder;

/* A key that was read and found missing, or a filter's value that no row has. */
typedef struct eh_miss {
    eh_holder holder;
    const char *key;     /* NULL in a filter that is a list */
    const char *value;   /* NULL unless it is a filter's */
    int type;            /* of that value */
    const char *nearest; /* of the keys that the holder had */
    int line;
} eh_miss;

/* Start one with only its pool; it adds up over the cells of one game. */
typedef struct eh_misses {
    eh_pool *pool;
    EH_LIST(eh_miss) list;
    eh_strings written[EH_HOLDERS];
} eh_misses;

typedef struct eh_typo {
    bool in_filter, sure;
    const char *text;
} eh_typo;

typedef EH_LIST(eh_typo) eh_typos;

/* In misses.c. For a machine that has not yet played. */
bool eh_watch_misses(eh_machine *machine, eh_misses *misses, eh_error *error);

/* For a machine that is watched. The first finds a card's row at index 1 and the key at 2. */
void eh_note_missing_column(lua_State *lua);
void eh_note_filter(lua_State *lua, int filter);

eh_typos eh_find_typos(const eh_cell *cell, const eh_misses *misses);

#endif
