/* Games as results, parts and checkpoints store them: what was played, and the exact sums. */
#ifndef EH_RESULT_GAMES_H
#define EH_RESULT_GAMES_H

#include "engine/job.h"
#include "result/setup.h"

typedef struct eh_named_moments {
    const char *name;
    eh_moments moments;
} eh_named_moments;

typedef EH_LIST(eh_moments) eh_moments_list;

typedef struct eh_stored_track {
    const char *name;
    EH_LIST(eh_track_point) points;
} eh_stored_track;

typedef struct eh_stored_course {
    uint64_t followed;
    EH_LIST(uint64_t) endings;
    EH_LIST(eh_stored_track) tracks;
} eh_stored_course;

typedef struct eh_stored_tally {
    const char *name;
    EH_LIST(eh_named_moments) figures;
    /* Of one that is only written, these two stand in for a copy in `figures`. */
    const eh_figures *names;
    const eh_moments *moments;
    eh_moments_list squares, matchups, runs;
    EH_LIST(uint64_t) turns; /* a length, its count, the next length, and so on */
    struct eh_stored_notables {
        const eh_notable *games[EH_NOTABLE_KINDS];
    } notable;
    const eh_stored_course *course; /* NULL unless games were followed */
} eh_stored_tally;

typedef struct eh_stored_pair {
    eh_pair pair;
    eh_products sums;
} eh_stored_pair;

typedef struct eh_stored_totals {
    uint64_t seed, games;
    EH_LIST(eh_stored_tally) cells;
    EH_LIST(eh_stored_pair) pairs;
    /* The same for `pairs`. */
    const eh_job *job;
    const eh_products *products;
} eh_stored_totals;

typedef EH_LIST(eh_stored_totals) eh_tallies;

/* Labels serve only for messages: a file that has moved is the same file. */
typedef struct eh_player_identity {
    const char *label, *agent, *role;
    uint64_t source, noise, training;
    eh_entries options;
    EH_LIST(int) duds;
} eh_player_identity;

typedef struct eh_cell_identity {
    struct eh_cell_label {
        const char *name, *path;
    } label;
    const char *game;
    uint64_t source, figures;
    eh_file_versions files;       /* a label too; older files have none */
    const char *deck_path;        /* never stored */
    const eh_stream_split *split; /* NULL as a rule */
    eh_cell_setup setup;          /* without agents and roles, and with every value as text */
    EH_LIST(eh_player_identity) agents;
} eh_cell_identity;

/* All that decides a job's totals, but for how many games it plays. */
typedef struct eh_identity {
    int play_version;  /* the latest among its cells; see catalog/corrections.h */
    int skill_version; /* 1 if any agent is not random, and else 0 */
    uint64_t seed, first, pairs;
    EH_LIST(eh_cell_identity) cells;
} eh_identity;

typedef EH_LIST(eh_identity) eh_identities;

typedef struct eh_stored_key {
    const char *key, *value;
} eh_stored_key;

typedef EH_LIST(eh_stored_key) eh_stored_keys;

/* Each row is the card's name, and then its cells. */
typedef struct eh_stored_deck {
    const char *path;
    EH_LIST(eh_strings) rows;
} eh_stored_deck;

typedef EH_LIST(eh_stored_deck) eh_stored_decks;

/* What makes a result a part: all that a merge needs. */
typedef struct eh_part_label {
    uint64_t index, count, first, games;
    eh_stored_keys keys;
    eh_stored_decks decks;
    eh_identities identities;
    const char *folder; /* may be NULL */
    uint64_t checksum;
} eh_part_label;

extern const eh_schema eh_totals_schema, eh_tallies_schema, eh_player_identity_schema,
    eh_cell_identity_schema, eh_identity_schema, eh_part_label_schema;

/* The `reason` of a part that has all its own games. */
const char *eh_part_reason(eh_pool *pool, const eh_part_label *label);

#endif
