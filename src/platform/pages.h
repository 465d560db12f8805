/* Large blocks of memory, of which only the pages in use cost anything, under a sanitizer too. */
#ifndef EH_PLATFORM_PAGES_H
#define EH_PLATFORM_PAGES_H

#include <stddef.h>

/* Its bytes are not set. As eh_allocate, it never returns NULL. */
void *eh_pages_take(size_t size);
void eh_pages_free(void *block, size_t size);

#endif
