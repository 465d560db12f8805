/* Shared libraries, which stay loaded for good. */
#ifndef EH_PLATFORM_LIBRARY_H
#define EH_PLATFORM_LIBRARY_H

#include "core/pool.h"

#include <evenhand/error.h>

/* Asked for a path again, it hands back the library that it loaded first. NULL after an error. */
void *eh_library_open(eh_pool *pool, const char *path, eh_error *error);

/* NULL if it has none of that name. */
const void *eh_library_symbol(void *library, const char *name);

#endif
