/* Checks every experiment file, then carries each out as a single study would be. */
#include "cli/batch.h"

#include "core/words.h"
#include "plan/experiment.h"

#include <limits.h>
#include <string.h>

static const char *stem_of(eh_pool *pool, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name + strspn(name, "."), '.');

    return eh_format(pool, "%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}

/* The batch's own flags win over a file's keys. */
static bool pass_flags(const eh_plan *batch, cli_experiment *each)
{
    eh_plan *plan = each->call.plan;
    const char *folder = plan->folder;
    bool passed = true;

    plan->folder = NULL;
    EH_EACH (given, batch->given) {
        const eh_key *key = eh_plan_key(plan, "--", given->key, &(eh_error){0});

        if (key && passed)
            passed = eh_plan_give(plan, key, given->value, given->place, &each->call.error);
    }
    plan->folder = folder;
    return passed;
}

/* Not every error has a line to name. */
static bool refuse_file(cli_experiment *each)
{
    eh_error *error = &each->call.error;

    return EH_AT(error, "%s", eh_starts_with(error->message, each->path) ? "" : each->path);
}

static bool check_file(const eh_plan *batch, cli_experiment *each)
{
    cli_call *call = &each->call;

    call->plan = eh_experiment_read(each->path, batch->commands, &call->error);
    if (!call->plan)
        return false;

    bool good = pass_flags(batch, each) &&
                eh_study_open(&each->study, eh_study_named(call->plan->command->name), call->plan,
                              &call->error);

    cli_notes(call->plan);
    return good || refuse_file(each);
}

/* Each file's mistake is shown, so that all can be mended at once. */
static bool check_files(cli_call *call, cli_experiments experiments)
{
    int wrong = 0;

    EH_EACH (each, experiments) {
        if (check_file(call->plan, each))
            continue;
        if (experiments.count == 1) {
            call->error = each->call.error;
            return false;
        }
        cli_message("%s", each->call.error.message);
        wrong++;
    }
    return !wrong ||
           EH_REFUSE(&call->error, "%d of the %d files must be mended; no game was played", wrong,
                     experiments.count);
}

/* Ctrl-C counts most, then a failure, then an unmet expectation. */
static int worse(int a, int b)
{
    if (a == CLI_INTERRUPTED || b == CLI_INTERRUPTED)
        return CLI_INTERRUPTED;
    return a && b ? EH_MIN(a, b) : a + b;
}

static bool announce(cli_call *call, cli_experiments experiments, const cli_experiment *each)
{
    eh_text text = {0};

    if (call->plan->json || each->call.plan->json || experiments.count == 1)
        return true;
    eh_text_add(&text, "%s== %s (%d of %d)\n\n", each > experiments.at ? "\n" : "",
                eh_tidy(&call->plan->pool, each->path), (int)(each - experiments.at) + 1,
                experiments.count);
    return cli_print(&text, &call->error);
}

/* One experiment's failure does not cost the others their night. */
static bool play_all(cli_call *call, cli_experiments experiments)
{
    EH_EACH (each, experiments) {
        if (!announce(call, experiments, each))
            return false;
        each->call.silent = call->plan->json;
        if (!cli_carry_out(&each->call, &each->study)) {
            cli_message("%s: %s", each->path, each->call.error.message);
            each->call.status = worse(each->call.status, (int)each->call.error.status);
        }
        if (each->call.status == CLI_UNMET && experiments.count > 1)
            cli_message("%s: not every expectation is shown to hold", each->path);
        cli_notes(each->call.plan);
        call->status = worse(call->status, each->call.status);
        if (call->status == CLI_INTERRUPTED)
            break;
    }
    return true;
}

typedef struct {
    const char *file;
    const eh_result *result;
} listed_result;

typedef struct {
    int format;
    EH_LIST(listed_result) experiments;
} batch_result;

static const eh_schema listed_schema = {
    EH_OBJECT(listed_result, EH_FIELD(listed_result, file),
              EH_NULLABLE_AS(listed_result, result, &eh_any_result_schema))};

static const eh_schema batch_schema = {
    EH_OBJECT(batch_result, EH_FIELD(batch_result, format),
              EH_FIELD_AS(batch_result, experiments, EH_LIST_OF(&listed_schema)))};

static bool print_results(cli_call *call, cli_experiments experiments)
{
    batch_result all = {.format = EH_RESULT_FORMAT};

    EH_EACH (each, experiments)
        EH_PUSH(&call->plan->pool, all.experiments,
                (listed_result){each->path, each->study.result});
    return cli_print_json(&batch_schema, &all, &call->error);
}

static bool carry_out(cli_call *call, cli_experiments experiments, eh_lock *lock)
{
    if (!check_files(call, experiments))
        return false;
    EH_EACH (each, experiments)
        if (!cli_enlist(&each->study, &call->error))
            return EH_AT(&call->error, "%s", each->path);
    if (cli_follows())
        return call->plan->dry_run || play_all(call, experiments);
    if (!cli_place_batch(call, experiments))
        return false;
    if (call->plan->dry_run && call->plan->shard.count)
        cli_message("the estimate is for all the shards together");
    if (call->plan->dry_run)
        return cli_dry_run(call, experiments);
    if (!cli_prepare_batch(call, experiments, lock) || !play_all(call, experiments))
        return false;

    bool indexed = cli_index_batch(call, experiments);

    return (!call->plan->json || print_results(call, experiments)) && indexed;
}

static bool run(cli_call *call)
{
    eh_pool *pool = &call->plan->pool;
    cli_experiments experiments = {0};

    if (!call->operands.count)
        return EH_REFUSE(&call->error, "name the experiment files, as in `evenhand batch *.yaml`");
    EH_EACH (path, call->operands)
        EH_PUSH(pool, experiments, (cli_experiment){.path = *path, .name = stem_of(pool, *path)});

    eh_lock lock = {0};
    bool done = carry_out(call, experiments, &lock);

    eh_unlock(&lock);

    EH_EACH (each, experiments) {
        eh_study_close(&each->study);
        eh_plan_free(each->call.plan);
    }
    return done;
}

const cli_command cli_batch = {
    .usage =
        {
            .name = "batch",
            .operands = "FILE...",
            .most_operands = INT_MAX,
            .summary = "Run the studies in experiment files.",
            .details =
                "Each YAML file holds one study, with the keys `study` and `game`, and that "
                "study's "
                "long flags as further keys. Paths in a file are relative to it. All files are "
                "checked before the first game. With --out, each gets a folder named after it.",
            .examples = "evenhand batch specials.yaml\n"
                        "evenhand batch experiments/*.yaml --dry-run\n"
                        "evenhand batch experiments/*.yaml --out results/",
            .keys = "dry-run threads kernel shard out resume plots detail json",
        },
    .run = run,
};
