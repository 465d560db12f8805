#define _DEFAULT_SOURCE /* for MAP_ANONYMOUS */

#include "platform/pages.h"

#include "core/pool.h"

#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>

enum { STACK_BYTES = 512 << 10 }; /* over twice what the vector kernels need */
enum { MOST_TRIES = 4096 };

static void *take_anywhere(size_t size)
{
    void *block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    return eh_required(block == MAP_FAILED ? NULL : block);
}

void *eh_pages_take(size_t size)
{
    const uint64_t step = UINT64_C(1) << 32;
    char *anywhere = take_anywhere(size);

    for (uint64_t below = (uintptr_t)anywhere % step, tries = 0;
         below < (uintptr_t)anywhere && tries < MOST_TRIES; below += step, tries++) {
        void *block = mmap(anywhere - below, size, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

        if (block != MAP_FAILED && (uintptr_t)block % step == 0) {
            eh_pages_free(anywhere, size);
            return block;
        }
        if (block == MAP_FAILED)
            break;
        eh_pages_free(block, size);
    }
    return anywhere;
}

void eh_pages_reach_far(void)
{
}

bool eh_pages_are_scarce(void)
{
    return false;
}

void eh_pages_free(void *block, size_t size)
{
    munmap(block, size);
}

__attribute__((noinline)) static void touch_stack(void)
{
    char depth[STACK_BYTES];
    volatile char *volatile deepest = depth; /* so that no compiler shrinks the array */

    *deepest = 0;
}

void eh_reserve_stack(void)
{
    const size_t ample = (size_t)2 * STACK_BYTES;
    struct rlimit most;

    if (getrlimit(RLIMIT_STACK, &most) != 0 || most.rlim_cur < ample)
        return;
    eh_pages_free(take_anywhere(STACK_BYTES), STACK_BYTES);
    touch_stack();
}
