#include "stats/verdict.h"

#include "stats/distribution.h"

#include <math.h>
#include <stdlib.h>

const char *const eh_verdict_names[] = {"undecided", "equivalent", "higher", "lower", "withheld"};

eh_test eh_test_of_means(double mean, double se, uint64_t n)
{
    eh_test test = {.difference = eh_estimate_from(mean, se, n), .p = (double)NAN};

    if (se > 0)
        test.p = eh_t_tails(mean / se, (double)(n - 1));
    else if (se == 0) /* every game differs by the same amount: the sign test */
        test.p = mean == 0 ? 1 : pow(0.5, (double)(n - 1));
    return test;
}

eh_test eh_test_of_shares(double mean, double se, uint64_t n, double bound)
{
    double games = (double)n;
    double extra = EH_Z * EH_Z;
    double squares = games * mean * mean + (n > 1 ? se * se * games * (games - 1) : 0);
    double centre = games * mean / (games + extra);
    double variance = (squares + extra * bound * bound) / (games + extra) - centre * centre;
    double error = sqrt(variance / (games + extra));
    eh_estimate difference = {mean, se, centre - EH_Z * error, centre + EH_Z * error, n, false};

    if (!isnan(mean)) {
        difference.low = fmin(mean, fmax(-bound, difference.low));
        difference.high = fmax(mean, fmin(bound, difference.high));
    }
    return (eh_test){difference, eh_normal_tails(centre / error), .margin = EH_SHARE_MARGIN};
}

static int by_p(const void *a, const void *b)
{
    double first = (*(eh_test *const *)a)->p;
    double second = (*(eh_test *const *)b)->p;

    return (first > second) - (first < second);
}

static eh_verdict verdict_of(const eh_test *test)
{
    bool enough = !eh_too_few_games(test->difference);

    if (enough && test->difference.low >= -test->margin && test->difference.high <= test->margin)
        return EH_EQUIVALENT;
    if (test->p_adjusted < EH_ALPHA)
        return test->difference.mean > 0 ? EH_HIGHER : EH_LOWER;
    return EH_UNDECIDED;
}

void eh_judge(eh_test *const *family, int count)
{
    eh_test **sorted = eh_allocate((size_t)count, sizeof(eh_test *));
    int defined = 0;
    double highest = 0;

    for (int i = 0; i < count; i++) {
        family[i]->p_adjusted = (double)NAN;
        if (!isnan(family[i]->p))
            sorted[defined++] = family[i];
    }
    /* Equal p-values get equal adjustments, so their order does not matter. */
    qsort(sorted, (size_t)defined, sizeof(eh_test *), by_p);
    for (int rank = 0; rank < defined; rank++) {
        highest = fmax(highest, fmin(1, sorted[rank]->p * (defined - rank)));
        sorted[rank]->p_adjusted = highest;
    }
    for (int i = 0; i < count; i++)
        family[i]->verdict = verdict_of(family[i]);
    free(sorted);
}

bool eh_has_moved(const eh_test *test)
{
    return test->verdict == EH_HIGHER || test->verdict == EH_LOWER;
}
