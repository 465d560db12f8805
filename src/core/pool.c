#include "core/pool.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct eh_pool_item {
    struct eh_pool_item *previous;
    void (*release)(void *thing); /* may be NULL */
    void *thing;
    max_align_t memory[];
};

static void (*last_resort)(const char *cause);

void eh_when_exhausted(void (*end)(const char *cause))
{
    last_resort = end;
}

void eh_exhausted(const char *cause)
{
    if (last_resort)
        last_resort(cause);
    fprintf(stderr, "evenhand: %s\n", cause);
    abort();
}

void *eh_required(void *memory)
{
    if (!memory)
        eh_exhausted("out of memory");
    return memory;
}

void *eh_unless_exhausted(void *opened)
{
    return opened || errno != ENOMEM ? opened : eh_required(NULL);
}

void *eh_allocate(size_t count, size_t size)
{
    return eh_required(calloc(count ? count : 1, size ? size : 1));
}

void *eh_reallocate(void *memory, size_t size)
{
    return eh_required(realloc(memory, size ? size : 1));
}

void *eh_pool_take(eh_pool *pool, size_t count, size_t size)
{
    bool fits = !size || count <= SIZE_MAX / 2 / size;
    struct eh_pool_item *item = eh_required(fits ? calloc(1, sizeof *item + count * size) : NULL);

    item->previous = pool->last;
    pool->last = item;
    return item->memory;
}

void eh_pool_defer(eh_pool *pool, void (*release)(void *thing), void *thing)
{
    eh_pool_take(pool, 0, 0);
    pool->last->thing = thing;
    pool->last->release = release;
}

void eh_pool_free(eh_pool *pool)
{
    while (pool->last) {
        struct eh_pool_item *item = pool->last;

        pool->last = item->previous;
        if (item->release)
            item->release(item->thing);
        free(item);
    }
}

void *eh_pool_grow(eh_pool *pool, void *items, int count, int *room, size_t size)
{
    if (items && count < *room)
        return items;
    *room = 2 * count + 4;

    void *grown = eh_pool_take(pool, (size_t)*room, size);

    return items ? memcpy(grown, items, (size_t)count * size) : grown;
}

char *eh_copy(eh_pool *pool, const char *text)
{
    size_t size = strlen(text) + 1;

    return memcpy(eh_pool_take(pool, size, 1), text, size);
}

char *eh_format_list(eh_pool *pool, const char *format, va_list arguments)
{
    char start[128];
    va_list again;

    va_copy(again, arguments);

    size_t size = (size_t)vsnprintf(start, sizeof start, format, arguments) + 1;
    char *string = eh_pool_take(pool, size, 1);

    if (size <= sizeof start)
        memcpy(string, start, size);
    else
        vsnprintf(string, size, format, again);
    va_end(again);
    return string;
}

char *eh_format(eh_pool *pool, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *string = eh_format_list(pool, format, arguments);
    va_end(arguments);
    return string;
}

char *eh_keep(eh_pool *pool, eh_text *text)
{
    char *string = eh_pool_take(pool, text->length + 1, 1);

    memcpy(string, eh_text_string(text), text->length);
    eh_text_free(text);
    return string;
}
