/* A table of text, from CSV as spreadsheets save it. */
#ifndef EH_FORMATS_SHEET_H
#define EH_FORMATS_SHEET_H

#include "core/pool.h"

enum { EH_MAX_SHEET_CELLS = 100000 };

/* Its cells are tidied and have lost the apostrophe that guards a formula. The last is not empty.
 */
typedef struct eh_sheet_row {
    int line;
    eh_strings cells;
} eh_sheet_row;

typedef struct eh_sheet {
    const char *path;
    char separator;
    eh_sheet_row header;
    EH_LIST(eh_sheet_row) rows; /* below the header, but for empty ones and # comments */
} eh_sheet;

/* The header is the first of the rows that hold most of `headings`, under whichever separator
 * finds most. The first heading is the one that an error asks for. */
bool eh_sheet_read(eh_pool *pool, const char *path, eh_strings headings, eh_sheet *sheet,
                   eh_error *error);

static inline const char *eh_sheet_cell(const eh_sheet_row *row, int column)
{
    return column >= 0 && column < row->cells.count ? row->cells.at[column] : "";
}

#endif
