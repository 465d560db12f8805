/* Deals values into slots, some of which cannot hold some of them. */
#ifndef EH_SCRIPT_LUA_MATCHING_H
#define EH_SCRIPT_LUA_MATCHING_H

#include <evenhand/random.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct eh_slot {
    const uint64_t *barred; /* a bit for each value that it cannot hold; NULL for none */
    int value;              /* 0 or more */
} eh_slot;

static inline size_t eh_set_size(int values)
{
    return sizeof(uint64_t) * (((size_t)values + 63) / 64);
}

static inline bool eh_is_barred(const uint64_t *barred, int value)
{
    return barred && barred[value / 64] >> value % 64 & 1;
}

static inline void eh_bar(uint64_t *barred, int value)
{
    barred[value / 64] |= UINT64_C(1) << value % 64;
}

/* The slots must hold values that they may. They get the same values in another such order, which
 * owes nothing to the first. All are very nearly equally likely, and the time is bounded. */
void eh_match_at_random(eh_slot *slots, int count, eh_rng *rng);

#endif
