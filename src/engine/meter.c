#include "engine/meter.h"

_Thread_local eh_meter *eh_thread_meter;

void eh_meter_add(eh_meter *meter, eh_spending kind, int count)
{
    meter->spent[kind] += count;
    if (meter->spent[EH_SPENT_CALLS] > meter->most_calls)
        atomic_store_explicit(&meter->full, true, memory_order_relaxed);
}
