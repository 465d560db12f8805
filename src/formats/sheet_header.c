/* Finds a sheet's header among titles and notes, by its words or else by its shape. */
#include "core/number.h"
#include "core/words.h"
#include "formats/sheet.h"

#include <float.h>

enum { MOST_TITLE_ROWS = 50 };

bool eh_is_number_cell(const char *text)
{
    double number = 0;
    eh_error error;

    return text[0] && eh_read_real(text, -DBL_MAX, DBL_MAX, &number, &error);
}

bool eh_row_has_number(const eh_sheet_row *row)
{
    EH_EACH (cell, row->cells)
        if (eh_is_number_cell(*cell))
            return true;
    return false;
}

int eh_filled_cells(const eh_sheet_row *row)
{
    int filled = 0;

    EH_EACH (cell, row->cells)
        filled += **cell != '\0';
    return filled;
}

/* It is mostly filled, and few rows go beyond it. */
static bool spans_the_table(eh_sheet_rows rows, const eh_sheet_row *row)
{
    int longer = 0;
    int indent = 0;

    while (!eh_sheet_cell(row, indent)[0])
        indent++;
    EH_EACH (other, rows)
        longer += other->cells.count > row->cells.count;
    return 3 * longer <= rows.count && 2 * eh_filled_cells(row) > row->cells.count - indent &&
           (eh_filled_cells(row) > 1 || !longer);
}

/* The first row of words that spans the table, unless one with numbers comes before it. */
static int header_by_shape(eh_sheet_rows rows)
{
    int found = -1;

    for (int at = 0; at < EH_MIN(rows.count, MOST_TITLE_ROWS) && found < 0; at++)
        found = spans_the_table(rows, &rows.at[at]) ? at : -1;
    return found >= 0 && !eh_row_has_number(&rows.at[found]) ? found : -1;
}

/* A card may well give "Cards" or be a "Count", but no cell below a header says "Name". */
static bool is_data(eh_sheet_rows rows, int at, eh_strings headings)
{
    static const char *const telling[] = {"name", "card name", "copies", "qty", "quantity"};
    const eh_sheet_row *row = &rows.at[at];

    EH_EACH (cell, row->cells)
        if (EH_IS_ONE_OF(telling, *cell))
            return false;
    if (eh_row_has_number(row) || at + 1 == rows.count)
        return true;
    return !eh_row_has_number(row + 1) &&
           eh_find(EH_NAMES(headings.at, headings.count), eh_sheet_cell(row, 0)) < 0;
}

static int score_of(const eh_sheet_row *row, eh_strings headings)
{
    int score = 0;

    EH_EACH (cell, row->cells)
        score += **cell && eh_find(EH_NAMES(headings.at, headings.count), *cell) >= 0;
    return score;
}

eh_header eh_find_header(eh_sheet_rows rows, eh_strings headings)
{
    eh_header header = {.row = -1};
    int shaped = header_by_shape(rows);

    for (int at = 0; at < rows.count; at++) {
        int score = score_of(&rows.at[at], headings);

        if (score > header.score)
            header = (eh_header){.row = at, .score = score};
    }
    /* A title may be "Cards" too. */
    if (shaped >= 0 &&
        (header.row < 0 || (header.row > shaped && is_data(rows, header.row, headings)) ||
         (header.row < shaped && eh_filled_cells(&rows.at[header.row]) == 1 &&
          rows.at[shaped].cells.count > rows.at[header.row].cells.count)))
        header.row = shaped;
    for (int at = header.row + 1; header.row >= 0 && at < rows.count; at++)
        header.fit +=
            rows.at[header.row].width > 1 && rows.at[at].width == rows.at[header.row].width;
    return header;
}
