#include "core/words.h"
#include "formats/card_sheet.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROWS = 5000 }; /* before like ones are joined */

typedef struct {
    eh_card_sheet *cards;
    eh_sheet_rows rows; /* the cards so far */
    eh_strings given;   /* their names in the sheet */
    bool *used;         /* for each heading */
} picking;

/* It repeats the header, or has text only in ignored columns. */
static bool says_nothing(const picking *pick, const eh_sheet_row *row)
{
    const eh_sheet *sheet = &pick->cards->sheet;
    bool empty = !sheet->separator || row->cells.count <= sheet->header.width;
    bool header = true;

    for (int at = 0; at < sheet->header.cells.count; at++) {
        empty &= !pick->used[at] || !eh_sheet_cell(row, at)[0];
        header = header && (!pick->used[at] ||
                            eh_same_name(eh_sheet_cell(row, at), sheet->header.cells.at[at]));
    }
    return empty || header;
}

/* A heading within the table, or a note: it gives no copies where the cards do. */
static bool is_aside(const eh_card_sheet *cards, const eh_sheet_row *row)
{
    const char *name = eh_sheet_cell(row, cards->name_at);
    bool lone = eh_filled_cells(row) == 1 && !eh_row_has_number(row);

    if (cards->copies_at < 0)
        return lone && !name[0] && cards->name_at >= 0;
    if (eh_sheet_cell(row, cards->copies_at)[0])
        return lone && cards->name_at >= 0;
    return (!name[0] && cards->name_at >= 0) || (lone && eh_own_card(cards, name) < 0);
}

/* 3x and x3 are 3. */
static const char *copies_in(eh_card_sheet *cards, const eh_sheet_row *row)
{
    eh_sheet *sheet = &cards->sheet;
    const char *text = eh_sheet_cell(row, cards->copies_at);
    const char *digits = text + strspn(text, "xX");
    int length = (int)strspn(digits, "0123456789");

    if (cards->copies_at < 0)
        return NULL;
    if (length && (!digits[length] || eh_same_name(digits + length, "x")))
        return eh_format(sheet->pool, "%.*s", length, digits);
    if (!eh_is_placeholder(text) && (text[0] || !cards->habits))
        return text;
    eh_sheet_doubt(sheet, EH_DOUBT_COPIES, row->line, cards->copies_at,
                   "the row gives no number of copies, and is read as %s; write the number",
                   text[0] ? "none" : "one");
    return text[0] ? "0" : "1";
}

static bool same_cells(const picking *pick, const eh_sheet_row *a, const eh_sheet_row *b)
{
    const eh_card_sheet *cards = pick->cards;

    for (int at = 0; at < cards->sheet.header.cells.count; at++)
        if (pick->used[at] && at != cards->name_at && at != cards->copies_at &&
            strcmp(eh_sheet_cell(a, at), eh_sheet_cell(b, at)) != 0)
            return false;
    return true;
}

/* One that no other row has, above or below. */
static const char *fresh_name(const picking *pick, const char *stem, int number)
{
    const eh_card_sheet *cards = pick->cards;

    for (;; number++) {
        char name[2 * EH_LONGEST_CARD_NAME];
        bool taken = false;

        snprintf(name, sizeof name, "%.300s%d", stem, number);
        for (int i = 0; i < cards->sheet.rows.count && cards->name_at >= 0 && !taken; i++)
            taken = eh_same_name(eh_sheet_cell(&cards->sheet.rows.at[i], cards->name_at), name);
        if (!taken && eh_find(EH_NAMES(cards->names.at, cards->names.count), name) < 0)
            return eh_copy(cards->sheet.pool, name);
    }
}

static void keep(picking *pick, const eh_sheet_row *row, const char *given, const char *name)
{
    eh_card_sheet *cards = pick->cards;
    eh_pool *pool = cards->sheet.pool;

    EH_PUSH(pool, pick->rows, *row);
    EH_PUSH(pool, pick->given, given);
    EH_PUSH(pool, cards->names, name);
    EH_PUSH(pool, cards->copies, copies_in(cards, row));
}

static void keep_unnamed(picking *pick, const eh_sheet_row *row)
{
    eh_card_sheet *cards = pick->cards;
    eh_sheet *sheet = &cards->sheet;
    const char *stem = cards->habits && cards->habits->one_of_several
                           ? eh_column_key(sheet->pool, eh_sheet_label(sheet))
                           : "card";
    const char *name = fresh_name(pick, eh_format(sheet->pool, "%s_", stem), pick->rows.count + 1);

    if (cards->name_at >= 0)
        eh_sheet_doubt(sheet, EH_DOUBT_NAMES, row->line, cards->name_at,
                       "the card has no name, and is called %s; name it, or remove the row", name);
    keep(pick, row, "", name);
}

/* Without a column of copies, a sheet has a row for each. Unlike cards may share a name. */
static bool keep_namesake(picking *pick, const eh_sheet_row *row, const char *name, int first,
                          eh_error *error)
{
    eh_card_sheet *cards = pick->cards;
    eh_sheet *sheet = &cards->sheet;
    int namesakes = 0;
    int twin = -1;

    for (int i = first; i < pick->rows.count && twin < 0; i++) {
        if (!eh_same_name(pick->given.at[i], name))
            continue;
        namesakes++;
        twin = same_cells(pick, &pick->rows.at[i], row) ? i : -1;
    }
    if (!cards->habits || (twin >= 0 && cards->copies_at >= 0))
        return EH_REFUSE(error,
                         "the card \"%s\" is already on line %d; rename one, or keep one row and "
                         "add up the copies",
                         name, pick->rows.at[EH_MAX(first, twin)].line);
    if (twin >= 0) {
        const char **copies = &cards->copies.at[twin];

        if (!*copies)
            eh_sheet_doubt(sheet, EH_DOUBT_COPIES, row->line, -1,
                           "each row that repeats \"%s\" of line %d is read as one more copy", name,
                           pick->rows.at[twin].line);
        *copies = eh_format(sheet->pool, "%ld", *copies ? strtol(*copies, NULL, 10) + 1 : 2);
        return true;
    }

    const char *other = fresh_name(pick, eh_format(sheet->pool, "%s ", name), namesakes + 1);

    eh_sheet_doubt(sheet, EH_DOUBT_NAMES, row->line, cards->name_at,
                   "another \"%s\" is on line %d, so this one is called \"%s\"; rename one", name,
                   pick->rows.at[first].line, other);
    keep(pick, row, name, other);
    return true;
}

static bool keep_card(picking *pick, const eh_sheet_row *row, eh_error *error)
{
    eh_card_sheet *cards = pick->cards;
    const char *name = eh_sheet_cell(row, cards->name_at);
    int own = eh_own_card(cards, name);

    if (own >= 0 && strcmp(name, cards->own.names[own]) != 0) {
        EH_PUSH(cards->sheet.pool, cards->sheet.reading.spellings,
                (eh_typed_name){cards->own.names[own], name});
        name = cards->own.names[own];
    }
    if (!name[0]) {
        keep_unnamed(pick, row);
        return true;
    }
    if (name[0] == '#' && (name[1] == ' ' || eh_own_card(cards, name + 1) >= 0))
        return EH_REFUSE(error, "\"%.200s\" could be a card or a comment; remove the #, or the row",
                         name);
    if (!cards->sheet.separator && eh_is_error_cell(name))
        return eh_refuse_error_cell(eh_format(cards->sheet.pool, "the name %.200s", name), name,
                                    error);
    if (strlen(name) > EH_LONGEST_CARD_NAME)
        return EH_REFUSE(error, "the card's name is longer than the limit of %d bytes",
                         EH_LONGEST_CARD_NAME);

    int first = eh_find(EH_NAMES(pick->given.at, pick->given.count), name);

    if (first >= 0)
        return keep_namesake(pick, row, name, first, error);
    if (cards->copies_at < 0 && cards->sheet.header.cells.count > 2 && eh_filled_cells(row) == 1)
        eh_sheet_doubt(&cards->sheet, EH_DOUBT_ROW, row->line, -1,
                       "\"%s\" is read as a card, though the rest of its row is empty; if it is a "
                       "heading or a note, start it with \"# \"",
                       name);
    keep(pick, row, name, name);
    return true;
}

static const char *first_text(const eh_sheet_row *row)
{
    const char *const *cell = row->cells.at;

    while (!**cell)
        cell++;
    return *cell;
}

bool eh_pick_cards(eh_card_sheet *cards, eh_error *error)
{
    eh_sheet *sheet = &cards->sheet;
    picking pick = {cards, .used = EH_NEW(sheet->pool, bool, sheet->header.cells.count)};
    int group = 0;

    if (sheet->rows.count > MOST_ROWS)
        return EH_REFUSE(
            error,
            "%s: there are %d rows, and a deck has far fewer; give like cards one row, with copies",
            sheet->reading.file, sheet->rows.count);
    for (int at = 0; at < sheet->header.cells.count; at++)
        pick.used[at] =
            at == cards->name_at || at == cards->copies_at ||
            (cards->habits && cards->habits->reads ? sheet->header.cells.at[at][0] != '\0'
                                                   : eh_own_column(cards, at) >= 0);
    EH_RESERVE(sheet->pool, pick.rows, sheet->rows.count);
    EH_RESERVE(sheet->pool, pick.given, sheet->rows.count);
    EH_RESERVE(sheet->pool, cards->copies, sheet->rows.count);
    if (!eh_check_width(sheet, error))
        return false;
    EH_EACH (row, sheet->rows) {
        if (says_nothing(&pick, row))
            continue;
        if (eh_is_total(cards, row, pick.rows, group)) {
            eh_sheet_doubt(sheet, EH_DOUBT_TOTAL, row->line, -1,
                           "ignoring the row of totals, \"%.200s\"; if it is a card, rename it",
                           first_text(row));
            group = pick.rows.count;
        } else if (is_aside(cards, row)) {
            eh_sheet_doubt(
                sheet, EH_DOUBT_ROW, row->line, -1,
                "ignoring \"%.200s\" as a heading or a note; a card has a name and copies",
                first_text(row));
        } else if (!keep_card(&pick, row, error)) {
            return EH_AT(error, "%s:%d", sheet->reading.file, row->line);
        }
    }
    sheet->rows = pick.rows;
    sheet->reading.rows = pick.rows.count;
    return pick.rows.count ||
           EH_REFUSE(error, "%s:%d: there are no cards below the header; add a row for each",
                     sheet->reading.file, sheet->header.line);
}
