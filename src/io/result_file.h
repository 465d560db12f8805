/* Result documents that were stored earlier. */
#ifndef EH_IO_RESULT_FILE_H
#define EH_IO_RESULT_FILE_H

#include "io/json.h"

enum { EH_RESULT_FORMAT = 1, EH_MOST_RESULT_MEGABYTES = 1024 };

/* Reads a file, or the result.json in a folder. The caller releases the document, which has a
 * "study" and at least one cell, and lacks nothing that a verdict rests on. NULL on an error. */
json_t *eh_result_read(const char *path, eh_error *error);

#endif
