#include "tools/bench/bench.h"
#include "cli/cli.h"
#include "report/phrase.h"

static void add_searches(eh_page *page, const json_t *rows)
{
    eh_part *grid = NULL;
    size_t index = 0;
    json_t *row = NULL;

    json_array_foreach (rows, index, row) {
        if (!json_object_get(row, "simulations_per_second"))
            continue;
        if (!grid) {
            eh_say(page, EH_TITLE, "Simulations a second in the search for a game's first choice");
            grid = eh_grid(page, "lllr", "Game|Agents|Kernel|Simulations/s");
        }
        EH_ROW(page, grid, eh_text_at(row, "game"), eh_text_at(row, "agents"),
               eh_text_at(row, "kernel"),
               eh_grouped(&page->pool, (uint64_t)eh_number_at(row, "simulations_per_second")));
    }
}

static bool run(cli_call *call)
{
    eh_runner runner;

    cli_open_runner(call->plan, &runner);

    json_t *bench = eh_bench(call->plan, &runner, &call->error);
    eh_page page = {0};
    size_t index = 0;
    json_t *row = NULL;

    cli_unwatch(&runner);
    if (!bench)
        return false;
    if (call->plan->json)
        return cli_print_json(bench, &call->error);
    eh_say(&page, EH_TITLE, "Games a second on one thread, with all figures tallied");

    eh_part *grid = eh_grid(&page, "lllrrl", "Game|Agents|Kernel|Games/s|x plain|Signature");

    json_array_foreach (json_object_get(bench, "rows"), index, row) {
        double speed = eh_number_at(row, "games_per_second");

        EH_ROW(&page, grid, eh_text_at(row, "game"), eh_text_at(row, "agents"),
               eh_text_at(row, "kernel"),
               speed < 100 ? eh_rate_words(&page.pool, speed)
                           : eh_grouped(&page.pool, (uint64_t)speed),
               eh_format(&page.pool, "%.*f", eh_number_at(row, "times_plain") < 0.1 ? 3 : 2,
                         eh_number_at(row, "times_plain")),
               eh_text_at(row, "signature"));
    }
    add_searches(&page, json_object_get(bench, "rows"));
    eh_say(&page, EH_PARAGRAPH, "Signature: %s", eh_text_at(bench, "signature"));
    json_decref(bench);
    return cli_print_page(&page, &call->error);
}

const cli_command cli_bench = {
    .name = "bench",
    .operands = "[GAME]",
    .summary = "Time each game, agent and kernel beside the plain loop.",
    .details = "The signature is a fingerprint of the first games' records. It is the same for "
               "every kernel and machine, and changes only when play does.",
    .examples = "evenhand bench\n"
                "evenhand bench dogs --agents random --players 4 --seconds 1",
    .run = run,
};
