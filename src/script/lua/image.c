#include "script/lua/image.h"

#include "core/pool.h"
#include "platform/guard.h"

#include <stdint.h>
#include <stdlib.h>

enum { CACHE_LINE = 64 };

/* It lies outside the arena. */
typedef struct eh_base {
    const char *block;
    size_t size, page; /* 0 without a guard */
    eh_guard *guard;
    /* Of the pages that have been written, in that order: */
    volatile size_t count;
    size_t *offsets;
    char *originals;
} eh_base;

static void note_write(void *data, size_t offset)
{
    eh_base *base = data;

    base->offsets[base->count] = offset;
    memcpy(base->originals + base->count * base->page, base->block + offset, base->page);
    base->count++;
}

size_t eh_base_end(eh_arena *arena)
{
    size_t page = eh_guard_page_size();

    if (!page)
        return 0;
    eh_arena_shelve(arena);
    return arena->used += (page - arena->used % page) % page;
}

void eh_base_guard(eh_arena *arena, size_t size)
{
    eh_base *base = arena->base = eh_allocate(1, sizeof *base);
    size_t page = eh_guard_page_size();
    size_t pages = page ? size / page : 0;

    if (!pages)
        return;
    eh_arena_shelve(arena);
    *base = (eh_base){.block = (char *)arena,
                      .page = page,
                      .offsets = eh_allocate(pages, sizeof *base->offsets),
                      .originals = eh_reallocate(NULL, pages * page)};
    base->guard = eh_guard_new(arena, pages * page, note_write, base);
    base->size = base->guard ? pages * page : 0;
}

void eh_base_free(eh_arena *arena)
{
    if (!arena->base)
        return;
    eh_guard_free(arena->base->guard);
    free(arena->base->offsets);
    free(arena->base->originals);
    free(arena->base);
}

void eh_image_save(const eh_arena *arena, eh_image *image)
{
    const eh_base *base = arena->base;

    image->pages = base->count;
    image->rest = arena->used - base->size;

    size_t size = image->pages * base->page + image->rest;

    if (image->room < size) {
        image->room = size + size / 2;
        image->block = eh_reallocate(image->block, image->room + CACHE_LINE);
        image->bytes = image->block + CACHE_LINE - (uintptr_t)image->block % CACHE_LINE;
    }
    for (size_t i = 0; i < image->pages; i++)
        memcpy(image->bytes + i * base->page, base->block + base->offsets[i], base->page);
    memcpy(image->bytes + image->pages * base->page, (const char *)arena + base->size, image->rest);
}

void eh_image_restore(eh_arena *arena, const eh_image *image)
{
    const eh_base *base = arena->base;

    for (size_t i = 0, count = base->count; i < count; i++)
        memcpy((char *)arena + base->offsets[i],
               (i < image->pages ? image->bytes : base->originals) + i * base->page, base->page);
    memcpy((char *)arena + base->size, image->bytes + image->pages * base->page, image->rest);
}
