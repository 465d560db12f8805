/* Large blocks of memory, of which only the pages in use cost anything, under a sanitizer too. */
#ifndef EH_PLATFORM_PAGES_H
#define EH_PLATFORM_PAGES_H

#include <stddef.h>

/* Its bytes are not set. As eh_allocate, it never returns NULL. */
void *eh_pages_take(size_t size);
/* The same, at a multiple of 2^32 if one is free. Lua hashes a table that is a key by the low bits
 * of its address, which are then the same in every run. */
void *eh_pages_take_aligned(size_t size);
void eh_pages_free(void *block, size_t size);

/* The first thread's stack grows as it is used, and if memory is short by then, the process
 * crashes. Called early, this takes all that it will need. */
void eh_reserve_stack(void);

#endif
