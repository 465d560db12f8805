/* Where the experiments of a batch write: no two in one place, and all checked before any game. */
#include "cli/batch.h"
#include "files/file.h"
#include "files/out_folder.h"
#include "harness/checkpointer.h"
#include "harness/inputs.h"
#include "report/folder.h"

#include <strings.h>
#include <sys/stat.h>

/* Letter case is ignored, as it is by many disks that the results may be copied to. */
static bool same_path(const char *a, const char *b)
{
    return a && b && strcasecmp(a, b) == 0;
}

static bool check_name(const cli_experiment *each, eh_error *error)
{
    return (!same_path(each->name, "index.html") && !same_path(each->name, "history")) ||
           EH_REFUSE(error, "%s: the batch's folder needs the name %s for itself; rename the file",
                     each->path, each->name);
}

bool cli_place_batch(cli_call *call, cli_experiments experiments)
{
    const char *out = call->plan->out;

    EH_EACH (each, experiments) {
        eh_plan *plan = each->call.plan;

        if (call->plan->shard.count && (plan->records || (plan->out && !out)))
            return EH_REFUSE(&call->error, "%s: every shard would write to %s; %s", each->path,
                             plan->records ? plan->records : plan->out,
                             plan->records ? "remove the key records" : "give each its own --out");
        if (out && !check_name(each, &call->error))
            return false;
        if (out)
            plan->out = eh_path_in(&plan->pool, out, each->name);
        for (const cli_experiment *earlier = experiments.at; earlier < each; earlier++) {
            const eh_plan *other = earlier->call.plan;
            bool folders = same_path(plan->out, other->out);

            if (folders || same_path(plan->records, other->records))
                return EH_REFUSE(&call->error, "%s and %s would both write to %s; %s",
                                 earlier->path, each->path, folders ? plan->out : plan->records,
                                 folders && out ? "rename one file" : "change one");
        }
    }
    return true;
}

/* To open a pipe just for a trial would end it for its reader. */
static bool can_record(eh_plan *plan, eh_error *error)
{
    struct stat status;
    eh_file file;

    if (!plan->records || (stat(plan->records, &status) == 0 && S_ISFIFO(status.st_mode)))
        return true;
    if (!eh_file_open(&plan->pool, plan->records, &file, error))
        return false;
    eh_file_discard(&file);
    return true;
}

bool cli_prepare_batch(cli_call *call, cli_experiments experiments, eh_lock *lock)
{
    const char *out = call->plan->out;

    eh_strings inputs = {0};

    EH_EACH (each, experiments)
        eh_list_inputs(&each->study, &call->plan->pool, &inputs);
    if (out && (!eh_out_folder_prepare(out, &call->error) ||
                !eh_lock_folder(&call->plan->pool, out, lock, &call->error)))
        return false;
    EH_EACH (each, experiments) {
        if (!cli_prepare_out(&each->call, each->study.kind->reporter, inputs) ||
            !can_record(each->call.plan, &each->call.error) ||
            (each->call.plan->out && !eh_checkpointer_check(&each->study, &each->call.error))) {
            call->error = each->call.error;
            return EH_AT(&call->error, "%s", each->path);
        }
    }
    return true;
}

bool cli_index_batch(cli_call *call, cli_experiments experiments)
{
    eh_index_entry *entries = EH_NEW(&call->plan->pool, eh_index_entry, experiments.count);

    for (int i = 0; i < experiments.count; i++) {
        const cli_experiment *each = &experiments.at[i];
        const eh_error *error = &each->call.error;

        entries[i] = (eh_index_entry){
            each->name, error->status ? NULL : each->study.result, each->study.kind->reporter,
            error->status ? error->message : "the batch was stopped first"};
    }
    return !call->plan->out ||
           eh_folder_index(call->plan->out, entries, experiments.count, &call->error);
}
