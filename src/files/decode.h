/* Reads a text file however an editor or a spreadsheet saved it. */
#ifndef EH_FILES_DECODE_H
#define EH_FILES_DECODE_H

#include "core/pool.h"

enum { EH_MEBIBYTE = 1 << 20 };

/* The file as UTF-8, with '\n' between lines and no byte-order mark or NUL. It may be in UTF-8,
 * UTF-16, UTF-32 or Windows-1252, and hold up to `most_bytes`. An error starts with the path. */
char *eh_read_text(eh_pool *pool, const char *path, size_t most_bytes, eh_error *error);

#endif
