/* What a result says about one cell. docs/formats.md gives the meaning of each member. */
#ifndef EH_RESULT_CELL_H
#define EH_RESULT_CELL_H

#include "core/board.h"
#include "core/figure.h"
#include "engine/restriction.h"
#include "engine/tally.h"
#include "result/course.h"
#include "result/setup.h"

/* In which a script is watched, to see whether it reads what was changed. */
enum { EH_TRIAL_GAMES = 300 };

typedef struct eh_figure_estimate {
    eh_figure_id id;
    eh_estimate estimate;
} eh_figure_estimate;

typedef EH_LIST(eh_figure_estimate) eh_figure_estimates;

typedef struct eh_card_estimate {
    const char *card;
    eh_estimate estimate;
} eh_card_estimate;

typedef struct eh_fact_result {
    const char *name, *label;
    int value;
} eh_fact_result;

typedef struct eh_sources {
    uint64_t game;
    EH_LIST(uint64_t) agents;
    eh_file_versions files;
} eh_sources;

typedef struct eh_training_scope {
    enum { EH_ONE_MODEL, EH_ACROSS_TRAININGS } intervals;
    int runs, adaptations;
    uint64_t games, adapting_games;
} eh_training_scope;

/* A win share against the fair share. */
typedef struct eh_standing {
    const char *role; /* or side; NULL for a seat or an agent */
    eh_test test;
} eh_standing;

typedef EH_LIST(eh_standing) eh_standings;

typedef struct eh_fairness {
    double fair_share;
    eh_standings seats, agents, roles;
    eh_standings sides; /* against an even split of the games that a side won */
} eh_fairness;

/* The advice for a game whose winners always share. */
#define EH_NAME_THE_SIDES                                                                          \
    "If they win as a side, name it: declare sides = { \"crew\", \"spies\" } in game{}, and end "  \
    "with win(\"spies\", winners). Each side then has its own figure, and no win of theirs is a "  \
    "tie."

typedef struct eh_matchup {
    const char *role, *other;
    eh_estimate win_share;
} eh_matchup;

typedef struct eh_mix_part {
    const char *name;
    double share;
} eh_mix_part;

/* Among roles or agents, of which each beats the next and the last beats the first. */
typedef struct eh_cycle {
    eh_strings order;
    EH_LIST(eh_mix_part) mix; /* that cannot be beaten: all of them, in the cycle or not */
    double within;            /* the luck of these games moves no share by more, 19 times in 20 */
} eh_cycle;

typedef struct eh_length_bin {
    int turns;
    uint64_t games;
} eh_length_bin;

typedef struct eh_lengths {
    double min, p5, median, p95, max; /* NaN without games */
    int bin_width;
    EH_LIST(eh_length_bin) histogram;
} eh_lengths;

typedef struct eh_map_result {
    const char *name, *title;
    int width, height;
    EH_LIST(eh_estimate) squares;
} eh_map_result;

/* The share of the games' winners who went to a space, and of the other players. */
typedef struct eh_visits {
    eh_estimate winners, others;
} eh_visits;

typedef struct eh_space_result {
    const char *name;
    int x, y;              /* as in eh_board_space */
    eh_strings neighbours; /* the same */
    eh_visits used, held;
} eh_space_result;

typedef struct eh_board_result {
    const char *name;
    eh_board_kind kind;
    EH_LIST(eh_space_result) spaces;
} eh_board_result;

typedef struct eh_notable_game {
    eh_notable_kind kind;
    uint64_t index;
    double value;
    const char *command;
} eh_notable_game;

typedef struct eh_restriction_result {
    int agent; /* from 1 */
    eh_restriction_kind kind;
    const char *pattern;
    eh_strings matched;
    uint64_t applied, yielded; /* choices, in all games */
} eh_restriction_result;

typedef struct eh_cell_result {
    const char *name, *game;
    eh_cell_setup setup;
    eh_entries changes;
    EH_LIST(eh_fact_result) facts;
    eh_strings unread; /* changed keys that its script was not seen to read */
    eh_sources sources;
    const eh_training_scope *training; /* NULL unless a learner plays */
    EH_LIST(eh_restriction_result) restrictions;
    uint64_t games;
    eh_figure_estimates figures;
    EH_LIST(eh_card_estimate) value_per_use;
    eh_fairness fairness;
    EH_LIST(eh_matchup) matchups;
    const eh_cycle *cycle; /* among the roles, or NULL */
    eh_lengths length;
    const eh_course_result *course; /* NULL unless its games were followed, and a number moved */
    EH_LIST(eh_map_result) maps;
    EH_LIST(eh_board_result) boards;
    EH_LIST(eh_notable_game) notable;
    eh_entries settings;       /* of a variant; else its `at` is NULL */
    const double *rated_share; /* in a tournament; else NULL */
} eh_cell_result;

extern const eh_schema eh_cell_schema, eh_figure_schema, eh_figure_estimates_schema,
    eh_facts_schema, eh_fairness_schema, eh_training_scope_schema, eh_cycle_schema;

/* Not defined if the cell has no such figure or card. */
eh_estimate eh_figure_of(const eh_cell_result *cell, eh_figure_id figure);
eh_estimate eh_value_per_use(const eh_cell_result *cell, const char *card);

/* Its position, or -1. */
int eh_find_figure(eh_figure_estimates figures, eh_figure_id figure);

bool eh_is_cooperative(const eh_cell_result *cell);
bool eh_has_fixed_roles(const eh_cell_result *cell);

/* Whether every entry of the line-up is the same. */
bool eh_same_agents(eh_strings agents);

#endif
