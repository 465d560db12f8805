/* Files that are written whole or not at all. */
#ifndef EH_FILES_FILE_H
#define EH_FILES_FILE_H

#include "core/pool.h"

#include <stdint.h>
#include <stdio.h>

/* What is written goes to a draft beside the file, which takes its place on commit. A pipe or a
 * device is written directly. */
typedef struct eh_file {
    FILE *stream;
    const char *path;
    const char *target, *draft; /* NULL for a pipe or a device */
    bool lasting;               /* a later run needs the draft, so discarding leaves it */
} eh_file;

bool eh_file_open(eh_pool *pool, const char *path, eh_file *file, eh_error *error);
bool eh_file_write(eh_file *file, const eh_text *text, eh_error *error);

/* Writes the text and clears it. After a failure the stream takes no more, and ferror tells. */
void eh_text_spill(eh_text *text, FILE *stream);

/* Either closes the file. Discarding a closed one does nothing. */
bool eh_file_commit(eh_file *file, eh_error *error);
void eh_file_discard(eh_file *file);
/* Discards it and returns false, with errno as the cause. */
bool eh_file_fail(eh_file *file, eh_error *error);

/* Adds up to `most` bytes to an empty text, which the caller frees even after an error. */
bool eh_read_file(const char *path, size_t most, eh_text *bytes, eh_error *error);

bool eh_write_file(const char *path, const eh_text *text, eh_error *error);

/* With all that lead to it, unless they are there. On failure, errno says why. */
bool eh_make_folders(eh_pool *pool, const char *path);

/* With one '/' between them. */
char *eh_path_in(eh_pool *pool, const char *folder, const char *name);

/* Whether both are there, and are one file under any names or links. */
bool eh_same_file(const char *a, const char *b);

/* Goes on from `hash` with the rest of the stream. ferror tells whether all of it was read. */
uint64_t eh_hash_stream(uint64_t hash, FILE *stream);

#endif
