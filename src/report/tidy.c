#include "report/tidy.h"

#include "core/words.h"
#include "formats/csv.h"

#include <inttypes.h>
#include <string.h>

#define ESTIMATE_COLUMNS "se,low,high,n,rough"

static void add_text(eh_text *csv, const char *text)
{
    eh_text_add(csv, ",");
    eh_csv_text(csv, text);
}

static void add_number(eh_text *csv, double number)
{
    eh_text_add(csv, ",");
    eh_csv_number(csv, number);
}

static void add_estimate(eh_text *csv, eh_estimate estimate)
{
    add_number(csv, estimate.mean);
    add_number(csv, estimate.se);
    add_number(csv, estimate.low);
    add_number(csv, estimate.high);
    eh_text_add(csv, ",%" PRIu64 ",%s", estimate.n, estimate.rough ? "true" : "false");
}

/* What any cell of a comparison changes, as the keys of an object. */
static json_t *varied_keys(const json_t *cells)
{
    static const char *const other_keys[] = {"deck", "seats", "roles"};
    json_t *keys = json_object();

    for (size_t i = 0; i < json_array_size(cells); i++) {
        json_t *cell = json_array_get(cells, i);

        const json_t *settings = json_object_get(cell, "settings");

        if (settings)
            json_object_update(keys, json_object_get(cell, "changes"));
        for (int key = 0; key < EH_COUNT(other_keys); key++)
            if (json_object_get(settings, other_keys[key]))
                eh_put(keys, other_keys[key], json_null());
    }
    if (json_array_size(cells) > 1)
        json_object_update(keys, json_object_get(json_array_get(cells, 0), "changes"));
    json_object_del(keys, "players");
    return keys;
}

/* The value that a cell played with, whether or not it changed it. NULL if it has no such card. */
static const json_t *setting_of(eh_pool *pool, const json_t *plan, const json_t *cell,
                                const char *key)
{
    const json_t *file = json_object_get(json_object_get(cell, "settings"), "deck");
    const json_t *deck = json_object_get(cell, "deck");
    const json_t *rule = json_object_get(json_object_get(cell, "rules"), key);

    if (strcmp(key, "deck") == 0)
        return file ? file : json_object_get(plan, key);
    if (strcmp(key, "seats") == 0 || strcmp(key, "roles") == 0)
        return json_object_get(cell, key);
    for (size_t i = 0; !rule && i < json_array_size(deck); i++) {
        const json_t *row = json_array_get(deck, i);
        const char *prefix = eh_format(pool, "card.%s.", eh_text_at(row, "card"));

        if (eh_starts_with(key, prefix))
            rule = json_object_get(row, key + strlen(prefix));
    }
    return rule ? rule : json_object_get(json_object_get(cell, "changes"), key);
}

/* The end of each of a cell's rows. */
static const char *describe(eh_pool *pool, const json_t *plan, const json_t *cell, json_t *keys)
{
    eh_text csv = {0};
    const char *key = NULL;
    json_t *unused = NULL;

    add_text(&csv, eh_text_at(cell, "game"));
    add_number(&csv, eh_number_at(cell, "players"));
    add_text(&csv, eh_join(pool, eh_strings_at(pool, cell, "agents"), ","));
    json_object_foreach (keys, key, unused) {
        const json_t *value = setting_of(pool, plan, cell, key);

        if (json_is_number(value))
            add_number(&csv, json_number_value(value));
        else
            add_text(&csv, eh_json_typed(pool, value));
    }
    return eh_keep(pool, &csv);
}

void eh_tidy_figures(eh_text *csv, json_t *result)
{
    eh_pool pool = {0};
    json_t *cells = json_object_get(result, "cells");
    json_t *keys = varied_keys(cells);
    const char *key = NULL;
    json_t *unused = NULL;

    eh_text_add(csv, "cell,figure,mean," ESTIMATE_COLUMNS ",game,players,agents");
    json_object_foreach (keys, key, unused)
        add_text(csv, eh_format(&pool, "set.%s", key));
    eh_text_add(csv, "\n");
    for (size_t i = 0; i < json_array_size(cells); i++) {
        json_t *cell = json_array_get(cells, i);
        json_t *figures = json_object_get(cell, "figures");
        const char *description = describe(&pool, json_object_get(result, "plan"), cell, keys);

        json_object_foreach (figures, key, unused) {
            eh_csv_text(csv, eh_text_at(cell, "name"));
            add_text(csv, key);
            add_estimate(csv, eh_estimate_at(figures, key));
            eh_text_add(csv, "%s\n", description);
        }
        eh_pool_free(&pool);
    }
    json_decref(keys);
    eh_pool_free(&pool);
}

void eh_tidy_comparisons(eh_text *csv, json_t *result)
{
    size_t index = 0;
    json_t *test = NULL;

    json_array_foreach (json_object_get(result, "comparisons"), index, test) {
        if (!index)
            eh_text_add(csv, "cell,against,figure,difference," ESTIMATE_COLUMNS
                             ",p_adjusted,margin,verdict\n");
        eh_csv_text(csv, eh_text_at(test, "cell"));
        add_text(csv, eh_text_at(test, "against"));
        add_text(csv, eh_text_at(test, "figure"));
        add_estimate(csv, eh_estimate_at(test, "difference"));
        add_number(csv, eh_number_at(test, "p_adjusted"));
        add_number(csv, eh_number_at(test, "margin"));
        add_text(csv, eh_text_at(test, "verdict"));
        eh_text_add(csv, "\n");
    }
}

void eh_tidy_ratings(eh_text *csv, json_t *result)
{
    size_t index = 0;
    json_t *rating = NULL;

    json_array_foreach (json_object_get(result, "ratings"), index, rating) {
        if (!index)
            eh_text_add(csv, "agent,elo," ESTIMATE_COLUMNS "\n");
        eh_csv_text(csv, eh_text_at(rating, "agent"));
        add_estimate(csv, eh_estimate_at(rating, "elo"));
        eh_text_add(csv, "\n");
    }
}

void eh_tidy_cards(eh_text *csv, json_t *result)
{
    static const struct {
        const char *name, *key, *inner;
    } measures[] = {{"power", "power", NULL},
                    {"total_power", "total_power", NULL},
                    {"turns_added", "length", "difference"},
                    {"uses", "uses", NULL},
                    {"value_per_use", "value_per_use", NULL},
                    {"achieves_nothing", "achieves_nothing", NULL},
                    {"observed_with", "observed", "with"},
                    {"observed_without", "observed", "without"}};
    size_t index = 0;
    json_t *card = NULL;

    json_array_foreach (json_object_get(result, "cards"), index, card) {
        const char *flag = json_string_value(json_array_get(json_object_get(card, "flags"), 0));

        if (!index)
            eh_text_add(csv, "card,flag,measure,mean," ESTIMATE_COLUMNS "\n");
        for (int i = 0; i < EH_COUNT(measures); i++) {
            const json_t *value = json_object_get(card, measures[i].key);

            eh_csv_text(csv, eh_text_at(card, "card"));
            eh_text_add(csv, ",");
            eh_csv_text(csv, flag ? flag : "");
            eh_text_add(csv, ",%s", measures[i].name);
            add_estimate(csv, measures[i].inner ? eh_estimate_at(value, measures[i].inner)
                                                : eh_estimate_of(value));
            eh_text_add(csv, "\n");
        }
    }
}
