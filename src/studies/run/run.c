/* The simplest study: one cell, summarised. */
#include "harness/study.h"

static bool prepare(eh_study *study, eh_error *error)
{
    const eh_cell *cell = eh_cell_make(study->pool, &study->recipe, error);

    if (cell)
        eh_job_add(study->pool, eh_study_job(study), cell);
    return cell;
}

static bool play(eh_study *study, eh_error *error)
{
    return eh_study_play_all(study, eh_widest_share, error);
}

static void conclude(eh_study *study)
{
    eh_result_add_cell(study, study->jobs.at[0], 0);
}

const eh_study_kind eh_run_study = {"run", "random", prepare, play, conclude, NULL};
