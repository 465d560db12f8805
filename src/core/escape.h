/* Lists whose pieces may hold their own separators, with a backslash before each. A separator
 * without one is bare. */
#ifndef EH_CORE_ESCAPE_H
#define EH_CORE_ESCAPE_H

#include "core/pool.h"

/* With a backslash before each backslash, comma, colon and equals sign. */
const char *eh_escaped(eh_pool *pool, const char *text);

/* The tidied text up to `end`, or all of it if that is NULL. Other backslashes stay. */
const char *eh_unescaped(eh_pool *pool, const char *text, const char *end);

/* NULL if there is none. */
const char *eh_find_bare(const char *text, char separator);

/* The pieces are tidied, and keep their backslashes. */
eh_strings eh_split_bare(eh_pool *pool, const char *text, char separator);

#endif
