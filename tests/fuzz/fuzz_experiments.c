/* An experiment file, read and then checked as its study would. */
#include "fuzz/fuzz.h"
#include "plan/experiment.h"

void fuzz_one(fuzz_input input)
{
    const char *path = fuzz_save("experiment.yaml", input.text, input.size);
    eh_error error = {0};
    eh_plan *plan = eh_experiment_read(path, eh_study_commands(input.pool), &error);

    if (plan)
        fuzz_open_study(plan);
    else
        require_refusal(&error, path);
    eh_plan_free(plan);
}
