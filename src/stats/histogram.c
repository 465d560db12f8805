#include "stats/histogram.h"

#include "core/number.h"

#include <stdlib.h>

void eh_histogram_cover(eh_histogram *histogram, int low, int high)
{
    eh_histogram old = *histogram;

    if (old.size) {
        low = EH_MIN(low, old.low);
        high = EH_MAX(high, old.low + old.size - 1);
    }
    if (high - low + 1 == old.size)
        return;
    histogram->low = low;
    histogram->size = high - low + 1;
    histogram->counts = eh_allocate((size_t)histogram->size, sizeof(uint64_t));
    for (int i = 0; i < old.size; i++)
        histogram->counts[old.low - low + i] = old.counts[i];
    free(old.counts);
}

void eh_histogram_add(eh_histogram *to, const eh_histogram *from)
{
    if (from->size)
        eh_histogram_cover(to, from->low, from->low + from->size - 1);
    for (int i = 0; i < from->size; i++)
        to->counts[from->low - to->low + i] += from->counts[i];
}

void eh_histogram_free(eh_histogram *histogram)
{
    free(histogram->counts);
    *histogram = (eh_histogram){0};
}

int eh_histogram_percentile(const eh_histogram *histogram, int percent)
{
    eh_wide total = 0;
    eh_wide below = 0;
    int bin = 0;

    for (int i = 0; i < histogram->size; i++)
        total += histogram->counts[i];
    for (; bin < histogram->size - 1; bin++) {
        below += histogram->counts[bin];
        if (below && 100 * below >= percent * total)
            break;
    }
    return histogram->low + bin;
}
