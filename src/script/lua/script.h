/* A game in Lua; docs/lua.md is its author's side. */
#ifndef EH_SCRIPT_LUA_SCRIPT_H
#define EH_SCRIPT_LUA_SCRIPT_H

#include "engine/cell.h"
#include "formats/card_sheet.h"
#include "formats/table_file.h"
#include "script/lua/sandbox.h"

enum {
    EH_SCRIPT_UNIT = 1000,
    EH_MAX_SCRIPT_SETTINGS = 256, /* of rules, of columns and of metrics */
};

/* The default of the rule max_turns. */
#define EH_USUAL_TURN_LIMIT 10000

/* What the file declares. */
typedef struct eh_script {
    eh_game game; /* first, so that a game leads back to its script */
    eh_game_package package;
    eh_lua_source source;
    EH_LIST(eh_sheet_source) card_sources; /* none unless the cards are in sheets */
    eh_card_habits habits;                 /* for another deck */
    EH_LIST(eh_data_table) tables;
    eh_sheet_readings readings; /* of all its sheets */
    int teams, horizon;
    double big_lead;
    int turn_limit; /* the rule max_turns */
    bool has_boards, fixed_deck, evaluates, observes;
    bool secrets; /* it asked for the global `secret` */
} eh_script;

/* Reads and checks the file and its cards. The game lives in the pool. */
const eh_game_package *eh_script_load(eh_pool *pool, const char *path, eh_error *error);

/* The same from text that is already at hand, and so has no fingerprint. */
const eh_game_package *eh_script_from(eh_pool *pool, const char *path, const char *text,
                                      eh_error *error);

/* NULL for a game that is not in Lua. */
const eh_script *eh_script_of(const eh_game *game);

/* In interface.c: gives the game its functions. */
void eh_script_connect(eh_script *script);

/* In settings.c, for use within a call. Each reads the value on top of the stack. */

/* A table of rules or of columns, by name. `kind` is "rule" or "column". */
eh_settings eh_settings_at(eh_pool *pool, lua_State *lua, const char *kind);
/* A string, number or boolean, as a user would type it. */
const char *eh_typed_at(eh_pool *pool, lua_State *lua, const char *what);
/* Raises an error unless the table has no other text as a key. */
void eh_check_keys(eh_pool *pool, lua_State *lua, const char *const *keys, int count,
                   const char *what);
void eh_check_name(lua_State *lua, const char *name, const char *kind);

void eh_push_value(lua_State *lua, const eh_setting *setting, const eh_value *value);

/* In sheets.c. The first two read the value on top of the stack, in which a sheet is "FILE" or
 * {"FILE", tab = ...}. */
void eh_tables_at(eh_pool *pool, lua_State *lua, eh_script *script);
/* False if the value lists the cards themselves, and not the sheets that hold them. */
bool eh_card_sources_at(eh_pool *pool, lua_State *lua, eh_script *script);
/* As a list of rows. */
void eh_push_table(lua_State *lua, const eh_data_table *table);
/* Sets the global `tables`, and returns its address. */
const void *eh_give_tables(lua_State *lua, const eh_script *script);

/* In cards.c. Each gives the game its columns and cards; a column that is not declared gets the
 * type that its cells have. */
bool eh_cards_from_sheets(eh_pool *pool, eh_script *script, eh_settings declared, eh_error *error);
void eh_cards_from_list(eh_pool *pool, lua_State *lua, eh_script *script, eh_settings declared);

#endif
