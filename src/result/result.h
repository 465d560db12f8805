/* What every study's result has. docs/formats.md gives the meaning of each member. */
#ifndef EH_RESULT_RESULT_H
#define EH_RESULT_RESULT_H

#include "formats/reading.h"
#include "result/cell.h"
#include "result/games.h"

enum { EH_RESULT_FORMAT = 1 };

/* A key of the plan, with each value that it was given. */
typedef struct eh_plan_entry {
    const char *key;
    eh_strings values;
    bool repeats;
} eh_plan_entry;

typedef EH_LIST(eh_plan_entry) eh_plan_entries;

typedef struct eh_about {
    const char *title, *credit;
    const char *score; /* what it is called; NULL if the game has none */
} eh_about;

typedef struct eh_legend_entry {
    eh_figure_id id;
    const char *label;
    bool share;
} eh_legend_entry;

typedef EH_LIST(eh_legend_entry) eh_legend;

typedef struct eh_comparison {
    const char *cell;
    const char *against; /* NULL in a diff */
    eh_figure_id figure;
    eh_test test;
} eh_comparison;

typedef EH_LIST(eh_comparison) eh_comparisons;

typedef enum {
    EH_EXPECT_UNDECIDED = EH_SIDE_UNSURE,
    EH_EXPECT_HOLDS = EH_SIDE_WITHIN,
    EH_EXPECT_ABOVE = EH_SIDE_ABOVE,
    EH_EXPECT_BELOW = EH_SIDE_BELOW,
    EH_EXPECT_WITHHELD
} eh_expectation_verdict;

extern const char *const eh_expectation_verdict_names[EH_EXPECT_WITHHELD + 1];

/* An open end is not finite. */
typedef struct eh_figure_range {
    bool share;
    double low, high;
} eh_figure_range;

typedef struct eh_expectation {
    const char *cell; /* NULL for a figure of the whole study */
    const char *figure;
    eh_figure_range range;
    eh_estimate estimate;
    eh_expectation_verdict verdict;
} eh_expectation;

typedef struct eh_timing {
    double seconds, games_per_second;
    uint64_t games, resumed_games, training_games, parts;
    int threads, ranks;
    const char *kernel;
    double training_seconds;
} eh_timing;

typedef struct eh_result {
    int format;
    const char *version, *study;
    uint64_t seed;
    double confidence;
    bool complete;
    const char *reason, *title; /* each may be NULL */
    const char *command;
    eh_plan_entries plan;
    eh_about about;
    eh_doubts doubts; /* about how the sheets were read */
    eh_typed_names spellings;
    eh_legend legend;
    EH_LIST(eh_cell_result) cells; /* at least one; any baseline is first */
    eh_comparisons comparisons;
    void *own; /* what its study adds, as `addition` describes it */
    EH_LIST(eh_expectation) expectations;
    eh_tallies tallies;
    const eh_part_label *shard; /* NULL unless it is a part */
    const eh_timing *timing;    /* may be NULL in a stored one */

    const struct eh_result_addition *addition; /* may be NULL */
    json_t *stored; /* of one that was read: the whole document, which its pool releases */
} eh_result;

/* The keys that one study adds. */
typedef struct eh_result_addition {
    const eh_schema *schema;
    /* May be NULL. As a schema's check, for what also rests on the rest of the result. */
    const char *(*check)(const eh_result *result);
} eh_result_addition;

extern const eh_schema eh_about_schema, eh_legend_schema, eh_comparison_schema,
    eh_figure_range_schema;

/* `addition` may be NULL. */
const eh_schema *eh_result_schema(eh_pool *pool, const eh_result_addition *addition);

/* For writing a pointer to any result. One that was read keeps the keys that we do not know. */
extern const eh_schema eh_any_result_schema;

void eh_result_print(eh_text *text, const eh_result *result);

/* One that is not listed has its name as its label, and is no share. */
eh_legend_entry eh_legend_of(eh_legend legend, eh_figure_id figure);

/* NULL if there is none. */
const eh_cell_result *eh_cell_named(const eh_result *result, const char *name);
const eh_plan_entry *eh_plan_entry_of(const eh_result *result, const char *key);

/* True if there are none. */
bool eh_expectations_hold(const eh_result *result);

#endif
