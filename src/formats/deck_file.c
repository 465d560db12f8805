#include "formats/deck_file.h"

#include "core/setting.h"
#include "core/words.h"

#include <string.h>

/* The column that says, of cards from several sheets, which each came from. */
static bool is_origin(const eh_card_sheet *cards, const eh_setting *column)
{
    return cards->habits && cards->habits->one_of_several && strcmp(column->name, "sheet") == 0;
}

static void doubt_columns(eh_sheet *sheet, const char *start, eh_strings names, const char *end)
{
    eh_strings quoted = {0};

    EH_EACH (name, names)
        EH_PUSH(sheet->pool, quoted, eh_format(sheet->pool, "\"%.200s\"", *name));
    if (names.count)
        eh_sheet_doubt(sheet, EH_DOUBT_COLUMN, 0, -1, "%s column%s %s%s", start,
                       names.count > 1 ? "s" : "", eh_join_words(sheet->pool, quoted, "and"), end);
}

/* Returns the headings that are ignored. */
static eh_strings list_columns(eh_card_sheet *cards, const eh_deck *deck, const int *column_at)
{
    eh_sheet *sheet = &cards->sheet;
    eh_strings ignored = {0};

    for (int at = 0; at < sheet->header.cells.count; at++) {
        const char *heading = sheet->header.cells.at[at];
        int before = sheet->reading.columns.count;

        if (at == cards->name_at)
            EH_PUSH(sheet->pool, sheet->reading.columns,
                    (eh_column_reading){heading, "name", EH_AS_NAMES});
        for (int column = 0; column < deck->column_count; column++)
            if (column_at[column] == at)
                EH_PUSH(sheet->pool, sheet->reading.columns,
                        (eh_column_reading){heading, deck->columns[column].name,
                                            column ? (eh_read_as)deck->columns[column].type
                                                   : EH_AS_COPIES});
        if (heading[0] && sheet->reading.columns.count == before) {
            EH_PUSH(sheet->pool, sheet->reading.columns,
                    (eh_column_reading){heading, NULL, EH_AS_NOTHING});
            EH_PUSH(sheet->pool, ignored, heading);
        }
    }
    return ignored;
}

static bool check_header(eh_card_sheet *cards, const eh_deck *deck, const int *column_at,
                         eh_error *error)
{
    eh_sheet *sheet = &cards->sheet;
    eh_strings ignored = list_columns(cards, deck, column_at);
    eh_strings missing = {0};

    /* The game's own sheet gives it its columns, so none is a slip for another. */
    if (cards->habits && cards->habits->reads) {
        doubt_columns(sheet, "ignoring the", ignored, ", since another has that name");
        return true;
    }
    for (int column = 0; column < deck->column_count - cards->added_columns; column++)
        if (column_at[column] < 0)
            EH_PUSH(sheet->pool, missing, deck->columns[column].name);
    /* To ignore a misspelt column would be to play with other numbers than the designer's. */
    EH_EACH (heading, ignored) {
        const char *meant = eh_nearest(EH_NAMES(missing.at, missing.count), *heading);

        EH_EACH (name, missing)
            if (eh_same_name(*name, eh_format(sheet->pool, "%.*s", (int)strlen(*name), *heading)))
                meant = *name;
        if (meant)
            return EH_REFUSE(error, "unknown column \"%.200s\"; did you mean \"%s\"?", *heading,
                             meant);
    }
    if (ignored.count && column_at[0] < 0)
        return EH_REFUSE(error, "no column says how many there are of each card; head one \"%s\"",
                         deck->columns[0].name);
    doubt_columns(sheet, "ignoring the", ignored, "");
    doubt_columns(sheet, "without the", missing,
                  ", the game's own cards keep their values and new ones get the default");
    return true;
}

static bool add_card(eh_deck *deck, eh_card_sheet *cards, int row, const int *column_at,
                     eh_error *error)
{
    eh_sheet *sheet = &cards->sheet;
    const char *name = cards->names.at[row];
    int twin = eh_own_card(cards, name);
    eh_value *values = eh_deck_row(deck, deck->count);

    if (eh_find(EH_NAMES(deck->names, deck->count - row), name) >= 0)
        return EH_REFUSE(error, "the card \"%s\" is also in an earlier sheet; rename one", name);
    for (int column = 0; column < deck->column_count; column++) {
        const eh_setting *setting = &deck->columns[column];
        const char *text = column == 0 ? cards->copies.at[row]
                           : column_at[column] < 0
                               ? NULL
                               : eh_sheet_cell(&sheet->rows.at[row], column_at[column]);
        const char *usual = is_origin(cards, setting) ? eh_sheet_label(sheet)
                            : twin < 0                ? setting->usual
                                                      : eh_deck_row(&cards->own, twin)[column].text;

        /* A sheet from before a column was added may have its heading over anything. */
        if (text && column >= deck->column_count - cards->added_columns &&
            !eh_read_cell(sheet, setting, text, false, &values[column], &(eh_error){0})) {
            eh_sheet_doubt(sheet, EH_DOUBT_CELL, sheet->rows.at[row].line, column_at[column],
                           "%s: ignoring \"%.200s\" and playing the default; use %s", setting->name,
                           text, eh_setting_range(sheet->pool, setting));
            text = setting->usual;
        }
        if (text ? !eh_read_cell(sheet, setting, text, !cards->habits, &values[column], error)
                 : !eh_setting_read(sheet->pool, setting, usual, &values[column], error))
            return false;
    }
    deck->names[deck->count++] = name;
    return true;
}

bool eh_deck_add(eh_deck *deck, eh_card_sheet *cards, int most_rows, eh_error *error)
{
    eh_sheet *sheet = &cards->sheet;
    eh_settings columns = {0};
    int *column_at = EH_NEW(sheet->pool, int, deck->column_count);

    for (int column = 0; column < deck->column_count; column++)
        EH_PUSH(sheet->pool, columns, deck->columns[column]);
    if (!eh_match_columns(sheet, columns, cards->name_is_column ? -1 : cards->name_at, column_at,
                          error))
        return false;
    column_at[0] = cards->copies_at;
    if (!check_header(cards, deck, column_at, error))
        return EH_AT(error, "%s:%d", sheet->reading.file, sheet->header.line);
    for (int row = 0; row < sheet->rows.count; row++) {
        if (deck->count == most_rows)
            eh_error_set(
                error, EH_BAD_INPUT,
                "a deck of this game has at most %d rows; give like cards one row, with copies",
                deck->count);
        else if (add_card(deck, cards, row, column_at, error))
            continue;
        return EH_AT(error, "%s:%d", sheet->reading.file, sheet->rows.at[row].line);
    }
    return true;
}

const eh_deck *eh_deck_read(eh_pool *pool, const eh_game *game, const char *path,
                            const eh_card_habits *habits, eh_sheet_reading *reading,
                            eh_error *error)
{
    eh_deck empty = {.columns = game->columns, .column_count = game->column_count};
    eh_deck *deck = EH_NEW(pool, eh_deck, 1);
    eh_deck own;
    eh_card_sheet cards;

    if (!game->column_count) {
        eh_error_set(error, EH_BAD_INPUT, "%s: %s has no cards; leave the deck out", path,
                     game->name);
        return NULL;
    }
    if (!eh_deck_of_game(pool, game, &own, error) ||
        !eh_card_sheet_read(pool, eh_sheet_source_of(pool, path), habits, own, &cards, error))
        return NULL;
    cards.added_columns = game->added_columns;
    *deck = eh_deck_copy(pool, &empty, cards.names.count);
    if (!eh_deck_add(deck, &cards, eh_most_rows(game), error))
        return NULL;
    *reading = cards.sheet.reading;
    return deck;
}
