/* A job's exact totals as JSON; docs/formats.md describes the layout. */
#ifndef EH_SAVED_TOTALS_H
#define EH_SAVED_TOTALS_H

#include "engine/job.h"
#include "formats/json.h"

json_t *eh_json_totals(const eh_job *job, const eh_totals *totals);

/* The inverse, for the totals of whole games from index `first` on; those of a chunk that was cut
 * short do not add up, and are refused. The job's pairs must be sorted. The caller frees the
 * totals, which are {0} after an error. This finds damage, and not other rules: compare identities
 * for that (saved/identity.h). */
bool eh_totals_read(const eh_job *job, const json_t *json, uint64_t first, eh_totals *totals,
                    eh_error *error);

#endif
