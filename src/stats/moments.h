/* Exact sums over games. They are integers, so the order of adding cannot matter, and values below
 * 2^31 over EH_MAX_GAMES games keep every one of them below 2^112. */
#ifndef EH_STATS_MOMENTS_H
#define EH_STATS_MOMENTS_H

#include "core/number.h"

#define EH_MAX_GAMES UINT64_C(1000000000000000)

/* Of one figure, over the games that have it. */
typedef struct eh_moments {
    uint64_t n, nonzero;
    eh_wide sum, squares;
} eh_moments;

/* Of two figures, over the games that have both. With the moments of each, this gives every
 * difference, ratio and contrast. */
typedef struct eh_products {
    uint64_t n, unequal;
    eh_wide x, y, xy;
} eh_products;

static inline void eh_moments_count(eh_moments *moments, int64_t value)
{
    moments->n++;
    moments->nonzero += value != 0;
    moments->sum += value;
    moments->squares += (eh_wide)value * value;
}

static inline void eh_moments_add(eh_moments *to, const eh_moments *from)
{
    to->n += from->n;
    to->nonzero += from->nonzero;
    to->sum += from->sum;
    to->squares += from->squares;
}

static inline void eh_products_add(eh_products *to, const eh_products *from)
{
    to->n += from->n;
    to->unequal += from->unequal;
    to->x += from->x;
    to->y += from->y;
    to->xy += from->xy;
}

#endif
