/* Reads a board's declaration, and lays out grids of squares and hexes. */
#include "script/lua/boards/layout.h"

#include "core/words.h"

#include <string.h>

enum { LONGEST_SIDE = 64, FIRST_OF_HEXES = 2, STRAIGHT = 4, HOLE = '#', PLAIN = '.' };

const char *const eh_direction_names[EH_DIRECTIONS] = {
    "north", "south", "east", "west", "northeast", "southwest", "southeast", "northwest"};

typedef struct {
    lua_State *lua;
    eh_machine *machine;
    int declared;
    eh_layout *layout;
    bool slanted; /* each row of hexes starts further right, and not only every other */
    char picture[LONGEST_SIDE][LONGEST_SIDE];
} reading;

int eh_refuse_board(lua_State *lua, const eh_layout *layout, const char *format, ...)
{
    bool plain = strcmp(layout->name.text, "board") == 0;
    va_list arguments;

    va_start(arguments, format);

    const char *cause = lua_pushvfstring(lua, format, arguments);

    va_end(arguments);
    return luaL_error(lua, "the %s%s: %s", plain ? "" : "board ", layout->name.text, cause);
}

int eh_place_at(const eh_layout *layout, lua_Integer x, lua_Integer y)
{
    return x < 1 || y < 1 || x > layout->width || y > layout->height
               ? EH_NOWHERE
               : layout->grid[(y - 1) * layout->width + x - 1];
}

const eh_link *eh_link_to(const eh_place *from, int to)
{
    EH_EACH (link, from->links)
        if (link->to == to)
            return link;
    return NULL;
}

void eh_add_link(eh_pool *pool, eh_place *from, eh_link link)
{
    int at = from->links.count;

    EH_PUSH(pool, from->links, link);
    for (; at && from->links.at[at - 1].to > link.to; at--)
        from->links.at[at] = from->links.at[at - 1];
    from->links.at[at] = link;
}

static bool switch_of(const reading *read, const char *key)
{
    int type = lua_getfield(read->lua, read->declared, key);

    if (type != LUA_TNIL && type != LUA_TBOOLEAN)
        eh_refuse_board(read->lua, read->layout, "%s must be true or false", key);
    return lua_toboolean(read->lua, -1);
}

/* Pops a number, or the name of the rule that holds it. */
static int side_of(const reading *read, int most)
{
    lua_State *lua = read->lua;
    const eh_game *game = &read->machine->script->game;
    lua_Integer side = lua_tointeger(lua, -1);
    const char *what = "a side";
    eh_error error;

    if (lua_type(lua, -1) == LUA_TSTRING) {
        int rule = eh_look_up(EH_NAMES(game->rules, game->rule_count), lua_tostring(lua, -1),
                              "rule", &error);

        if (rule < 0)
            return eh_refuse_board(lua, read->layout, "%s", error.message);
        what = game->rules[rule].name;
        side = game->rules[rule].type == EH_WHOLE ? read->machine->setup->rules[rule].whole : 0;
        read->machine->rule_was_read[rule] = true;
    }
    if (side < 1 || side > most)
        eh_refuse_board(lua, read->layout, "%s must be a whole number from 1 to %d", what, most);
    lua_pop(lua, 1);
    return (int)side;
}

/* Blanks are skipped, so that rows of hexes can be indented. */
static void read_picture(reading *read)
{
    lua_State *lua = read->lua;
    eh_layout *layout = read->layout;
    int x = 0;

    for (const char *at = lua_tostring(lua, -1); x || *at; at += *at != '\0') {
        if (*at == '\n' || !*at) {
            if (x && layout->height++ && x != layout->width)
                eh_refuse_board(lua, layout,
                                "row %d of the picture has %d spaces, and the one above has %d; "
                                "fill the gaps with #",
                                layout->height, x, layout->width);
            layout->width = x ? x : layout->width;
            x = 0;
        } else if (!strchr(" \t\r", *at)) {
            if (x == LONGEST_SIDE || layout->height == LONGEST_SIDE)
                eh_refuse_board(lua, layout, "a side has at most %d spaces", LONGEST_SIDE);
            if ((unsigned char)*at < '!' || (unsigned char)*at > '~')
                eh_refuse_board(lua, layout, "row %d of the picture: draw in ASCII signs",
                                layout->height + 1);
            read->picture[layout->height][x++] = *at;
        }
    }
}

/* Of the value on top of the stack: one side, {WIDTH, HEIGHT}, or a picture. */
static void read_outline(reading *read)
{
    lua_State *lua = read->lua;
    eh_layout *layout = read->layout;

    memset(read->picture, PLAIN, sizeof read->picture);
    if (lua_type(lua, -1) == LUA_TSTRING && strchr(lua_tostring(lua, -1), '\n')) {
        read_picture(read);
    } else if (lua_istable(lua, -1)) {
        if (lua_rawlen(lua, -1) != 2)
            eh_refuse_board(lua, layout, "write its size as one number, or as {WIDTH, HEIGHT}");
        lua_rawgeti(lua, -1, 1);
        layout->width = side_of(read, LONGEST_SIDE);
        lua_rawgeti(lua, -1, 2);
        layout->height = side_of(read, LONGEST_SIDE);
    } else if (layout->kind == EH_SQUARES || read->slanted) {
        layout->width = layout->height = side_of(read, LONGEST_SIDE);
    } else {
        int side = side_of(read, LONGEST_SIDE / 2);

        layout->width = layout->height = 2 * side - 1;
        read->slanted = true;
        for (int y = 0; y < layout->height; y++)
            for (int x = 0; x < layout->width; x++)
                read->picture[y][x] = x + y < side - 1 || x + y > 3 * (side - 1) ? HOLE : PLAIN;
    }
}

/* As on a board: a to z, then aa. */
static const char *name_at(eh_pool *pool, int x, int y)
{
    return x < 26 ? eh_format(pool, "%c%d", 'a' + x, y + 1)
                  : eh_format(pool, "%c%c%d", 'a' + x / 26 - 1, 'a' + x % 26, y + 1);
}

static void cut_holes(reading *read)
{
    lua_State *lua = read->lua;
    const eh_layout *layout = read->layout;
    int type = lua_getfield(lua, read->declared, "holes");

    if (type != LUA_TNIL && type != LUA_TTABLE)
        eh_refuse_board(lua, layout, "holes must be a list of spaces, such as {\"a1\", \"c3\"}");
    for (int i = 1; type == LUA_TTABLE && lua_rawgeti(lua, -1, i); i++, lua_pop(lua, 1)) {
        const char *name = eh_typed_at(&read->machine->pool, lua, "a hole");
        const char *at = name;
        int x = 0;
        int y = 0;

        for (; *at >= 'a' && *at <= 'z' && x <= LONGEST_SIDE; at++)
            x = 26 * x + *at - 'a' + 1;
        for (; *at >= '0' && *at <= '9' && y <= LONGEST_SIDE; at++)
            y = 10 * y + *at - '0';
        if (*at || x < 1 || y < 1 || x > layout->width || y > layout->height)
            eh_refuse_board(lua, layout, "the hole \"%s\" is none of its spaces, a1 to %s", name,
                            name_at(&read->machine->pool, layout->width - 1, layout->height - 1));
        else
            read->picture[y - 1][x - 1] = HOLE;
    }
}

static void add_terrain(const reading *read, eh_place *place)
{
    lua_State *lua = read->lua;
    const char symbol[] = {place->symbol, '\0'};
    int top = lua_gettop(lua);
    int legend = lua_getfield(lua, read->declared, "terrain");

    if (legend == LUA_TTABLE && lua_getfield(lua, -1, symbol) == LUA_TSTRING)
        EH_PUSH(&read->machine->pool, place->details,
                eh_detail_at(&read->machine->pool, lua, "terrain"));
    else if (place->symbol != PLAIN)
        eh_refuse_board(lua, read->layout,
                        "%s is drawn as \"%s\"; say what that is, as in terrain = {[\"%s\"] = "
                        "\"forest\"}",
                        place->name.text, symbol, symbol);
    lua_settop(lua, top);
}

static int indent_of(const reading *read, int y)
{
    return read->layout->kind == EH_SQUARES ? 0 : read->slanted ? y - 1 : (y - 1) & 1;
}

static void link_place(const reading *read, eh_place *place)
{
    static const int right[EH_DIRECTIONS] = {0, 0, 1, -1, 1, -1, 1, -1};
    static const int down[EH_DIRECTIONS] = {-1, 1, 0, 0, -1, 1, 1, -1};
    const eh_layout *layout = read->layout;

    for (int way = 0; way < EH_DIRECTIONS; way++) {
        int y = place->y + down[way];
        int x = layout->kind == EH_HEXES && down[way]
                    ? (place->across + right[way] - indent_of(read, y)) / 2 + 1
                    : place->x + right[way];
        int to = way < layout->first_direction ? EH_NOWHERE : eh_place_at(layout, x, y);

        place->steps[way] = to;
        if (to != EH_NOWHERE && way < layout->end_direction)
            eh_add_link(&read->machine->pool, place, (eh_link){.to = to, .length = 1});
    }
}

static void lay_out_grid(reading *read)
{
    eh_pool *pool = &read->machine->pool;
    eh_layout *layout = read->layout;
    bool hexes = layout->kind == EH_HEXES;

    cut_holes(read);
    layout->first_direction = hexes ? FIRST_OF_HEXES : 0;
    layout->end_direction = hexes || switch_of(read, "diagonals") ? EH_DIRECTIONS : STRAIGHT;
    layout->grid = EH_NEW(pool, int, layout->width * layout->height);
    for (int y = 0; y < layout->height; y++) {
        for (int x = 0; x < layout->width; x++) {
            eh_place place = {.name = eh_word_of(name_at(pool, x, y)),
                              .x = x + 1,
                              .y = y + 1,
                              .across = (1 + hexes) * x + indent_of(read, y + 1),
                              .symbol = read->picture[y][x]};

            layout->grid[y * layout->width + x] =
                place.symbol == HOLE ? EH_NOWHERE : layout->places.count;
            if (place.symbol != HOLE) {
                add_terrain(read, &place);
                EH_PUSH(pool, layout->places, place);
            }
        }
    }
    EH_EACH (place, layout->places)
        link_place(read, place);
}

void eh_read_layout(lua_State *lua, eh_machine *machine, int declared, eh_layout *layout)
{
    static const char *const squares[] = {"squares", "diagonals", "holes", "terrain",
                                          "places",  "place",     "each"};
    static const char *const hexes[] = {"hexes",  "slanted", "holes", "terrain",
                                        "places", "place",   "each"};
    static const char *const maps[] = {"places", "place",   "neighbours", "links",   "from", "to",
                                       "length", "one_way", "each",       "squares", "hexes"};
    reading read = {.lua = lua, .machine = machine, .declared = declared, .layout = layout};
    int top = lua_gettop(lua);

    luaL_checkstack(lua, 64, NULL);
    if (!lua_istable(lua, declared))
        eh_refuse_board(lua, layout, "declare it as a table, such as {squares = 8}");
    layout->kind = lua_getfield(lua, declared, "squares") ? EH_SQUARES
                   : lua_getfield(lua, declared, "hexes") ? EH_HEXES
                                                          : EH_PLACES;
    lua_pushvalue(lua, declared);
    if (lua_rawlen(lua, -1))
        eh_refuse_board(lua, layout, "each value needs a key, as in {squares = {8, 8}}");
    if (layout->kind == EH_PLACES)
        eh_check_keys(&machine->pool, lua, maps, EH_COUNT(maps), "a map");
    else if (layout->kind == EH_HEXES)
        eh_check_keys(&machine->pool, lua, hexes, EH_COUNT(hexes), "a board of hexes");
    else
        eh_check_keys(&machine->pool, lua, squares, EH_COUNT(squares), "a board of squares");
    layout->each = switch_of(&read, "each");
    read.slanted = switch_of(&read, "slanted");
    switch_of(&read, "one_way");
    if (layout->kind != EH_PLACES) {
        lua_getfield(lua, declared, layout->kind == EH_HEXES ? "hexes" : "squares");
        read_outline(&read);
        lay_out_grid(&read);
    }
    eh_read_places(lua, &machine->pool, declared, layout);
    if (!layout->places.count)
        eh_refuse_board(lua, layout, "it has no spaces; give it squares, hexes, places or links");
    lua_settop(lua, top);
}
