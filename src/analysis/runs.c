#include "analysis/runs.h"

#include "stats/distribution.h"

#include <math.h>

static int runs_of(const eh_job *job, eh_term term)
{
    return job->cells.at[term.cell]->runs;
}

/* The run's mean less the mean of all. NaN if no game of the run has the figure. */
static double deviation(const eh_job *job, eh_term term, int run)
{
    const eh_cell *cell = job->cells.at[term.cell];
    const eh_moments *all = &job->totals.cells[term.cell].moments[term.column];
    const eh_moments *own = all + eh_run_start(cell, run);

    return own->n ? ((double)own->sum / (double)own->n - (double)all->sum / (double)all->n) /
                        cell->figures.list.at[term.column].unit
                  : (double)NAN;
}

/* Of the mean of those terms that have so many runs; *counted is how many runs have them all. */
static double variance_among(const eh_job *job, eh_sum sum, int runs, int *counted)
{
    double total = 0;
    double squares = 0;

    *counted = 0;
    for (int run = 0; run < runs; run++) {
        double value = 0;

        for (int i = 0; i < sum.count; i++)
            if (runs_of(job, sum.terms[i]) == runs)
                value += sum.weights[i] * deviation(job, sum.terms[i], run);
        if (!isnan(value)) {
            total += value;
            squares += value * value;
            ++*counted;
        }
    }
    return fmax(0, squares - total * total / *counted) / *counted / (*counted - 1);
}

typedef struct {
    double se;
    int runs; /* the fewest that it rests on; -1 if no term has any */
} spread;

/* Terms with different numbers of runs count as independent. */
static spread spread_of(const eh_job *job, eh_sum sum)
{
    spread found = {0, -1};
    double variance = 0;

    for (int i = 0; i < sum.count; i++) {
        eh_term term = sum.terms[i];
        int runs = runs_of(job, term);
        int first = 0;
        int counted = 0;

        while (runs_of(job, sum.terms[first]) != runs)
            first++;
        if (!runs) {
            variance +=
                eh_variance(&job->totals.cells[term.cell].moments[term.column]) *
                pow(sum.weights[i] / job->cells.at[term.cell]->figures.list.at[term.column].unit,
                    2);
        } else if (first == i) {
            variance += variance_among(job, sum, runs, &counted);
            found.runs = found.runs < 0 ? counted : EH_MIN(found.runs, counted);
        }
    }
    found.se = sqrt(variance);
    return found;
}

static eh_estimate widened(eh_estimate estimate, spread among, double least, double most)
{
    eh_estimate wide = eh_estimate_from(estimate.mean, among.se, (uint64_t)among.runs);

    if (isnan(wide.low) || isnan(estimate.low)) {
        estimate.low = estimate.high = (double)NAN;
        return estimate;
    }
    estimate.se = fmax(estimate.se, among.se);
    estimate.low = fmin(estimate.low, fmax(wide.low, least));
    estimate.high = fmax(estimate.high, fmin(wide.high, most));
    return estimate;
}

eh_estimate eh_across_runs(const eh_job *job, eh_sum sum, eh_estimate estimate, double least,
                           double most)
{
    spread among = spread_of(job, sum);

    return among.runs < 0 ? estimate : widened(estimate, among, least, most);
}

eh_test eh_test_across_runs(const eh_job *job, eh_sum sum, eh_test test)
{
    spread among = spread_of(job, sum);

    if (among.runs < 0)
        return test;
    test.difference = widened(test.difference, among, -(double)INFINITY, (double)INFINITY);
    if (isnan(test.difference.low))
        test.p = (double)NAN;
    else if (among.se > 0 && !isnan(test.p))
        test.p = fmax(test.p, eh_t_tails(test.difference.mean / among.se, among.runs - 1));
    return test;
}

double eh_runs_covariance(const eh_job *job, eh_term x, eh_term y)
{
    int runs = runs_of(job, x);
    int counted = 0;
    eh_term both[] = {x, y};

    if (!runs || runs != runs_of(job, y))
        return 0;

    double covariance =
        (variance_among(job, (eh_sum){both, (double[]){1, 1}, 2}, runs, &counted) -
         variance_among(job, (eh_sum){both, (double[]){1, -1}, 2}, runs, &counted)) /
        4;

    return counted < 2 ? 0 : covariance * pow(eh_t_critical(EH_ALPHA, counted - 1) / EH_Z, 2);
}

bool eh_job_has_runs(const eh_job *job)
{
    EH_EACH (cell, job->cells)
        if ((*cell)->runs)
            return true;
    return false;
}
