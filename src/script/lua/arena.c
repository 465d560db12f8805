#include "script/lua/arena.h"

#include "core/bits.h"
#include "core/pool.h"

enum { GRAIN = EH_GRAIN, SMALL = EH_SMALL_BLOCK, SMALL_BITS = 8, CLASSES = EH_SIZE_CLASSES };

static const size_t capacity = (size_t)EH_ARENA_MEBIBYTES << 20;
static const size_t least_garbage = (size_t)4 << 20;
/* After the block: a bit for each grain, for joining freed blocks. */
static const size_t map_size = ((size_t)EH_ARENA_MEBIBYTES << 20) / GRAIN / 8;

eh_arena *eh_arena_new(void)
{
    eh_arena *arena = eh_pages_take(capacity + map_size);

    *arena = (eh_arena){.used = sizeof *arena};
    return arena;
}

void eh_arena_free(eh_arena *arena)
{
    eh_pages_free(arena, capacity + map_size);
}

/* Rounds the size up to its class's. */
static int class_of(size_t *size)
{
    size_t below = *size - 1;
    int shift = below < SMALL ? 3 : eh_last_bit(below) - 2;

    *size = ((below >> shift) + 1) << shift;
    return (int)(below >> shift) +
           (below < SMALL ? 0 : SMALL / GRAIN - 4 + 4 * (shift + 2 - SMALL_BITS));
}

static size_t size_of(int rank)
{
    int large = rank - SMALL / GRAIN;

    return large < 0 ? (size_t)(rank + 1) * GRAIN
                     : (size_t)(5 + large % 4) << (large / 4 + SMALL_BITS - 2);
}

static void add_spare(eh_arena *arena, void *block, int rank)
{
    memcpy(block, &arena->spare[rank], sizeof block);
    arena->spare[rank] = block;
}

static void *take_spare(eh_arena *arena, int rank)
{
    void *block = arena->spare[rank];

    if (block)
        memcpy(&arena->spare[rank], block, sizeof block);
    return block;
}

/* Cuts a free stretch into the largest blocks that it holds. */
static void add_stretch(eh_arena *arena, char *start, size_t size)
{
    while (size) {
        size_t rounded = size;
        int rank = class_of(&rounded);

        rank -= rounded > size;
        add_spare(arena, start, rank);
        start += size_of(rank);
        size -= size_of(rank);
    }
}

static void join_spares(eh_arena *arena, int least_rank)
{
    uint8_t *map = memset((char *)arena + capacity, 0, map_size);
    size_t grains = arena->used / GRAIN;

    for (int rank = least_rank; rank < CLASSES; rank++) {
        for (const char *block; (block = take_spare(arena, rank));) {
            size_t grain = (size_t)(block - (char *)arena) / GRAIN;

            for (size_t end = grain + size_of(rank) / GRAIN; grain < end; grain++)
                map[grain / 8] |= (uint8_t)(1U << grain % 8);
        }
    }
    for (size_t start = 0, end = 0; start < grains; start = ++end) {
        while (end < grains && map[end / 8] >> end % 8 & 1)
            end++;
        if (end == grains)
            arena->used = start * GRAIN;
        else
            add_stretch(arena, (char *)arena + start * GRAIN, (end - start) * GRAIN);
    }
}

static void *take_fresh(eh_arena *arena, size_t size)
{
    if (size > EH_SURE_BYTES - EH_MIN(arena->used, EH_SURE_BYTES))
        eh_pages_reach_far();
    if (size > capacity - arena->used)
        return NULL;
    arena->used += size;
    return (char *)arena + arena->used - size;
}

static void move_spares(void **from, void **to)
{
    for (int rank = 0; rank < CLASSES; rank++) {
        for (void *block; (block = from[rank]); to[rank] = block) {
            memcpy(&from[rank], block, sizeof block);
            memcpy(block, &to[rank], sizeof block);
        }
    }
}

/* Once all of the arena has been used, what was freed in other sizes must serve. Small blocks are
 * joined last: without them, small objects would be strewn among the large. */
__attribute__((noinline)) static void *take_other(eh_arena *arena, int rank, size_t size)
{
    if (arena->shelved)
        move_spares(arena->shelved, arena->spare);
    for (int round = 0;; round++) {
        for (int larger = rank; larger < CLASSES; larger++) {
            char *block = take_spare(arena, larger);

            if (block) {
                add_stretch(arena, block + size, size_of(larger) - size);
                return block;
            }
        }
        if (round == 2 || size <= capacity - arena->used ||
            capacity - arena->load < size + least_garbage)
            break;
        join_spares(arena, round ? 0 : SMALL / GRAIN);
    }
    return take_fresh(arena, size);
}

static void *take(eh_arena *arena, size_t size)
{
    int rank = class_of(&size);
    void *block = take_spare(arena, rank);

    if (!block)
        block = take_fresh(arena, size);
    if (!block)
        block = take_other(arena, rank, size);
    arena->load += block ? size : 0;
    return block;
}

static void give_back(eh_arena *arena, void *block, size_t size)
{
    add_spare(arena, block, class_of(&size));
    arena->load -= size;
}

static bool wants_collection(eh_arena *arena)
{
    bool wanted = arena->most_load != 0;

    arena->most_load = wanted ? 0 : arena->load + EH_MAX(least_garbage, arena->load);
    return wanted;
}

__attribute__((noinline)) static void *reallocate(eh_arena *arena, void *block, size_t old_size,
                                                  size_t size)
{
    /* For a new object, Lua passes its type as the old size. */
    if (!block && old_size && arena->load > arena->most_load && wants_collection(arena))
        return NULL;

    void *made = size && size < capacity ? take(arena, size) : NULL;

    if (block && made)
        memcpy(made, block, EH_MIN(size, old_size));
    if (block && (made || !size))
        give_back(arena, block, old_size);
    return made;
}

void *eh_arena_allocate(void *memory, void *block, size_t old_size, size_t size)
{
    eh_arena *arena = memory;
    void *made = NULL;

    if (!size && !block)
        return NULL;
    if (!size && old_size <= SMALL)
        give_back(arena, block, old_size);
    else if (block || arena->load > arena->most_load || !(made = eh_arena_take_small(arena, size)))
        return reallocate(arena, block, old_size, size);
    return made;
}

void eh_arena_favour(eh_arena *arena, size_t size)
{
    int rank = class_of(&size);

    if (arena->favoured + size > sizeof arena->favourites)
        return;
    add_spare(arena, arena->favourites + arena->favoured, rank);
    arena->favoured += size;
}

void eh_arena_shelve(eh_arena *arena)
{
    if (!arena->shelved && (arena->shelved = take(arena, sizeof arena->spare)))
        memset(arena->shelved, 0, sizeof arena->spare);
    if (arena->shelved)
        move_spares(arena->spare, arena->shelved);
}
