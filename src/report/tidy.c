#include "report/tidy.h"

#include "core/words.h"
#include "files/file.h"
#include "formats/csv.h"

#include <inttypes.h>
#include <string.h>

void eh_tidy_text(eh_text *csv, const char *text)
{
    eh_text_add(csv, ",");
    eh_csv_text(csv, text);
}

static void add_number(eh_text *csv, double number)
{
    eh_text_add(csv, ",");
    eh_csv_number(csv, number);
}

void eh_tidy_estimate(eh_text *csv, eh_estimate estimate)
{
    add_number(csv, estimate.mean);
    add_number(csv, estimate.se);
    add_number(csv, estimate.low);
    add_number(csv, estimate.high);
    eh_text_add(csv, ",%" PRIu64 ",%s", estimate.n, estimate.rough ? "true" : "false");
}

/* The keys that any cell of a comparison changes. */
static eh_entries varied_keys(eh_pool *pool, const eh_result *result)
{
    static const char *const other_keys[] = {"deck", "seats", "roles"};
    eh_entries keys = {0};

    for (int i = 1; result->cells.count > 1 && i <= result->cells.count; i++) {
        const eh_cell_result *cell = &result->cells.at[i % result->cells.count];

        EH_EACH (change, cell->changes)
            if ((cell->settings.at || cell == result->cells.at) &&
                strcmp(change->key, "players") != 0)
                eh_entry_set(pool, &keys, *change);
        for (int key = 0; key < EH_COUNT(other_keys); key++)
            if (eh_entry_at(cell->settings, other_keys[key]))
                eh_entry_set(pool, &keys, (eh_entry){.key = other_keys[key]});
    }
    return keys;
}

/* The value that a cell played with, whether or not it changed it; none if it has no such card. */
static eh_scalar setting_of(eh_pool *pool, const eh_result *result, const eh_cell_result *cell,
                            const char *key)
{
    const eh_scalar *value = eh_entry_at(cell->setup.rules, key);

    if (strcmp(key, "deck") == 0) {
        const eh_plan_entry *planned = eh_plan_entry_of(result, key);

        value = eh_entry_at(cell->settings, key);
        return value ? *value : eh_text_scalar(planned ? planned->values.at[0] : NULL);
    }
    if (strcmp(key, "seats") == 0)
        return eh_text_scalar(eh_seats_names[cell->setup.seats]);
    if (strcmp(key, "roles") == 0)
        return eh_text_scalar(cell->setup.roles);
    for (int i = 0; !value && i < cell->setup.deck.count; i++) {
        const eh_card_row *row = &cell->setup.deck.at[i];
        const char *prefix = eh_format(pool, "card.%s.", row->card);

        if (eh_starts_with(key, prefix))
            value = eh_entry_at(row->cells, key + strlen(prefix));
    }
    value = value ? value : eh_entry_at(cell->changes, key);
    return value ? *value : (eh_scalar){0};
}

/* The end of each of a cell's rows. */
static const char *describe(eh_pool *pool, const eh_result *result, const eh_cell_result *cell,
                            eh_entries keys)
{
    eh_text csv = {0};

    eh_tidy_text(&csv, cell->game);
    add_number(&csv, cell->setup.players);
    eh_tidy_text(&csv, eh_join(pool, cell->setup.agents, ","));
    EH_EACH (varied, keys) {
        eh_scalar value = setting_of(pool, result, cell, varied->key);

        if (eh_is_number(value))
            add_number(&csv, value.number);
        else
            eh_tidy_text(&csv, eh_scalar_text(pool, value));
    }
    return eh_keep(pool, &csv);
}

void eh_tidy_figures(FILE *stream, const eh_result *result)
{
    eh_text *csv = &(eh_text){0};
    eh_pool pool = {0};
    eh_entries keys = varied_keys(&pool, result);

    eh_text_add(csv, "cell,figure,mean," EH_ESTIMATE_COLUMNS ",game,players,agents");
    EH_EACH (varied, keys)
        eh_tidy_text(csv, eh_format(&pool, "set.%s", varied->key));
    eh_text_add(csv, "\n");
    EH_EACH (cell, result->cells) {
        eh_pool scratch = {0};
        const char *description = describe(&scratch, result, cell, keys);

        EH_EACH (figure, cell->figures) {
            eh_csv_text(csv, cell->name);
            eh_tidy_text(csv, figure->id.name);
            eh_tidy_estimate(csv, figure->estimate);
            eh_text_add(csv, "%s\n", description);
        }
        eh_pool_free(&scratch);
        eh_text_spill(csv, stream);
    }
    eh_text_free(csv);
    eh_pool_free(&pool);
}

void eh_tidy_comparisons(FILE *stream, const eh_result *result)
{
    eh_text *csv = &(eh_text){0};

    eh_text_add(csv, "cell,against,figure,difference," EH_ESTIMATE_COLUMNS
                     ",p_adjusted,margin,verdict\n");
    EH_EACH (each, result->comparisons) {
        eh_csv_text(csv, each->cell);
        eh_tidy_text(csv, each->against ? each->against : result->cells.at->name);
        eh_tidy_text(csv, each->figure.name);
        eh_tidy_estimate(csv, each->test.difference);
        add_number(csv, each->test.p_adjusted);
        add_number(csv, each->test.margin);
        eh_tidy_text(csv, eh_verdict_names[each->test.verdict]);
        eh_text_add(csv, "\n");
        eh_text_spill(csv, stream);
    }
    eh_text_free(csv);
}
