/* Totals may be added together only if their jobs have the same identity. */
#ifndef EH_SAVED_IDENTITY_H
#define EH_SAVED_IDENTITY_H

#include "result/result.h"

/* The job's pairs must be sorted. `game` is as the user named it. */
eh_identity eh_job_identity(eh_pool *pool, const eh_job *job, const char *game);

/* Equal for values that differ only in their labels, or in the order of a map. Stored files rest
 * on it. */
uint64_t eh_document_hash(const eh_schema *schema, const void *value);

/* Of all in a part that a merge counts on. */
uint64_t eh_part_checksum(const eh_result *part);

/* In difference.c: */

/* The first difference among the jobs that both lists have, as in "the rule width was 5 and is now
 * 4", or NULL if there is none. Versions of play are left out. */
const char *eh_identity_difference(eh_pool *pool, eh_identities before, eh_identities now);

/* Why games that were played at this version are not those that the job would give now, or NULL if
 * they are. */
const char *eh_play_difference(eh_pool *pool, const eh_job *job, int version);

#endif
