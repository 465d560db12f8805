/* A Lua state that reaches no file, process or clock, does the same on every run, and is held to
 * limits of time and memory. It belongs to the thread that opens it, and must not move. */
#ifndef EH_SCRIPT_LUA_SANDBOX_H
#define EH_SCRIPT_LUA_SANDBOX_H

#include "core/pool.h"
#include "platform/watchdog.h"
#include "script/lua/image.h"
#include "script/lua/inline_api.h"

#include <evenhand/random.h>

/* A script's file, read and compiled once for all threads. */
typedef struct eh_lua_source {
    const char *path, *text;
    const char *lua_text; /* after any #! line */
    const char *code;
    size_t code_size;
} eh_lua_source;

/* Texts that are looked up often. */
typedef enum {
    EH_LUA_INDEX,
    EH_LUA_NAME,
    EH_LUA_SCORE,
    EH_LUA_NEXT,
    EH_LUA_OUT,
    EH_LUA_TEAM,
    EH_LUA_EVALUATE,
    EH_LUA_KEYS
} eh_lua_key;

/* The registry keeps the keys up to this in its array. */
enum { EH_REGISTRY_SLOTS = 32 };

/* The arena's load when it was sealed, after the last collection, and after the last full one. */
typedef struct eh_loads {
    size_t base, alive, all_alive;
} eh_loads;

typedef struct eh_sandbox {
    const eh_lua_source *source;
    eh_arena *arena;
    lua_State *first; /* the first thread, whose stack keeps the rest alive */
    lua_State *lua;   /* the coroutine in which eh_sandbox_call runs */
    eh_loads *loads;  /* in the arena, so that they are part of an image */
    void *reserve;
    size_t sealed; /* bytes of the arena */
    eh_lua_string *keys[EH_LUA_KEYS];
    eh_lua_node *no_nodes; /* of an empty table */
    eh_rng *chance;        /* for math.random, which raises `no_chance` while this is NULL */
    const char *no_chance;
    void *owner;
    eh_leash leash;
} eh_sandbox;

/* A table that the engine made holds a pointer to one of these under the key 0. A script cannot
 * make such a pointer. */
typedef struct eh_thing {
    enum {
        EH_PLAYER_THING,
        EH_ZONE_THING,
        EH_CARD_THING,
        EH_SECRET_THING,
        EH_BOARD_THING,
        EH_SPACE_THING,
        EH_PIECE_THING
    } kind;
    int id;
} eh_thing;

#define EH_BY_HAND                                                                                 \
    "a zone's cards change only through move(), deal(), fill() and shuffle(); "                    \
    "for a list of your own, take zone:cards()"

bool eh_lua_source_read(eh_pool *pool, const char *path, eh_lua_source *source, eh_error *error);

/* The text must last as long as the pool. */
bool eh_lua_source_of(eh_pool *pool, const char *path, const char *text, eh_lua_source *source,
                      eh_error *error);

/* With the allowed part of the standard library as its globals. */
void eh_sandbox_open(eh_sandbox *sandbox, const eh_lua_source *source, void *owner);
void eh_sandbox_close(eh_sandbox *sandbox);

/* Each once, in this order, outside a call. What is made before the first should seldom be written
 * again, since an image leaves it out until it is. The second takes the first image. */
void eh_sandbox_seal(eh_sandbox *sandbox);
void eh_sandbox_settle(eh_sandbox *sandbox, eh_image *start);

/* Calls a function, which finds `data` as a light userdata at index 1, within the limits. An error
 * names the file and line, and has a traceback. After one, restore an image or close the sandbox.
 */
bool eh_sandbox_call(eh_sandbox *sandbox, lua_CFunction function, void *data, eh_error *error);

/* The same for another coroutine, until it yields or ends. */
bool eh_sandbox_resume(eh_sandbox *sandbox, lua_State *coroutine, int arguments, eh_error *error);

/* Garbage is collected only when the arena asks for it, and here: if more than `slack` bytes, and
 * more than a quarter of what is alive beyond the base, have been added since the last time. */
void eh_sandbox_tidy(eh_sandbox *sandbox, size_t slack);

static inline bool eh_sandbox_is_untidy(const eh_sandbox *sandbox, size_t slack)
{
    const eh_loads *loads = sandbox->loads;
    size_t beyond = loads->alive - EH_MIN(loads->alive, loads->base);

    return sandbox->arena->load > loads->alive + EH_MAX(slack, beyond / 4);
}

/* The rest may raise Lua errors, and so is for use within a call. */

/* As luaL_error, but the compiler knows that it does not return. */
#define EH_RAISE(...) (luaL_error(__VA_ARGS__), __builtin_unreachable())

/* Runs the script's file from top to bottom. */
void eh_sandbox_run_file(lua_State *lua);

/* Zeroed memory that is part of every later image, and is never freed. */
void *eh_sandbox_take(lua_State *lua, size_t size);

eh_rng *eh_sandbox_chance(lua_State *lua);

/* Of the innermost function of the script; 0 if none is running. */
int eh_script_line(lua_State *lua);

static inline eh_sandbox *eh_sandbox_of(lua_State *lua)
{
    return *(eh_sandbox **)lua_getextraspace(lua);
}

/* NULL unless the value is a table that the engine made. */
static inline eh_thing *eh_thing_of(const eh_lua_value *value)
{
    if (value->tag != EH_TAG_TABLE)
        return NULL;

    const eh_lua_node *node = value->as.table->nodes;

    while (node->value.key_tag != EH_TAG_WHOLE || node->key.whole)
        if (!(node = eh_next_node(node)))
            return NULL;
    return node->value.tag == LUA_TLIGHTUSERDATA ? node->value.as.pointer : NULL;
}

static inline eh_thing *eh_thing_at(lua_State *lua, int index)
{
    return eh_thing_of(eh_value_at(lua, index));
}

/* In library.c. */
int eh_open_library(lua_State *lua);
int eh_pairs(lua_State *lua);
/* Pushes a list of the table's keys, in the order of `pairs`, and returns its length. */
int eh_push_sorted_keys(lua_State *lua, int table);

#endif
