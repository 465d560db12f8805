/* report: everything that a study shows, from its stored result. */

#include "cli/cli.h"

static bool report(cli_call *call)
{
    if (!call->operands.count)
        return EH_REFUSE(&call->error, "name a result, as in `evenhand report result.json`");

    const char *path = call->operands.at[0];
    const eh_result *result = eh_study_result_read(&call->plan->pool, path, &call->error);
    bool done = result != NULL;

    if (done && !eh_study_named(result->study))
        done = EH_REFUSE(&call->error,
                         "%s: this version knows no study \"%.100s\"; use the Evenhand that wrote "
                         "the result",
                         path, result->study);
    return done &&
           cli_prepare_out(call, eh_study_named(result->study)->reporter, (eh_strings){0}) &&
           cli_deliver(call, result);
}

const cli_command cli_report = {
    .usage =
        {
            .name = "report",
            .operands = "RESULT",
            .most_operands = 1,
            .summary = "Make the tables, plots and page again from a result.",
            .details = "RESULT is what a study wrote with --json, or the folder that it filled "
                       "with --out. "
                       "No game is played, and no other file is needed.",
            .examples = "evenhand report result.json\n"
                        "evenhand report result.json --out report/ --plots png,pdf",
            .keys = "out plots detail",
        },
    .run = report,
};
