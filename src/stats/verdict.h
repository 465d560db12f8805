/* Tests of differences, and what they allow us to say. */
#ifndef EH_STATS_VERDICT_H
#define EH_STATS_VERDICT_H

#include "stats/estimate.h"

#define EH_SHARE_MARGIN 0.01

/* With more of the games unfinished than this, all seats and cards look equal. */
#define EH_MOST_UNFINISHED 0.05

typedef enum { EH_UNDECIDED, EH_EQUIVALENT, EH_HIGHER, EH_LOWER, EH_WITHHELD } eh_verdict;

extern const char *const eh_verdict_names[];

typedef struct eh_test {
    eh_estimate difference;
    double p;      /* two-sided; NaN if it is not defined */
    double margin; /* a difference smaller than this does not matter */

    /* From eh_judge: */
    double p_adjusted;
    eh_verdict verdict;
} eh_test;

/* Of a difference of means, with a t interval. */
eh_test eh_test_of_means(double mean, double se, uint64_t n);

/* Of a difference of shares, which in one game lies within +-bound. The interval and p count
 * z^2 / 2 extra games at each bound, so that a rare difference is not taken for none. */
eh_test eh_test_of_shares(double mean, double se, uint64_t n, double bound);

/* Adjusts a family's p-values by Holm's method, and gives the verdicts. */
void eh_judge(eh_test *const *family, int count);

/* Judged higher or lower. */
bool eh_has_moved(const eh_test *test);

#endif
