/* The public face of studies. */
#include "studies/table.h"

const char *eh_version(void)
{
    return EH_VERSION;
}

eh_plan *eh_plan_start(const char *command)
{
    const eh_study_kind *study = eh_study_named(command);
    eh_pool pool = {0};
    eh_plan *plan = eh_plan_new(eh_study_commands(&pool));
    eh_command *unknown = EH_NEW(&plan->pool, eh_command, 1);

    /* It fails only when it is run, since no error can be returned here. */
    *unknown = *plan->commands.at[0];
    unknown->name = eh_copy(&plan->pool, command);
    eh_plan_choose(plan, study ? study->command : unknown);
    eh_pool_free(&pool);
    return plan;
}

bool eh_plan_set(eh_plan *plan, const char *key, const char *value, eh_error *error)
{
    const eh_key *found = eh_plan_key(plan, "", key, error);

    return found && eh_plan_give(plan, found, value, key, error);
}

bool eh_plan_run(eh_plan *plan, eh_text *json, eh_error *error)
{
    eh_study study;
    bool done = eh_study_open(&study, eh_study_named(plan->command->name), plan, error) &&
                eh_study_finish(&study, error);

    if (done)
        eh_result_print(json, study.result);
    eh_study_close(&study);
    return done;
}
