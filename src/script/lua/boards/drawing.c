/* Boards in words and signs, as some seats see them. */
#include "core/words.h"
#include "script/lua/boards/play.h"
#include "script/lua/view.h"

#include <ctype.h>
#include <string.h>

enum { LETTERS = 26, WIDTH = 76, OTHER = '*' };

typedef struct {
    lua_State *lua;
    const eh_machine *machine;
    unsigned viewers;
    eh_text *text;
    const char *names[LETTERS]; /* what each capital stands for */
    bool shown[LETTERS];
} drawing;

/* A space of the only board that all share needs no more than its own name. */
static void push_site_name(lua_State *lua, const eh_machine *machine, const eh_site *site)
{
    int shared = 0;

    EH_EACH (layout, machine->boards->layouts)
        shared += !layout->each;
    lua_pushliteral(lua, "");
    if (shared > 1 || eh_surface_of(machine, site)->layout->each) {
        eh_push_board_name(lua, &eh_surface_of(machine, site)->thing);
        lua_pushliteral(lua, " ");
        lua_concat(lua, 3);
    }
    lua_pushstring(lua, eh_place_of(machine, site)->name.text);
    lua_concat(lua, 2);
}

static void push_owned(lua_State *lua, int owner, const char *name)
{
    if (owner == EH_NOBODY)
        lua_pushstring(lua, name);
    else
        lua_pushfstring(lua, "player %d's %s", owner + 1, name);
}

void eh_push_board_name(lua_State *lua, const eh_thing *thing)
{
    const eh_machine *machine = eh_machine_of(lua);
    const eh_piece *piece = (const eh_piece *)thing;
    const eh_surface *board = (const eh_surface *)thing;
    int top = lua_gettop(lua);

    luaL_checkstack(lua, 8, NULL);
    if (thing->kind == EH_SPACE_THING) {
        push_site_name(lua, machine, (const eh_site *)thing);
    } else if (thing->kind == EH_BOARD_THING) {
        push_owned(lua, board->owner, board->layout->name.text);
    } else {
        push_owned(lua, piece->owner, machine->boards->kinds.at[piece->kind]);
        if (piece->marked)
            lua_pushfstring(lua, " %d", thing->id);
        if (piece->site) {
            lua_pushliteral(lua, " on ");
            push_site_name(lua, machine, piece->site);
        }
        lua_concat(lua, lua_gettop(lua) - top);
    }
}

static bool is_hidden(const drawing *at, const eh_piece *piece)
{
    return piece->card && eh_is_hidden(piece->card, at->viewers);
}

static const char *kind_of(const drawing *at, const eh_piece *piece)
{
    return is_hidden(at, piece) ? "face-down card"
           : piece->card        ? at->machine->setup->card_names[piece->card->row]
                                : at->machine->boards->kinds.at[piece->kind];
}

/* The first free letter of its name, or else of the alphabet. */
static void give_letter(drawing *at, const char *name)
{
    const char *const choices[] = {name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};

    for (int i = 0; i < EH_COUNT(choices); i++) {
        for (const char *sign = choices[i]; *sign; sign++) {
            int letter = toupper((unsigned char)*sign) - 'A';

            if (letter >= 0 && letter < LETTERS &&
                (!at->names[letter] || at->names[letter] == name)) {
                at->names[letter] = name;
                return;
            }
        }
    }
}

static char letter_of(drawing *at, const eh_piece *piece)
{
    if (is_hidden(at, piece))
        return '?';
    for (int letter = 0; letter < LETTERS; letter++) {
        if (at->names[letter] == kind_of(at, piece)) {
            at->shown[letter] = true;
            return (char)('A' + letter);
        }
    }
    return OTHER;
}

/* Adds a text after `separator`, on a new line if this one would be too long. */
static void add_words(const drawing *at, const char *separator, const char *words)
{
    eh_pool pool = {0};
    const char *all = eh_text_string(at->text);
    const char *line = strrchr(all, '\n');
    bool full = strlen(line ? line + 1 : all) + strlen(separator) + strlen(words) >= WIDTH;

    eh_text_add(at->text, "%s%s%s", separator, full ? "\n    " : " ", eh_tidy(&pool, words));
    eh_pool_free(&pool);
}

/* Pops a table, and pushes in words what the script keeps on it. */
static const char *push_marks(const drawing *at)
{
    eh_pool pool = {0};
    eh_text words = {0};
    eh_marks marks = eh_thing_marks(&pool, at->lua, at->viewers);

    EH_EACH (mark, marks)
        eh_text_add(&words, " [%s%s%s]", mark->name, mark->value ? " " : "",
                    mark->value ? mark->value : "");
    lua_pushstring(at->lua, eh_keep(&pool, &words));
    eh_pool_free(&pool);
    return lua_tostring(at->lua, -1);
}

static bool is_marked(const drawing *at, const eh_piece *piece)
{
    eh_push_piece(at->lua, piece);

    bool marked = eh_is_marked(eh_value_at(at->lua, lua_gettop(at->lua))->as.table);

    lua_pop(at->lua, 1);
    return marked;
}

static bool look_alike(const drawing *at, const eh_piece *a, const eh_piece *b)
{
    return a == b || (a->owner == b->owner && kind_of(at, a) == kind_of(at, b) &&
                      !is_marked(at, a) && !is_marked(at, b));
}

/* From the top down, with like pieces counted where the first of them lies. */
static void add_contents(const drawing *at, const eh_site *site)
{
    lua_State *lua = at->lua;
    const char *separator = ":";

    for (const eh_piece *piece = site->top; piece; piece = piece->below) {
        const eh_piece *first = site->top;
        int count = 0;

        while (!look_alike(at, first, piece))
            first = first->below;
        if (first != piece)
            continue;
        for (const eh_piece *other = piece; other; other = other->below)
            count += look_alike(at, piece, other);
        push_owned(lua, piece->owner, kind_of(at, piece));
        lua_pushfstring(lua, count > 1 ? " x%d" : "", count);
        eh_push_piece(lua, piece);
        push_marks(at);
        lua_concat(lua, 3);
        add_words(at, separator, lua_tostring(lua, -1));
        lua_pop(lua, 1);
        separator = ",";
    }
}

bool eh_is_worth_showing(lua_State *lua, const eh_site *site, const eh_detail *detail)
{
    eh_push_site(lua, site);
    lua_pushstring(lua, detail->key);

    bool overwritten = lua_rawget(lua, -2) != LUA_TNIL;

    lua_pop(lua, 2);
    return !overwritten && detail->number != 0 &&
           strcmp(detail->text, eh_place_of(eh_machine_of(lua), site)->name.text) != 0;
}

static void add_site(const drawing *at, const eh_site *site)
{
    const eh_place *place = eh_place_of(at->machine, site);

    eh_text_add(at->text, "  %s", place->name.text);
    EH_EACH (detail, place->details) {
        if (!eh_is_worth_showing(at->lua, site, detail))
            continue;
        add_words(at, "",
                  detail->type == LUA_TNUMBER
                      ? lua_pushfstring(at->lua, "[%s %s]", detail->key, detail->text)
                      : lua_pushfstring(at->lua, "[%s]", detail->trait.text));
        lua_pop(at->lua, 1);
    }
    eh_push_site(at->lua, site);
    if (*push_marks(at))
        add_words(at, "", lua_tostring(at->lua, -1));
    lua_pop(at->lua, 1);
    add_contents(at, site);
    eh_text_add(at->text, "\n");
}

static void draw_map(const drawing *at, const eh_surface *board)
{
    const eh_place *places = board->layout->places.at;

    for (int place = 0; place < board->layout->places.count; place++) {
        add_site(at, &board->sites[place]);
        EH_EACH (link, places[place].links) {
            const char *name = places[link->to].name.text;

            add_words(
                at, link == places[place].links.at ? "      to" : ",",
                lua_pushfstring(at->lua, link->length > 1 ? "%s (%d)" : "%s", name, link->length));
            lua_pop(at->lua, 1);
        }
        eh_text_add(at->text, "%s", places[place].links.count ? "\n" : "");
    }
}

/* The top piece's letter and its owner's seat, and a + if the list below tells more. Returns that.
 */
static bool signs_of(drawing *at, const eh_site *site, char signs[static 4])
{
    const eh_place *place = eh_place_of(at->machine, site);
    const eh_piece *top = site->top;
    bool plain =
        top && !top->card && top->owner != EH_NOBODY && at->machine->boards->kinds.count == 1;
    int length = 0;

    if (!plain)
        signs[length++] = (char)(top ? letter_of(at, top) : place->symbol);
    if (top && top->owner != EH_NOBODY && top->owner != eh_surface_of(at->machine, site)->owner)
        signs[length++] = (char)('1' + top->owner);
    if (!length)
        signs[length++] = 'X';

    bool terrain = place->details.count && strcmp(place->details.at->key, "terrain") == 0;
    bool more = site->marked || place->details.count > terrain ||
                (top && (top->below || signs[0] == OTHER || is_marked(at, top)));

    if (more)
        signs[length++] = '+';
    signs[length] = '\0';
    return more;
}

static void pad_to(const drawing *at, size_t line, int column)
{
    eh_text_add(at->text, "%*s", EH_MAX(0, column - (int)(at->text->length - line)), "");
}

/* A row of hexes may start anywhere, so it is labelled with its first space's name. */
static void draw_rows(drawing *at, const eh_surface *board)
{
    enum { MARGIN = 7, STEP = 4 };
    const eh_layout *layout = board->layout;
    bool hexes = layout->kind == EH_HEXES;
    size_t line = at->text->length;
    int left = INT32_MAX;
    char signs[4];

    EH_EACH (place, layout->places)
        left = EH_MIN(left, hexes ? place->across : 0);
    for (int x = 0; !hexes && x < layout->width; x++) {
        pad_to(at, line, MARGIN + STEP * x);
        eh_text_add(at->text, "%.*s%c", x >= LETTERS, x < 2 * LETTERS ? "a" : "b",
                    'a' + x % LETTERS);
    }
    EH_EACH (place, layout->places) {
        if (place == layout->places.at || place->y != place[-1].y) {
            eh_text_add(at->text, "%s", at->text->length > line ? "\n" : "");
            line = at->text->length;
            eh_text_add(at->text, "%5s",
                        place->name.text + (hexes ? 0 : strcspn(place->name.text, "123456789")));
        }
        pad_to(at, line, MARGIN + (place->across - left) * STEP / (1 + hexes));
        signs_of(at, &board->sites[place - layout->places.at], signs);
        eh_text_add(at->text, "%s", signs);
    }
    eh_text_add(at->text, "\n");
}

static void draw_grid(drawing *at, const eh_surface *board)
{
    const char *separator = "  key:";
    bool told[128] = {false};
    char signs[4];

    memset(at->shown, 0, sizeof at->shown);
    draw_rows(at, board);
    for (int letter = 0; letter < LETTERS; letter++) {
        if (at->shown[letter]) {
            add_words(at, separator,
                      lua_pushfstring(at->lua, "%c %s", 'A' + letter, at->names[letter]));
            lua_pop(at->lua, 1);
            separator = ",";
        }
    }
    EH_EACH (place, board->layout->places) {
        if (place->symbol != '.' && !told[place->symbol & 127]) {
            told[place->symbol & 127] = true;
            add_words(at, separator,
                      lua_pushfstring(at->lua, "%c %s", place->symbol, place->details.at->text));
            lua_pop(at->lua, 1);
            separator = ",";
        }
    }
    eh_text_add(at->text, "%s", separator[0] == ',' ? "\n" : "");
    for (int place = 0; place < board->layout->places.count; place++)
        if (signs_of(at, &board->sites[place], signs))
            add_site(at, &board->sites[place]);
}

void eh_draw_boards(lua_State *lua, unsigned viewers, eh_text *text)
{
    const eh_machine *machine = eh_machine_of(lua);
    drawing at = {.lua = lua, .machine = machine, .viewers = viewers, .text = text};

    luaL_checkstack(lua, 32, NULL);
    EH_EACH (kind, machine->boards->kinds)
        give_letter(&at, *kind);
    for (int row = 0; row < machine->setup->card_count; row++)
        give_letter(&at, machine->setup->card_names[row]);
    EH_EACH (board, machine->boards->surfaces) {
        eh_push_board_name(lua, &board->thing);
        eh_text_add(text, "%s:\n", lua_tostring(lua, -1));
        lua_pop(lua, 1);
        if (board->layout->kind == EH_PLACES)
            draw_map(&at, board);
        else
            draw_grid(&at, board);
    }
}
