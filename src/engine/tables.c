#include "engine/tables.h"
#include "platform/clock.h"
#include "platform/pages.h"
#include "platform/usage.h"

#include <stdlib.h>

/* Beyond the first few, only a table that was slow to open is worth its memory, and once the
 * process is large, only one that was very slow. */
enum { ALWAYS_KEPT = 16, MOST_KEPT = 1024, LARGE_BYTES = 64 << 20 };

static const double slow_seconds = 0.002;
static const double very_slow_seconds = 0.02;

struct eh_kept_table {
    eh_table table; /* first, so that a table leads back to its entry */
    struct eh_kept_table *next;
    bool slow;
};

static void discard(struct eh_kept_table *kept)
{
    eh_table_close(&kept->table);
    free(kept);
}

eh_table *eh_tables_take(eh_tables *tables, const eh_cell *cell, const eh_agent *const *specialists,
                         eh_error *error)
{
    struct eh_kept_table **link = &tables->first;

    while (*link && (*link)->table.cell != cell)
        link = &(*link)->next;

    struct eh_kept_table *kept = *link;

    if (kept) {
        *link = kept->next;
        tables->count--;
        kept->table.context.error = kept->table.ahead.error = error;
        return &kept->table;
    }

    double start = eh_thread_seconds();

    kept = eh_allocate(1, sizeof *kept);
    if (!eh_table_open(&kept->table, cell, specialists, error)) {
        discard(kept);
        return NULL;
    }

    double seconds = eh_thread_seconds() - start;

    kept->slow =
        seconds > very_slow_seconds || (seconds > slow_seconds && eh_peak_memory() < LARGE_BYTES);
    return &kept->table;
}

void eh_tables_return(eh_tables *tables, eh_table *table, bool sound)
{
    struct eh_kept_table *kept = (struct eh_kept_table *)table;

    if (!sound || tables->count >= (kept->slow ? MOST_KEPT : ALWAYS_KEPT) ||
        (tables->count && eh_pages_are_scarce())) {
        discard(kept);
        return;
    }
    kept->next = tables->first;
    tables->first = kept;
    tables->count++;
}

void eh_tables_close(eh_tables *tables)
{
    while (tables->first) {
        struct eh_kept_table *kept = tables->first;

        tables->first = kept->next;
        discard(kept);
    }
    tables->count = 0;
}
