/* What the mover can see of a game in Lua, as plain data: an agent's sandbox never touches the
 * game's. A failure of any function is in the decision's context. */
#ifndef EH_SCRIPT_LUA_SIGHT_H
#define EH_SCRIPT_LUA_SIGHT_H

#include "script/lua/script.h"

enum { EH_UNSEEN = -1 };

typedef struct eh_seen_value {
    enum {
        EH_SEEN_NOTHING,
        EH_SEEN_SWITCH,
        EH_SEEN_WHOLE,
        EH_SEEN_REAL,
        EH_SEEN_TEXT,   /* `whole` is its length */
        EH_SEEN_TABLE,  /* `whole` is its place in eh_seen.tables */
        EH_SEEN_PLAYER, /* `whole` is the seat, from 1 */
        EH_SEEN_ZONE,   /* `whole` is its place in eh_seen.zones, from 1 */
        EH_SEEN_LATER,  /* a table that has not been looked into */
    } kind;
    lua_Integer whole;
    double real;
    const char *text;
    eh_thing thing; /* of a player, zone or card, for its order as a key; else its id is 0 */
} eh_seen_value;

typedef struct eh_seen_field {
    eh_seen_value key, value;
} eh_seen_field;

typedef EH_LIST(eh_seen_field) eh_seen_fields;

typedef struct eh_seen_table {
    int row; /* of a card; else EH_UNSEEN */
    int length;
    eh_seen_fields fields;
} eh_seen_table;

typedef struct eh_seen_zone {
    const char *name;
    int owner, count;
    int16_t *rows; /* with the top one last; EH_UNSEEN for a card that the seat does not know */
    eh_seen_fields *marks; /* of each card; NULL if the script has written on none */
} eh_seen_zone;

typedef struct eh_seen {
    /* From the first two functions, which look into no table of the script's own: */
    eh_seen_fields players[EH_MAX_PLAYERS];
    EH_LIST(eh_seen_zone) zones;
    /* From the others: a value, and all the tables that it leads to. */
    eh_seen_value value;
    EH_LIST(eh_seen_table) tables;
} eh_seen;

/* The zones' names are good until the game goes on. */
eh_seen eh_see_zones(eh_pool *pool, const eh_decision *decision);
eh_seen eh_see_players(eh_pool *pool, const eh_decision *decision);
eh_seen eh_see_prompt(eh_pool *pool, const eh_decision *decision);
eh_seen eh_see_boards(eh_pool *pool, const eh_decision *decision);
/* `action` is a position in decision->actions. */
eh_seen eh_see_option(eh_pool *pool, const eh_decision *decision, int action);
eh_seen eh_see_field(eh_pool *pool, const eh_decision *decision, int seat, const char *name);
/* A global or a top-level local; without a name, a table of them all. */
eh_seen eh_see_variable(eh_pool *pool, const eh_decision *decision, const char *name);

/* For each action, the row of the first card in it that the mover knows, or EH_UNSEEN. */
void eh_see_action_cards(const eh_decision *decision, int *rows);

#endif
