/* Distances, paths and connected groups. */
#include "script/lua/boards/search.h"

#include <limits.h>

enum { UNSEEN = INT_MAX, BLOCKED = -1 };

typedef struct {
    int distance[EH_MAX_SPACES];
    int16_t before[EH_MAX_SPACES];
} routes;

/* Through spaces that pass, as far as `limit`. The goal need not pass. Without a start, it goes
 * from every space that passes, and through any. */
static void spread(const eh_search *at, int start, int goal, lua_Integer limit, routes *found)
{
    int16_t queue[EH_MAX_SPACES];
    bool queued[EH_MAX_SPACES];
    unsigned tail = 0;

    for (int place = 0; place < at->board->layout->places.count; place++) {
        queued[place] = start == EH_NOWHERE ? eh_search_passes(at, place) : place == start;
        found->distance[place] = queued[place] ? 0 : UNSEEN;
        if (queued[place])
            queue[tail++] = (int16_t)place;
    }
    for (unsigned head = 0; head != tail; head++) {
        int from = queue[head % EH_MAX_SPACES];

        queued[from] = false;
        EH_EACH (link, at->places[from].links) {
            int *known = &found->distance[link->to];
            int distance = found->distance[from] + link->length;

            if (distance >= *known || distance > limit)
                continue;
            if (*known == UNSEEN && link->to != goal && start != EH_NOWHERE &&
                !eh_search_passes(at, link->to)) {
                *known = BLOCKED;
                continue;
            }
            *known = distance;
            found->before[link->to] = (int16_t)from;
            if (link->to == goal)
                limit = distance;
            else if (!queued[link->to])
                queue[tail++ % EH_MAX_SPACES] = (int16_t)link->to;
            queued[link->to] = true;
        }
    }
}

static bool is_reached(const routes *found, int place)
{
    return found->distance[place] != UNSEEN && found->distance[place] != BLOCKED;
}

static int find_route(lua_State *lua, bool listed)
{
    eh_search at = eh_search_space(lua, 3);
    int goal = eh_other_place(&at);
    int steps = 0;
    routes found = {0};

    spread(&at, at.start->place, goal, UNSEEN, &found);
    if (!is_reached(&found, goal)) {
        lua_pushnil(lua);
    } else if (!listed) {
        lua_pushinteger(lua, found.distance[goal]);
    } else {
        for (int place = goal; place != at.start->place; place = found.before[place])
            steps++;
        eh_start_list(&at, steps);
        for (int place = goal; steps; place = found.before[place]) {
            at.count = --steps;
            eh_list_place(&at, place);
        }
    }
    return 1;
}

static int distance(lua_State *lua)
{
    return find_route(lua, false);
}

static int path(lua_State *lua)
{
    return find_route(lua, true);
}

/* Pushes those that were reached, but for one. */
static void list_reached(eh_search *at, const routes *found, int but)
{
    eh_start_list(at, 4);
    for (int place = 0; place < at->board->layout->places.count; place++)
        if (place != but && is_reached(found, place))
            eh_list_place(at, place);
}

static int within(lua_State *lua)
{
    eh_search at = eh_search_space(lua, 3);
    routes found = {0};

    spread(&at, at.start->place, EH_NOWHERE, luaL_checkinteger(lua, 2), &found);
    list_reached(&at, &found, at.start->place);
    return 1;
}

static int group(lua_State *lua)
{
    eh_search at = eh_search_space(lua, 2);
    routes found = {0};

    at.like = lua_gettop(lua) == 1 ? at.start : NULL;
    spread(&at, at.start->place, EH_NOWHERE, UNSEEN, &found);
    list_reached(&at, &found, EH_NOWHERE);
    return 1;
}

static int groups(lua_State *lua)
{
    eh_search at = eh_search_board(lua, 2);
    bool filtered = lua_gettop(lua) > 1;
    int size = at.board->layout->places.count;
    bool grouped[EH_MAX_SPACES] = {false};
    routes found = {0};

    lua_newtable(lua);
    for (int place = 0, made = 0; place < size; place++) {
        if (grouped[place] ||
            !(filtered ? eh_search_passes(&at, place) : at.board->sites[place].top != NULL))
            continue;
        at.like = filtered ? NULL : &at.board->sites[place];
        spread(&at, place, EH_NOWHERE, UNSEEN, &found);
        for (int other = 0; other < size; other++)
            grouped[other] |= is_reached(&found, other);
        list_reached(&at, &found, EH_NOWHERE);
        lua_rawseti(lua, -2, ++made);
    }
    return 1;
}

static int near(lua_State *lua)
{
    eh_search at = eh_search_board(lua, 3);
    routes found = {0};

    spread(&at, EH_NOWHERE, EH_NOWHERE, luaL_checkinteger(lua, 2), &found);
    list_reached(&at, &found, EH_NOWHERE);
    return 1;
}

const luaL_Reg eh_board_route_methods[] = {{"groups", groups}, {"near", near}, {NULL, NULL}};
const luaL_Reg eh_route_methods[] = {
    {"distance", distance}, {"path", path}, {"within", within}, {"group", group}, {NULL, NULL}};
