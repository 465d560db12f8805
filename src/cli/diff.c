/* diff: balance over time. */
#include "tools/diff/diff.h"
#include "cli/cli.h"
#include "files/out_folder.h"
#include "plan/readers.h"
#include "report/folder.h"
#include "tools/diff/report.h"

static bool read_side(cli_call *call, int operand, eh_diff_side *side)
{
    side->file = call->operands.at[operand];
    side->result = eh_study_result_read(&call->plan->pool, side->file, &call->error);
    return side->result &&
           (!side->result->shard ||
            EH_REFUSE(&call->error,
                      "%s: this is only one part of a study; join the parts with `evenhand merge`, "
                      "and give its result",
                      side->file));
}

static bool write_page(const char *folder, const eh_diff *found, eh_error *error)
{
    eh_page page = {0};

    if (!eh_out_folder_prepare(folder, error))
        return false;
    eh_report_diff(&page, found);
    return eh_folder_page(folder, "diff", &page, error);
}

static bool diff(cli_call *call)
{
    if (call->operands.count < 2)
        return EH_REFUSE(&call->error, "name two results, as in `evenhand diff old.json new.json`");

    eh_diff_side old;
    eh_diff_side new;
    eh_diff found;
    eh_page page = {0};

    if (!read_side(call, 0, &old) || !read_side(call, 1, &new) ||
        !eh_diff_results(&call->plan->pool, old, new, &found, &call->error))
        return false;
    if (call->plan->out && !write_page(call->plan->out, &found, &call->error))
        return false;
    if (call->plan->json)
        return cli_print_json(&eh_diff_schema, &found, &call->error);
    eh_report_diff(&page, &found);
    return cli_print_page(&page, &call->error);
}

static const eh_key keys[] = {
    {"out", "DIR", EH_KEY_LOCAL, eh_take_out,
     "Also write it as a page, diff.html, in this folder."},
};

const cli_command cli_diff = {
    .usage =
        {
            .name = "diff",
            .operands = "OLD NEW",
            .most_operands = 2,
            .summary = "See what changed from one result to another.",
            .details =
                "It lists the rules and cards that differ, then the figures that moved. Each "
                "result is what a study wrote with --json, or the folder that it filled with "
                "--out.",
            .examples = "evenhand diff old.json new.json\n"
                        "evenhand diff last-week/ today/ --json",
            .keys = "out json",
            EH_OWN_KEYS(keys),
        },
    .run = diff,
};
