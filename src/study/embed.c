/* The public face of studies. */
#include "study/study.h"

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
    eh_inquiry inquiry;
    bool done = eh_inquiry_open(&inquiry, plan, error) && eh_inquiry_finish(&inquiry, error);

    if (done)
        eh_json_print(json, inquiry.result);
    eh_inquiry_close(&inquiry);
    return done;
}
