/* batch --dry-run: what would be played, and for how long. */
#include "analysis/lineup.h"
#include "cli/batch.h"
#include "core/number.h"
#include "core/words.h"
#include "harness/forecast.h"
#include "report/phrase.h"

static json_t *cells_of(const eh_study *study)
{
    json_t *cells = json_array();
    eh_jobs jobs = eh_foreseen_jobs(study);

    EH_EACH (job, jobs) {
        EH_EACH (cell, (*job)->cells) {

            eh_append(cells, json_pack("{so si so}", "name", eh_json_text((*cell)->name), "players",
                                       (*cell)->players, "agents", eh_json_lineup(*cell)));
        }
    }
    return cells;
}

static const char *size_words(eh_pool *pool, eh_forecast forecast)
{
    return eh_format(pool, "%s, %s%s, %s", eh_counted(pool, (uint64_t)forecast.cells, "cell"),
                     forecast.at_most ? "up to about " : "",
                     eh_counted(pool, (uint64_t)forecast.games, "game"),
                     forecast.seconds < 1
                         ? "under a second"
                         : eh_format(pool, "about %s", eh_duration_words(pool, forecast.seconds)));
}

static void show(eh_page *page, const cli_experiment *each, const json_t *cells,
                 eh_forecast forecast)
{
    eh_pool *pool = &page->pool;
    const eh_plan *plan = each->call.plan;

    eh_say(page, EH_HEADING, "%s%s%s", eh_tidy(pool, each->path), plan->title ? ": " : "",
           plan->title ? plan->title : "");
    eh_say(page, EH_LINE, "%s %s: %s.", plan->command, plan->game, size_words(pool, forecast));

    eh_part *grid = eh_grid(page, "lrl", "Cell|Players|Agents");

    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);

        EH_ROW(page, grid, eh_text_at(cell, "name"), eh_grouped(pool, eh_count_at(cell, "players")),
               eh_lineup_words(pool, cell));
    }
}

static json_t *with_size(json_t *object, eh_forecast forecast)
{
    eh_put(object, "games", eh_json_number(forecast.games));
    eh_put(object, "timing", json_pack("{so}", "seconds", eh_json_number(forecast.seconds)));
    return object;
}

bool cli_dry_run(cli_call *call, cli_experiments experiments)
{
    json_t *list = json_array();
    eh_page page = {0};
    eh_forecast all = {0};

    EH_EACH (each, experiments) {
        eh_forecast forecast;

        if (!eh_study_forecast(&each->study, &forecast, &call->error)) {
            json_decref(list);
            eh_pool_free(&page.pool);
            return EH_AT(&call->error, "%s", each->path);
        }

        json_t *cells = cells_of(&each->study);

        show(&page, each, cells, forecast);
        eh_append(list, with_size(json_pack("{so ss so}", "file", eh_json_text(each->path), "study",
                                            each->call.plan->command, "cells", cells),
                                  forecast));
        all.cells += forecast.cells;
        all.games += forecast.games;
        all.seconds += forecast.seconds;
        all.at_most |= forecast.at_most;
    }
    if (call->plan->json) {
        eh_pool_free(&page.pool);
        return cli_print_json(
            with_size(json_pack("{si so}", "format", EH_RESULT_FORMAT, "experiments", list), all),
            &call->error);
    }
    json_decref(list);
    eh_say(&page, EH_PARAGRAPH, "In all: %s on this machine.", size_words(&page.pool, all));
    return cli_print_page(&page, &call->error);
}
