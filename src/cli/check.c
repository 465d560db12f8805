#include "tools/check/check.h"
#include "cli/cli.h"
#include "tools/check/report.h"

static bool run(cli_call *call)
{
    eh_page page = {0};
    eh_runner runner;

    cli_open_runner(call->plan, &runner);

    json_t *check = eh_check(call->plan, &runner, &call->error);

    cli_unwatch(&runner);

    if (!check)
        return false;
    if (!json_is_true(json_object_get(check, "sound")))
        call->status = EH_BAD_INPUT;
    if (call->plan->json)
        return cli_print_json(check, &call->error);
    eh_report_check(&page, check);
    json_decref(check);
    return cli_print_page(&page, &call->error);
}

const cli_command cli_check = {
    .name = "check",
    .operands = "GAME",
    .summary = "Look for faults in a game before trusting its numbers.",
    .details = "It plays every player count, and each switch and choice of each rule. It finds a "
               "game that never ends, offers no choice, is not repeatable, leaks a hidden card or "
               "never reads a rule, and then exits with 2.",
    .examples = "evenhand check mygame/game.lua\n"
                "evenhand check mygame/game.lua --players 4 --agents mine.lua --games 200",
    .run = run,
};
