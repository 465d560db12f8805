/* All the memory of one Lua state, in one block that never moves; image.h copies it. */
#ifndef EH_SCRIPT_LUA_ARENA_H
#define EH_SCRIPT_LUA_ARENA_H

#include "platform/pages.h"

#include <string.h>

/* Sizes go up in grains to EH_SMALL_BLOCK, and then in four steps to each doubling. */
enum {
    EH_ARENA_MEBIBYTES = 64,
    EH_GRAIN = 8,
    EH_SMALL_BLOCK = 256,
    EH_SIZE_CLASSES = EH_SMALL_BLOCK / EH_GRAIN + 4 * 20,
};

/* The start of the block. */
typedef struct eh_arena {
    size_t used, load;            /* the second is the bytes that are handed out */
    size_t most_load;             /* before a collection; 0 just after one */
    void *spare[EH_SIZE_CLASSES]; /* lists of freed blocks, each of which starts with the next */
    void **shelved;               /* the same, for when nothing else is left; or NULL */
    struct eh_base *base;         /* image.c's */
    size_t favoured;
    _Alignas(EH_GRAIN) char favourites[576];
} eh_arena;

eh_arena *eh_arena_new(void);
void eh_arena_free(eh_arena *arena);

/* A lua_Alloc for an arena. NULL once it is full. It also refuses a new object now and then, after
 * much has been taken: Lua answers that by collecting its garbage and asking again. */
void *eh_arena_allocate(void *memory, void *block, size_t old_size, size_t size);

/* New blocks will lie after all that there are, so that writing to them leaves those alone. */
void eh_arena_shelve(eh_arena *arena);

/* The next block of this small size will be written often. While there is room, it will lie beside
 * the arena's header, which is written all the time. */
void eh_arena_favour(eh_arena *arena, size_t size);

/* For a size above 0. NULL where it takes eh_arena_allocate. */
static inline void *eh_arena_take_small(eh_arena *arena, size_t size)
{
    size_t rank = (size - 1) / EH_GRAIN;

    if (size > EH_SMALL_BLOCK)
        return NULL;

    void *block = arena->spare[rank];

    size = (rank + 1) * EH_GRAIN;
    if (block) {
        memcpy(&arena->spare[rank], block, sizeof block);
    } else if (arena->used < EH_SURE_BYTES - EH_SMALL_BLOCK) {
        block = (char *)arena + arena->used;
        arena->used += size;
    } else {
        return NULL;
    }
    arena->load += size;
    return block;
}

#endif
