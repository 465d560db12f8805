/* A designer's sheet of cards with some cells changed, and all else as they wrote it. */
#ifndef EH_FORMATS_SHEET_EDIT_H
#define EH_FORMATS_SHEET_EDIT_H

#include "formats/card_sheet.h"

typedef struct eh_raw_row {
    int line;
    eh_strings cells;   /* as CSV has them, quotes and all */
    const char *oddity; /* as in eh_sheet_row */
} eh_raw_row;

typedef struct eh_raw_sheet {
    eh_card_sheet cards;
    EH_LIST(eh_raw_row) rows; /* with titles, comments and totals */
} eh_raw_sheet;

/* Takes what eh_card_sheet_read does. */
bool eh_raw_sheet_read(eh_pool *pool, eh_sheet_source source, const eh_card_habits *habits,
                       eh_deck own, eh_raw_sheet *raw, eh_error *error);
/* The same for any sheet that can be parted into cells, though it be no sound sheet of cards. */
bool eh_raw_cells_read(eh_pool *pool, eh_sheet_source source, eh_raw_sheet *raw, eh_error *error);

/* As CSV, with the cells in which `after` differs from `before`; both have the same cards. NULL if
 * none of those is in this sheet. */
const char *eh_raw_sheet_edit(eh_pool *pool, const eh_raw_sheet *raw, const eh_deck *before,
                              const eh_deck *after);

#endif
