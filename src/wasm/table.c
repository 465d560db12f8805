/* The page's `play` and `replay`: each step is a line of JSON, which the page answers. */
#include "cli/cli.h"
#include "formats/json.h"
#include "tools/table/playing.h"
#include "tools/table/watching.h"
#include "wasm/host.h"

#include <stdlib.h>

/* Releases the pool. */
static bool print_step(eh_pool *pool, const eh_table_step *step, eh_error *error)
{
    json_t *json = eh_to_json(&eh_table_step_schema, step);
    char *line = eh_required(json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(15)));
    eh_text text = {0};

    eh_text_add(&text, "%s\n", line);
    free(line);
    json_decref(json);
    eh_pool_free(pool);
    return cli_print(&text, error);
}

/* One of the two games is NULL. */
static bool converse(eh_playing *played, eh_watching *watched, eh_error *error)
{
    eh_text line = {0};

    for (;; eh_text_clear(&line)) {
        eh_pool pool = {0};
        eh_table_step step =
            played ? eh_playing_step(&pool, played) : eh_watching_step(&pool, watched);

        if (!print_step(&pool, &step, error) || (!step.busy && !wasm_read_line(&line)))
            break;

        const char *order = eh_text_string(&line);

        if (!step.busy &&
            !(played ? eh_playing_obey(played, order) : eh_watching_obey(watched, order))) {
            eh_error_set(error, EH_BAD_INPUT, "\"%.60s\" cannot be done now", order);
            break;
        }
    }
    eh_text_free(&line);
    return !error->status;
}

static bool play(cli_call *call)
{
    const eh_cell *cells[2];
    eh_playing game;

    if (!eh_sitting_cells(call->plan, &cells[0], &cells[1], &call->error) ||
        !cli_train_for(call, cells, 2))
        return false;

    bool done = eh_playing_open(&game, cells[0], cells[1], call->plan->seed, &call->error) &&
                converse(&game, NULL, &call->error);

    eh_playing_close(&game);
    return done;
}

static bool watch(cli_call *call)
{
    const eh_cell *cell = eh_replay_cell(call->plan, &call->error);
    eh_watching game;

    if (!cell || !cli_train_for(call, &cell, 1))
        return false;

    bool done = eh_watching_open(&game, cell, call->plan->seed, call->plan->index, &call->error) &&
                converse(NULL, &game, &call->error);

    eh_watching_close(&game);
    return done;
}

static bool run(cli_call *call)
{
    return eh_plan_has(call->plan, "replay") ? watch(call) : play(call);
}

static bool take_switch(eh_plan *plan, eh_change *given, eh_error *error)
{
    (void)plan, (void)given, (void)error;
    return true;
}

static const eh_key keys[] = {
    {"replay", NULL, 0, take_switch, "Show the game that `replay` would, in place of playing one."},
};

const cli_command wasm_table = {
    .usage =
        {
            .name = "table",
            .operands = "GAME",
            .summary = "Play or replay a game for the page to draw.",
            .details = "It takes the flags of `play`, or with --replay those of `replay`.",
            .examples = "evenhand table dogs --agents human,blocker\n"
                        "evenhand table --replay dogs --index 4711",
            .keys =
                "game agents players deck set seats roles seed deal-seed hold index hint replay",
            .idle_keys = EH_PLANNED_KEYS,
            EH_OWN_KEYS(keys),
        },
    .run = run,
};

const cli_command *cli_extra_command(void)
{
    return &wasm_table;
}
