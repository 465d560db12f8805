#include "cli/cli.h"
#include "tools/replay/match.h"
#include "tools/replay/report.h"

static bool run(cli_call *call)
{
    eh_plan *plan = call->plan;
    eh_page page = {0};
    eh_error failure = {0};
    const eh_cell *cell = eh_replay_cell(plan, &call->error);

    if (!cell || !cli_train_for(call, &cell, 1))
        return false;

    /* The moves that led to a failure are just what its author needs to see. */
    const eh_replay *replay = eh_replay_game(&plan->pool, cell, plan->seed, plan->index, &failure);
    bool printed = true;

    if (replay && plan->json) {
        printed = cli_print_json(&eh_replay_schema, replay, &call->error);
    } else if (replay) {
        eh_report_replay(&page, replay, cell->game->title, cell->game->score_label);
        printed = cli_print_page(&page, &call->error);
    }

    if (failure.status)
        call->error = failure;
    return printed && !failure.status;
}

const cli_command cli_replay = {
    .usage =
        {
            .name = "replay",
            .operands = "GAME",
            .summary = "Show one game of a run, move by move.",
            .details =
                "Give it the run's flags; those that do not change a game are ignored. It shows "
                "every hidden card.",
            .examples = "evenhand replay dogs --seed 1 --index 4711\n"
                        "evenhand replay battlefield --agents blocker,greedy --index 3 --json",
            .keys = "game agents players deck set seats roles seed deal-seed hold index json",
            /* So that a run's own flags can be handed over as they are. */
            .idle_keys = EH_PLANNED_KEYS,
        },
    .run = run,
};
