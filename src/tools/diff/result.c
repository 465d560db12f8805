#include "tools/diff/result.h"

static const eh_schema heading_schema = {
    EH_OBJECT(eh_result, EH_FIELD(eh_result, version), EH_FIELD(eh_result, study),
              EH_FIELD_AS(eh_result, seed, &eh_digits_schema), EH_FIELD(eh_result, complete),
              EH_FIELD_IF(eh_result, title, EH_OPTIONAL), EH_FIELD(eh_result, command))};

static const eh_schema side_schema = {
    EH_OBJECT(eh_diff_side, EH_SPLICE(eh_diff_side, result, EH_POINTER_TO(&heading_schema)),
              EH_FIELD(eh_diff_side, file))};

static const eh_schema unmatched_schema = {
    EH_OBJECT(eh_unmatched, EH_FIELD(eh_unmatched, only_old), EH_FIELD(eh_unmatched, only_new))};

#define SUMMARY(...)                                                                               \
    EH_OBJECT(eh_cell_result, EH_FIELD(eh_cell_result, name),                                      \
              EH_FIELD_AT("players", eh_cell_result, setup.players, &eh_int_schema, 0),            \
              __VA_ARGS__)

static const eh_schema ratings_schema = {
    SUMMARY(EH_FIELD_AS(eh_cell_result, facts, &eh_facts_schema),
            EH_FIELD_AS(eh_cell_result, figures, &eh_figure_estimates_schema))};

static const eh_schema summary_schema = {
    SUMMARY(EH_FIELD_AT("agents", eh_cell_result, setup.agents, &eh_strings_schema, 0),
            EH_FIELD(eh_cell_result, games),
            EH_OPTIONAL_AS(eh_cell_result, training, EH_POINTER_TO(&eh_training_scope_schema)),
            EH_FIELD_AS(eh_cell_result, facts, &eh_facts_schema),
            EH_FIELD_AS(eh_cell_result, figures, &eh_figure_estimates_schema),
            EH_FIELD_AS(eh_cell_result, fairness, &eh_fairness_schema))};

static json_t *write_cell(const void *value)
{
    const eh_cell_result *cell = value;

    return eh_to_json(cell->setup.agents.count ? &summary_schema : &ratings_schema, cell);
}

static const eh_schema either_schema = {.size = sizeof(eh_cell_result), .write = write_cell};

static const char *const luck_names[] = {"independent", "shared", "identical"};

static const eh_schema cell_schema = {
    EH_OBJECT(eh_diff_cell, EH_FIELD(eh_diff_cell, name),
              EH_FIELD_AS(eh_diff_cell, luck, EH_ONE_OF(luck_names)),
              EH_FIELD_AS(eh_diff_cell, changes, EH_LIST_OF(&eh_difference_schema)),
              EH_SPLICE(eh_diff_cell, figures, &unmatched_schema),
              EH_FIELD_AS(eh_diff_cell, old, &either_schema),
              EH_FIELD_AS(eh_diff_cell, new, &either_schema))};

const eh_schema eh_diff_schema = {EH_OBJECT(
    eh_diff, EH_FIELD(eh_diff, format), EH_FIELD(eh_diff, version), EH_FIELD(eh_diff, confidence),
    EH_FIELD_AS(eh_diff, about, &eh_about_schema), EH_FIELD_AS(eh_diff, old, &side_schema),
    EH_FIELD_AS(eh_diff, new, &side_schema), EH_FIELD_AS(eh_diff, legend, &eh_legend_schema),
    EH_FIELD_AS(eh_diff, cells, EH_LIST_OF(&cell_schema)),
    EH_FIELD_AS(eh_diff, comparisons, EH_LIST_OF(&eh_comparison_schema)),
    EH_SPLICE(eh_diff, unmatched, &unmatched_schema))};
