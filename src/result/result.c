#include "result/result.h"

#include "core/words.h"
#include "formats/json.h"
#include "formats/piece.h"
#include "formats/printing.h"

static json_t *write_values(const void *value)
{
    const eh_plan_entry *entry = value;

    return entry->repeats ? eh_to_json(&eh_strings_schema, &entry->values)
                          : eh_json_text(entry->values.at[0]);
}

static bool read_values(eh_pool *pool, const json_t *json, void *value)
{
    eh_plan_entry *entry = value;

    entry->repeats = json_is_array(json);
    if (entry->repeats)
        return !eh_from_json(pool, &eh_strings_schema, json, &entry->values) && entry->values.count;
    EH_PUSH(pool, entry->values, "");
    return eh_text_schema.read(pool, json, (void *)entry->values.at);
}

static const eh_schema plan_entry_schema = {
    .size = sizeof(eh_plan_entry),
    .write = write_values,
    .read = read_values,
    .expected = "a text or a list of texts",
    .json_schema = "{\"type\":[\"string\",\"array\"],\"items\":{\"type\":\"string\"}}"};

const eh_schema eh_about_schema = {EH_OBJECT(eh_about, EH_FIELD(eh_about, title),
                                             EH_FIELD(eh_about, credit),
                                             EH_FIELD_IF(eh_about, score, EH_NULLABLE))};

static const eh_schema legend_entry_schema = {
    EH_OBJECT(eh_legend_entry, EH_FIELD(eh_legend_entry, label), EH_FIELD(eh_legend_entry, share))};

const eh_schema eh_legend_schema = {
    EH_MAP(&eh_figure_schema, eh_legend_entry, 0, &legend_entry_schema)};

const eh_schema eh_comparison_schema = {EH_OBJECT(
    eh_comparison, EH_FIELD(eh_comparison, cell), EH_FIELD_IF(eh_comparison, against, EH_OPTIONAL),
    EH_FIELD_AS(eh_comparison, figure, &eh_figure_schema),
    EH_SPLICE(eh_comparison, test, &eh_test_schema))};

const char *const eh_expectation_verdict_names[] = {[EH_EXPECT_UNDECIDED] = "undecided",
                                                    [EH_EXPECT_HOLDS] = "holds",
                                                    [EH_EXPECT_ABOVE] = "above",
                                                    [EH_EXPECT_BELOW] = "below",
                                                    [EH_EXPECT_WITHHELD] = "withheld"};

const eh_schema eh_figure_range_schema = {
    EH_OBJECT(eh_figure_range, EH_FIELD(eh_figure_range, share), EH_FIELD(eh_figure_range, low),
              EH_FIELD(eh_figure_range, high))};

static const eh_schema expectation_schema = {EH_OBJECT(
    eh_expectation, EH_FIELD_IF(eh_expectation, cell, EH_NULLABLE),
    EH_FIELD(eh_expectation, figure), EH_SPLICE(eh_expectation, range, &eh_figure_range_schema),
    EH_FIELD(eh_expectation, estimate),
    EH_FIELD_AS(eh_expectation, verdict, EH_ONE_OF(eh_expectation_verdict_names)))};

static const eh_schema timing_schema = {EH_OBJECT(
    eh_timing, EH_FIELD(eh_timing, seconds), EH_FIELD(eh_timing, games),
    EH_FIELD_IF(eh_timing, resumed_games, EH_ADDED), EH_FIELD(eh_timing, games_per_second),
    EH_FIELD(eh_timing, threads), EH_FIELD_IF(eh_timing, ranks, EH_OPTIONAL),
    EH_FIELD(eh_timing, kernel), EH_FIELD_IF(eh_timing, parts, EH_OPTIONAL),
    EH_FIELD_IF(eh_timing, training_games, EH_OPTIONAL),
    EH_FIELD_IF(eh_timing, training_seconds, EH_OPTIONAL))};

/* With a warning missing, a report would say that all is well. */
static const char *check_result(const void *value)
{
    const eh_result *result = value;
    const eh_legend legend = result->legend;

    if (!result->cells.count)
        return "has no cells";
    if (!result->complete && !result->reason)
        return "does not say why it is incomplete";
    if (eh_plan_entry_of(result, "expect") && !result->shard && !result->expectations.count)
        return "lacks its expectations";
    EH_EACH (cell, result->cells) {
        int place = 0;

        EH_EACH (figure, cell->figures)
            if ((place = eh_find_exact(EH_NAMES(legend.at, legend.count), figure->id.name, place)) <
                0)
                return "has a figure that its legend lacks";
    }
    return result->addition && result->addition->check ? result->addition->check(result) : NULL;
}

static const eh_schema no_addition = {.form = EH_FORM_OBJECT};

static const eh_schema common_schema = {
    .check = check_result,
    EH_OBJECT(eh_result, EH_FIELD(eh_result, format), EH_FIELD(eh_result, version),
              EH_FIELD(eh_result, study), EH_FIELD_AS(eh_result, seed, &eh_digits_schema),
              EH_FIELD(eh_result, confidence), EH_FIELD(eh_result, complete),
              EH_FIELD_IF(eh_result, reason, EH_OPTIONAL),
              EH_FIELD_IF(eh_result, title, EH_OPTIONAL), EH_FIELD(eh_result, command),
              EH_FIELD_AS(eh_result, plan, EH_MAP_OF(eh_plan_entry, &plan_entry_schema)),
              EH_FIELD_AS(eh_result, about, &eh_about_schema),
              EH_OPTIONAL_AS(eh_result, doubts, &eh_doubts_schema),
              EH_OPTIONAL_AS(eh_result, spellings, &eh_typed_names_schema),
              EH_FIELD_AS(eh_result, legend, &eh_legend_schema),
              EH_FIELD_AS(eh_result, cells, EH_LIST_OF(&eh_cell_schema)),
              EH_FIELD_AS(eh_result, comparisons, EH_LIST_OF(&eh_comparison_schema)),
              EH_SPLICE(eh_result, own, EH_POINTER_TO(&no_addition)),
              EH_OPTIONAL_AS(eh_result, expectations, EH_LIST_OF(&expectation_schema)),
              EH_FIELD_AT("tallies", eh_result, tallies, &eh_tallies_schema, EH_ADDED),
              EH_OPTIONAL_AS(eh_result, shard, EH_POINTER_TO(&eh_part_label_schema)),
              EH_OPTIONAL_AS(eh_result, timing, EH_POINTER_TO(&timing_schema)))};

const eh_schema *eh_result_schema(eh_pool *pool, const eh_result_addition *addition)
{
    eh_schema *schemas = EH_NEW(pool, eh_schema, 2);
    eh_field *fields = EH_NEW(pool, eh_field, common_schema.count);

    schemas[0] = common_schema;
    schemas[0].fields = fields;
    schemas[1] = *EH_POINTER_TO(addition ? addition->schema : &no_addition);
    for (int i = 0; i < common_schema.count; i++) {
        fields[i] = common_schema.fields[i];
        if (!fields[i].key)
            fields[i].schema = &schemas[1];
    }
    return schemas;
}

static eh_piece unfold_result(eh_pool *pool, const void *value)
{
    const eh_result *result = *(const eh_result *const *)value;

    return (eh_piece){eh_result_schema(pool, result->addition), result, .json = result->stored};
}

const eh_schema eh_any_result_schema = {
    .form = EH_FORM_OBJECT, .size = sizeof(eh_result *), .unfold = unfold_result};

void eh_result_print(eh_text *text, const eh_result *result)
{
    eh_document_print(text, &eh_any_result_schema, (const void *)&result);
}

eh_legend_entry eh_legend_of(eh_legend legend, eh_figure_id figure)
{
    EH_EACH (entry, legend)
        if (eh_same_figure(entry->id, figure))
            return *entry;
    return (eh_legend_entry){figure, figure.name ? figure.name : "", false};
}

const eh_cell_result *eh_cell_named(const eh_result *result, const char *name)
{
    int found = eh_find_exact(EH_NAMES(result->cells.at, result->cells.count), name, 0);

    return found < 0 ? NULL : &result->cells.at[found];
}

const eh_plan_entry *eh_plan_entry_of(const eh_result *result, const char *key)
{
    int found = eh_find_exact(EH_NAMES(result->plan.at, result->plan.count), key, 0);

    return found < 0 ? NULL : &result->plan.at[found];
}

bool eh_expectations_hold(const eh_result *result)
{
    EH_EACH (each, result->expectations)
        if (each->verdict != EH_EXPECT_HOLDS)
            return false;
    return true;
}
