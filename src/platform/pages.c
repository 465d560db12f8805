#define _DEFAULT_SOURCE /* for MAP_ANONYMOUS */

#include "platform/pages.h"

#include "core/pool.h"

#include <sys/mman.h>

void *eh_pages_take(size_t size)
{
    void *block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    return eh_required(block == MAP_FAILED ? NULL : block);
}

void eh_pages_free(void *block, size_t size)
{
    munmap(block, size);
}
