/* Estimates with 95% intervals, from exact sums. docs/statistics.md gives the methods. */
#ifndef EH_STATS_ESTIMATE_H
#define EH_STATS_ESTIMATE_H

#include "stats/moments.h"

#include <math.h>

/* A mean or ratio that rests on fewer non-zero games than this is rough. */
enum { EH_ROUGH_BELOW = 200 };

/* A number that is not defined is NaN. */
typedef struct eh_estimate {
    double mean, se, low, high;
    uint64_t n;
    bool rough;
} eh_estimate;

#define EH_NO_ESTIMATE ((eh_estimate){(double)NAN, (double)NAN, (double)NAN, (double)NAN, 0, false})

/* `unit` is what the sums hold for a value of 1. */
eh_estimate eh_share_estimate(const eh_moments *moments, int unit);
eh_estimate eh_mean_estimate(const eh_moments *moments, int unit);

/* The sum of x over the sum of y, for figures that no game leaves out. */
eh_estimate eh_ratio_estimate(const eh_moments *x, int x_unit, const eh_moments *y, int y_unit,
                              const eh_products *xy);

/* For a ratio between 0 and 1 that so many games have a part in. Where they show no spread at all,
 * the delta method gives no width, and Wilson's interval stands in. */
eh_estimate eh_as_rate(eh_estimate ratio, uint64_t games);

/* The covariance of the means of x and y, in the sums' units; NaN under two games. */
double eh_covariance(const eh_moments *x, const eh_moments *y, const eh_products *xy);
double eh_variance(const eh_moments *x);

/* The standard deviation of single games. */
double eh_spread(const eh_moments *moments, int unit);

/* The longer arm of the interval; infinite if it is not defined. */
double eh_half_width(eh_estimate estimate);

/* With a t interval. */
eh_estimate eh_estimate_from(double mean, double se, uint64_t n);

/* The same estimate seen from the other side, and from the side on which its mean is positive. */
eh_estimate eh_negated(eh_estimate estimate);
eh_estimate eh_magnitude(eh_estimate estimate);

/* A few games that happen to agree are no evidence that all do. */
bool eh_too_few_games(eh_estimate estimate);

typedef enum { EH_SIDE_UNSURE, EH_SIDE_WITHIN, EH_SIDE_ABOVE, EH_SIDE_BELOW } eh_side;

/* Where the whole interval lies, against a range that includes its ends. */
eh_side eh_side_of(eh_estimate estimate, double low, double high);

#endif
