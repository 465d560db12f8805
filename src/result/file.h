/* Results that were stored earlier. */
#ifndef EH_RESULT_FILE_H
#define EH_RESULT_FILE_H

#include "result/result.h"

enum { EH_MOST_RESULT_MEGABYTES = 1024 };

/* What a study of this name adds to a result; NULL if it adds nothing, or there is no such study.
 */
typedef const eh_result_addition *eh_addition_finder(const char *study);

/* Reads a file, or the result.json in a folder. NULL on an error. The result lives in the pool.
 * Without `find`, it has only the common part. */
const eh_result *eh_result_read(eh_pool *pool, const char *path, eh_addition_finder *find,
                                eh_error *error);

/* For a report: the result as it will be once it is stored, with its numbers rounded, but without
 * its tallies. It points into the original. */
const eh_result *eh_result_as_stored(eh_pool *pool, const eh_result *result);

#endif
