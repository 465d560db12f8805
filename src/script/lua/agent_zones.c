/* An agent's copies of the zones. Most are only counted, or never read, so a zone starts as an
 * empty table with a note of its rows. It becomes a plain list on any other use. */
#include "engine/table.h"
#include "script/lua/agent_view.h"

#include <string.h>

/* A userdata in the zone's table, under a key that no script can make. */
typedef struct {
    int owner, count;
    int16_t rows[]; /* and then the name */
} note;

/* Gives the table on top of the stack a zone's fields and cards. */
static void add_contents(lua_State *lua, const eh_seen_zone *zone)
{
    eh_set_text(lua, "name", zone->name);
    if (zone->owner >= 0)
        eh_set_whole(lua, "owner", zone->owner + 1);
    if (zone->count)
        eh_grow_array(lua, eh_value_at(lua, -1)->as.table, zone->count);
    for (int i = 0; i < zone->count; i++) {
        if (zone->rows[i] == EH_UNSEEN)
            lua_pushboolean(lua, false);
        else
            eh_push_card(lua, eh_view_of(lua)->decision, zone->rows[i]);
        if (zone->marks)
            eh_add_fields(lua, zone->marks[i], 0);
        lua_rawseti(lua, -2, i + 1);
    }
}

/* Pushes the note of the value at this index; NULL, and nothing, unless that is a zone with one. */
static note *push_note(lua_State *lua, int index)
{
    const eh_lua_value *zone = eh_value_at(lua, index);

    if (zone->tag != EH_TAG_TABLE ||
        zone->as.table->metatable != eh_registered(lua, EH_KEPT_LAZY_ZONE)->as.table)
        return NULL;
    lua_rawgetp(lua, index, &eh_lua_none);
    return lua_touserdata(lua, -1);
}

void eh_fill_zone(lua_State *lua, int index)
{
    note *kept = push_note(lua, index);

    if (!kept)
        return;
    lua_pushvalue(lua, index);
    eh_value_at(lua, -1)->as.table->metatable = NULL;
    lua_pushnil(lua);
    lua_rawsetp(lua, -2, &eh_lua_none);
    add_contents(lua, &(eh_seen_zone){(const char *)(kept->rows + kept->count), kept->owner,
                                      kept->count, kept->rows, NULL});
    lua_pop(lua, 2);
}

static int read_zone(lua_State *lua)
{
    eh_fill_zone(lua, 1);
    lua_rawget(lua, 1);
    return 1;
}

static int write_zone(lua_State *lua)
{
    eh_fill_zone(lua, 1);
    lua_rawset(lua, 1);
    return 0;
}

static int count_zone(lua_State *lua)
{
    const note *kept = push_note(lua, 1);

    lua_pushinteger(lua, kept ? kept->count : 0);
    return 1;
}

/* Its upvalue is a function that would look past the metatable. */
static int call_with_zone(lua_State *lua)
{
    eh_fill_zone(lua, 1);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static void wrap(lua_State *lua, const char *name)
{
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, call_with_zone, 1);
    lua_setfield(lua, -2, name);
}

void eh_open_agent_zones(lua_State *lua)
{
    static const luaL_Reg events[] = {
        {"__index", read_zone}, {"__newindex", write_zone}, {"__len", count_zone}, {NULL, NULL}};
    static const char *const raw[] = {"pairs",  "next",         "rawget",
                                      "rawlen", "getmetatable", "setmetatable"};

    luaL_newlib(lua, events);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_KEPT_LAZY_ZONE);
    lua_pushglobaltable(lua);
    for (int i = 0; i < EH_COUNT(raw); i++)
        wrap(lua, raw[i]);
    lua_getfield(lua, -1, "table");
    wrap(lua, "sort");
    lua_pop(lua, 2);
}

static void push_zone(lua_State *lua, const eh_seen_zone *zone)
{
    size_t rows = (size_t)zone->count * sizeof *zone->rows;
    size_t name = strlen(zone->name) + 1;

    lua_createtable(lua, 0, 1);
    if (zone->marks) {
        add_contents(lua, zone);
        return;
    }

    eh_lua_table *table = eh_value_at(lua, -1)->as.table;
    note *kept = lua_newuserdatauv(lua, sizeof *kept + rows + name, 0);

    *kept = (note){zone->owner, zone->count};
    memcpy(kept->rows, zone->rows, rows);
    memcpy(kept->rows + zone->count, zone->name, name);
    lua_rawsetp(lua, -2, &eh_lua_none);
    table->metatable = eh_registered(lua, EH_KEPT_LAZY_ZONE)->as.table;
}

void eh_copy_zones(lua_State *lua)
{
    eh_agent_view *view = eh_view_of(lua);

    if (view->zones_number == view->number)
        return;

    eh_seen seen = eh_script_of(view->decision->game) ? eh_see_zones(&view->pool, view->decision)
                                                      : (eh_seen){0};

    view->zones = seen.zones.at;
    view->zone_count = seen.zones.count;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_createtable(lua, seen.zones.count, seen.zones.count);
    /* From the last, so that the first of a name keeps it. */
    for (int place = seen.zones.count; place; place--) {
        const eh_seen_zone *zone = &seen.zones.at[place - 1];

        push_zone(lua, zone);
        if (zone->owner < 0) {
            lua_pushstring(lua, zone->name);
            lua_pushvalue(lua, -2);
            lua_rawset(lua, -4);
        }
        lua_rawseti(lua, -2, place);
    }
    eh_keep_list(lua, EH_KEPT_ZONES, seen.zones.count);
    view->zones_number = view->number;
}
