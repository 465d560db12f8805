#include "stats/estimate.h"

#include "stats/distribution.h"

#include <math.h>

static double mean_of(const eh_moments *moments)
{
    return moments->n ? (double)moments->sum / (double)moments->n : (double)NAN;
}

double eh_covariance(const eh_moments *x, const eh_moments *y, const eh_products *xy)
{
    if (x->n < 2 || y->n < 2)
        return (double)NAN;

    /* Centre on whole numbers first, exactly, so that doubles never subtract huge sums. */
    eh_wide x_centre = x->sum / x->n;
    eh_wide y_centre = y->sum / y->n;
    double x_rest = (double)(x->sum % x->n) / (double)x->n;
    double y_rest = (double)(y->sum % y->n) / (double)y->n;
    eh_wide x_off = xy->x - x_centre * xy->n;
    eh_wide y_off = xy->y - y_centre * xy->n;
    eh_wide product = xy->xy - x_centre * xy->y - y_centre * x_off;
    double centred = (double)product - (x_rest * (double)y_off + y_rest * (double)x_off) +
                     x_rest * y_rest * (double)xy->n;

    return centred / sqrt((double)x->n * (double)(x->n - 1) * ((double)y->n * (double)(y->n - 1)));
}

double eh_variance(const eh_moments *x)
{
    double variance = eh_covariance(x, x, &(eh_products){x->n, 0, x->sum, x->sum, x->squares});

    return variance < 0 ? 0 : variance;
}

double eh_spread(const eh_moments *moments, int unit)
{
    return sqrt(eh_variance(moments) * (double)moments->n) / unit;
}

eh_estimate eh_estimate_from(double mean, double se, uint64_t n)
{
    /* A document has hundreds of figures with one n. */
    static _Thread_local uint64_t known_n;
    static _Thread_local double known_critical = NAN;

    if (n != known_n)
        known_critical = n < 2 ? (double)NAN : eh_t_critical(EH_ALPHA, (double)(n - 1));
    known_n = n;
    return (eh_estimate){mean, se,   mean - known_critical * se, mean + known_critical * se,
                         n,    false};
}

eh_estimate eh_mean_estimate(const eh_moments *moments, int unit)
{
    eh_estimate estimate =
        eh_estimate_from(mean_of(moments) / unit, sqrt(eh_variance(moments)) / unit, moments->n);

    estimate.rough = moments->nonzero < EH_ROUGH_BELOW;
    return estimate;
}

eh_estimate eh_share_estimate(const eh_moments *moments, int unit)
{
    double n = (double)moments->n;
    double share = mean_of(moments) / unit;
    double pull = EH_Z * EH_Z;
    double centre = (n * share + pull / 2) / (n + pull);
    double arm = EH_Z * sqrt(n * share * (1 - share) + pull / 4) / (n + pull);

    return (eh_estimate){.mean = share,
                         .se = sqrt(eh_variance(moments)) / unit,
                         .low = share == 0 ? 0 : centre - arm,
                         .high = share == 1 ? 1 : centre + arm,
                         .n = moments->n};
}

eh_estimate eh_ratio_estimate(const eh_moments *x, int x_unit, const eh_moments *y, int y_unit,
                              const eh_products *xy)
{
    double ratio = y->sum ? (double)x->sum / (double)y->sum : (double)NAN;
    double variance =
        eh_variance(x) - 2 * ratio * eh_covariance(x, y, xy) + ratio * ratio * eh_variance(y);
    double scale = (double)y_unit / x_unit;

    /* Where x is a fixed multiple of y, all that is left of the variance is rounding. */
    if (variance < 1e-13 * eh_variance(x))
        variance = 0;
    /* One game always fits its own ratio, which shows nothing about the spread. */
    if (y->nonzero < 2)
        variance = (double)NAN;

    eh_estimate estimate =
        eh_estimate_from(ratio * scale, sqrt(variance) / fabs(mean_of(y)) * scale, y->n);

    estimate.rough = x->nonzero < EH_ROUGH_BELOW || y->nonzero < EH_ROUGH_BELOW;
    return estimate;
}

eh_estimate eh_as_rate(eh_estimate ratio, uint64_t games)
{
    double pull = EH_Z * EH_Z;

    ratio.n = games;
    ratio.rough = games < EH_ROUGH_BELOW;
    if (ratio.mean == 0)
        ratio.high = pull / ((double)games + pull);
    if (ratio.mean == 1)
        ratio.low = (double)games / ((double)games + pull);
    ratio.low = ratio.low < 0 ? 0 : ratio.low;
    ratio.high = ratio.high > 1 ? 1 : ratio.high;
    return ratio;
}

double eh_half_width(eh_estimate estimate)
{
    if (isnan(estimate.low) || isnan(estimate.high))
        return (double)INFINITY;
    return fmax(estimate.high - estimate.mean, estimate.mean - estimate.low);
}

eh_estimate eh_negated(eh_estimate estimate)
{
    return (eh_estimate){-estimate.mean, estimate.se, -estimate.high,
                         -estimate.low,  estimate.n,  estimate.rough};
}

eh_estimate eh_magnitude(eh_estimate estimate)
{
    return estimate.mean < 0 ? eh_negated(estimate) : estimate;
}

bool eh_too_few_games(eh_estimate estimate)
{
    return estimate.rough && estimate.n < EH_ROUGH_BELOW;
}

eh_side eh_side_of(eh_estimate estimate, double low, double high)
{
    if (estimate.se == 0 && eh_too_few_games(estimate))
        return EH_SIDE_UNSURE;
    if (estimate.low >= low && estimate.high <= high)
        return EH_SIDE_WITHIN;
    if (estimate.low > high)
        return EH_SIDE_ABOVE;
    return estimate.high < low ? EH_SIDE_BELOW : EH_SIDE_UNSURE;
}
