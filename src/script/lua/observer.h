/* The features of a game in Lua, which need no code of the script's. docs/lua.md lists them. */
#ifndef EH_SCRIPT_LUA_OBSERVER_H
#define EH_SCRIPT_LUA_OBSERVER_H

#include "script/lua/machine.h"

enum { EH_DEEPEST_TABLE = 3 }; /* of those within a variable */

/* A card's value in a column of numbers, or 1 for the text that it has in another. */
typedef struct eh_trait {
    int word; /* among the observer's `traits` */
    float value;
} eh_trait;

typedef struct eh_row_words {
    eh_word name;
    EH_LIST(eh_trait) traits;
} eh_row_words;

typedef struct eh_field_name {
    const char *key;
    eh_word word;
} eh_field_name;

typedef struct eh_names_read {
    const eh_vocabulary *names;
    int count;
} eh_names_read;

/* One machine's. It is no part of a position. */
typedef struct eh_observer {
    eh_pool pool;
    eh_row_words *rows;
    eh_vocabulary row_names; /* numbered as `named_rows` */
    int *named_rows;
    EH_LIST(eh_word) traits;
    struct eh_zone_counts *counts;
    struct eh_known_phrase *phrases;
    /* The fields of players that any model so far reads, and how far each model has been read. */
    EH_LIST(eh_field_name) fields;
    EH_LIST(eh_names_read) models;

    /* During a call: */
    lua_State *lua;
    eh_machine *machine;
    eh_features *features;
    int seat;
    const eh_action *actions; /* of a restricted player, only some of the options */
    int action_count;

    int budget; /* entries of tables that may yet be read */
} eh_observer;

/* In observer.c. Adds the position and the actions of the machine's mover. */
void eh_observe_game(lua_State *lua, const eh_action *actions, int count, eh_features *features);
void eh_observer_free(eh_observer *observer);

static inline bool eh_knows(const eh_observer *at, const eh_card *card)
{
    return card->known >> at->seat & 1;
}

void eh_observe_traits(const eh_observer *at, int row, eh_feature name);

/* In observe_players.c. */
void eh_observe_players(eh_observer *at);

/* In observe_zones.c. */
void eh_observe_zones(eh_observer *at);
eh_feature eh_zone_feature(const eh_observer *at, eh_feature name, const eh_zone *zone);

/* In observe_values.c. Each adds the value on top of the stack, which it pops, and whatever lies
 * within `depth` tables of it. The second reads a player or a card as the table that it is. */
void eh_observe_value(eh_observer *at, eh_feature name, int depth);
void eh_observe_fields(eh_observer *at, eh_feature name, int depth);
/* The same without tables, and in a fixed order, as an action's features need. */
void eh_observe_fields_in_order(eh_observer *at, eh_feature name);
void eh_observe_number(const eh_observer *at, eh_feature name, double number);

/* In observe_choices.c: the prompt and the latest public events, and then the options. */
void eh_observe_choices(eh_observer *at);

#endif
