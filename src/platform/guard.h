/* Tells which pages of a block are written, at no cost but for the first write to each. They are
 * made read-only, and a handler of SIGSEGV lets each go. It passes on any other fault. */
#ifndef EH_PLATFORM_GUARD_H
#define EH_PLATFORM_GUARD_H

#include <stddef.h>

typedef struct eh_guard eh_guard;

/* It runs in a signal handler, once for a page, just before that is written. */
typedef void eh_guard_call(void *data, size_t offset);

/* 0 where this thread cannot have a guard. */
size_t eh_guard_page_size(void);

/* For whole pages at the start of a block from eh_pages_take. NULL if it cannot be done. */
eh_guard *eh_guard_new(void *block, size_t size, eh_guard_call *call, void *data);

/* Before the block is freed. It may be NULL. */
void eh_guard_free(eh_guard *guard);

#endif
