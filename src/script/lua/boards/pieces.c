/* Putting pieces and cards on spaces, moving them and taking them off. A card on a space also lies
 * in a zone that the script never holds, which decides who knows it. */
#include "core/hash.h"
#include "script/lua/boards/play.h"

#include <string.h>

enum { MOST_PIECES = 100000 };

int eh_count_pieces(const eh_site *site, int counts[static EH_MAX_PLAYERS])
{
    int all = 0;

    memset(counts, 0, sizeof(int[EH_MAX_PLAYERS]));
    for (const eh_piece *piece = site->top; piece; piece = piece->below, all++)
        if (piece->owner != EH_NOBODY)
            counts[piece->owner]++;
    return all;
}

void eh_settle_owner(eh_site *site)
{
    int counts[EH_MAX_PLAYERS];

    eh_count_pieces(site, counts);
    site->owner = EH_NOBODY;
    for (int seat = 0, most = 0; seat < EH_MAX_PLAYERS; seat++) {
        if (counts[seat] >= most)
            site->owner = (int8_t)(counts[seat] > most ? seat : EH_NOBODY);
        most = EH_MAX(most, counts[seat]);
    }
}

static void lift(eh_piece *piece)
{
    if (!piece->site)
        return;

    eh_piece **link = &piece->site->top;

    while (*link != piece)
        link = &(*link)->below;
    *link = piece->below;
    eh_settle_owner(piece->site);
    piece->site = NULL;
}

static void set_down(const eh_machine *machine, eh_piece *piece, eh_site *site)
{
    lift(piece);
    piece->below = site->top;
    piece->site = site;
    site->top = piece;
    eh_note_used_space(machine, site, piece->owner);
}

/* The piece at this index, or that of a card which has been on a space; else NULL. */
static eh_piece *piece_at(lua_State *lua, int index)
{
    eh_thing *thing = eh_thing_at(lua, index);

    if (!thing || thing->kind != EH_CARD_THING)
        return thing && thing->kind == EH_PIECE_THING ? (eh_piece *)thing : NULL;
    eh_push_from(lua, EH_SLOT_PIECES, -thing->id);

    eh_piece *piece = lua_touserdata(lua, -1);

    lua_pop(lua, 1);
    return piece;
}

uint64_t eh_piece_key(const eh_thing *thing)
{
    const eh_piece *piece = (const eh_piece *)thing;
    uint64_t key = eh_hash(piece->kind, (uint64_t)(piece->owner + 1));

    return eh_hash(eh_hash(key, piece->site ? (uint64_t)piece->site->thing.id : 0),
                   piece->marked ? (uint64_t)thing->id : 0);
}

const char *eh_place_of_card(lua_State *lua, int index)
{
    const eh_piece *piece = piece_at(lua, index);

    return piece && piece->site ? eh_place_of(eh_machine_of(lua), piece->site)->name.text : NULL;
}

/* With `card`, the index of the card that it stands for. */
static eh_piece *new_piece(lua_State *lua, const eh_machine *machine, int card)
{
    eh_piece *piece = eh_sandbox_take(lua, sizeof *piece);
    int top = lua_gettop(lua);

    if (*machine->boards->piece_count == MOST_PIECES)
        luaL_error(lua, "a game makes at most %d pieces; move them, and make no new ones",
                   MOST_PIECES);
    piece->thing = (eh_thing){EH_PIECE_THING, ++*machine->boards->piece_count};
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_PIECES);
    if (card) {
        piece->card = eh_check_card(lua, card);
        lua_pushlightuserdata(lua, piece);
        lua_rawseti(lua, top + 1, -piece->card->thing.id);
        lua_pushvalue(lua, card);
    } else {
        eh_push_from(lua, EH_SLOT_BOARDS, EH_KEPT_PIECE_METATABLE);
        eh_push_handle(lua, &piece->thing, top + 2, 0);
    }
    lua_rawseti(lua, top + 1, piece->thing.id);
    lua_settop(lua, top);
    return piece;
}

static void push_card_zone(lua_State *lua, bool face_down)
{
    int which = face_down ? EH_KEPT_FACE_DOWN : EH_KEPT_FACE_UP;

    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_BOARDS);
    if (lua_rawgeti(lua, -1, which) == LUA_TNIL) {
        lua_rawgeti(lua, -2, EH_KEPT_MAKERS);
        lua_getfield(lua, -1, face_down ? "pile" : "table");
        lua_pushstring(lua, face_down ? "face down on spaces" : "on spaces");
        lua_call(lua, 1, 1);
        lua_copy(lua, -1, -3);
        lua_rawseti(lua, -4, which);
        lua_pop(lua, 1);
    }
    lua_replace(lua, -2);
}

bool eh_is_board_zone(lua_State *lua, int id)
{
    bool found = false;

    for (int kept = EH_KEPT_FACE_UP; kept <= EH_KEPT_FACE_DOWN; kept++, lua_pop(lua, 1)) {
        eh_push_from(lua, EH_SLOT_BOARDS, kept);

        const eh_thing *zone = eh_thing_at(lua, -1);

        found |= zone && zone->id == id;
    }
    return found;
}

/* Of the piece or card at this index. It keeps its owner, unless it is given another. */
static void put_thing(lua_State *lua, int index, eh_site *site, int owner, bool face_down)
{
    const eh_machine *machine = eh_machine_at_play(lua);
    const eh_thing *thing = eh_thing_at(lua, index);
    eh_piece *piece = piece_at(lua, index);

    if (!thing || (!piece && thing->kind != EH_CARD_THING)) {
        luaL_error(lua, "a piece or a card is needed here, and not %s", eh_kind_words(lua, index));
        return;
    }
    piece = piece ? piece : new_piece(lua, machine, index);
    if (piece->card && !piece->site) {
        piece->owner = (int8_t)eh_surface_of(machine, site)->owner;
        eh_push_from(lua, EH_SLOT_BOARDS, EH_KEPT_MOVE);
        lua_pushvalue(lua, index);
        push_card_zone(lua, face_down);
        lua_call(lua, 2, 0);
    }
    if (owner != EH_NOBODY)
        piece->owner = (int8_t)owner;
    set_down(machine, piece, site);
    eh_settle_owner(site);
}

/* Its arguments come in any order. */
static int put(lua_State *lua)
{
    const eh_machine *machine = eh_machine_at_play(lua);
    eh_site *site = eh_check_site(lua, 1);
    int owner = EH_NOBODY;
    int kind = 0;
    int thing = 0;
    lua_Integer count = 1;
    bool face_down = false;

    for (int index = lua_gettop(lua); index > 1; index--) {
        const eh_thing *given = eh_thing_at(lua, index);

        if (given && given->kind == EH_PLAYER_THING)
            owner = given->id;
        else if (lua_type(lua, index) == LUA_TNUMBER)
            luaL_argcheck(lua, (count = luaL_checkinteger(lua, index)) >= 0, index,
                          "a count cannot be negative");
        else if (given && !thing)
            thing = index;
        else if (lua_type(lua, index) != LUA_TSTRING)
            return luaL_error(
                lua,
                "put takes a player, a kind of piece and a count, or one piece or card, and not %s",
                eh_kind_words(lua, index));
        else if (strcmp(lua_tostring(lua, index), "face down") == 0)
            face_down = true;
        else
            kind = eh_check_kind(lua, index);
    }
    if (face_down && (!thing || !eh_check_card(lua, thing)))
        return luaL_error(lua, "only a card can lie face down; all players see a piece");
    if (thing) {
        put_thing(lua, thing, site, owner, face_down);
        lua_pushvalue(lua, thing);
        return 1;
    }
    for (lua_Integer made = 0; made < count; made++) {
        eh_piece *piece = new_piece(lua, machine, 0);

        piece->kind = (uint8_t)kind;
        piece->owner = (int8_t)(owner == EH_NOBODY ? eh_surface_of(machine, site)->owner : owner);
        set_down(machine, piece, site);
    }
    eh_settle_owner(site);
    if (count)
        eh_push_piece(lua, site->top);
    return count > 0;
}

/* Returns how many it took. Cards stay, since each needs a zone to go to. */
static int take_off(lua_State *lua, bool all)
{
    eh_site *site = eh_check_site(lua, 1);
    eh_filter filter = eh_filter_from(lua, 2, !all);
    lua_Integer wanted = all ? MOST_PIECES : filter.count < 0 ? 1 : filter.count;
    int taken = 0;

    eh_machine_at_play(lua);
    for (eh_piece *piece = site->top; piece && taken < wanted; piece = piece->below) {
        if (!eh_piece_passes(&filter, piece))
            continue;
        if (piece->card && filter.card)
            return luaL_error(lua, "a card leaves a space through move(card, zone)");
        if (!piece->card) {
            lift(piece);
            taken++;
        }
    }
    lua_pushinteger(lua, taken);
    return 1;
}

static int take(lua_State *lua)
{
    return take_off(lua, false);
}

static int clear(lua_State *lua)
{
    return take_off(lua, true);
}

static int remove_piece(lua_State *lua)
{
    eh_piece *piece = piece_at(lua, 1);

    eh_machine_at_play(lua);
    if (!piece || piece->card)
        return luaL_error(lua, "call a piece's functions with a colon, as in piece:remove()");
    lift(piece);
    return 0;
}

static int move(lua_State *lua)
{
    eh_thing *target = eh_thing_at(lua, 2);
    const eh_thing *thing = eh_thing_at(lua, 1);
    bool to_space = target && target->kind == EH_SPACE_THING;
    bool list = lua_istable(lua, 1) && (!thing || thing->kind == EH_ZONE_THING);
    int count = list ? (int)EH_MIN(lua_rawlen(lua, 1), MOST_PIECES) : 1;
    int given = lua_gettop(lua);

    eh_machine_at_play(lua);
    luaL_argcheck(lua, !to_space || given == 2, 3, "what moves to a space goes on top");
    for (int i = 1; i <= count; i++, lua_settop(lua, given)) {
        /* A zone closes up as its cards leave. */
        if (list)
            lua_rawgeti(lua, 1, thing && to_space ? 1 : i);
        else
            lua_pushvalue(lua, 1);

        eh_piece *piece = piece_at(lua, -1);

        if (to_space)
            put_thing(lua, given + 1, (eh_site *)target, EH_NOBODY, false);
        else if (piece && piece->card)
            lift(piece);
        else if (piece)
            return luaL_error(
                lua, "a piece moves to a space, and not to %s; piece:remove() takes it off",
                eh_kind_words(lua, 2));
    }
    if (to_space) {
        lua_settop(lua, 1);
        return 1;
    }
    eh_push_from(lua, EH_SLOT_BOARDS, EH_KEPT_MOVE);
    lua_insert(lua, 1);
    lua_call(lua, given, 1);
    return 1;
}

static int where(lua_State *lua)
{
    const eh_piece *piece = piece_at(lua, 1);

    if (piece && piece->site) {
        eh_push_site(lua, piece->site);
    } else if (piece && !piece->card) {
        lua_pushnil(lua);
    } else {
        lua_settop(lua, 1);
        eh_push_from(lua, EH_SLOT_BOARDS, EH_KEPT_WHERE);
        lua_insert(lua, 1);
        lua_call(lua, 1, 1);
    }
    return 1;
}

const luaL_Reg eh_piece_methods[] = {{"remove", remove_piece}, {NULL, NULL}};
const luaL_Reg eh_stack_methods[] = {{"put", put}, {"take", take}, {"clear", clear}, {NULL, NULL}};
const luaL_Reg eh_moving_functions[] = {{"move", move}, {"where", where}, {NULL, NULL}};
