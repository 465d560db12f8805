/* The calls of Lua's that play makes most, inline. Each does the usual case itself, and leaves any
 * other to Lua. No C function here has a slot that is to be closed. */
#ifndef EH_SCRIPT_LUA_INLINE_API_H
#define EH_SCRIPT_LUA_INLINE_API_H

#include "script/lua/internals.h"

#include <lauxlib.h>

static inline int eh_lua_gettop(lua_State *lua)
{
    return (int)(eh_thread_of(lua)->top - eh_thread_of(lua)->call->function) - 1;
}

static inline void eh_lua_settop(lua_State *lua, int index)
{
    eh_lua_thread *thread = eh_thread_of(lua);
    eh_lua_value *top = (index < 0 ? thread->top : thread->call->function) + index + 1;

    for (eh_lua_value *fresh = thread->top; index > 0 && fresh < top; fresh++)
        fresh->tag = LUA_TNIL;
    thread->top = top;
}

static inline void eh_lua_remove(lua_State *lua, int index)
{
    eh_lua_thread *thread = eh_thread_of(lua);
    eh_lua_value *at = (index < 0 ? thread->top : thread->call->function) + index;

    for (eh_lua_value *last = --thread->top; at < last; at++)
        eh_set(at, at + 1);
}

static inline void eh_lua_checkstack(lua_State *lua, int room, const char *message)
{
    if (eh_thread_of(lua)->call->end - eh_thread_of(lua)->top < room)
        luaL_checkstack(lua, room, message);
}

static inline int eh_lua_type(lua_State *lua, int index)
{
    const eh_lua_value *value = eh_value_at(lua, index);

    return index > 0 && value == &eh_lua_none ? LUA_TNONE : value->tag & EH_TAG_TYPE;
}

static inline int eh_lua_toboolean(lua_State *lua, int index)
{
    const eh_lua_value *value = eh_value_at(lua, index);

    return !eh_is_nil(value) && value->tag != EH_TAG_FALSE;
}

static inline void *eh_lua_touserdata(lua_State *lua, int index)
{
    const eh_lua_value *value = eh_value_at(lua, index);

    return value->tag == LUA_TLIGHTUSERDATA ? value->as.pointer : lua_touserdata(lua, index);
}

static inline lua_Integer eh_lua_tointeger(lua_State *lua, int index)
{
    const eh_lua_value *value = eh_value_at(lua, index);

    return value->tag == EH_TAG_WHOLE ? value->as.whole : lua_tointeger(lua, index);
}

static inline lua_Integer eh_lua_checkinteger(lua_State *lua, int index)
{
    const eh_lua_value *value = eh_value_at(lua, index);

    return value->tag == EH_TAG_WHOLE ? value->as.whole : luaL_checkinteger(lua, index);
}

static inline lua_Number eh_lua_tonumber(lua_State *lua, int index)
{
    const eh_lua_value *value = eh_value_at(lua, index);

    return value->tag == EH_TAG_WHOLE  ? (lua_Number)value->as.whole
           : value->tag == EH_TAG_REAL ? value->as.real
                                       : lua_tonumber(lua, index);
}

static inline lua_Number eh_lua_checknumber(lua_State *lua, int index)
{
    return eh_lua_type(lua, index) == LUA_TNUMBER ? eh_lua_tonumber(lua, index)
                                                  : luaL_checknumber(lua, index);
}

static inline const char *eh_lua_tolstring(lua_State *lua, int index, size_t *length)
{
    const eh_lua_value *value = eh_value_at(lua, index);

    if (value->tag != EH_TAG_SHORT)
        return lua_tolstring(lua, index, length);
    if (length)
        *length = value->as.string->short_length;
    return value->as.string->text;
}

static inline int eh_lua_rawequal(lua_State *lua, int first, int second)
{
    const eh_lua_value *a = eh_value_at(lua, first);
    const eh_lua_value *b = eh_value_at(lua, second);

    return a->tag == EH_TAG_SHORT || a->tag == EH_TAG_TABLE
               ? a->tag == b->tag && a->as.pointer == b->as.pointer
               : lua_rawequal(lua, first, second);
}

static inline int eh_lua_rawgeti(lua_State *lua, int index, lua_Integer key)
{
    const eh_lua_table *table = eh_value_at(lua, index)->as.table;

    return eh_in_array(table, key) ? eh_push(lua, &table->array[key - 1])
                                   : lua_rawgeti(lua, index, key);
}

static inline void eh_lua_rawseti(lua_State *lua, int index, lua_Integer key)
{
    const eh_lua_table *table = eh_value_at(lua, index)->as.table;

    if (eh_in_array(table, key) && !eh_needs_barrier(table, eh_value_at(lua, -1)))
        eh_set(&table->array[key - 1], --eh_thread_of(lua)->top);
    else
        lua_rawseti(lua, index, key);
}

static inline int eh_lua_rawget(lua_State *lua, int index)
{
    const eh_lua_table *table = eh_value_at(lua, index)->as.table;

    if (eh_value_at(lua, -1)->tag != EH_TAG_SHORT)
        return lua_rawget(lua, index);
    return eh_push(lua, eh_raw_field(table, (--eh_thread_of(lua)->top)->as.string));
}

/* The usual case is a new field of a new table, whose node has never been used. */
static inline void eh_lua_rawset(lua_State *lua, int index)
{
    eh_lua_table *table = eh_value_at(lua, index)->as.table;
    const eh_lua_value *key = eh_value_at(lua, -2);
    eh_lua_node *node = key->tag == EH_TAG_SHORT ? eh_first_node(table, key->as.string) : NULL;

    if (!node || node->value.key_tag || !table->last_free || table->marked & EH_BLACK ||
        eh_is_nil(key + 1)) {
        lua_rawset(lua, index);
        return;
    }
    node->key = key->as;
    node->value.key_tag = EH_TAG_SHORT;
    eh_set(&node->value, key + 1);
    table->flags &= EH_LIMIT_IS_LOW;
    eh_thread_of(lua)->top -= 2;
}

/* In tables.c. */
void eh_lua_createtable(lua_State *lua, int items, int fields);

#undef lua_remove
#undef lua_tointeger
#undef lua_tonumber
#undef lua_pushcfunction

/* NOLINTBEGIN(readability-identifier-naming) */
#define lua_gettop eh_lua_gettop
#define lua_settop eh_lua_settop
#define lua_remove eh_lua_remove
#define lua_type eh_lua_type
#define lua_toboolean eh_lua_toboolean
#define lua_touserdata eh_lua_touserdata
#define lua_tointeger eh_lua_tointeger
#define lua_tonumber eh_lua_tonumber
#define lua_tolstring eh_lua_tolstring
#define lua_rawequal eh_lua_rawequal
#define lua_rawgeti eh_lua_rawgeti
#define lua_rawseti eh_lua_rawseti
#define lua_rawget eh_lua_rawget
#define lua_rawset eh_lua_rawset
#define lua_createtable eh_lua_createtable
#define luaL_checkstack eh_lua_checkstack
#define luaL_checkinteger eh_lua_checkinteger
#define luaL_checknumber eh_lua_checknumber

#define lua_pushvalue(lua, index) ((void)eh_push(lua, eh_value_at(lua, index)))
#define lua_pushnil(lua) eh_push_tagged(lua, LUA_TNIL, (eh_lua_payload){0})
#define lua_pushboolean(lua, truth)                                                                \
    eh_push_tagged(lua, (truth) ? EH_TAG_TRUE : EH_TAG_FALSE, (eh_lua_payload){0})
#define lua_pushinteger(lua, n) eh_push_tagged(lua, EH_TAG_WHOLE, (eh_lua_payload){.whole = (n)})
#define lua_pushcfunction(lua, f)                                                                  \
    eh_push_tagged(lua, EH_TAG_C_FUNCTION, (eh_lua_payload){.function = (f)})
#define lua_pushlightuserdata(lua, p)                                                              \
    eh_push_tagged(lua, LUA_TLIGHTUSERDATA, (eh_lua_payload){.pointer = (p)})
/* NOLINTEND(readability-identifier-naming) */

#endif
