/* The tables that one thread keeps open from block to block, so that a game and its agents are set
 * up once. */
#ifndef EH_ENGINE_TABLES_H
#define EH_ENGINE_TABLES_H

#include "engine/table.h"

/* Start one as {0}, and close it on the thread that used it, while its cells last. */
typedef struct eh_tables {
    struct eh_kept_table *first;
    int count;
    const void *job; /* whose cells they are; it is only compared */
} eh_tables;

/* The cell's table, which is opened unless it was kept; NULL on an error. Failures in play go to
 * `error` too. A cell must always come with the same specialists. */
eh_table *eh_tables_take(eh_tables *tables, const eh_cell *cell, const eh_agent *const *specialists,
                         eh_error *error);

/* Keeps the table if there is room and it is `sound`, and otherwise closes it. */
void eh_tables_return(eh_tables *tables, eh_table *table, bool sound);

void eh_tables_close(eh_tables *tables);

#endif
