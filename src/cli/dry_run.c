/* batch --dry-run: what would be played, and for how long. */
#include "analysis/lineup.h"
#include "cli/batch.h"
#include "core/number.h"
#include "core/words.h"
#include "harness/forecast.h"
#include "report/phrase.h"

typedef struct {
    const char *name;
    int players;
    eh_strings agents;
} foreseen_cell;

typedef struct {
    const char *file, *study;
    EH_LIST(foreseen_cell) cells;
    eh_forecast forecast;
} foreseen_study;

typedef struct {
    int format;
    EH_LIST(foreseen_study) experiments;
    eh_forecast forecast;
} foreseen_batch;

static const eh_schema timing_schema = {EH_OBJECT(eh_forecast, EH_FIELD(eh_forecast, seconds))};

static const eh_schema forecast_schema = {
    EH_OBJECT(eh_forecast, EH_FIELD(eh_forecast, games),
              {"timing", 0, sizeof(eh_forecast), &timing_schema, 0})};

static const eh_schema cell_schema = {EH_OBJECT(foreseen_cell, EH_FIELD(foreseen_cell, name),
                                                EH_FIELD(foreseen_cell, players),
                                                EH_FIELD(foreseen_cell, agents))};

static const eh_schema study_schema = {
    EH_OBJECT(foreseen_study, EH_FIELD(foreseen_study, file), EH_FIELD(foreseen_study, study),
              EH_FIELD_AS(foreseen_study, cells, EH_LIST_OF(&cell_schema)),
              EH_SPLICE(foreseen_study, forecast, &forecast_schema))};

static const eh_schema batch_schema = {
    EH_OBJECT(foreseen_batch, EH_FIELD(foreseen_batch, format),
              EH_FIELD_AS(foreseen_batch, experiments, EH_LIST_OF(&study_schema)),
              EH_SPLICE(foreseen_batch, forecast, &forecast_schema))};

static const char *size_words(eh_pool *pool, eh_forecast forecast)
{
    return eh_format(pool, "%s, %s%s, %s", eh_counted(pool, (uint64_t)forecast.cells, "set-up"),
                     forecast.at_most ? "up to about " : "",
                     eh_counted(pool, (uint64_t)forecast.games, "game"),
                     forecast.seconds < 1
                         ? "under a second"
                         : eh_format(pool, "about %s", eh_duration_words(pool, forecast.seconds)));
}

static void show(eh_page *page, const cli_experiment *each, const foreseen_study *foreseen)
{
    eh_pool *pool = &page->pool;
    const eh_plan *plan = each->call.plan;

    eh_say(page, EH_HEADING, "%s%s%s", eh_tidy(pool, each->path), plan->title ? ": " : "",
           plan->title ? plan->title : "");
    eh_say(page, EH_LINE, "%s %s: %s.", foreseen->study, plan->game,
           size_words(pool, foreseen->forecast));

    eh_part *grid = eh_grid(page, "lrl", "Set-up|Players|Agents");

    EH_EACH (cell, foreseen->cells)
        EH_ROW(page, grid, cell->name, eh_grouped(pool, cell->players),
               eh_agents_words(pool, cell->agents, false));
}

bool cli_dry_run(cli_call *call, cli_experiments experiments)
{
    eh_pool *pool = &call->plan->pool;
    foreseen_batch all = {.format = EH_RESULT_FORMAT};
    eh_page page = {0};

    EH_EACH (each, experiments) {
        foreseen_study one = {each->path, .study = each->call.plan->command->name};

        if (!eh_study_forecast(&each->study, &one.forecast, &call->error))
            return EH_AT(&call->error, "%s", each->path);

        eh_jobs jobs = eh_foreseen_jobs(&each->study);

        EH_EACH (job, jobs)
            EH_EACH (cell, (*job)->cells)
                EH_PUSH(
                    pool, one.cells,
                    (foreseen_cell){(*cell)->name, (*cell)->players, eh_lineup_of(pool, *cell)});
        EH_PUSH(pool, all.experiments, one);
        all.forecast.cells += one.forecast.cells;
        all.forecast.games += one.forecast.games;
        all.forecast.seconds += one.forecast.seconds;
        all.forecast.at_most |= one.forecast.at_most;
    }
    if (call->plan->json)
        return cli_print_json(&batch_schema, &all, &call->error);
    for (int i = 0; i < all.experiments.count; i++)
        show(&page, &experiments.at[i], &all.experiments.at[i]);
    eh_say(&page, EH_PARAGRAPH, "In all: %s on this machine.",
           size_words(&page.pool, all.forecast));
    return cli_print_page(&page, &call->error);
}
