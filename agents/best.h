/* Picks the best of several options. */
#ifndef EH_AGENTS_BEST_H
#define EH_AGENTS_BEST_H

#include <evenhand/random.h>
#include <float.h>

/* The position of the highest of `count` values; `word` picks evenly among equals. Which value is
 * highest is hard to predict, so nothing branches on it. */
static inline int eh_best_of(const double *values, int count, uint32_t word)
{
    double best = -DBL_MAX;
    int ties = 0;
    int position = 0;

    for (int i = 0; i < count; i++)
        best = values[i] > best ? values[i] : best;
    for (int i = 0; i < count; i++)
        ties += values[i] >= best;
    for (int i = 0, skip = eh_scale(word, ties); i < count; i++) {
        skip -= values[i] >= best;
        position += skip >= 0;
    }
    return ties ? position : eh_scale(word, count); /* no value was a number */
}

#endif
