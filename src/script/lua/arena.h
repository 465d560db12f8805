/* All the memory of one Lua state, in one block that never moves. A copy of the block's used part
 * is an image of the whole state, suspended coroutines included, and copying it back returns to it.
 */
#ifndef EH_SCRIPT_LUA_ARENA_H
#define EH_SCRIPT_LUA_ARENA_H

#include <stddef.h>

enum { EH_ARENA_MEBIBYTES = 64 };

typedef struct eh_arena eh_arena;

/* Start one as {0}, and release it with free(image.bytes). */
typedef struct eh_image {
    void *bytes;
    size_t size, room;
} eh_image;

eh_arena *eh_arena_new(void);
void eh_arena_free(eh_arena *arena);

/* A lua_Alloc. NULL once the arena is full. It also refuses a new object now and then, after much
 * has been taken: Lua answers that by collecting its garbage and asking again. */
void *eh_arena_allocate(void *arena, void *block, size_t old_size, size_t size);

/* Bytes that are handed out. */
size_t eh_arena_load(const eh_arena *arena);

void eh_arena_save(const eh_arena *arena, eh_image *image);
void eh_arena_restore(eh_arena *arena, const eh_image *image);

#endif
