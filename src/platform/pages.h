/* Large blocks of memory, of which only the pages in use cost anything, under a sanitizer too. */
#ifndef EH_PLATFORM_PAGES_H
#define EH_PLATFORM_PAGES_H

#include <stddef.h>

/* Its bytes are not set. As eh_allocate, it never returns NULL. */
void *eh_pages_take(size_t size);
void eh_pages_free(void *block, size_t size);

/* The first thread's stack grows as it is used, and if memory is short by then, the process
 * crashes. Called early, this takes all that it will need. */
void eh_reserve_stack(void);

#endif
