/* A script's card table, with the author's own columns. */
#include "core/setting.h"
#include "core/words.h"
#include "formats/deck_file.h"
#include "script/lua/script.h"
#include "script/lua/uses.h"

#include <ctype.h>
#include <string.h>

static const eh_setting copies = {"copies", EH_WHOLE, "1", 0, 1000, NULL, "How many there are."};

static eh_settings start_columns(eh_pool *pool, eh_settings declared)
{
    eh_settings columns = {0};

    EH_PUSH(pool, columns, copies);
    EH_EACH (column, declared)
        if (!eh_same_name(column->name, copies.name))
            EH_PUSH(pool, columns, *column);
    return columns;
}

static bool infer_types(eh_pool *pool, eh_settings columns, int first, const eh_deck *deck,
                        eh_error *error)
{
    for (int at = first; at < columns.count; at++) {
        eh_strings cells = {0};
        int odd = 0;

        for (int card = 0; card < deck->count; card++)
            EH_PUSH(pool, cells, eh_deck_row(deck, card)[at].text);
        if (!eh_infer_type(&columns.at[at], cells, &odd, error))
            return EH_AT(error, "card %s", deck->names[odd]);
    }
    return true;
}

static void adopt(eh_pool *pool, eh_game *game, const eh_deck *deck)
{
    eh_strings texts = {0};

    for (int card = 0; card < deck->count; card++) {
        EH_PUSH(pool, texts, deck->names[card]);
        for (int at = 0; at < deck->column_count; at++) {
            const char *text = eh_deck_row(deck, card)[at].text;

            EH_PUSH(pool, texts, text[0] ? text : game->columns[at].usual);
        }
    }
    game->cards = texts.at;
    game->card_count = deck->count;
}

static bool reads_field(const void *script, const char *key)
{
    return eh_uses_field(&((const eh_script *)script)->source, key);
}

/* What no sheet has is not the designer's number. */
static void doubt_absent(const eh_script *script, eh_card_sheet *sheets, eh_settings declared)
{
    for (int i = 0; i < script->card_sources.count; i++) {
        bool doubted = script->card_sources.at[i].copies || sheets[i].copies_at >= 0;

        EH_EACH (doubt, sheets[i].sheet.reading.doubts)
            doubted |= doubt->kind == EH_DOUBT_COPIES;
        if (!doubted)
            eh_sheet_doubt(&sheets[i].sheet, EH_DOUBT_COPIES, 0, -1,
                           "no column is headed \"copies\", so each row is one card. To settle it, "
                           "write cards = {FILE, copies = \"HEADING\"}, or {FILE, copies = false}");
    }
    EH_EACH (column, declared) {
        bool found = eh_same_name(column->name, copies.name);

        for (int i = 0; i < script->card_sources.count; i++)
            EH_EACH (read, sheets[i].sheet.reading.columns)
                found |= read->key && strcmp(read->key, column->name) == 0;
        if (!found)
            eh_sheet_doubt(&sheets->sheet, EH_DOUBT_COLUMN, 0, -1,
                           "without the column \"%s\", every card gets the default", column->name);
    }
}

/* Whether the script has `.KEY`, and always beside a sign of arithmetic or as an argument. */
static bool only_counts_with(const char *code, const char *key)
{
    size_t length = strlen(key);
    bool found = false;

    for (const char *dot = strchr(code, '.'); dot; dot = strchr(dot + 1, '.')) {
        if (strncmp(dot + 1, key, length) != 0 || isalnum((unsigned char)dot[length + 1]) ||
            dot[length + 1] == '_')
            continue;

        const char *before = dot;
        const char *after = dot + 1 + length + strspn(dot + 1 + length, " ");

        while (before > code && (isalnum((unsigned char)before[-1]) || strchr("._", before[-1])))
            before--;
        while (before > code && before[-1] == ' ')
            before--;
        if (!(before > code && strchr("+-*/<>,", before[-1])) &&
            !(*after && strchr("+*/<>", *after)) && !eh_starts_with(after, "== 0") &&
            !eh_starts_with(after, "== 1") && !eh_starts_with(after, "~= 0"))
            return false;
        found = true;
    }
    return found;
}

/* A column of 0 and 1 that the script counts with is no switch. */
static eh_sheet_reading settled(eh_pool *pool, const eh_script *script, eh_sheet_reading reading)
{
    eh_doubts all = reading.doubts;

    reading.doubts = (eh_doubts){0};
    EH_EACH (doubt, all) {
        bool counted = false;

        EH_EACH (column, reading.columns)
            counted |= doubt->kind == EH_DOUBT_SWITCH && column->heading == doubt->column &&
                       column->as == (eh_read_as)EH_WHOLE &&
                       only_counts_with(script->source.text, column->key);
        if (!counted)
            EH_PUSH(pool, reading.doubts, *doubt);
    }
    return reading;
}

static bool read_sheets(eh_pool *pool, eh_script *script, eh_card_sheet *sheets,
                        eh_settings *columns, eh_error *error)
{
    int count = script->card_sources.count;
    eh_card_habits *habits = EH_NEW(pool, eh_card_habits, 1);
    eh_sheet **plain = EH_NEW(pool, eh_sheet *, count);
    eh_deck own = {.columns = columns->at, .column_count = columns->count};

    *habits = (eh_card_habits){.reads = reads_field, .script = script, .one_of_several = count > 1};
    for (int i = 0; i < count; i++)
        if (!eh_card_sheet_read(pool, script->card_sources.at[i], habits, own, &sheets[i], error))
            return false;
    for (int i = 0; i < count; i++) {
        const eh_card_sheet *cards = &sheets[i];

        plain[i] = &sheets[i].sheet;
        if (!eh_add_headings(plain[i], cards->name_is_column ? -1 : cards->name_at,
                             cards->copies_is_column ? -1 : cards->copies_at, columns, error))
            return false;
    }
    if (count > 1)
        eh_add_column(pool, columns, "sheet");
    return eh_infer_types(plain, count, *columns, own.column_count, error);
}

bool eh_cards_from_sheets(eh_pool *pool, eh_script *script, eh_settings declared, eh_error *error)
{
    int count = script->card_sources.count;
    eh_card_sheet *sheets = EH_NEW(pool, eh_card_sheet, count);
    eh_settings columns = start_columns(pool, declared);
    int rows = 0;

    if (!read_sheets(pool, script, sheets, &columns, error))
        return false;
    for (int i = 0; i < count; i++)
        rows = EH_MIN(rows + sheets[i].names.count, EH_MAX_LARGE_DECK);

    eh_deck deck =
        eh_deck_copy(pool, &(eh_deck){.columns = columns.at, .column_count = columns.count}, rows);

    for (int i = 0; i < count; i++) {
        sheets[i].own = (eh_deck){.columns = columns.at, .column_count = columns.count};
        if (!eh_deck_add(&deck, &sheets[i], EH_MAX_LARGE_DECK, error))
            return false;
    }
    doubt_absent(script, sheets, declared);
    for (int i = 0; i < count; i++)
        EH_PUSH(pool, script->readings, settled(pool, script, sheets[i].sheet.reading));
    if (sheets->name_at >= 0)
        script->habits.name = sheets->sheet.header.cells.at[sheets->name_at];
    if (sheets->copies_at >= 0)
        script->habits.copies = sheets->sheet.header.cells.at[sheets->copies_at];
    script->game.columns = columns.at;
    script->game.column_count = columns.count;
    adopt(pool, &script->game, &deck);
    return true;
}

static void collect_columns(eh_pool *pool, lua_State *lua, int count, eh_settings *columns)
{
    for (int card = 1; card <= count; card++, lua_pop(lua, 2)) {
        if (lua_rawgeti(lua, -1, card) != LUA_TTABLE)
            luaL_error(lua, "write card %d as a table, such as {name = \"ace\", copies = 4}", card);
        for (int keys = eh_push_sorted_keys(lua, -1), key = 1; key <= keys;
             key++, lua_pop(lua, 1)) {
            if (lua_rawgeti(lua, -1, key) != LUA_TSTRING)
                luaL_error(lua, "each value of card %d needs a key, as in {name = \"ace\"}", card);

            const char *name = eh_typed_at(pool, lua, "a key");

            eh_check_name(lua, name, "column");
            if (strcmp(name, "name") != 0)
                eh_add_column(pool, columns, name);
            if (columns->count > EH_MAX_SCRIPT_SETTINGS)
                luaL_error(lua, "the cards have more than the limit of %d columns",
                           EH_MAX_SCRIPT_SETTINGS);
        }
    }
}

/* "" if the card on top of the stack has no such key. */
static const char *field_of(eh_pool *pool, lua_State *lua, const char *key)
{
    const char *text = lua_getfield(lua, -1, key) == LUA_TNIL
                           ? ""
                           : eh_typed_at(pool, lua, eh_format(pool, "a card's %s", key));

    lua_pop(lua, 1);
    return text;
}

void eh_cards_from_list(eh_pool *pool, lua_State *lua, eh_script *script, eh_settings declared)
{
    int count = (int)EH_MIN(lua_rawlen(lua, -1), EH_MAX_LARGE_DECK + 1);
    eh_settings columns = start_columns(pool, declared);
    int first = columns.count;
    eh_error error = {0};

    if (!count || count > EH_MAX_LARGE_DECK)
        luaL_error(lua, "cards must list 1 to %d cards, or name a sheet", EH_MAX_LARGE_DECK);
    collect_columns(pool, lua, count, &columns);

    eh_deck deck =
        eh_deck_copy(pool, &(eh_deck){.columns = columns.at, .column_count = columns.count}, count);

    for (; deck.count < count; deck.count++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, deck.count + 1);

        const char *name = deck.names[deck.count] = field_of(pool, lua, "name");

        if (!name[0] || strlen(name) > EH_LONGEST_CARD_NAME ||
            eh_find(EH_NAMES(deck.names, deck.count), name) >= 0)
            luaL_error(lua, "card %d needs a name of its own, of up to %d bytes", deck.count + 1,
                       EH_LONGEST_CARD_NAME);
        for (int at = 0; at < columns.count; at++)
            eh_deck_row(&deck, deck.count)[at].text = field_of(pool, lua, columns.at[at].name);
    }
    script->game.columns = columns.at;
    script->game.column_count = columns.count;
    if (infer_types(pool, columns, first, &deck, &error))
        adopt(pool, &script->game, &deck);
    if (error.status || !eh_deck_of_game(pool, &script->game, &deck, &error))
        luaL_error(lua, "%s", error.message);
}
