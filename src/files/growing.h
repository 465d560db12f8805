/* A file that grows over several runs. Its draft outlives a run that is killed, and the next run
 * goes on from the last mark that was saved. */
#ifndef EH_FILES_GROWING_H
#define EH_FILES_GROWING_H

#include "files/file.h"

#include <stdint.h>

/* So much of a file is on the disk. The fingerprint is of both ends of that much. */
typedef struct eh_mark {
    uint64_t bytes, fingerprint;
} eh_mark;

/* As eh_file_open, but what came before the mark is kept. A mark of {0} starts afresh. */
bool eh_growing_open(eh_pool *pool, const char *path, eh_mark from, eh_file *file, eh_error *error);

/* A pipe or a device gives {0}. */
bool eh_growing_mark(eh_file *file, eh_mark *mark, eh_error *error);

#endif
