/* Large blocks of memory, of which only the pages in use cost anything, under a sanitizer too. */
#ifndef EH_PLATFORM_PAGES_H
#define EH_PLATFORM_PAGES_H

#include <stdbool.h>
#include <stddef.h>

/* Its bytes are not set. As eh_allocate, it never returns NULL. It lies at a multiple of 2^32 if
 * one is free: Lua hashes a table that is a key by the low bits of its address, which are then the
 * same in every run. */
void *eh_pages_take(size_t size);
/* Before a block's bytes beyond the first EH_SURE_BYTES are used. In a browser, where every page
 * costs, the command may then start again with larger blocks. */
enum { EH_SURE_BYTES = 6 << 20 };
void eh_pages_reach_far(void);
void eh_pages_free(void *block, size_t size);

/* So many blocks are out that none should be kept for later. */
bool eh_pages_are_scarce(void);

/* The first thread's stack grows as it is used, and if memory is short by then, the process
 * crashes. Called early, this takes all that it will need. */
void eh_reserve_stack(void);

#endif
