#include "engine/kernel_check.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { CHECKED_GAMES = 16 }; /* one in each lane of the widest vector */

typedef struct verdict {
    const eh_kernel *kernel;
    bool all_random, sound;
    const struct verdict *next;
} verdict;

/* The list only grows at its head, so it is read without the lock. */
static const verdict *_Atomic verdicts;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static const verdict *find(const eh_kernel *kernel, const eh_cell *cell)
{
    const verdict *known = verdicts;

    while (known && (known->kernel != kernel || known->all_random != cell->all_random))
        known = known->next;
    return known;
}

static bool agrees_with_plain(const eh_kernel *kernel, const eh_cell *cell)
{
    eh_block plain = eh_block_new(cell->figures.column_count, CHECKED_GAMES);
    eh_block own = eh_block_new(cell->figures.column_count, CHECKED_GAMES);
    eh_error error = {0};

    plain.count = own.count = CHECKED_GAMES;

    bool same = eh_play_block(NULL, cell, &eh_plain_kernel, &plain, NULL, &error) &&
                eh_play_block(NULL, cell, kernel, &own, NULL, &error);

    for (int column = 0; same && column < cell->figures.column_count; column++)
        same = memcmp(eh_column(&plain, column), eh_column(&own, column),
                      sizeof(int32_t[CHECKED_GAMES])) == 0;
    free(plain.values);
    free(own.values);
    return same;
}

bool eh_kernel_is_sound(const eh_kernel *kernel, const eh_cell *cell)
{
    const verdict *known = find(kernel, cell);

    if (known)
        return known->sound;
    pthread_mutex_lock(&lock);
    known = find(kernel, cell);
    if (!known) {
        verdict *fresh = eh_allocate(1, sizeof *fresh);

        *fresh = (verdict){kernel, cell->all_random, agrees_with_plain(kernel, cell), verdicts};
        verdicts = known = fresh;
    }
    pthread_mutex_unlock(&lock);
    return known->sound;
}

void eh_add_kernel_notes(eh_pool *pool, eh_strings *notes)
{
    unsigned failed = 0;

    for (const verdict *known = verdicts; known; known = known->next)
        failed |= (unsigned)!known->sound << known->kernel->level;
    for (int level = 0; level < EH_KERNEL_LEVELS; level++)
        if (failed >> level & 1)
            EH_PUSH(pool, *notes,
                    eh_format(pool,
                              "the %s kernel plays differently from the plain one on this machine, "
                              "so a slower one took its place; please report this",
                              eh_kernel_names[level]));
}
