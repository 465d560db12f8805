/* A script's card table, with the author's own columns. */
#include "core/number.h"
#include "core/setting.h"
#include "core/words.h"
#include "formats/deck_file.h"
#include "script/lua/script.h"

#include <ctype.h>
#include <string.h>

static const eh_setting copies = {"copies", EH_WHOLE, "1", 0, 1000, NULL, "How many there are."};

/* "Victory Points" is card.victory_points. */
static const char *key_of(eh_pool *pool, const char *heading)
{
    char *key = eh_format(pool, "%s", heading);

    for (char *at = key; *at; at++)
        *at = (char)(strchr(" -.", *at) ? '_' : tolower((unsigned char)*at));
    return key;
}

static eh_settings start_columns(eh_pool *pool, eh_settings declared)
{
    eh_settings columns = {0};

    EH_PUSH(pool, columns, copies);
    EH_EACH (column, declared)
        if (!eh_same_name(column->name, copies.name))
            EH_PUSH(pool, columns, *column);
    return columns;
}

static void add_column(eh_pool *pool, eh_settings *columns, const char *name)
{
    if (eh_find(EH_NAMES(columns->at, columns->count), name) < 0)
        EH_PUSH(pool, *columns, (eh_setting){name, EH_WORDS, "", -1000000, 1000000, NULL, ""});
}

/* Gives a column of text the narrowest type that holds all its cells. */
static bool infer_type(eh_setting *column, const eh_deck *deck, int at, eh_error *error)
{
    static const char *const switches[] = {"true", "false", "yes", "no"};
    int filled = 0;
    int wholes = 0;
    int numbers = 0;
    int flags = 0;
    int odd = 0;

    for (int card = 0; card < deck->count; card++) {
        const char *text = eh_deck_row(deck, card)[at].text;
        bool number = eh_read_real(text, -1e18, 1e18, &(double){0}, &(eh_error){0});

        filled += text[0] != '\0';
        numbers += number;
        wholes += eh_read_whole(text, INT32_MIN, INT32_MAX, &(eh_wide){0}, &(eh_error){0});
        flags += eh_find(EH_NAMES(switches, EH_COUNT(switches)), text) >= 0;
        odd = text[0] && !number ? card : odd;
    }
    /* One slip must not turn all of a column's numbers into text. */
    if (numbers < filled && 4 * numbers >= 3 * filled)
        return EH_REFUSE(error,
                         "card %s: %s: \"%.200s\" is not a number, as the others are; mend it, or "
                         "declare a column of text with columns = {%s = \"\"}",
                         deck->names[odd], column->name, eh_deck_row(deck, odd)[at].text,
                         column->name);
    if (filled && (numbers == filled || flags == filled)) {
        column->type = flags ? EH_SWITCH : wholes == filled ? EH_WHOLE : EH_REAL;
        column->usual = flags ? "false" : filled == deck->count ? "0" : "";
    }
    return true;
}

static bool infer_types(eh_settings columns, int first, const eh_deck *deck, eh_error *error)
{
    for (int at = first; at < columns.count; at++)
        if (!infer_type(&columns.at[at], deck, at, error))
            return false;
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

/* The file is read once as text, for the types, and then as any deck is. */
bool eh_cards_from_file(eh_pool *pool, eh_script *script, eh_settings declared, eh_error *error)
{
    const char *path = script->cards_path;
    eh_game *game = &script->game;
    eh_settings columns = start_columns(pool, declared);
    int first = columns.count;
    eh_strings headings = {0};

    if (!eh_deck_headings(pool, path, &headings, error))
        return false;
    if (headings.count > EH_MAX_SCRIPT_SETTINGS)
        return EH_REFUSE(error, "%s: there are %d columns, and the limit is %d", path,
                         headings.count, EH_MAX_SCRIPT_SETTINGS);
    EH_EACH (heading, headings)
        if (!strchr(*heading, '.'))
            add_column(pool, &columns, key_of(pool, *heading));
    game->columns = columns.at;
    game->column_count = columns.count;

    const eh_deck *deck = eh_deck_read(pool, game, path, &(eh_strings){0}, error);

    if (deck && !infer_types(columns, first, deck, error))
        return EH_AT(error, "%s", path);
    deck = deck ? eh_deck_read(pool, game, path, &script->package.notes, error) : NULL;
    if (deck)
        adopt(pool, game, deck);
    return deck;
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
                add_column(pool, columns, name);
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
        luaL_error(lua, "cards must list 1 to %d cards, or name a CSV file", EH_MAX_LARGE_DECK);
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
    if (infer_types(columns, first, &deck, &error))
        adopt(pool, &script->game, &deck);
    if (error.status || !eh_deck_of_game(pool, &script->game, &deck, &error))
        luaL_error(lua, "%s", error.message);
}
