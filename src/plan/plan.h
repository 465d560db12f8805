/* A plan: what the user asked for, whether in flags, an experiment file or a program. */
#ifndef EH_PLAN_PLAN_H
#define EH_PLAN_PLAN_H

#include "engine/kernel.h"
#include "formats/reading.h"
#include "plan/command.h"
#include "plan/target.h"
#include "plan/variant.h"
#include "result/result.h"

#include <evenhand/evenhand.h>

typedef struct eh_margin {
    const char *figure, *place;
    double size;
} eh_margin;

enum { EH_MAX_SHARDS = 1000000 };

/* Part `index` of `count`, from 1. Both are 0 for a whole study. */
typedef struct eh_shard {
    uint64_t index, count;
} eh_shard;

typedef struct eh_deck_file {
    const char *path;
    const eh_deck *deck;
} eh_deck_file;

struct eh_plan {
    eh_pool pool;
    const eh_command *command;
    eh_keys keys;         /* that it takes */
    eh_commands commands; /* all that the user could have meant */
    void *options;        /* what the command's own keys fill */
    eh_changes given;     /* each key so far, with its value in standard spelling */
    eh_changes history;   /* the same in order, with those that were given again */
    const char *folder;   /* of the experiment file: "" or with a final '/'; NULL for flags */
    eh_strings inputs;    /* files that it was read from, or names, besides its game and decks */
    eh_strings notes;     /* for the user: what was odd about the input, but no error */
    eh_sheet_readings readings; /* of the game's sheets and the decks */
    eh_trainings trainings;

    const char *title; /* may be NULL */
    const char *game, *game_place;
    eh_strings agents;
    const char *agents_place;
    const char *deck_path, *deck_place;
    EH_LIST(eh_deck_file) decks;  /* all that were read so far */
    eh_stored_decks stored_decks; /* they stand in for their files */
    eh_changes changes;
    const char *roles, *roles_place;
    bool fixed_seats;

    EH_LIST(eh_variant) variants;
    eh_axes sweep;
    EH_LIST(eh_margin) margins;
    eh_changes figures;

    eh_targets expectations;

    uint64_t seed;
    eh_stream_split split;
    uint64_t index;
    const char *hint;
    uint64_t games;   /* 0 if not given */
    double precision; /* 0 if not given */

    eh_shard shard;

    /* These cannot change a result. */
    int threads;
    eh_kernel_level ceiling;
    bool json, detail, resume, dry_run, print_deck;
    const char *records, *out;
    bool png, pdf; /* plots besides SVG */
    double seconds;
};

/* Release it with eh_plan_free. It keeps a copy of the list. Choose its command next. */
eh_plan *eh_plan_new(eh_commands commands);
void eh_plan_choose(eh_plan *plan, const eh_command *command);

/* NULL, with a suggestion in the error, if the plan's command has no such key. `prefix` is how
 * keys are written where the user typed this one: "--" or "". */
const eh_key *eh_plan_key(eh_plan *plan, const char *prefix, const char *name, eh_error *error);

/* Errors start with `place`. A key that does not repeat keeps its last value. */
bool eh_plan_give(eh_plan *plan, const eh_key *key, const char *value, const char *place,
                  eh_error *error);

/* A path that the user wrote, as seen from the working directory. */
const char *eh_plan_path(eh_plan *plan, const char *path);

/* The same for each file in a line-up, in place. */
bool eh_locate_agents(eh_plan *plan, const char **lineup, eh_error *error);

bool eh_plan_has(const eh_plan *plan, const char *key);

/* The keys that decide the result, as a list and as a command line. */
eh_plan_entries eh_plan_entries_of(eh_pool *pool, const eh_plan *plan);
const char *eh_plan_command(eh_pool *pool, const eh_plan *plan);

/* The same keys in the order in which they were given, and the rows of each deck file that was
 * read. From these a new plan is restored; `decks` must last as long as it does. */
eh_stored_keys eh_plan_keys(eh_pool *pool, const eh_plan *plan);
eh_stored_decks eh_plan_decks(eh_pool *pool, const eh_plan *plan);
bool eh_plan_restore(eh_plan *plan, eh_stored_keys keys, eh_stored_decks decks, eh_error *error);

/* Reads each file once, so that all cells see the same cards. `path` must last as the plan does. */
const eh_deck *eh_plan_deck(eh_plan *plan, const eh_game *game, const char *path, eh_error *error);

/* True if all its games are known before the first is played. */
bool eh_plan_can_shard(const eh_plan *plan, eh_error *error);

/* Reads "KEY=VALUE,KEY=VALUE" onto the end of `changes`. A value may itself hold commas, and a key
 * may hold a comma or equals sign after a backslash. */
bool eh_read_changes(eh_pool *pool, const char *text, const char *place, eh_changes *changes,
                     eh_error *error);

bool eh_read_lineup(eh_pool *pool, const char *text, eh_strings *agents, eh_error *error);
bool eh_read_seats(eh_pool *pool, const char *text, bool *fixed, eh_error *error);

/* The default where skill is called for: the game's own, or else `blocker`. */
const char *eh_skilled_agent(const eh_game_package *package);

/* The plan's own cell, before any variant. If the plan names no agent, `agent` fills the seats, or
 * if that is NULL the skilled one. */
bool eh_plan_recipe(eh_plan *plan, const char *agent, eh_recipe *recipe, eh_error *error);

/* Unless it is there. Its doubts become notes too. */
void eh_plan_add_reading(eh_plan *plan, const eh_sheet_reading *reading);

#endif
