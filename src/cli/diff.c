/* diff: balance over time. */
#include "tools/diff/diff.h"

#include "cli/cli.h"
#include "report/report.h"
#include "result/file.h"

static bool print_diff(cli_call *call, json_t *document)
{
    eh_page page = {0};

    eh_put(json_object_get(document, "old"), "file", eh_json_text(call->operands.at[0]));
    eh_put(json_object_get(document, "new"), "file", eh_json_text(call->operands.at[1]));
    if (call->plan->json)
        return cli_print_json(json_incref(document), &call->error);
    eh_report_diff(&page, document);
    return cli_print_page(&page, &call->error);
}

static json_t *read_whole(const char *path, eh_error *error)
{
    json_t *result = eh_result_read(path, error);

    if (!json_object_get(result, "shard"))
        return result;
    json_decref(result);
    eh_error_set(error, EH_BAD_INPUT,
                 "%s: this is only one part of a study; join the parts with `evenhand merge`, and "
                 "give its result",
                 path);
    return NULL;
}

static bool diff(cli_call *call)
{
    if (call->operands.count < 2)
        return EH_REFUSE(&call->error, "name two results, as in `evenhand diff old.json new.json`");

    json_t *before = read_whole(call->operands.at[0], &call->error);
    json_t *after = before ? read_whole(call->operands.at[1], &call->error) : NULL;
    json_t *document = after ? eh_diff(before, after, &call->error) : NULL;
    bool done = document && print_diff(call, document);

    json_decref(document);
    json_decref(before);
    json_decref(after);
    return done;
}

const cli_command cli_diff = {
    .name = "diff",
    .operands = "OLD NEW",
    .most_operands = 2,
    .summary = "See what changed from one result to another.",
    .details = "It lists the rules and card cells that differ, then the figures that moved. Each "
               "result is what a study wrote with --json, or the folder that it filled with --out.",
    .examples = "evenhand diff old.json new.json\n"
                "evenhand diff last-week/ today/ --json",
    .run = diff,
};
