/* The public face of studies. */
#include "harness/study.h"

const char *eh_version(void)
{
    return EH_VERSION;
}

bool eh_plan_set(eh_plan *plan, const char *key, const char *value, eh_error *error)
{
    const eh_key *found = eh_plan_key(plan, "", key, error);

    return found && eh_plan_give(plan, found, value, key, error);
}

bool eh_plan_run(eh_plan *plan, eh_text *json, eh_error *error)
{
    eh_study study;
    bool done = eh_study_open(&study, plan, error) && eh_study_finish(&study, error);

    if (done)
        eh_json_print(json, study.result);
    eh_study_close(&study);
    return done;
}
