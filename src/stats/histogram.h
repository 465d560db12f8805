/* Exact counts of whole numbers. Memory follows their range, not how many there are. */
#ifndef EH_STATS_HISTOGRAM_H
#define EH_STATS_HISTOGRAM_H

#include <stdint.h>

/* Start one as {0}. */
typedef struct eh_histogram {
    int low, size;
    uint64_t *counts; /* of low to low + size - 1 */
} eh_histogram;

/* Makes room for these values. */
void eh_histogram_cover(eh_histogram *histogram, int low, int high);
void eh_histogram_add(eh_histogram *to, const eh_histogram *from);
void eh_histogram_free(eh_histogram *histogram);

/* The least value that at least `percent` of all are at or below; 0 gives the minimum. The
 * histogram must not be empty. */
int eh_histogram_percentile(const eh_histogram *histogram, int percent);

#endif
