#include "analysis/contrast.h"

#include <math.h>
#include <stdlib.h>

static const eh_figure *term_figure(const eh_job *job, eh_term term)
{
    return &job->cells.at[term.cell]->figures.list.at[term.column];
}

const eh_moments *eh_term_moments(const eh_job *job, eh_term term)
{
    return &job->totals.cells[term.cell].moments[term.column];
}

eh_estimate eh_term_estimate(const eh_job *job, eh_term term)
{
    const eh_figure *figure = term_figure(job, term);

    eh_sum alone = {&term, (double[]){1}, 1};

    if (figure->share)
        return eh_across_runs(job, alone,
                              eh_share_estimate(eh_term_moments(job, term), figure->unit), 0, 1);
    return eh_across_runs(job, alone, eh_mean_estimate(eh_term_moments(job, term), figure->unit),
                          -(double)INFINITY, (double)INFINITY);
}

static int compare_terms(eh_term a, eh_term b)
{
    return a.cell != b.cell ? a.cell - b.cell : a.column - b.column;
}

static int compare_pairs(const void *first, const void *second)
{
    const eh_pair *a = first;
    const eh_pair *b = second;
    int order = compare_terms(a->y, b->y);

    return order ? order : compare_terms(a->x, b->x);
}

static eh_pair pair_of(eh_term a, eh_term b)
{
    return compare_terms(a, b) < 0 ? (eh_pair){a, b} : (eh_pair){b, a};
}

void eh_ask_pairs(eh_pool *pool, eh_job *job, const eh_term *terms, int count)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (compare_terms(terms[i], terms[j]) != 0)
                EH_PUSH(pool, job->pairs, pair_of(terms[i], terms[j]));
}

void eh_sort_pairs(eh_job *job)
{
    int kept = 0;

    if (!job->pairs.count)
        return;
    qsort(job->pairs.at, (size_t)job->pairs.count, sizeof(eh_pair), compare_pairs);
    EH_EACH (pair, job->pairs)
        if (!kept || compare_pairs(pair, &job->pairs.at[kept - 1]) != 0)
            job->pairs.at[kept++] = *pair;
    job->pairs.count = kept;
}

static eh_products products_of(const eh_job *job, eh_term x, eh_term y)
{
    const eh_moments *own = eh_term_moments(job, x);
    eh_pair wanted = pair_of(x, y);

    if (compare_terms(x, y) == 0)
        return (eh_products){own->n, 0, own->sum, own->sum, own->squares};

    const eh_pair *found =
        bsearch(&wanted, job->pairs.at, (size_t)job->pairs.count, sizeof wanted, compare_pairs);

    if (!found)
        abort(); /* the study never asked for this pair, and a guess would be a wrong number */

    eh_products sums = job->totals.pairs[found - job->pairs.at];

    return compare_terms(x, y) < 0 ? sums
                                   : (eh_products){sums.n, sums.unequal, sums.y, sums.x, sums.xy};
}

eh_estimate eh_term_ratio(const eh_job *job, eh_term x, eh_term y)
{
    eh_products xy = products_of(job, x, y);

    eh_estimate ratio = eh_ratio_estimate(eh_term_moments(job, x), term_figure(job, x)->unit,
                                          eh_term_moments(job, y), term_figure(job, y)->unit, &xy);
    double below = eh_term_estimate(job, y).mean;

    return eh_across_runs(
        job, (eh_sum){(eh_term[]){x, y}, (double[]){1 / below, -ratio.mean / below}, 2}, ratio,
        -(double)INFINITY, (double)INFINITY);
}

double eh_term_covariance(const eh_job *job, eh_term x, eh_term y)
{
    eh_products sums = products_of(job, x, y);

    return eh_covariance(eh_term_moments(job, x), eh_term_moments(job, y), &sums) /
           ((double)term_figure(job, x)->unit * term_figure(job, y)->unit);
}

double eh_contrast_se(const eh_job *job, const eh_term *terms, const double *weights, int count)
{
    double variance = 0;
    double size = 0;

    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            double part = weights[i] * weights[j] * eh_term_covariance(job, terms[i], terms[j]);

            variance += part;
            size += fabs(part);
        }
    }
    /* Where the parts cancel, all that is left is rounding. */
    return variance < 1e-15 * size ? 0 : sqrt(variance);
}

eh_test eh_test_of_sum(const eh_job *job, eh_sum sum, double mean, uint64_t n, double bound)
{
    double se = eh_contrast_se(job, sum.terms, sum.weights, sum.count);

    return eh_test_across_runs(job, sum, eh_test_of_shares(mean, se, n, bound));
}

/* Exact where both rest on the same games, so that equal sums differ by exactly 0. */
static double mean_difference(const eh_job *job, eh_term x, eh_term y)
{
    const eh_moments *a = eh_term_moments(job, x);
    const eh_moments *b = eh_term_moments(job, y);
    int unit = term_figure(job, x)->unit;

    if (a->n && a->n == b->n && unit == term_figure(job, y)->unit)
        return (double)(a->sum - b->sum) / (double)a->n / unit;
    return eh_term_estimate(job, x).mean - eh_term_estimate(job, y).mean;
}

eh_test eh_term_difference(const eh_job *job, eh_term x, eh_term y)
{
    const eh_moments *a = eh_term_moments(job, x);
    const eh_moments *b = eh_term_moments(job, y);
    eh_products both = products_of(job, x, y);
    uint64_t n = EH_MIN(a->n, b->n);
    double mean = mean_difference(job, x, y);
    eh_sum sum = {(eh_term[]){x, y}, (double[]){1, -1}, 2};

    if (term_figure(job, y)->share)
        return eh_test_of_sum(job, sum, mean, n, 1);

    double se = eh_contrast_se(job, sum.terms, sum.weights, sum.count);
    eh_test test = eh_test_across_runs(job, sum, eh_test_of_means(mean, se, n));

    test.difference.rough = both.unequal + (a->n - both.n) + (b->n - both.n) < EH_ROUGH_BELOW;
    test.margin = eh_spread(b, term_figure(job, y)->unit) / 10;
    return test;
}

eh_test eh_above_average(const eh_job *job, const eh_term *shares, int count, int which)
{
    double *weights = eh_allocate((size_t)count, sizeof *weights);
    uint64_t n = eh_term_moments(job, shares[which])->n;
    double mean = 0;

    for (int i = 0; i < count; i++) {
        weights[i] = (i == which) - 1.0 / count;
        mean += mean_difference(job, shares[which], shares[i]) / count;
    }

    eh_test test = eh_test_of_sum(job, (eh_sum){shares, weights, count}, mean, n, 1 - 1.0 / count);

    free(weights);
    return test;
}
