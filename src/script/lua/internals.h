/* How Lua 5.4 lays out its values, so that play can read and write them without a call for each.
 * Lua promises none of this: eh_lua_is_as_expected tries it on the library at hand. */
#ifndef EH_SCRIPT_LUA_INTERNALS_H
#define EH_SCRIPT_LUA_INTERNALS_H

#include "script/lua/arena.h"

#include <lua.h>
#include <stdint.h>

enum {
    EH_TAG_TYPE = 15, /* the bits that lua_type gives; nil has several tags */
    EH_TAG_OBJECT = 64,
    EH_TAG_FALSE = LUA_TBOOLEAN,
    EH_TAG_TRUE = LUA_TBOOLEAN | 16,
    EH_TAG_WHOLE = LUA_TNUMBER,
    EH_TAG_REAL = LUA_TNUMBER | 16,
    EH_TAG_SHORT = LUA_TSTRING | EH_TAG_OBJECT, /* a text of which there is only one copy */
    EH_TAG_TABLE = LUA_TTABLE | EH_TAG_OBJECT,
    EH_TAG_UPVALUE = LUA_NUMTYPES,
    EH_TAG_C_FUNCTION = LUA_TFUNCTION | 16,
};

/* Of an object's `marked`, and the last of a table's `flags`. */
enum { EH_WHITE = 8 | 16, EH_BLACK = 32, EH_LIMIT_IS_LOW = 128 };

typedef struct eh_lua_object {
    struct eh_lua_object *next;
    uint8_t type, marked;
} eh_lua_object;

typedef struct eh_lua_string {
    eh_lua_object *next;
    uint8_t type, marked, extra, short_length;
    unsigned hash;
    size_t long_length;
    char text[];
} eh_lua_string;

typedef union eh_lua_payload {
    void *pointer;
    eh_lua_object *object;
    eh_lua_string *string;
    struct eh_lua_table *table;
    lua_CFunction function;
    lua_Integer whole;
    lua_Number real;
} eh_lua_payload;

/* Copy one with eh_set: the last two members are a node's, and elsewhere not ours. */
typedef struct eh_lua_value {
    eh_lua_payload as;
    uint8_t tag, key_tag;
    int next; /* nodes from this one to the next of the same hash, or 0 */
} eh_lua_value;

typedef struct eh_lua_node {
    eh_lua_value value;
    eh_lua_payload key;
} eh_lua_node;

typedef struct eh_lua_table {
    eh_lua_object *next;
    uint8_t type, marked, flags, node_bits;
    unsigned limit; /* see eh_array_size */
    eh_lua_value *array;
    eh_lua_node *nodes, *last_free; /* the second is NULL for the node that empty tables share */
    struct eh_lua_table *metatable;
    eh_lua_object *grey;
} eh_lua_table;

typedef struct eh_lua_c_closure {
    eh_lua_object *next;
    uint8_t type, marked, count;
    eh_lua_object *grey;
    lua_CFunction function;
    eh_lua_value upvalues[];
} eh_lua_c_closure;

/* Of the last three, only the start. */
typedef struct eh_lua_global {
    lua_Alloc allocate;
    eh_arena *arena;
    ptrdiff_t bytes, debt; /* their sum is in use */
    size_t estimate, last_atomic;
    void *texts;
    int text_count, text_room;
    eh_lua_value registry, nil;
    unsigned seed;
    uint8_t white, settings[10];
    eh_lua_object *objects;
} eh_lua_global;

typedef struct eh_lua_call {
    eh_lua_value *function, *end; /* its arguments follow the first */
} eh_lua_call;

typedef struct eh_lua_thread {
    eh_lua_object *next;
    uint8_t type, marked, status, hooks_allowed;
    unsigned short calls;
    eh_lua_value *top;
    eh_lua_global *global;
    eh_lua_call *call;
} eh_lua_thread;

/* What is found where there is no value. */
extern const eh_lua_value eh_lua_none;

bool eh_lua_is_as_expected(void);

/* Lua seeds its hash of texts from the clock and from addresses, and has no call to set the seed.
 * It decides when a table grows, and so what `#` gives for a list with holes. Here it is fixed. */
lua_State *eh_new_seeded_state(eh_arena *arena);

static inline eh_lua_thread *eh_thread_of(lua_State *lua)
{
    return (eh_lua_thread *)(void *)lua;
}

/* It is good until the stack can have grown. */
static inline const eh_lua_value *eh_value_at(lua_State *lua, int index)
{
    const eh_lua_thread *thread = eh_thread_of(lua);

    if (index > 0) {
        const eh_lua_value *value = thread->call->function + index;

        return value < thread->top ? value : &eh_lua_none;
    }
    if (index > LUA_REGISTRYINDEX)
        return thread->top + index;
    if (index == LUA_REGISTRYINDEX)
        return &thread->global->registry;
    return &((const eh_lua_c_closure *)thread->call->function->as.pointer)
                ->upvalues[LUA_REGISTRYINDEX - index - 1];
}

static inline bool eh_is_nil(const eh_lua_value *value)
{
    return !(value->tag & EH_TAG_TYPE);
}

static inline void eh_set(eh_lua_value *to, const eh_lua_value *from)
{
    to->as = from->as;
    to->tag = from->tag;
}

static inline void eh_push_tagged(lua_State *lua, uint8_t tag, eh_lua_payload payload)
{
    eh_lua_value *top = eh_thread_of(lua)->top++;

    top->as = payload;
    top->tag = tag;
}

/* Returns its type. */
static inline int eh_push(lua_State *lua, const eh_lua_value *value)
{
    uint8_t tag = eh_is_nil(value) ? LUA_TNIL : value->tag;

    eh_push_tagged(lua, tag, value->as);
    return tag & EH_TAG_TYPE;
}

static inline size_t eh_string_length(const eh_lua_string *string)
{
    return string->type == LUA_TSTRING ? string->short_length : string->long_length;
}

/* `#` may lower the limit of an array whose size is the next power of two. */
static inline unsigned eh_array_size(const eh_lua_table *table)
{
    return table->flags & EH_LIMIT_IS_LOW && table->limit > 1
               ? 2U << (31 - __builtin_clz(table->limit - 1))
               : table->limit;
}

static inline bool eh_in_array(const eh_lua_table *table, lua_Integer key)
{
    return (lua_Unsigned)key - 1 < table->limit || (lua_Unsigned)key - 1 < eh_array_size(table);
}

static inline eh_lua_node *eh_first_node(const eh_lua_table *table, const eh_lua_string *key)
{
    return &table->nodes[key->hash & ((1U << table->node_bits) - 1)];
}

/* The node after this one that has the same hash, or NULL. */
static inline const eh_lua_node *eh_next_node(const eh_lua_node *node)
{
    return node->value.next ? node + node->value.next : NULL;
}

/* table[key], with no metamethod, for a short text. */
static inline const eh_lua_value *eh_raw_field(const eh_lua_table *table, const eh_lua_string *key)
{
    const eh_lua_node *node = eh_first_node(table, key);

    while (node->value.key_tag != EH_TAG_SHORT || node->key.string != key)
        if (!(node = eh_next_node(node)))
            return &eh_lua_none;
    return &node->value;
}

/* The collector must hear when an old table gets a young object, so Lua has to make that write. */
static inline bool eh_needs_barrier(const eh_lua_table *table, const eh_lua_value *value)
{
    return table->marked & EH_BLACK && value->tag & EH_TAG_OBJECT &&
           value->as.object->marked & EH_WHITE;
}

#endif
