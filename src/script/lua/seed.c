#include "script/lua/seed.h"

#include <string.h>

typedef struct {
    lua_Integer value;
    unsigned char type;
} tagged;

/* How Lua 5.4's global state starts. It lies in the first block that Lua asks for. When it asks for
 * the second, it has set all this, and has not yet hashed a text. */
typedef struct {
    lua_Alloc allocate;
    void *allocator;
    ptrdiff_t bytes, debt;
    size_t estimate, last_atomic;
    void *texts;
    int text_count, text_room;
    tagged registry, nil;
    unsigned seed;
} global_start;

typedef struct {
    eh_arena *arena;
    char *first;
    size_t first_size;
    int calls;
} birth;

/* A Lua that is laid out otherwise is left alone, and `check` then finds games that differ. */
static void set_seed(const birth *state)
{
    for (size_t at = 0; at + sizeof(global_start) <= state->first_size; at += sizeof(void *)) {
        global_start found;

        memcpy(&found, state->first + at, sizeof found);
        if (found.allocator == state && (size_t)found.bytes == state->first_size && !found.texts &&
            found.registry.type == LUA_TNIL && found.nil.type == LUA_TNUMBER)
            memset(state->first + at + offsetof(global_start, seed), 0, sizeof found.seed);
    }
}

static void *allocate(void *data, void *block, size_t old_size, size_t size)
{
    birth *state = data;
    void *made = eh_arena_allocate(state->arena, block, old_size, size);

    if (state->calls == 0)
        *state = (birth){state->arena, made, size, 0};
    if (state->calls++ == 1)
        set_seed(state);
    return made;
}

lua_State *eh_new_seeded_state(eh_arena *arena)
{
    lua_State *lua = lua_newstate(allocate, &(birth){.arena = arena});

    lua_setallocf(lua, eh_arena_allocate, arena);
    return lua;
}
