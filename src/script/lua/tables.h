/* Makes and reads Lua's tables directly. All of it is for use within a call. */
#ifndef EH_SCRIPT_LUA_TABLES_H
#define EH_SCRIPT_LUA_TABLES_H

#include "script/lua/sandbox.h"

/* Pushes a table with room for so many items, and with the thing under the key 0. */
eh_lua_table *eh_push_thing(lua_State *lua, int items, eh_thing *thing);

/* Pushes a table with the fields of one that has no items and no metatable. */
void eh_push_clone(lua_State *lua, const eh_lua_table *model);

/* Lua notes in a metatable which events it lacks, when it first asks. This notes that in all tables
 * now, so that reading one writes nothing. */
void eh_note_absent_events(lua_State *lua);

/* The room for a table of the base. Keys are found sooner in one that is half empty, which is free
 * if no image holds it. */
int eh_roomy(int fields);

/* Gives the array room for so many items. No whole number but 0 may be a key outside it. */
void eh_grow_array(lua_State *lua, eh_lua_table *table, int room);

/* Memory that is not cleared, and that Lua may free as its own. It can collect garbage. */
static inline void *eh_lua_take(lua_State *lua, size_t size)
{
    eh_lua_global *global = eh_thread_of(lua)->global;
    void *block = eh_arena_take_small(global->arena, size);

    global->debt += (ptrdiff_t)size;
    return block ? block : eh_sandbox_take(lua, size);
}

static inline const eh_lua_value *eh_registered(lua_State *lua, int slot)
{
    return &eh_value_at(lua, LUA_REGISTRYINDEX)->as.table->array[slot - 1];
}

static inline void eh_push_table_of(lua_State *lua, eh_lua_table *table)
{
    eh_push_tagged(lua, EH_TAG_TABLE, (eh_lua_payload){.table = table});
}

static inline void eh_push_key(lua_State *lua, eh_lua_key key)
{
    eh_push_tagged(lua, EH_TAG_SHORT, (eh_lua_payload){.string = eh_sandbox_of(lua)->keys[key]});
}

/* As lua_rawlen and lua_rawgeti. Each may use two places on the stack. */
static inline lua_Unsigned eh_length(lua_State *lua, eh_lua_table *table)
{
    unsigned limit = table->limit;

    if (limit && !eh_is_nil(&table->array[limit - 1]) && !table->last_free &&
        !(table->flags & EH_LIMIT_IS_LOW))
        return limit;
    eh_push_table_of(lua, table);

    lua_Unsigned length = lua_rawlen(lua, -1);

    lua_pop(lua, 1);
    return length;
}

static inline eh_lua_value eh_item(lua_State *lua, eh_lua_table *table, lua_Integer key)
{
    eh_lua_value item;

    if (eh_in_array(table, key)) {
        eh_set(&item, &table->array[key - 1]);
    } else {
        eh_push_table_of(lua, table);
        lua_rawgeti(lua, -1, key);
        eh_set(&item, eh_value_at(lua, -1));
        lua_pop(lua, 2);
    }
    return item;
}

/* table[key] for a short text, if the table or its __index table has it; else NULL. */
static inline const eh_lua_value *eh_find_field(lua_State *lua, const eh_lua_table *table,
                                                const eh_lua_string *key)
{
    const eh_lua_value *value = eh_raw_field(table, key);

    if (!eh_is_nil(value) || !table->metatable)
        return value;

    const eh_lua_value *other =
        eh_raw_field(table->metatable, eh_sandbox_of(lua)->keys[EH_LUA_INDEX]);

    if (other->tag != EH_TAG_TABLE)
        return eh_is_nil(other) ? value : NULL;
    value = eh_raw_field(other->as.table, key);
    return eh_is_nil(value) ? NULL : value;
}

/* As lua_gettable. */
static inline int eh_get_field(lua_State *lua, int index)
{
    const eh_lua_value *key = eh_value_at(lua, -1);
    const eh_lua_value *value =
        key->tag == EH_TAG_SHORT && lua_istable(lua, index)
            ? eh_find_field(lua, eh_value_at(lua, index)->as.table, key->as.string)
            : NULL;

    if (!value)
        return lua_gettable(lua, index);
    lua_pop(lua, 1);
    return eh_push(lua, value);
}

/* As lua_getfield. */
static inline int eh_get_key(lua_State *lua, int index, eh_lua_key key)
{
    eh_push_key(lua, key);
    return eh_get_field(lua, index < 0 ? index - 1 : index);
}

/* Goes through a table in the order of lua_next, which must not change meanwhile: start `*place` at
 * 0. It pushes a key and its value, or returns false. */
static inline bool eh_next_entry(lua_State *lua, const eh_lua_table *table, unsigned *place)
{
    unsigned items = eh_array_size(table);

    for (; *place < items; ++*place) {
        if (!eh_is_nil(&table->array[*place])) {
            lua_pushinteger(lua, *place + 1);
            return eh_push(lua, &table->array[(*place)++]);
        }
    }
    while ((*place - items) >> table->node_bits == 0) {
        const eh_lua_node *node = &table->nodes[(*place)++ - items];

        if (!eh_is_nil(&node->value)) {
            eh_push_tagged(lua, node->value.key_tag, node->key);
            return eh_push(lua, &node->value);
        }
    }
    return false;
}

#endif
