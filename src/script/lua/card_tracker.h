/* Follows the cards of a game in Lua from shuffle to shuffle, and can swap two of them, or change a
 * secret. */
#ifndef EH_SCRIPT_LUA_CARD_TRACKER_H
#define EH_SCRIPT_LUA_CARD_TRACKER_H

#include "script/lua/machine.h"

typedef struct eh_swap {
    int shuffle;  /* from 1; 0 for no swap */
    int cards[2]; /* ids */
    int rows[2];
    const char *places[2]; /* where they are at the decision */
    /* Or instead: the ids of two secrets of one shuffle, or of one secret and 0. The first has
     * values[0], and gets values[1]. */
    int secrets[2], values[2];
    const char *secret_words;
} eh_swap;

/* Zero it before each game. */
typedef struct eh_card_tracker {
    eh_swap swap; /* is made right after its shuffle */
    int shuffles;
    /* By card: its last shuffle, and a bit for each seat that has seen it since and lost track. */
    int shuffle_of[EH_MAX_CARDS_IN_PLAY + 1];
    uint8_t glimpsed[EH_MAX_CARDS_IN_PLAY + 1];
} eh_card_tracker;

/* For the machine to call while it has a tracker, with the zone on top of the stack: before seats
 * lose track of its cards, and after a shuffle. */
void eh_tracker_blur(lua_State *lua);
void eh_tracker_shuffle(lua_State *lua);

/* The same once a lot of secrets has its values. */
void eh_tracker_lot(lua_State *lua, struct eh_lot *lot);

/* The rest is about the real game at a table whose machine has a tracker. */
struct eh_table;

/* A digest of where each card lies and who knows it, and of the cards that `action` holds. What
 * their rows are is no part of it. */
uint64_t eh_tracker_layout(struct eh_table *table, eh_action action);

/* Two unlike cards of one shuffle that the mover has not seen since, or another value for a secret
 * that the mover does not know. */
eh_swap eh_tracker_pick(eh_pool *pool, struct eh_table *table, eh_rng *rng);

/* Undoes the tracker's swap, behind the script's back. */
void eh_tracker_swap_back(struct eh_table *table);

#endif
