#include "formats/deck_file.h"

#include "core/added.h"
#include "core/setting.h"
#include "core/words.h"
#include "formats/sheet.h"

#include <string.h>

static const char *const for_card[] = {"card", "card name", "name", "cards"};
static const char *const for_copies[] = {"qty", "count", "quantity", "amount", "qty."};
static const char *const for_total[] = {"total", "totals", "total:", "sum", "grand total"};

#define IS_ONE_OF(words, text) (eh_find(EH_NAMES(words, EH_COUNT(words)), text) >= 0)

typedef struct {
    eh_pool *pool;
    eh_strings *notes;
    const eh_game *game;
    eh_sheet sheet;
    eh_deck own, deck;
    int name_at, most_rows;
    int *column_at; /* where the sheet has each of the game's columns, or -1 */
    int *lines;     /* of each card */
} typing;

static eh_strings headings_of(eh_pool *pool, const eh_game *game)
{
    eh_strings headings = {0};

    for (int i = 0; i < EH_COUNT(for_card); i++)
        EH_PUSH(pool, headings, for_card[i]);
    for (int i = 0; i < EH_COUNT(for_copies); i++)
        EH_PUSH(pool, headings, for_copies[i]);
    for (int column = 0; column < game->column_count; column++)
        EH_PUSH(pool, headings, game->columns[column].name);
    return headings;
}

static bool match_headings(typing *type, eh_strings *ignored, eh_error *error)
{
    eh_strings header = type->sheet.header.cells;
    eh_names columns = EH_NAMES(type->own.columns, type->own.column_count);

    for (int i = 0; i < EH_COUNT(for_card) && type->name_at < 0; i++)
        type->name_at = eh_find(EH_NAMES(header.at, header.count), for_card[i]);
    if (type->name_at < 0)
        return EH_REFUSE(error, "no column holds the cards' names; head one \"card\"");
    for (int at = 0; at < header.count; at++) {
        int column = eh_find(columns, header.at[at]);
        int earlier = eh_same_name(header.at[at], header.at[type->name_at]) ? type->name_at : at;

        if (column < 0 && IS_ONE_OF(for_copies, header.at[at]))
            column = 0;
        if (column >= 0 && type->column_at[column] >= 0)
            earlier = type->column_at[column];
        if (earlier != at)
            return EH_REFUSE(error, "columns \"%s\" and \"%s\" mean the same; remove or rename one",
                             header.at[earlier], header.at[at]);
        if (column >= 0)
            type->column_at[column] = at;
        else if (at != type->name_at && header.at[at][0])
            EH_PUSH(type->pool, *ignored, header.at[at]);
    }
    return true;
}

static void note_columns(typing *type, const char *start, eh_strings names, const char *end)
{
    eh_strings quoted = {0};

    EH_EACH (name, names)
        EH_PUSH(type->pool, quoted, eh_format(type->pool, "\"%.200s\"", *name));
    if (names.count)
        EH_PUSH(type->pool, *type->notes,
                eh_format(type->pool, "%s: %s column%s %s%s", type->sheet.reading.file, start,
                          names.count > 1 ? "s" : "", eh_join_words(type->pool, quoted, "and"),
                          end));
}

static bool read_header(typing *type, eh_error *error)
{
    eh_strings ignored = {0};
    eh_strings missing = {0};

    for (int column = 0; column < type->own.column_count; column++)
        type->column_at[column] = -1;
    if (!match_headings(type, &ignored, error))
        return false;
    for (int column = 0; column < type->own.column_count; column++)
        if (type->column_at[column] < 0 && !eh_is_added_column(type->game, column))
            EH_PUSH(type->pool, missing, type->own.columns[column].name);
    /* To ignore a misspelt column would be to play with other numbers than the designer's. */
    EH_EACH (heading, ignored) {
        const char *meant = eh_nearest(EH_NAMES(missing.at, missing.count), *heading);

        EH_EACH (name, missing)
            if (eh_same_name(*name, eh_format(type->pool, "%.*s", (int)strlen(*name), *heading)))
                meant = *name;
        if (meant)
            return EH_REFUSE(error, "unknown column \"%.200s\"; did you mean \"%s\"?", *heading,
                             meant);
    }
    if (ignored.count && type->column_at[0] < 0)
        return EH_REFUSE(error, "no column says how many there are of each card; head one \"%s\"",
                         type->own.columns[0].name);
    note_columns(type, "ignoring the", ignored, "");
    note_columns(type, "without the", missing,
                 ", the game's own cards keep their values and new ones get the default");
    return true;
}

static const char *unspaced(eh_pool *pool, const char *name)
{
    char *result = EH_NEW(pool, char, strlen(name) + 1);

    for (char *end = result; *name; name++)
        if (!strchr(" _-", *name))
            *end++ = *name;
    return result;
}

static int own_card(const typing *type, const char *name)
{
    int card = eh_find(EH_NAMES(type->own.names, type->own.count), name);

    name = unspaced(type->pool, name);
    for (int i = 0; i < type->own.count && card < 0; i++)
        if (eh_same_name(unspaced(type->pool, type->own.names[i]), name))
            card = i;
    return card;
}

/* Where cells are not parted by commas, the comma is often the decimal mark. */
static bool has_doubtful_comma(const typing *type, const char *number)
{
    const char *comma = strchr(number, ',');

    return type->sheet.separator != ',' && comma && strlen(comma) == 4 && number[0] != '0';
}

static bool read_cells(typing *type, const eh_sheet_row *row, int twin, eh_error *error)
{
    eh_value *values = eh_deck_row(&type->deck, type->deck.count);

    for (int column = 0; column < type->deck.column_count; column++) {
        const eh_setting *setting = &type->deck.columns[column];
        const char *text = eh_sheet_cell(row, type->column_at[column]);
        bool number = setting->type == EH_WHOLE || setting->type == EH_REAL;

        if (number && has_doubtful_comma(type, text))
            return EH_REFUSE(
                error,
                "%s: \"%.200s\" could be in thousands or a decimal; write it without the comma",
                setting->name, text);
        if (type->column_at[column] < 0)
            text = twin < 0 ? setting->usual : eh_deck_row(&type->own, twin)[column].text;
        else if (!text[0] && !number)
            text = setting->usual;
        if (eh_is_added_column(type->game, column))
            text = eh_added_cell(type->pool, setting, text, type->sheet.reading.file, row->line,
                                 type->notes);
        if (!eh_setting_read(type->pool, setting, text, &values[column], error))
            return false;
    }
    return true;
}

static bool read_card(typing *type, const eh_sheet_row *row, eh_error *error)
{
    eh_deck *deck = &type->deck;
    const char *name = eh_sheet_cell(row, type->name_at);
    int twin = own_card(type, name);

    name = twin < 0 ? name : type->own.names[twin];

    int earlier = eh_find(EH_NAMES(deck->names, deck->count), name);

    if (row->cells.count > type->sheet.header.cells.count)
        return EH_REFUSE(error,
                         "\"%.200s\" is beyond the last column; give its column a heading, or put "
                         "quotes round a cell that holds the separator",
                         row->cells.at[row->cells.count - 1]);
    if (!name[0])
        return EH_REFUSE(error, "the card has no name; name it, or remove the row");
    if (name[0] == '#' && (name[1] == ' ' || own_card(type, name + 1) >= 0))
        return EH_REFUSE(error, "\"%.200s\" could be a card or a comment; remove the #, or the row",
                         name);
    if (strlen(name) > EH_LONGEST_CARD_NAME)
        return EH_REFUSE(error, "the card's name is longer than the limit of %d bytes",
                         EH_LONGEST_CARD_NAME);
    if (earlier >= 0)
        return EH_REFUSE(error,
                         "the card \"%s\" is already on line %d; rename one, or keep one row and "
                         "add up the copies",
                         name, type->lines[earlier]);
    if (deck->count == type->most_rows)
        return EH_REFUSE(
            error, "a deck of this game has at most %d rows; give like cards one row, with copies",
            deck->count);
    if (!read_cells(type, row, twin, error))
        return false;
    type->lines[deck->count] = row->line;
    deck->names[deck->count++] = name;
    return true;
}

/* It repeats the header, or has text only in ignored columns. */
static bool says_nothing(const typing *type, const eh_sheet_row *row)
{
    bool empty = row->cells.count <= type->sheet.header.cells.count;
    bool header = true;

    for (int column = -1; column < type->own.column_count; column++) {
        int at = column < 0 ? type->name_at : type->column_at[column];

        empty &= !eh_sheet_cell(row, at)[0];
        header &= eh_same_name(eh_sheet_cell(row, at), eh_sheet_cell(&type->sheet.header, at));
    }
    return empty || header;
}

static bool is_total(const typing *type, const eh_sheet_row *row)
{
    const char *name = eh_sheet_cell(row, type->name_at);

    /* Only numbers add up: a row with an effect is a card. */
    for (int column = 0; column < type->own.column_count; column++)
        if (type->own.columns[column].type == EH_CHOICE &&
            eh_sheet_cell(row, type->column_at[column])[0] && name[0])
            return false;
    return IS_ONE_OF(for_total, name[0] ? name : eh_sheet_cell(row, 0)) && own_card(type, name) < 0;
}

static bool read_rows(typing *type, eh_error *error)
{
    const char *path = type->sheet.reading.file;

    EH_EACH (row, type->sheet.rows) {
        if (is_total(type, row))
            EH_PUSH(type->pool, *type->notes,
                    eh_format(type->pool, "%s:%d: ignoring the row of totals", path, row->line));
        else if (!says_nothing(type, row) && !read_card(type, row, error))
            return EH_AT(error, "%s:%d", path, row->line);
    }
    return type->deck.count ||
           EH_REFUSE(error, "%s:%d: there are no cards below the header; add a row for each", path,
                     type->sheet.header.line);
}

static bool read_deck(typing *type, const eh_game *game, const char *path, eh_error *error)
{
    eh_deck empty = {.columns = game->columns, .column_count = game->column_count};

    if (!game->column_count)
        return EH_REFUSE(error, "%s: %s has no cards; leave the deck out", path, game->name);
    if (!eh_deck_of_game(type->pool, game, &type->own, error) ||
        !eh_sheet_read(type->pool, (eh_sheet_source){.path = path}, headings_of(type->pool, game),
                       &type->sheet, error))
        return false;
    type->deck = eh_deck_copy(type->pool, &empty, EH_MIN(type->sheet.rows.count, type->most_rows));
    if (!read_header(type, error))
        return EH_AT(error, "%s:%d", path, type->sheet.header.line);
    return read_rows(type, error);
}

const eh_deck *eh_deck_read(eh_pool *pool, const eh_game *game, const char *path, eh_strings *notes,
                            eh_error *error)
{
    typing *type = EH_NEW(pool, typing, 1);

    *type = (typing){.pool = pool,
                     .notes = notes,
                     .game = game,
                     .name_at = -1,
                     .most_rows = eh_most_rows(game),
                     .column_at = EH_NEW(pool, int, game->column_count),
                     .lines = EH_NEW(pool, int, EH_DECK_ROOM)};
    return read_deck(type, game, path, error) ? &type->deck : NULL;
}

bool eh_deck_headings(eh_pool *pool, const char *path, eh_strings *headings, eh_error *error)
{
    static const eh_setting copies = {.name = "copies"};
    static const eh_game game = {.columns = &copies, .column_count = 1};
    int copies_at = -1;
    typing type = {.pool = pool,
                   .own = {.columns = &copies, .column_count = 1},
                   .name_at = -1,
                   .column_at = &copies_at};

    if (!eh_sheet_read(pool, (eh_sheet_source){.path = path}, headings_of(pool, &game), &type.sheet,
                       error))
        return false;
    return match_headings(&type, headings, error) ||
           EH_AT(error, "%s:%d", path, type.sheet.header.line);
}
