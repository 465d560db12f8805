/* Boards as plain tables, for agents. Neighbours go by name, so that one space does not bring its
 * whole board with it. */
#include "script/lua/boards/play.h"

static void set_text(lua_State *lua, const char *key, const char *text)
{
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

static void set_pair(lua_State *lua, const char *across, int x, const char *down, int y)
{
    if (!x)
        return;
    lua_pushinteger(lua, x);
    lua_setfield(lua, -2, across);
    lua_pushinteger(lua, y);
    lua_setfield(lua, -2, down);
}

static void set_owner(lua_State *lua, int seat)
{
    if (seat == EH_NOBODY)
        return;
    eh_push_player(lua, seat);
    lua_setfield(lua, -2, "owner");
}

static void describe_board(lua_State *lua, const eh_surface *board)
{
    const eh_layout *layout = board->layout;

    set_text(lua, "name", layout->name.text);
    set_pair(lua, "width", layout->width, "height", layout->height);
    set_owner(lua, board->owner);
    lua_createtable(lua, 0, layout->places.count);
    for (int place = 0; place < layout->places.count; place++) {
        eh_push_site(lua, &board->sites[place]);
        lua_setfield(lua, -2, layout->places.at[place].name.text);
    }
    lua_setfield(lua, -2, "at");
}

static void describe_site(lua_State *lua, const eh_machine *machine, const eh_site *site)
{
    const eh_layout *layout = eh_surface_of(machine, site)->layout;
    const eh_place *place = &layout->places.at[site->place];

    EH_EACH (detail, place->details) {
        eh_push_detail(lua, detail);
        lua_setfield(lua, -2, detail->key);
    }
    set_text(lua, "name", place->name.text);
    set_text(lua, "board", layout->name.text);
    set_pair(lua, "x", place->x, "y", place->y);
    set_owner(lua, site->owner);
    lua_pushboolean(lua, !site->top);
    lua_setfield(lua, -2, "empty");
    lua_createtable(lua, place->links.count, 0);
    EH_EACH (link, place->links) {
        lua_pushstring(lua, layout->places.at[link->to].name.text);
        lua_rawseti(lua, -2, link - place->links.at + 1);
    }
    lua_setfield(lua, -2, "neighbours");
    lua_newtable(lua);
    for (const eh_piece *piece = site->top; piece; piece = piece->below) {
        if (piece->card) {
            lua_newtable(lua);
            set_owner(lua, piece->owner);
        }
        eh_push_piece(lua, piece);
        if (piece->card)
            lua_setfield(lua, -2, "card");
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    }
    lua_setfield(lua, -2, "pieces");
}

static void describe_piece(lua_State *lua, const eh_machine *machine, const eh_piece *piece)
{
    set_text(lua, "kind", machine->boards->kinds.at[piece->kind]);
    set_owner(lua, piece->owner);
    if (piece->site) {
        eh_push_site(lua, piece->site);
        lua_setfield(lua, -2, "space");
    }
}

void eh_make_plain(lua_State *lua)
{
    const eh_machine *machine = eh_machine_of(lua);
    const eh_thing *thing = eh_thing_at(lua, -1);
    int table = lua_gettop(lua);

    luaL_checkstack(lua, 8, NULL);
    lua_newtable(lua);
    if (thing->kind == EH_BOARD_THING)
        describe_board(lua, (const eh_surface *)thing);
    else if (thing->kind == EH_SPACE_THING)
        describe_site(lua, machine, (const eh_site *)thing);
    else
        describe_piece(lua, machine, (const eh_piece *)thing);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        if (!lua_islightuserdata(lua, -1)) {
            lua_pushvalue(lua, -2);
            lua_pushvalue(lua, -2);
            lua_rawset(lua, table + 1);
        }
    }
    lua_replace(lua, table);
}

void eh_push_boards(lua_State *lua, int seat)
{
    const eh_boards *all = eh_machine_of(lua)->boards;

    lua_newtable(lua);
    if (!all)
        return;
    EH_EACH (board, all->surfaces) {
        if (board->owner == EH_NOBODY || board->owner == seat) {
            eh_push_from(lua, EH_SLOT_BOARDS, EH_KEPT_BOARDS);
            lua_rawgeti(lua, -1, board->thing.id);
            lua_setfield(lua, -3, board->layout->name.text);
            lua_pop(lua, 1);
        }
    }
}
