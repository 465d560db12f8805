/* A command and its keys. Parsing, help and completion all come from these. */
#ifndef EH_PLAN_COMMAND_H
#define EH_PLAN_COMMAND_H

#include "catalog/recipe.h"
#include <evenhand/evenhand.h>

/* May replace given->value by its standard spelling. */
typedef bool eh_key_reader(eh_plan *plan, eh_change *given, eh_error *error);

/* A long flag, which is also a key of an experiment file. */
typedef struct eh_key {
    const char *name;
    const char *value_name; /* for help; NULL for a switch */
    unsigned traits;
    eh_key_reader *read;
    const char *help;
} eh_key;

enum {
    EH_KEY_REPEATS = 1,
    EH_KEY_LOCAL = 2,      /* it says how to play or where to write, and stays out of the result */
    EH_KEY_POSITIONAL = 4, /* it is no flag on the command line */
    EH_KEY_REFUSED = 8,    /* the command has it only to say why not */
    EH_KEY_BARE = 16,      /* the flag may come without its value, which then reads as "" */
};

typedef EH_LIST(const eh_key *) eh_keys;

typedef struct eh_command {
    const char *name;
    bool is_study;
    const char *operands; /* for the usage line; the first is the plan's game if it is GAME */
    int most_operands;    /* beyond GAME */
    const char *summary, *details;
    const char *examples; /* one to a line */

    /* With a space between them, in the order of help and of a result's `command`. Each is one of
     * its own, or else one in plan/keys.c. */
    const char *keys;
    const char *idle_keys; /* may be NULL: more that it takes, but neither lists nor uses */
    const eh_key *own_keys;
    int own_key_count;
    size_t options_size; /* of what those fill, which starts as {0} */
} eh_command;

#define EH_OWN_KEYS(table) .own_keys = (table), .own_key_count = EH_COUNT(table)

/* How the keys of a study end, if its cells are known before play and if they are not. */
#define EH_PLANNED_KEYS                                                                            \
    "games precision seed deal-seed hold expect title "                                            \
    "threads kernel shard out resume plots records detail json"
#define EH_ADAPTIVE_KEYS "seed expect title threads kernel shard out resume plots detail json"

/* One of the latter's own keys. */
#define EH_NO_SHARD_KEY                                                                            \
    {                                                                                              \
        "shard", "I/N", EH_KEY_LOCAL | EH_KEY_REFUSED, eh_take_shard,                              \
            "Refused, since this study decides what to play as it goes; use evenhand-mpi."         \
    }

/* The studies come first. */
typedef EH_LIST(const eh_command *) eh_commands;

/* `names` may be NULL. */
eh_keys eh_keys_of(eh_pool *pool, const eh_command *command, const char *names);

#endif
