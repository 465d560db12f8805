/* Questions about spaces, their neighbours and straight lines. */
#include "script/lua/boards/search.h"
#include "core/words.h"

static eh_search search_of(lua_State *lua, const eh_surface *board, const eh_site *start,
                           int filter)
{
    return (eh_search){.lua = lua,
                       .board = board,
                       .places = board->layout->places.at,
                       .start = start,
                       .filter = eh_filter_from(lua, filter, false)};
}

eh_search eh_search_board(lua_State *lua, int filter)
{
    return search_of(lua, eh_check_surface(lua, 1), NULL, filter);
}

eh_search eh_search_space(lua_State *lua, int filter)
{
    const eh_site *start = eh_check_site(lua, 1);

    return search_of(lua, eh_surface_of(eh_machine_of(lua), start), start, filter);
}

static bool are_alike(const eh_search *at, const eh_site *a, const eh_site *b)
{
    const char *const *names = eh_machine_of(at->lua)->setup->card_names;

    if (!a->top || !b->top || a->owner != EH_NOBODY || b->owner != EH_NOBODY)
        return !a->top == !b->top && a->owner == b->owner;
    if (a->top->card && b->top->card)
        return names[a->top->card->row] == names[b->top->card->row];
    return !a->top->card && !b->top->card && a->top->kind == b->top->kind;
}

bool eh_search_passes(const eh_search *at, int place)
{
    const eh_site *site = &at->board->sites[place];

    return at->like ? are_alike(at, at->like, site) : eh_site_passes(&at->filter, site);
}

void eh_start_list(eh_search *at, int room)
{
    lua_createtable(at->lua, room, 0);
    at->count = 0;
}

void eh_list_place(eh_search *at, int place)
{
    eh_push_site(at->lua, &at->board->sites[place]);
    lua_rawseti(at->lua, -2, ++at->count);
}

static int spaces(lua_State *lua)
{
    eh_search at = eh_search_board(lua, 2);

    eh_start_list(&at, at.filter.empty ? at.board->layout->places.count : 4);
    for (int place = 0; place < at.board->layout->places.count; place++)
        if (eh_search_passes(&at, place))
            eh_list_place(&at, place);
    return 1;
}

static int space_at(lua_State *lua)
{
    const eh_surface *board = eh_check_surface(lua, 1);

    luaL_argcheck(lua, lua_gettop(lua) < 3 || board->layout->kind != EH_PLACES, 3,
                  "a map's places have only names");

    int place =
        lua_gettop(lua) < 3
            ? eh_place_named(lua, board->layout, luaL_checkstring(lua, 2), "")
            : eh_place_at(board->layout, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));

    if (place == EH_NOWHERE)
        lua_pushnil(lua);
    else
        eh_push_site(lua, &board->sites[place]);
    return 1;
}

/* Of a board or of a space, each from the top down. */
static int find_pieces(lua_State *lua, bool listed)
{
    const eh_thing *thing = eh_thing_at(lua, 1);
    eh_search at =
        thing && thing->kind == EH_BOARD_THING ? eh_search_board(lua, 2) : eh_search_space(lua, 2);
    const eh_site *site = at.start ? at.start : at.board->sites;

    if (listed)
        eh_start_list(&at, 0);
    for (int left = at.start ? 1 : at.board->layout->places.count; left--; site++) {
        for (const eh_piece *piece = site->top; piece; piece = piece->below) {
            if (!eh_piece_passes(&at.filter, piece))
                continue;
            at.count++;
            if (listed) {
                eh_push_piece(lua, piece);
                lua_rawseti(lua, -2, at.count);
            }
        }
    }
    if (!listed)
        lua_pushinteger(lua, at.count);
    return 1;
}

static int pieces(lua_State *lua)
{
    return find_pieces(lua, true);
}

static int count(lua_State *lua)
{
    eh_filter filter = eh_filter_from(lua, 2, false);

    luaL_argcheck(lua, !filter.empty, 2, "this counts pieces; write #board:spaces(\"empty\")");
    return find_pieces(lua, false);
}

static int neighbours(lua_State *lua)
{
    eh_search at = eh_search_space(lua, 2);
    const eh_place *from = &at.places[at.start->place];

    eh_start_list(&at, from->links.count);
    EH_EACH (link, from->links)
        if (eh_search_passes(&at, link->to))
            eh_list_place(&at, link->to);
    return 1;
}

int eh_other_place(const eh_search *at)
{
    const eh_site *other = eh_check_site(at->lua, 2);

    luaL_argcheck(at->lua, other->board == at->start->board, 2, "it is on another board");
    return other->place;
}

static int link_between(lua_State *lua)
{
    eh_search at = eh_search_space(lua, 3);
    const eh_link *link = eh_link_to(&at.places[at.start->place], eh_other_place(&at));

    if (!link) {
        lua_pushnil(lua);
        return 1;
    }
    lua_createtable(lua, 0, link->details.count);
    EH_EACH (detail, link->details) {
        eh_push_detail(lua, detail);
        lua_setfield(lua, -2, detail->key);
    }
    return 1;
}

static void check_grid(const eh_search *at)
{
    if (at->board->layout->kind == EH_PLACES)
        luaL_error(at->lua, "a map has no directions or lines; use neighbours() or path()");
}

static int direction_of(const eh_search *at)
{
    int first = at->board->layout->first_direction;
    eh_error error;

    check_grid(at);

    int way = eh_look_up(EH_NAMES(eh_direction_names + first, EH_DIRECTIONS - first),
                         luaL_checkstring(at->lua, 2), "direction", &error);

    return way < 0 ? luaL_error(at->lua, "%s", error.message) : first + way;
}

static int step(lua_State *lua)
{
    eh_search at = eh_search_space(lua, 4);
    int way = direction_of(&at);
    lua_Integer steps = luaL_optinteger(lua, 3, 1);
    int place = at.start->place;

    for (; steps && place != EH_NOWHERE; steps += steps < 0 ? 1 : -1)
        place = at.places[place].steps[way ^ (steps < 0)];
    if (place == EH_NOWHERE)
        lua_pushnil(lua);
    else
        eh_push_site(lua, &at.board->sites[place]);
    return 1;
}

/* How many spaces on end pass. `last` gets the furthest, or the start. */
static int run_of(const eh_search *at, int way, int *last)
{
    int length = 0;

    *last = at->start->place;
    for (int next;
         (next = at->places[*last].steps[way]) != EH_NOWHERE && eh_search_passes(at, next);
         length++)
        *last = next;
    return length;
}

static int list_run(eh_search *at, int first, int way, int length)
{
    eh_start_list(at, length);
    for (int place = first; length--; place = at->places[place].steps[way])
        eh_list_place(at, place);
    return 1;
}

static int ray(lua_State *lua)
{
    eh_search at = eh_search_space(lua, 3);
    int way = direction_of(&at);
    int last = 0;

    return list_run(&at, at.places[at.start->place].steps[way], way, run_of(&at, way, &last));
}

static int line(lua_State *lua)
{
    eh_search at = eh_search_space(lua, 2);
    const eh_layout *layout = at.board->layout;
    int longest = 0;
    int best_way = 0;
    int best_end = 0;

    check_grid(&at);
    at.like = lua_gettop(lua) == 1 ? at.start : NULL;
    for (int way = layout->first_direction; way < layout->end_direction; way += 2) {
        int ends[2];
        int length = 1 + run_of(&at, way, &ends[0]);

        if ((length += run_of(&at, way + 1, &ends[1])) > longest) {
            longest = length;
            best_way = way + (ends[0] < ends[1]);
            best_end = EH_MIN(ends[0], ends[1]);
        }
    }
    return list_run(&at, best_end, best_way, longest);
}

const luaL_Reg eh_board_methods[] = {
    {"at", space_at}, {"spaces", spaces}, {"pieces", pieces}, {"count", count}, {NULL, NULL}};
const luaL_Reg eh_space_methods[] = {{"pieces", pieces},
                                     {"count", count},
                                     {"neighbours", neighbours},
                                     {"neighbors", neighbours},
                                     {"link", link_between},
                                     {"step", step},
                                     {"ray", ray},
                                     {"line", line},
                                     {NULL, NULL}};
