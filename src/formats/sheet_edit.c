#include "formats/sheet_edit.h"

#include "core/words.h"
#include "files/decode.h"
#include "formats/csv.h"
#include "formats/workbook.h"

#include <string.h>

static const char *cell_end(const char *text, char separator)
{
    const char *start = text + strspn(text, " ");
    bool quoted = *start == '"';

    for (text = start + quoted; *text; text++) {
        const char *next = text + 1 + strspn(text + 1, " ");

        if (!quoted && (*text == separator || *text == '\n'))
            break;
        if (quoted && text[0] == '"' && text[1] == '"')
            text++;
        else if (quoted && text[0] == '"')
            quoted = *next && *next != separator && *next != '\n';
    }
    return text;
}

static void split(eh_pool *pool, const char *text, eh_raw_sheet *raw)
{
    eh_raw_row row = {.line = 1};

    for (int line = 1; *text || row.cells.count;) {
        const char *end = cell_end(text, raw->cards.sheet.separator);

        EH_PUSH(pool, row.cells, eh_format(pool, "%.*s", (int)(end - text), text));
        for (; text < end; text++)
            line += *text == '\n';
        text += *end != '\0';
        if (*end != raw->cards.sheet.separator) {
            EH_PUSH(pool, raw->rows, row);
            row = (eh_raw_row){.line = ++line};
        }
    }
}

static const char *as_cell(eh_pool *pool, const char *text, bool number)
{
    eh_text cell = {0};

    if (!text[0] || (number && !strchr(text, ',')))
        return text;
    eh_csv_text(&cell, text);
    return eh_keep(pool, &cell);
}

static bool read_rows(eh_pool *pool, eh_sheet_source source, eh_raw_sheet *raw, eh_error *error)
{
    if (!eh_is_workbook(source.path)) {
        const char *text = eh_read_text(pool, source.path, EH_MEBIBYTE, error);

        if (text)
            split(pool, text, raw);
        return text;
    }

    eh_sheet tab = {.pool = pool, .reading.file = source.path};

    source.usual_tab = "cards";
    if (!eh_workbook_read(&tab, source, error))
        return false;
    EH_EACH (row, tab.rows) {
        eh_raw_row made = {.line = row->line, .oddity = row->oddity};

        EH_EACH (cell, row->cells) {
            EH_PUSH(pool, made.cells, as_cell(pool, *cell, eh_is_number_cell(*cell)));
            if (eh_is_error_cell(*cell))
                made.oddity = eh_format(pool, "a formula gives %.200s, and no value", *cell);
        }
        EH_PUSH(pool, raw->rows, made);
    }
    return true;
}

bool eh_raw_sheet_read(eh_pool *pool, eh_sheet_source source, const eh_card_habits *habits,
                       eh_deck own, eh_raw_sheet *raw, eh_error *error)
{
    *raw = (eh_raw_sheet){0};
    return eh_card_sheet_read(pool, source, habits, own, &raw->cards, error) &&
           read_rows(pool, source, raw, error);
}

bool eh_raw_cells_read(eh_pool *pool, eh_sheet_source source, eh_raw_sheet *raw, eh_error *error)
{
    *raw = (eh_raw_sheet){0};
    /* It finds the separator and the header before it looks at any card. */
    eh_card_sheet_read(pool, source, NULL, (eh_deck){0}, &raw->cards, &(eh_error){0});
    return read_rows(pool, source, raw, error);
}

static void put(eh_pool *pool, eh_raw_row *row, int at, const char *text)
{
    eh_strings cells = {0};

    for (int i = 0; i < EH_MAX(row->cells.count, at + 1); i++)
        EH_PUSH(pool, cells, i == at ? text : i < row->cells.count ? row->cells.at[i] : "");
    row->cells = cells;
}

static const char *raw_cell(const eh_raw_row *row, int at)
{
    return at >= 0 && at < row->cells.count ? row->cells.at[at] : "";
}

/* A sheet without a column of copies repeats a card's row for each. */
static bool is_copy(const eh_card_sheet *cards, const eh_raw_row *row, const eh_raw_row *first,
                    int at)
{
    EH_EACH (card, cards->sheet.rows)
        if (card->line == row->line)
            return false;
    return cards->copies_at < 0 && cards->name_at >= 0 && row->line > first->line &&
           strcmp(raw_cell(row, cards->name_at), raw_cell(first, cards->name_at)) == 0 &&
           strcmp(raw_cell(row, at), raw_cell(first, at)) == 0;
}

static void put_card(eh_pool *pool, eh_raw_sheet *raw, int line, int at, const char *text)
{
    EH_EACH (first, raw->rows) {
        if (first->line != line)
            continue;
        EH_EACH (row, raw->rows)
            if (is_copy(&raw->cards, row, first, at))
                put(pool, row, at, text);
        put(pool, first, at, text);
    }
}

static const char *value_cell(eh_pool *pool, const eh_sheet *sheet, const eh_setting *column,
                              const eh_value *value)
{
    char *text = eh_copy(pool, value->text);
    char *point = column->type == EH_REAL && sheet->separator == ';' ? strchr(text, '.') : NULL;

    /* Where semicolons part the cells, a spreadsheet takes 1.5 for a date; 1,125 is ambiguous. */
    if (point && strlen(point) != 4)
        *point = ',';
    return point ? text : as_cell(pool, text, column->type == EH_WHOLE || column->type == EH_REAL);
}

/* -1 if the sheet lacks it. */
static int place_of(const eh_card_sheet *cards, int column)
{
    for (int at = 0; column && at < cards->sheet.header.cells.count; at++)
        if (eh_own_column(cards, at) == column)
            return at;
    return column ? -1 : cards->copies_at;
}

/* A column that the sheet lacks is added, and filled in for every card. */
static bool edit_column(eh_pool *pool, eh_raw_sheet *raw, const eh_deck *before,
                        const eh_deck *after, int column)
{
    const eh_card_sheet *cards = &raw->cards;
    int at = place_of(cards, column);
    bool added = at < 0;
    bool changed = false;

    for (int pass = 0; pass <= (int)changed; pass++) {
        for (int row = 0; row < cards->names.count; row++) {
            int card = eh_find(EH_NAMES(after->names, after->count), cards->names.at[row]);
            const eh_value *value = card < 0 ? NULL : &eh_deck_row(after, card)[column];
            bool differs =
                value && strcmp(value->text, eh_deck_row(before, card)[column].text) != 0;

            changed |= differs;
            if (pass && value && (differs || added))
                put_card(pool, raw, cards->sheet.rows.at[row].line, at,
                         value_cell(pool, &cards->sheet, &after->columns[column], value));
        }
        if (pass || !changed || !added)
            continue;
        EH_EACH (row, raw->rows)
            at = EH_MAX(at, row->cells.count);
        EH_EACH (row, raw->rows)
            if (row->line == cards->sheet.header.line)
                put(pool, row, at, after->columns[column].name);
    }
    return changed;
}

const char *eh_raw_sheet_edit(eh_pool *pool, const eh_raw_sheet *raw, const eh_deck *before,
                              const eh_deck *after)
{
    const char separator[] = {(char)(raw->cards.sheet.separator ? raw->cards.sheet.separator : ','),
                              '\0'};
    eh_raw_sheet copy = {raw->cards, {0}};
    eh_strings lines = {0};
    bool changed = false;

    EH_EACH (row, raw->rows)
        EH_PUSH(pool, copy.rows, *row);
    for (int column = 0; column < after->column_count; column++)
        changed |= edit_column(pool, &copy, before, after, column);
    if (!changed)
        return NULL;
    EH_EACH (row, copy.rows)
        EH_PUSH(pool, lines, eh_join(pool, row->cells, separator));

    const char *text = eh_join(pool, lines, "\n");
    const char *letter = text;

    while (*letter && !(*letter & 0x80))
        letter++;
    /* Without the mark, Excel does not take it for UTF-8. */
    return eh_format(pool, "%s%s\n", *letter ? "\xEF\xBB\xBF" : "", text);
}
