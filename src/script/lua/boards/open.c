/* Gives a script the boards that it declares. */
#include "core/words.h"
#include "script/lua/boards/play.h"

static int refuse_early(lua_State *lua)
{
    eh_machine_of(lua);
    return 0;
}

bool eh_declare_boards(lua_State *lua)
{
    static const luaL_Reg guard[] = {{"__index", refuse_early},
                                     {"__newindex", refuse_early},
                                     {"__len", refuse_early},
                                     {NULL, NULL}};
    bool one = lua_getfield(lua, 1, "board") != LUA_TNIL;
    bool several = lua_getfield(lua, 1, "boards") != LUA_TNIL;

    if (one && several)
        luaL_error(lua, "the game has both board and boards; list them all in boards");
    if (!one && !several && lua_getfield(lua, 1, "pieces") != LUA_TNIL)
        luaL_error(lua, "pieces need a board to stand on, such as board = {squares = 8}");
    if (!one && !several)
        return false;
    lua_createtable(lua, EH_KEPT_BOARDS, 0);
    lua_pushvalue(lua, 1);
    lua_newtable(lua);
    luaL_newlib(lua, guard);
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, -1);
    lua_setglobal(lua, one ? "board" : "boards");
    lua_getglobal(lua, "move");
    lua_getglobal(lua, "where");
    lua_getglobal(lua, "zone");
    for (int kept = EH_KEPT_MAKERS; kept; kept--)
        lua_rawseti(lua, -1 - kept, kept);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_BOARDS);
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, eh_moving_functions, 0);
    return true;
}

static void read_kinds(lua_State *lua, eh_machine *machine, int declaration)
{
    eh_boards *all = machine->boards;
    int type = lua_getfield(lua, declaration, "pieces");

    for (int i = 1; type == LUA_TTABLE && lua_rawgeti(lua, -1, i); i++, lua_pop(lua, 1)) {
        const char *kind = eh_typed_at(&machine->pool, lua, "a piece");

        eh_check_name(lua, kind, "piece");
        if (eh_same_name(kind, "empty") ||
            eh_find(EH_NAMES(all->kinds.at, all->kinds.count), kind) >= 0)
            luaL_error(lua, "the name %s is taken; call that piece something else", kind);
        EH_PUSH(&machine->pool, all->kinds, kind);
    }
    if (type == LUA_TNIL)
        EH_PUSH(&machine->pool, all->kinds, "piece");
    if (!all->kinds.count || all->kinds.count > EH_MAX_PIECE_KINDS)
        luaL_error(lua, "pieces must list 1 to %d kinds, such as {\"pawn\", \"king\"}",
                   EH_MAX_PIECE_KINDS);
    all->kind_words = EH_NEW(&machine->pool, eh_word, all->kinds.count);
    for (int kind = 0; kind < all->kinds.count; kind++)
        all->kind_words[kind] = eh_word_of(all->kinds.at[kind]);
}

/* Of the declaration on top of the stack, which it pops. */
static void add_layout(lua_State *lua, eh_machine *machine, const char *name)
{
    eh_boards *all = machine->boards;
    eh_layout layout = {.name = eh_word_of(name)};

    eh_read_layout(lua, machine, lua_gettop(lua), &layout);
    lua_pop(lua, 1);
    EH_EACH (before, all->layouts)
        layout.first_note += before->places.count;
    if (layout.first_note + layout.places.count > EH_MAX_SPACES)
        eh_refuse_board(lua, &layout, "the game has %d spaces, and the limit is %d",
                        layout.first_note + layout.places.count, EH_MAX_SPACES);
    EH_PUSH(&machine->pool, all->layouts, layout);
}

/* Returns whether there is just `board`. */
static bool read_layouts(lua_State *lua, eh_machine *machine, int declaration)
{
    if (lua_getfield(lua, declaration, "board") != LUA_TNIL) {
        add_layout(lua, machine, "board");
        return true;
    }

    int count = lua_getfield(lua, declaration, "boards") == LUA_TTABLE && !lua_rawlen(lua, -1)
                    ? eh_push_sorted_keys(lua, -1)
                    : 0;

    if (!count || count > EH_MAX_BOARDS)
        luaL_error(lua, "boards must name 1 to %d boards, as in {city = {squares = 5}}",
                   EH_MAX_BOARDS);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);

        const char *name = eh_typed_at(&machine->pool, lua, "a board's name");

        eh_check_name(lua, name, "board");
        lua_rawget(lua, -3);
        add_layout(lua, machine, name);
    }
    return false;
}

/* Fills the table on top of the stack. */
static void add_surface(lua_State *lua, eh_machine *machine, eh_surface *board, int metatables)
{
    int count = board->layout->places.count;
    int table = lua_gettop(lua);

    board->sites = eh_sandbox_take(lua, sizeof(eh_site) * (size_t)count);
    lua_pushlightuserdata(lua, board);
    lua_rawseti(lua, table, 0);
    lua_pushvalue(lua, metatables);
    lua_setmetatable(lua, table);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_SPACES);
    for (int place = 0, before = (int)lua_rawlen(lua, -1); place < count; place++) {
        board->sites[place] = (eh_site){.thing = {EH_SPACE_THING, before + place + 1},
                                        .place = (int16_t)place,
                                        .board = (uint8_t)(board - machine->boards->surfaces.at),
                                        .owner = EH_NOBODY};
        eh_push_handle(lua, &board->sites[place].thing, metatables + 1, 0);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, table, place + 1);
        lua_rawseti(lua, -2, before + place + 1);
    }
    eh_push_from(lua, EH_SLOT_BOARDS, EH_KEPT_BOARDS);
    lua_pushvalue(lua, table);
    lua_rawseti(lua, -2, board->thing.id);
    lua_settop(lua, table);
}

static int refuse_shared(lua_State *lua)
{
    return luaL_error(lua, "each player has a board of their own, which is player.board");
}

static void add_surfaces(lua_State *lua, eh_machine *machine, bool one, int metatables)
{
    static const luaL_Reg guard[] = {
        {"__index", refuse_shared}, {"__len", refuse_shared}, {NULL, NULL}};
    eh_boards *all = machine->boards;

    EH_EACH (layout, all->layouts)
        for (int seat = 0; seat < (layout->each ? machine->setup->players : 1); seat++)
            EH_PUSH(&machine->pool, all->surfaces,
                    (eh_surface){{EH_BOARD_THING, all->surfaces.count + 1},
                                 layout,
                                 .owner = layout->each ? seat : EH_NOBODY});
    eh_push_from(lua, EH_SLOT_BOARDS, EH_KEPT_GLOBAL);

    int global = lua_gettop(lua);

    lua_newtable(lua);
    if (one)
        luaL_setfuncs(lua, guard, 0);
    lua_setmetatable(lua, global);
    EH_EACH (board, all->surfaces) {
        const char *name = board->layout->name.text;

        lua_settop(lua, global);
        if (board->owner != EH_NOBODY)
            eh_push_player(lua, board->owner);
        if (board->owner != EH_NOBODY && lua_getfield(lua, -1, name) != LUA_TNIL)
            eh_refuse_board(lua, board->layout, "a player has a field of that name; rename it");
        lua_settop(lua, global + (board->owner != EH_NOBODY));
        if (one && board->owner == EH_NOBODY) {
            add_surface(lua, machine, board, metatables);
            continue;
        }
        lua_createtable(lua, board->layout->places.count, 1);
        add_surface(lua, machine, board, metatables);
        lua_setfield(lua, -2, name);
    }
}

void eh_open_boards(lua_State *lua, eh_machine *machine)
{
    int kept = lua_gettop(lua) + 1;

    luaL_checkstack(lua, 64, NULL);
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_BOARDS) != LUA_TTABLE) {
        lua_pop(lua, 1);
        return;
    }
    machine->boards = EH_NEW(&machine->pool, eh_boards, 1);
    machine->boards->piece_count = eh_sandbox_take(lua, sizeof(int));
    lua_rawgeti(lua, kept, EH_KEPT_DECLARATION);
    read_kinds(lua, machine, kept + 1);

    bool one = read_layouts(lua, machine, kept + 1);

    lua_pushboolean(lua, false);
    lua_rawseti(lua, kept, EH_KEPT_DECLARATION);
    lua_newtable(lua);
    lua_rawseti(lua, kept, EH_KEPT_BOARDS);
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_SPACES);
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_PIECES);
    eh_push_board_metatables(lua);
    lua_rawseti(lua, kept, EH_KEPT_PIECE_METATABLE);
    add_surfaces(lua, machine, one, lua_gettop(lua) - 1);
    lua_settop(lua, kept - 1);
}
