#include "tools/check/check.h"
#include "cli/cli.h"
#include "plan/readers.h"
#include "tools/check/report.h"

static bool run(cli_call *call)
{
    eh_page page = {0};
    eh_runner runner;
    eh_check_result result;

    cli_open_runner(call->plan, &runner);

    bool done = eh_check(call->plan, &runner, &result, &call->error);

    cli_unwatch(&runner);
    if (!done)
        return false;
    if (!result.sound)
        call->status = EH_BAD_INPUT;
    if (call->plan->json)
        return cli_print_json(&eh_check_schema, &result, &call->error);
    eh_report_check(&page, &result);
    return cli_print_page(&page, &call->error);
}

static const eh_key keys[] = {
    {"games", "N", 0, eh_take_games,
     "Games for each set of rules and each line-up. Default: as many as take a few seconds in "
     "all."},
};

const cli_command cli_check = {
    .usage =
        {
            .name = "check",
            .operands = "GAME",
            .summary = "Look for faults in a game before trusting its numbers.",
            .details =
                "It plays every player count, and each switch and choice of each rule. It finds a "
                "game that never ends, offers no choice, is not repeatable, leaks a hidden card or "
                "never reads a rule, and then exits with 2.",
            .examples = "evenhand check mygame/game.lua\n"
                        "evenhand check mygame/game.lua --players 4 --agents mine.lua --games 200",
            .keys = "game agents players deck set games seed json",
            EH_OWN_KEYS(keys),
        },
    .run = run,
};
