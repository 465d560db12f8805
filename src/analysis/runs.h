/* Where a cell's agents come in several versions, such as trainings, more games say nothing about
 * the next version. These widen what the games give to what the spread between the versions allows.
 * Each is of a weighted sum of figures, and changes nothing where no cell has runs. */
#ifndef EH_ANALYSIS_RUNS_H
#define EH_ANALYSIS_RUNS_H

#include "engine/job.h"
#include "stats/verdict.h"

typedef struct eh_sum {
    const eh_term *terms;
    const double *weights;
    int count;
} eh_sum;

/* The interval stays within `least` and `most`. */
eh_estimate eh_across_runs(const eh_job *job, eh_sum sum, eh_estimate estimate, double least,
                           double most);

eh_test eh_test_across_runs(const eh_job *job, eh_sum sum, eh_test test);

/* What to add to the covariance of two means, for a normal interval to be wide enough. */
double eh_runs_covariance(const eh_job *job, eh_term x, eh_term y);

/* Whether any of its cells has runs, so that no number of games need reach a precision. */
bool eh_job_has_runs(const eh_job *job);

#endif
