/* Functions for agents. The C library's differ in their last bit from one system to the next, and
 * one bit can change a move. */
#ifndef EH_CORE_MATHS_H
#define EH_CORE_MATHS_H

#include <stdint.h>
#include <string.h>

/* For x >= 1, to about 1e-8. */
static inline double eh_log(double x)
{
    int halvings = 0;
    double series = 0;

    for (; x >= 2; halvings++)
        x /= 2;

    double ratio = (x - 1) / (x + 1);

    for (int odd = 13; odd > 0; odd -= 2)
        series = series * ratio * ratio + 1.0 / odd;
    return halvings * 0.6931471805599453 + 2 * ratio * series;
}

/* To about four parts in a million. An x beyond 30 either way counts as 30, and NaN as -30. */
static inline float eh_exp(float x)
{
    x = x > -30 ? x < 30 ? x : 30 : -30;

    int doublings = (int)(x * 1.442695F + 64.5F) - 64;
    float rest = x - (float)doublings * 0.6931472F;
    uint32_t bits = (uint32_t)(127 + doublings) << 23;
    float power = 0;

    memcpy(&power, &bits, sizeof power);
    return power *
           (1 + rest * (1 + rest * (0.5F + rest * (1.0F / 6 + rest * (1.0F / 24 + rest / 120)))));
}

static inline float eh_logistic(float x)
{
    return 1 / (1 + eh_exp(-x));
}

#endif
