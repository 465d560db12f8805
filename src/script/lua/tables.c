#include "script/lua/tables.h"

#include "core/bits.h"
#include "platform/guard.h"

#include <string.h>

#undef lua_createtable

static inline eh_lua_table *push_empty(lua_State *lua)
{
    eh_lua_global *global = eh_thread_of(lua)->global;
    eh_lua_table *table = global->arena->load > global->arena->most_load
                              ? NULL
                              : eh_arena_take_small(global->arena, sizeof *table);

    if (!table) {
        lua_createtable(lua, 0, 0);
        return eh_value_at(lua, -1)->as.table;
    }
    *table = (eh_lua_table){.next = global->objects,
                            .type = LUA_TTABLE,
                            .marked = global->white,
                            .nodes = eh_sandbox_of(lua)->no_nodes};
    global->objects = (eh_lua_object *)table;
    global->debt += (ptrdiff_t)sizeof *table;
    eh_push_table_of(lua, table);
    return table;
}

static inline void add_array(lua_State *lua, eh_lua_table *table, int room)
{
    eh_lua_value *array = room ? eh_lua_take(lua, (size_t)room * sizeof *array) : NULL;

    for (int i = 0; i < room; i++)
        array[i].tag = LUA_TNIL;
    table->array = array;
    table->limit = (unsigned)room;
}

static inline void add_nodes(lua_State *lua, eh_lua_table *table, int bits)
{
    size_t count = (size_t)1 << bits;
    eh_lua_node *nodes = eh_lua_take(lua, count * sizeof *nodes);

    for (size_t i = 0; i < count; i++)
        nodes[i].value = (eh_lua_value){.tag = LUA_TNIL};
    table->nodes = nodes;
    table->last_free = nodes + count;
    table->node_bits = (uint8_t)bits;
}

void eh_lua_createtable(lua_State *lua, int items, int fields)
{
    eh_lua_table *table = push_empty(lua);

    add_array(lua, table, EH_MAX(items, 0));
    if (fields > 0)
        add_nodes(lua, table, fields > 1 ? eh_last_bit((uint64_t)fields - 1) + 1 : 0);
}

eh_lua_table *eh_push_thing(lua_State *lua, int items, eh_thing *thing)
{
    eh_lua_table *table = push_empty(lua);

    add_array(lua, table, items);
    add_nodes(lua, table, 0);
    *table->nodes =
        (eh_lua_node){{{.pointer = thing}, LUA_TLIGHTUSERDATA, EH_TAG_WHOLE, 0}, {.whole = 0}};
    return table;
}

void eh_push_clone(lua_State *lua, const eh_lua_table *model)
{
    eh_lua_table *table = push_empty(lua);
    size_t size = sizeof *model->nodes << model->node_bits;

    if (!model->last_free)
        return;
    table->nodes = memcpy(eh_lua_take(lua, size), model->nodes, size);
    table->last_free = table->nodes + (model->last_free - model->nodes);
    table->node_bits = model->node_bits;
    table->flags = 0;
}

void eh_note_absent_events(lua_State *lua)
{
    static const char *const events[] = {"__index", "__newindex", "__gc",
                                         "__mode",  "__len",      "__eq"};

    for (int event = 0; event < EH_COUNT(events); event++, lua_pop(lua, 1)) {
        lua_pushstring(lua, events[event]);

        const eh_lua_string *key = eh_value_at(lua, -1)->as.string;

        for (eh_lua_object *at = eh_thread_of(lua)->global->objects; at; at = at->next)
            if (at->type == LUA_TTABLE && eh_is_nil(eh_raw_field((eh_lua_table *)at, key)))
                ((eh_lua_table *)at)->flags |= (uint8_t)(1 << event);
    }
}

int eh_roomy(int fields)
{
    return eh_guard_page_size() ? 2 * fields : fields;
}

void eh_grow_array(lua_State *lua, eh_lua_table *table, int room)
{
    eh_lua_global *global = eh_thread_of(lua)->global;
    eh_lua_value *old = table->array;
    size_t size = eh_array_size(table) * sizeof *old;

    add_array(lua, table, room);
    table->flags &= (uint8_t)~EH_LIMIT_IS_LOW;
    if (size && room)
        memcpy(table->array, old, size);
    eh_arena_allocate(global->arena, old, size, 0);
    global->debt -= (ptrdiff_t)size;
}
