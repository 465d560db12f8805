/* Memory for everything outside play. A pool frees all that it handed out at once, so plans, cells
 * and reports need no clean-up code of their own. Running out of memory ends the process. */
#ifndef EH_CORE_POOL_H
#define EH_CORE_POOL_H

#include <evenhand/text.h>
#include <stdarg.h>

#define EH_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define EH_MIN(a, b) ((a) < (b) ? (a) : (b))
#define EH_MAX(a, b) ((a) > (b) ? (a) : (b))

/* Memory or threads have run out. It aborts, unless the program has named another end, which any
 * thread may then call, and which must neither allocate nor return. */
_Noreturn void eh_exhausted(const char *cause);
void eh_when_exhausted(void (*end)(const char *cause));

/* Ends the process if the memory that was asked for is NULL. */
void *eh_required(void *memory) __attribute__((returns_nonnull));
/* The same for what fopen or the like returned, if errno blames memory: the file is not at fault.
 */
void *eh_unless_exhausted(void *opened);

/* Zeroed, and released with free(). */
void *eh_allocate(size_t count, size_t size) __attribute__((returns_nonnull));
void *eh_reallocate(void *memory, size_t size) __attribute__((returns_nonnull));

/* Start one as {0}. It serves one thread at a time. */
typedef struct eh_pool {
    struct eh_pool_item *last;
} eh_pool;

/* Zeroed. */
void *eh_pool_take(eh_pool *pool, size_t count, size_t size) __attribute__((returns_nonnull));
void eh_pool_free(eh_pool *pool);

/* Has the pool call release(thing) when it is freed, while all that it holds so far is still there.
 */
void eh_pool_defer(eh_pool *pool, void (*release)(void *thing), void *thing);

#define EH_NEW(pool, type, count) ((type *)eh_pool_take(pool, (size_t)(count), sizeof(type)))

char *eh_copy(eh_pool *pool, const char *text);
char *eh_format(eh_pool *pool, const char *format, ...) EH_PRINTF(2, 3);
char *eh_format_list(eh_pool *pool, const char *format, va_list arguments) EH_PRINTF(2, 0);

/* Moves a text into the pool, leaving it empty. */
char *eh_keep(eh_pool *pool, eh_text *text);

/* A list in a pool; start one as {0}. Pushing may move the items. */
#define EH_LIST(type)                                                                              \
    struct {                                                                                       \
        type *at; /* NOLINT(bugprone-macro-parentheses) */                                         \
        int count, room;                                                                           \
    }

#define EH_PUSH(pool, list, ...)                                                                   \
    do {                                                                                           \
        __typeof__(*(list).at) pushed_ = __VA_ARGS__;                                              \
        (list).at = eh_pool_grow(pool, (list).at, (list).count, &(list).room,                      \
                                 sizeof(__typeof__(pushed_)));                                     \
        (list).at[(list).count++] = pushed_;                                                       \
    } while (0)

/* Empties the list, with room for so many items. Its `at` is then never NULL. */
#define EH_RESERVE(pool, list, items)                                                              \
    do {                                                                                           \
        (list).count = 0;                                                                          \
        (list).room = (items);                                                                     \
        (list).at = eh_pool_take(pool, (size_t)(list).room, sizeof(__typeof__(*(list).at)));       \
    } while (0)

/* Declares `item` as a pointer to each item in turn. */
#define EH_EACH(item, list)                                                                        \
    for (__typeof__((list).at + 0)(item) = (list).at; (item) && (item) < (list).at + (list).count; \
         (item)++)

void *eh_pool_grow(eh_pool *pool, void *items, int count, int *room, size_t size)
    __attribute__((returns_nonnull));

typedef EH_LIST(const char *) eh_strings;

#endif
