/* The simplest study: one cell, summarised. */
#include "study/study.h"

static bool prepare(eh_inquiry *inquiry, eh_error *error)
{
    const eh_cell *cell = eh_cell_make(inquiry->pool, &inquiry->recipe, error);

    if (cell)
        eh_job_add(inquiry->pool, eh_inquiry_job(inquiry), cell);
    return cell;
}

static bool play(eh_inquiry *inquiry, eh_error *error)
{
    return eh_inquiry_play_all(inquiry, eh_widest_share, error);
}

static void conclude(eh_inquiry *inquiry)
{
    eh_result_add_cell(inquiry, inquiry->jobs.at[0], 0);
}

const eh_study eh_run_study = {"run", "random", prepare, play, conclude, NULL};
