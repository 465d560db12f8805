/* merge: one result from the parts that --shard played. */
#include "tools/merge/merge.h"
#include "cli/cli.h"
#include "files/file.h"

#include <limits.h>

static bool merge(cli_call *call)
{
    const eh_result *result =
        eh_merge(&call->plan->pool, call->operands, &call->plan->notes, &call->error);
    eh_strings parts = {0};

    EH_EACH (operand, call->operands) {
        EH_PUSH(&call->plan->pool, parts, *operand);
        EH_PUSH(&call->plan->pool, parts, eh_path_in(&call->plan->pool, *operand, "result.json"));
    }

    bool done = result && cli_prepare_out(call, eh_study_named(result->study)->reporter, parts) &&
                cli_deliver(call, result);

    if (done)
        cli_note_unmet(call, result);

    return done;
}

const cli_command cli_merge = {
    .usage =
        {
            .name = "merge",
            .operands = "PART...",
            .most_operands = INT_MAX,
            .summary = "Join the parts of a study that was played with --shard.",
            .details =
                "Each PART is what one shard wrote with --json, or the folder that it filled with "
                "--out, in any order. The result is the one that a single run gives, and --expect "
                "is judged now. Deck files are not needed, but scripts and plug-ins must be where "
                "they were, unchanged.",
            .examples = "evenhand merge part*.json\n"
                        "evenhand merge parts/* --out whole/",
            .keys = "out plots detail json",
        },
    .run = merge,
};
