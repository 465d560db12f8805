/* Boards, spaces and pieces as a script holds them: all but empty tables, whose fields are answered
 * from C. */
#include "script/lua/boards/play.h"

#include <string.h>

typedef enum {
    NAME,
    X,
    Y,
    BOARD,
    OWNER,
    PIECE,
    CARD,
    EMPTY,
    KIND,
    SPACE,
    WIDTH,
    HEIGHT,
    WAYS
} field;

static const char *const field_names[] = {"name",  "x",      "y",         "board", "owner",
                                          "piece", "card",   "empty",     "kind",  "space",
                                          "width", "height", "directions"};

eh_site *eh_check_site(lua_State *lua, int index)
{
    eh_thing *thing = eh_thing_at(lua, index);

    if (!thing || thing->kind != EH_SPACE_THING)
        luaL_error(lua, "a space is needed here, and not %s%s", eh_kind_words(lua, index),
                   index == 1 ? "; call its functions with a colon, as in space:neighbours()"
                   : lua_type(lua, index) == LUA_TSTRING ? "; board:at(name) gives one"
                                                         : "");
    return (eh_site *)thing;
}

const eh_surface *eh_check_surface(lua_State *lua, int index)
{
    const eh_thing *thing = eh_thing_at(lua, index);

    if (!thing || thing->kind != EH_BOARD_THING)
        luaL_error(lua, "call a board's functions with a colon, as in board:spaces()");
    return (const eh_surface *)thing;
}

void eh_push_handle(lua_State *lua, eh_thing *thing, int metatable, int items)
{
    eh_push_thing(lua, items, thing);
    lua_pushvalue(lua, metatable);
    lua_setmetatable(lua, -2);
}

static int push_owner(lua_State *lua, int seat)
{
    if (seat == EH_NOBODY)
        return 0;
    eh_push_player(lua, seat);
    return 1;
}

/* Pushes what the first upvalue has under the key: a method, or the number of a field. */
static int field_asked(lua_State *lua)
{
    lua_pushvalue(lua, 2);
    return lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNUMBER ? (int)lua_tointeger(lua, -1) : -1;
}

static int push_topmost(lua_State *lua, const eh_site *site, bool card)
{
    for (const eh_piece *piece = site->top; piece; piece = piece->below) {
        if (card == (piece->card != NULL)) {
            eh_push_piece(lua, piece);
            return 1;
        }
    }
    return 0;
}

static int read_space(lua_State *lua)
{
    const eh_site *site = eh_check_site(lua, 1);
    const eh_place *place = eh_place_of(eh_machine_of(lua), site);
    int asked = field_asked(lua);

    if (asked == OWNER)
        return push_owner(lua, site->owner);
    if (asked == PIECE || asked == CARD)
        return push_topmost(lua, site, asked == CARD);
    if (asked == EMPTY)
        lua_pushboolean(lua, !site->top);
    else if (asked == NAME)
        lua_pushstring(lua, place->name.text);
    else if (asked == BOARD) {
        eh_push_from(lua, EH_SLOT_BOARDS, EH_KEPT_BOARDS);
        lua_rawgeti(lua, -1, site->board + 1);
    } else if (asked >= 0 && place->x) {
        lua_pushinteger(lua, asked == X ? place->x : place->y);
    } else if (lua_type(lua, 2) == LUA_TSTRING) {
        if (asked >= 0)
            lua_pushnil(lua);
        EH_EACH (detail, place->details)
            if (strcmp(detail->key, lua_tostring(lua, 2)) == 0)
                eh_push_detail(lua, detail);
    }
    return 1;
}

static int write_space(lua_State *lua)
{
    eh_site *site = eh_check_site(lua, 1);

    eh_machine_at_play(lua);
    if (field_asked(lua) >= 0)
        return luaL_error(lua,
                          "a space's %s cannot be set; what is on it changes through space:put(), "
                          "space:take() and move()",
                          lua_tostring(lua, 2));
    site->marked = true;
    lua_settop(lua, 3);
    lua_rawset(lua, 1);
    return 0;
}

static eh_piece *check_piece(lua_State *lua)
{
    eh_thing *thing = eh_thing_at(lua, 1);

    if (!thing || thing->kind != EH_PIECE_THING)
        luaL_error(lua, "the key 0 of a piece is the engine's; keep your own values under names");
    return (eh_piece *)thing;
}

static int read_piece(lua_State *lua)
{
    const eh_piece *piece = check_piece(lua);
    int asked = field_asked(lua);

    if (asked == OWNER)
        return push_owner(lua, piece->owner);
    if (asked == KIND)
        lua_pushstring(lua, eh_machine_of(lua)->boards->kinds.at[piece->kind]);
    else if (asked == SPACE && piece->site)
        eh_push_site(lua, piece->site);
    return asked != SPACE || piece->site;
}

static int write_piece(lua_State *lua)
{
    eh_piece *piece = check_piece(lua);
    int asked = field_asked(lua);

    eh_machine_at_play(lua);
    lua_settop(lua, 3);
    if (asked == SPACE)
        return luaL_error(lua, "a piece's space changes through move(piece, space)");
    if (asked == KIND) {
        piece->kind = (uint8_t)eh_check_kind(lua, 3);
    } else if (asked == OWNER) {
        piece->owner = (int8_t)(lua_isnil(lua, 3) ? EH_NOBODY : eh_check_player(lua, 3));
        if (piece->site)
            eh_settle_owner(piece->site);
    } else {
        piece->marked = true;
        lua_rawset(lua, 1);
    }
    return 0;
}

static int read_board(lua_State *lua)
{
    const eh_surface *board = eh_check_surface(lua, 1);
    const eh_layout *layout = board->layout;
    int asked = field_asked(lua);

    if (asked == OWNER)
        return push_owner(lua, board->owner);
    if (asked == NAME) {
        lua_pushstring(lua, layout->name.text);
    } else if (asked == WAYS) {
        lua_createtable(lua, EH_DIRECTIONS, 0);
        for (int way = layout->first_direction; way < layout->end_direction; way++) {
            lua_pushstring(lua, eh_direction_names[way]);
            lua_rawseti(lua, -2, way - layout->first_direction + 1);
        }
    } else if (asked >= 0) {
        lua_pushinteger(lua, asked == WIDTH ? layout->width : layout->height);
    } else if (lua_isnil(lua, -1) && lua_type(lua, 2) == LUA_TSTRING) {
        return luaL_error(lua, "a board has no \"%s\"; a space of that name is board:at(\"%s\")",
                          lua_tostring(lua, 2), lua_tostring(lua, 2));
    }
    return 1;
}

static int write_board(lua_State *lua)
{
    return luaL_error(lua, "a board cannot be written on; keep the value on one of its spaces, or "
                           "in a variable");
}

/* `fields` has a bit for each that such things have. */
static void push_metatable(lua_State *lua, lua_CFunction read, lua_CFunction write, unsigned fields,
                           const luaL_Reg *const *methods)
{
    lua_newtable(lua);
    eh_finish_metatable(lua);
    lua_newtable(lua);
    for (; *methods; methods++)
        luaL_setfuncs(lua, *methods, 0);
    for (int each = 0; each < EH_COUNT(field_names); each++) {
        if (fields >> each & 1) {
            lua_pushinteger(lua, each);
            lua_setfield(lua, -2, field_names[each]);
        }
    }
    lua_pushvalue(lua, -1);
    lua_pushcclosure(lua, read, 1);
    lua_setfield(lua, -3, "__index");
    lua_pushcclosure(lua, write, 1);
    lua_setfield(lua, -2, "__newindex");
}

void eh_push_board_metatables(lua_State *lua)
{
    static const luaL_Reg *const of_boards[] = {eh_board_methods, eh_board_route_methods, NULL};
    static const luaL_Reg *const of_spaces[] = {eh_stack_methods, eh_space_methods,
                                                eh_route_methods, NULL};
    static const luaL_Reg *const of_pieces[] = {eh_piece_methods, NULL};

    push_metatable(lua, read_board, write_board,
                   1U << NAME | 1U << OWNER | 1U << WIDTH | 1U << HEIGHT | 1U << WAYS, of_boards);
    push_metatable(lua, read_space, write_space, (1U << KIND) - 1, of_spaces);
    push_metatable(lua, read_piece, write_piece, 1U << KIND | 1U << OWNER | 1U << SPACE, of_pieces);
}
