/* A copy of an arena's used part is an image of the whole Lua state, suspended coroutines included,
 * and copying it back returns to it. Of the arena's first part, its base, an image holds only the
 * pages that have ever been written. */
#ifndef EH_SCRIPT_LUA_IMAGE_H
#define EH_SCRIPT_LUA_IMAGE_H

#include "script/lua/arena.h"

/* Start one as {0}, and release it with free(image.block). */
typedef struct eh_image {
    char *block, *bytes;      /* the second is aligned, which speeds a copy */
    size_t pages, rest, room; /* so many pages of the base, and then bytes beyond it */
} eh_image;

/* Ends the base, so that no new block lies in it, and returns its size. */
size_t eh_base_end(eh_arena *arena);

/* Once each: before the first image, and before the arena is freed. */
void eh_base_guard(eh_arena *arena, size_t size);
void eh_base_free(eh_arena *arena);

void eh_image_save(const eh_arena *arena, eh_image *image);
void eh_image_restore(eh_arena *arena, const eh_image *image);

#endif
