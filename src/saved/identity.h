/* All that decides a job's totals, but for how many games it plays. Totals may be added together
 * only if their jobs have the same identity. */
#ifndef EH_SAVED_IDENTITY_H
#define EH_SAVED_IDENTITY_H

#include "engine/job.h"
#include "engine/play_version.h"
#include "formats/json.h"

/* The job's pairs must be sorted. `game` is as the user named it. Paths and the names of cells
 * serve only for messages: a file that has moved is the same file. */
json_t *eh_job_identity(const eh_job *job, const char *game);

/* Equal for identities that have no difference. */
uint64_t eh_identity_hash(const json_t *identity);

/* The first difference, as in "the rule width was 5 and is now 4", or NULL if there is none.
 * `before` may be any JSON, or NULL. */
const char *eh_identity_difference(eh_pool *pool, const json_t *before, const json_t *now);

#endif
