#include "tools/bench/bench.h"
#include "cli/cli.h"
#include "tools/bench/report.h"

static bool run(cli_call *call)
{
    eh_page page = {0};
    eh_runner runner;
    eh_bench_result result;

    cli_open_runner(call->plan, &runner);

    bool done = eh_bench(call->plan, &runner, &result, &call->error);

    cli_unwatch(&runner);
    if (!done)
        return false;
    if (call->plan->json)
        return cli_print_json(&eh_bench_schema, &result, &call->error);
    eh_report_bench(&page, &result);
    return cli_print_page(&page, &call->error);
}

const cli_command cli_bench = {
    .usage =
        {
            .name = "bench",
            .operands = "[GAME]",
            .summary = "Time each game, agent and kernel beside the plain loop.",
            .details =
                "The signature is a fingerprint of the first games' records. It is the same for "
                "every kernel and machine, and changes only when play does.",
            .examples = "evenhand bench\n"
                        "evenhand bench dogs --agents random --players 4 --seconds 1",
            .keys = "game agents players deck set seconds json",
        },
    .run = run,
};
