#include "script/lua/arena.h"

#include "core/bits.h"
#include "core/pool.h"
#include "platform/pages.h"

#include <string.h>

/* Sizes go up in grains to SMALL, and then in four steps to each doubling. */
enum { GRAIN = 8, SMALL_BITS = 8, SMALL = 1 << SMALL_BITS, CLASSES = SMALL / GRAIN + 4 * 20 };

static const size_t capacity = (size_t)EH_ARENA_MEBIBYTES << 20;

/* The start of the block. */
struct eh_arena {
    size_t used, load;
    void *spare[CLASSES]; /* lists of freed blocks, each of which starts with the next */
};

eh_arena *eh_arena_new(void)
{
    eh_arena *arena = eh_pages_take(capacity);

    *arena = (eh_arena){.used = sizeof *arena};
    return arena;
}

void eh_arena_free(eh_arena *arena)
{
    eh_pages_free(arena, capacity);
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

static void *take(eh_arena *arena, size_t size)
{
    void **spare = &arena->spare[class_of(&size)];
    void *block = *spare;

    if (block) {
        memcpy(spare, block, sizeof block);
    } else if (size <= capacity - arena->used) {
        block = (char *)arena + arena->used;
        arena->used += size;
    }
    arena->load += block ? size : 0;
    return block;
}

static void give_back(eh_arena *arena, void *block, size_t size)
{
    void **spare = &arena->spare[class_of(&size)];

    memcpy(block, spare, sizeof block);
    *spare = block;
    arena->load -= size;
}

void *eh_arena_allocate(void *arena, void *block, size_t old_size, size_t size)
{
    void *made = size && size < capacity ? take(arena, size) : NULL;

    if (block && made)
        memcpy(made, block, EH_MIN(size, old_size));
    if (block && (made || !size))
        give_back(arena, block, old_size);
    return made;
}

size_t eh_arena_load(const eh_arena *arena)
{
    return arena->load;
}

void eh_arena_save(const eh_arena *arena, eh_image *image)
{
    if (image->room < arena->used) {
        image->room = arena->used + arena->used / 2;
        image->bytes = eh_reallocate(image->bytes, image->room);
    }
    image->size = arena->used;
    memcpy(image->bytes, arena, image->size);
}

void eh_arena_restore(eh_arena *arena, const eh_image *image)
{
    memcpy(arena, image->bytes, image->size);
}
