/* Counts of what play spends its time on, from which analysis/cost.h works out seconds without a
 * clock. Each count is the same on every machine. */
#ifndef EH_ENGINE_METER_H
#define EH_ENGINE_METER_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    EH_SPENT_INSTRUCTIONS, /* of Lua */
    EH_SPENT_CALLS,        /* of functions, in Lua */
    EH_SPENT_ENTRIES,      /* into Lua */
    EH_SPENT_THINGS,       /* cards, pieces and spaces that are moved or looked at */
    EH_SPENT_OPTIONS,
    EH_SPENT_COPIES,       /* of a position in Lua */
    EH_SPENT_COPIED_CARDS, /* in those */
    EH_SPENDINGS
} eh_spending;

typedef struct eh_meter {
    int64_t spent[EH_SPENDINGS];
    int64_t most_calls;
    atomic_bool full; /* once there have been more; it serves as a table's `stop` */
} eh_meter;

/* NULL unless this thread's play is counted. Set it before a table opens. */
extern _Thread_local eh_meter *eh_thread_meter;

void eh_meter_add(eh_meter *meter, eh_spending kind, int count);

static inline void eh_spend(eh_spending kind, int count)
{
    if (__builtin_expect(eh_thread_meter != 0, 0))
        eh_meter_add(eh_thread_meter, kind, count);
}

#endif
