#include "stats/distribution.h"

#include <math.h>

/* From here on, t is a normal variable with a correction, to better than 1e-9. */
static const double nearly_normal = 1e5;

double eh_normal_tails(double z)
{
    return erfc(fabs(z) * M_SQRT1_2);
}

/* The continued fraction of the incomplete beta function (DLMF 8.17.22), by Lentz's method. */
static double beta_fraction(double a, double b, double x)
{
    const double tiny = 1e-300;
    double value = 1;
    double upper = 1;
    double lower = 0;

    for (int step = 1; step < 10000; step++) {
        int half = step / 2;
        double m = half;
        double term = step % 2 ? -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
                               : m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m));

        lower = 1 + term * lower;
        lower = 1 / (fabs(lower) < tiny ? tiny : lower);
        upper = 1 + term / upper;
        upper = fabs(upper) < tiny ? tiny : upper;
        value *= upper * lower;
        if (fabs(upper * lower - 1) < 1e-15)
            break;
    }
    return 1 / value;
}

double eh_t_tails(double t, double freedom)
{
    double ratio = t * t / freedom;

    if (t == 0)
        return 1;
    if (isinf(ratio))
        return 0;
    if (freedom >= nearly_normal) {
        /* The leading terms of Hill's transformation to a normal variable (1970). */
        double a = freedom - 0.5;
        double z = sqrt(a * log1p(ratio));

        return eh_normal_tails(z + (z * z + 3) * z / (48 * a * a));
    }

    double a = freedom / 2;
    double x = 1 / (1 + ratio);
    double front = exp(lgamma(a + 0.5) - lgamma(a) - lgamma(0.5) - a * log1p(ratio)) *
                   sqrt(ratio / (1 + ratio));

    if (x < (a + 1) / (a + 2.5))
        return front * beta_fraction(a, 0.5, x) / a;
    return 1 - 2 * front * beta_fraction(0.5, a, ratio / (1 + ratio));
}

double eh_t_critical(double tails, double freedom)
{
    double low = 0;
    double high = 2;

    while (eh_t_tails(high, freedom) > tails) {
        low = high;
        high *= 2;
    }
    for (int step = 0; step < 52; step++) {
        double middle = (low + high) / 2;

        *(eh_t_tails(middle, freedom) > tails ? &low : &high) = middle;
    }
    return (low + high) / 2;
}
