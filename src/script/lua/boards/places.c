/* Reads named places and their links from the rows of a sheet. */
#include "core/words.h"
#include "script/lua/boards/layout.h"

#include <math.h>
#include <string.h>

enum { LONGEST_LINK = 1000000 };

typedef struct {
    lua_State *lua;
    eh_pool *pool;
    int declared;
    eh_layout *layout;
    bool one_way;
    int link_count;

    /* Of the sheet at hand: */
    const char *sheet;
    const int *lines;    /* of its rows in a file; else NULL */
    int rows, row_count; /* where its list is on the stack, and how long */
    eh_strings columns;
} reading;

eh_detail eh_detail_at(eh_pool *pool, lua_State *lua, const char *key)
{
    eh_detail detail = {.key = key, .type = lua_type(lua, -1), .whole = lua_isinteger(lua, -1)};

    detail.text = eh_typed_at(pool, lua, key);
    detail.number = detail.type == LUA_TNUMBER   ? lua_tonumber(lua, -1)
                    : detail.type == LUA_TSTRING ? detail.text[0] != '\0'
                                                 : lua_toboolean(lua, -1);
    detail.trait =
        eh_word_of(detail.type == LUA_TSTRING ? eh_format(pool, "%s %s", key, detail.text) : key);
    return detail;
}

void eh_push_detail(lua_State *lua, const eh_detail *detail)
{
    if (detail->type == LUA_TSTRING)
        lua_pushstring(lua, detail->text);
    else if (detail->type == LUA_TBOOLEAN)
        lua_pushboolean(lua, detail->number != 0);
    else if (detail->whole && fabs(detail->number) < 0x1p62)
        lua_pushinteger(lua, (lua_Integer)detail->number);
    else
        lua_pushnumber(lua, detail->number);
}

static int find_place(const eh_layout *layout, const char *name)
{
    for (int place = 0; place < layout->places.count; place++)
        if (eh_same_name(layout->places.at[place].name.text, name))
            return place;
    return EH_NOWHERE;
}

int eh_place_named(lua_State *lua, const eh_layout *layout, const char *name, const char *where)
{
    int found = find_place(layout, name);
    const char *names[EH_MAX_SPACES];
    int count = EH_MIN(layout->places.count, EH_MAX_SPACES);

    if (found != EH_NOWHERE)
        return found;
    for (int place = 0; place < count; place++)
        names[place] = layout->places.at[place].name.text;

    const char *nearest =
        layout->kind == EH_PLACES ? eh_nearest(EH_NAMES(&names[0], count), name) : NULL;

    return eh_refuse_board(lua, layout, "%sthere is no space \"%s\"; %s", where, name,
                           nearest ? lua_pushfstring(lua, "did you mean \"%s\"?", nearest)
                                   : "mend the name, or add that space to the board");
}

static void list_columns(reading *read)
{
    lua_State *lua = read->lua;

    read->columns = (eh_strings){0};
    for (int row = 1; row <= read->row_count; row++, lua_settop(lua, read->rows)) {
        if (lua_geti(lua, read->rows, row) != LUA_TTABLE)
            eh_refuse_board(lua, read->layout, "%s, entry %d: write it as a table", read->sheet,
                            row);
        for (int count = eh_push_sorted_keys(lua, -1), i = 1; i <= count; i++, lua_pop(lua, 1)) {
            if (lua_rawgeti(lua, -1, i) != LUA_TSTRING)
                eh_refuse_board(
                    lua, read->layout,
                    "%s, entry %d: each value needs a key, as in {from = \"Ford\", to = "
                    "\"Mill\"}",
                    read->sheet, row);
            if (eh_find_exact(EH_NAMES(read->columns.at, read->columns.count),
                              lua_tostring(lua, -1), 0) < 0)
                EH_PUSH(read->pool, read->columns, eh_typed_at(read->pool, lua, "a key"));
            if (read->columns.count > EH_MAX_SCRIPT_SETTINGS)
                eh_refuse_board(lua, read->layout, "%s has over %d columns", read->sheet,
                                EH_MAX_SCRIPT_SETTINGS);
        }
    }
}

/* The key holds a list of rows, or names one of the game's tables. False if it is left out. */
static bool open_sheet(reading *read, const char *key)
{
    lua_State *lua = read->lua;
    int type = lua_getfield(lua, read->declared, key);

    if (type == LUA_TNIL)
        return false;
    read->sheet = key;
    read->lines = NULL;
    if (type == LUA_TSTRING) {
        read->sheet = eh_typed_at(read->pool, lua, key);
        EH_EACH (table, eh_machine_of(lua)->script->tables) {
            if (strcmp(table->name, read->sheet) == 0) {
                eh_push_table(lua, table);
                type = LUA_TTABLE;
                read->sheet = table->path;
                read->lines = table->lines;
                break;
            }
        }
    }
    if (type != LUA_TTABLE)
        eh_refuse_board(lua, read->layout,
                        "%s must name one of the game's tables, as in game{tables = {roads = "
                        "\"roads.csv\"}, board = {%s = \"roads\"}}, or be a list of rows",
                        key, key);
    read->rows = lua_gettop(lua);
    read->row_count = (int)EH_MIN(luaL_len(lua, -1), EH_MAX_LINKS + 1);
    list_columns(read);
    return true;
}

/* The column that the declaration names under this key; else the first of the usual ones that the
 * sheet has, or NULL. */
static const char *column_for(const reading *read, const char *key, const char *usual)
{
    eh_names columns = EH_NAMES(read->columns.at, read->columns.count);
    eh_strings headings = eh_split(read->pool, usual, ' ');
    int found = -1;
    eh_error error;

    if (lua_getfield(read->lua, read->declared, key) != LUA_TNIL) {
        found = eh_look_up(columns, eh_typed_at(read->pool, read->lua, key), "column", &error);
        if (found < 0)
            eh_refuse_board(read->lua, read->layout, "%s: %s", read->sheet, error.message);
    }
    lua_pop(read->lua, 1);
    EH_EACH (heading, headings)
        found = found < 0 && **heading ? eh_find(columns, *heading) : found;
    return found < 0 ? NULL : eh_name_at(columns, found);
}

static const char *needed_column(const reading *read, const char *key, const char *usual,
                                 const char *advice)
{
    const char *column = column_for(read, key, usual);

    if (!column)
        eh_refuse_board(read->lua, read->layout,
                        "%s has no column \"%s\"; say which of %s it is, with %s = \"HEADING\"%s",
                        read->sheet, key, eh_join_words(read->pool, read->columns, "and"), key,
                        advice);
    return column ? column : "";
}

/* Pushes a row, and returns how an error starts that is about it. */
static const char *open_row(const reading *read, int row)
{
    lua_settop(read->lua, read->rows);
    lua_geti(read->lua, read->rows, row);
    return read->lines ? eh_format(read->pool, "%s:%d: ", read->sheet, read->lines[row - 1])
                       : eh_format(read->pool, "%s, entry %d: ", read->sheet, row);
}

static const char *cell_of(const reading *read, const char *column)
{
    const char *text = lua_getfield(read->lua, -1, column) == LUA_TNIL
                           ? ""
                           : eh_typed_at(read->pool, read->lua, column);

    lua_pop(read->lua, 1);
    return text;
}

static void add_details(const reading *read, eh_details *details, const char *skipped,
                        const char *also_skipped)
{
    EH_EACH (column, read->columns) {
        if (lua_getfield(read->lua, -1, *column) != LUA_TNIL && *column != skipped &&
            *column != also_skipped)
            EH_PUSH(read->pool, *details, eh_detail_at(read->pool, read->lua, *column));
        lua_pop(read->lua, 1);
    }
}

static int add_place(const reading *read, const char *name, const char *where)
{
    eh_layout *layout = read->layout;

    if (!name[0] || strlen(name) > EH_LONGEST_PLACE)
        eh_refuse_board(read->lua, layout, "%sa place needs a name, of up to %d bytes", where,
                        EH_LONGEST_PLACE);
    if (layout->places.count == EH_MAX_SPACES)
        eh_refuse_board(read->lua, layout, "a game has at most %d spaces", EH_MAX_SPACES);
    EH_PUSH(read->pool, layout->places, (eh_place){.name = eh_word_of(name)});
    return layout->places.count - 1;
}

static bool are_alike(eh_details a, eh_details b)
{
    for (int i = 0; a.count == b.count && i < a.count; i++)
        if (strcmp(a.at[i].text, b.at[i].text) != 0)
            return false;
    return a.count == b.count;
}

static void join(reading *read, int from, eh_link link, const char *where)
{
    eh_place *places = read->layout->places.at;
    const eh_link *twin = eh_link_to(&places[from], link.to);

    if (from == link.to)
        eh_refuse_board(read->lua, read->layout, "%s%s is linked to itself; remove that link",
                        where, places[from].name.text);
    if (twin && !are_alike(twin->details, link.details))
        eh_refuse_board(read->lua, read->layout,
                        "%s%s and %s are already linked, with other values; keep one row, or "
                        "declare one_way = true if the two ways differ",
                        where, places[from].name.text, places[link.to].name.text);
    if (twin)
        return;
    if ((read->link_count += 2 - read->one_way) > EH_MAX_LINKS)
        eh_refuse_board(read->lua, read->layout, "a map has at most %d links", EH_MAX_LINKS / 2);
    eh_add_link(read->pool, &places[from], link);
    if (!read->one_way)
        eh_add_link(read->pool, &places[link.to], (eh_link){from, link.length, link.details});
}

/* Where a list has semicolons or bars, a comma is part of a name. */
static void join_listed(reading *read, int from, const char *list, const char *where)
{
    const char *mark = strpbrk(list, ";|");
    eh_strings names = eh_split(read->pool, list, (char)(mark ? *mark : ','));

    if (find_place(read->layout, list) != EH_NOWHERE)
        names = (eh_strings){&list, 1, 1};
    EH_EACH (name, names)
        if (**name)
            join(
                read, from,
                (eh_link){.to = eh_place_named(read->lua, read->layout, *name, where), .length = 1},
                where);
}

/* Returns whether the places list their neighbours. */
static bool read_place_rows(reading *read)
{
    static const char *const reserved[] = {"owner", "piece", "card", "empty", "board"};
    eh_layout *layout = read->layout;
    bool map = layout->kind == EH_PLACES;
    const char *names = needed_column(
        read, "place", "place name space territory city location room area region province", "");
    const char *lists =
        map ? column_for(
                  read, "neighbours",
                  "neighbours neighbors links borders adjacent adjacent_to connections exits")
            : NULL;

    EH_EACH (column, read->columns)
        if (eh_find_exact(EH_NAMES(reserved, EH_COUNT(reserved)), *column, 0) >= 0)
            eh_refuse_board(read->lua, layout,
                            "%s: every space has a field \"%s\" already; rename that column",
                            read->sheet, *column);
    for (int row = 1; row <= read->row_count; row++) {
        const char *where = open_row(read, row);
        const char *name = cell_of(read, names);

        if (map && find_place(layout, name) != EH_NOWHERE)
            eh_refuse_board(read->lua, layout,
                            "%s%s is listed twice in the column %s; keep one row, or name the "
                            "column of places with place = \"HEADING\"",
                            where, name, names);

        int place =
            map ? add_place(read, name, where) : eh_place_named(read->lua, layout, name, where);

        add_details(read, &layout->places.at[place].details, strcmp(names, "name") ? NULL : names,
                    lists);
    }
    for (int row = 1; lists && row <= read->row_count; row++) {
        const char *where = open_row(read, row);

        join_listed(read, row - 1, cell_of(read, lists), where);
    }
    return lists;
}

/* With `closed`, the places are known, so any other name is a slip. */
static void read_link_rows(reading *read, bool closed)
{
    static const char advice[] = ". A sheet with a row for each place goes under `places`";
    const char *ends[] = {needed_column(read, "from", "from source", advice),
                          needed_column(read, "to", "to target destination", advice)};
    const char *lengths = column_for(read, "length", "");

    for (int row = 1; row <= read->row_count; row++) {
        const char *where = open_row(read, row);
        int places[2];
        eh_link link = {.length = 1};

        for (int end = 0; end < 2; end++) {
            const char *name = cell_of(read, ends[end]);

            places[end] = closed || find_place(read->layout, name) != EH_NOWHERE
                              ? eh_place_named(read->lua, read->layout, name, where)
                              : add_place(read, name, where);
        }
        link.to = places[1];
        add_details(read, &link.details, ends[0], ends[1]);
        if (lengths) {
            lua_getfield(read->lua, -1, lengths);

            lua_Integer length = lua_tointeger(read->lua, -1);

            if (length < 1 || length > LONGEST_LINK)
                eh_refuse_board(read->lua, read->layout, "%s%s must be a whole number from 1 to %d",
                                where, lengths, LONGEST_LINK);
            link.length = (int)length;
        }
        join(read, places[0], link, where);
    }
}

void eh_read_places(lua_State *lua, eh_pool *pool, int declared, eh_layout *layout)
{
    reading read = {.lua = lua, .pool = pool, .declared = declared, .layout = layout};

    lua_getfield(lua, declared, "one_way");
    read.one_way = lua_toboolean(lua, -1);

    bool closed = open_sheet(&read, "places");
    bool listed = closed && read_place_rows(&read);
    bool linked = open_sheet(&read, "links");

    if (linked && read.row_count)
        read_link_rows(&read, closed);
    if (!linked && closed && !listed && layout->kind == EH_PLACES)
        eh_refuse_board(lua, layout,
                        "nothing links its places; name their column of neighbours with "
                        "neighbours = \"HEADING\", or give links, which may be {}");
}
