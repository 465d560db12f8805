/* What the mover can see of a game in Lua, as plain data: an agent's sandbox never touches the
 * game's. */
#ifndef EH_SCRIPT_LUA_SIGHT_H
#define EH_SCRIPT_LUA_SIGHT_H

#include "script/lua/script.h"

enum { EH_UNSEEN = -1 };

typedef struct eh_seen_field {
    int seat;
    const char *name;
    eh_type type; /* EH_WHOLE, EH_REAL, EH_SWITCH or EH_WORDS */
    lua_Integer whole;
    double real;
    const char *text;
} eh_seen_field;

typedef struct eh_seen_zone {
    const char *name;
    int owner, count;
    int *rows; /* with the top card last; each may be EH_UNSEEN */
} eh_seen_zone;

typedef struct eh_seen {
    EH_LIST(eh_seen_field) fields;
    EH_LIST(eh_seen_zone) zones;
} eh_seen;

/* A failure of either is in the decision's context. */
eh_seen eh_see_table(eh_pool *pool, const eh_decision *decision);
/* For each action, the row of the first card in it that the mover knows, or EH_UNSEEN. */
void eh_see_action_cards(const eh_decision *decision, int *rows);

#endif
