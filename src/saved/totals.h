/* A job's exact totals, to and from the form in which they are stored. */
#ifndef EH_SAVED_TOTALS_H
#define EH_SAVED_TOTALS_H

#include "result/games.h"

/* To be written. It points into the job and the totals. */
eh_stored_totals eh_totals_store(eh_pool *pool, const eh_job *job, const eh_totals *totals);

/* From what was read: the totals of whole games from index `first` on. Any that no games could have
 * given are refused. The job's pairs must be sorted. The caller frees the totals, which are {0}
 * after an error. This finds damage, and not other rules: compare identities for that. */
bool eh_totals_restore(const eh_job *job, const eh_stored_totals *stored, uint64_t first,
                       eh_totals *totals, eh_error *error);

#endif
