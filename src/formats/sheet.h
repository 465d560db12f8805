/* A table of text, from CSV as spreadsheets save it or from a tab of a workbook. */
#ifndef EH_FORMATS_SHEET_H
#define EH_FORMATS_SHEET_H

#include "formats/reading.h"

enum { EH_MAX_SHEET_CELLS = 100000 };

/* The text of a workbook's formula that no program has worked out. */
#define EH_NO_VALUE_SAVED "#UNCALCULATED!"

/* Its cells are tidied and have lost the apostrophe that guards a formula. The last is not empty.
 */
typedef struct eh_sheet_row {
    int line;
    eh_strings cells;
    const char *oddity; /* NULL, or what a workbook has there that its designer may not expect */
    int width;          /* in CSV, with the empty cells at its end */
} eh_sheet_row;

typedef EH_LIST(eh_sheet_row) eh_sheet_rows;

typedef struct eh_sheet {
    eh_pool *pool;
    char separator; /* 0 in a workbook */
    const char *tab;
    eh_sheet_row header;
    eh_sheet_rows rows;       /* below the header, but for empty ones and # comments */
    eh_sheet_reading reading; /* its file is the place for a message: "book.xlsx#Cards" */
} eh_sheet;

typedef struct eh_sheet_source {
    const char *path;
    const char *tab;       /* NULL: the only one that is shown and filled, or else `usual_tab` */
    const char *usual_tab; /* may be NULL */
    /* The headings of the cards' names and copies. NULL: look for one. "": there is none. */
    const char *name, *copies;
} eh_sheet_source;

/* From "FILE" or "WORKBOOK#TAB". */
eh_sheet_source eh_sheet_source_of(eh_pool *pool, const char *text);

/* `headings` are those that the header may well have. An error starts with the path. */
bool eh_sheet_read(eh_pool *pool, eh_sheet_source source, eh_strings headings, eh_sheet *sheet,
                   eh_error *error);

/* `line` is 0 and `column` -1 unless it is about one. Only the first few rows of a kind are named.
 */
void eh_sheet_doubt(eh_sheet *sheet, eh_doubt_kind kind, int line, int column, const char *format,
                    ...) EH_PRINTF(5, 6);

/* In sheet_header.c. `row` is -1 if there is none. Of two ways to split a text, the one with the
 * higher score, and then the higher fit, is the more likely. */
typedef struct eh_header {
    int row, score, fit;
} eh_header;

eh_header eh_find_header(eh_sheet_rows rows, eh_strings headings);

bool eh_is_number_cell(const char *text);
bool eh_row_has_number(const eh_sheet_row *row);
int eh_filled_cells(const eh_sheet_row *row);

static inline const char *eh_sheet_cell(const eh_sheet_row *row, int column)
{
    return column >= 0 && column < row->cells.count ? row->cells.at[column] : "";
}

#define EH_IS_ONE_OF(words, text) (eh_find(EH_NAMES(words, EH_COUNT(words)), text) >= 0)

#endif
