/* Writing CSV that a spreadsheet, pandas and R all read. */
#ifndef EH_IO_CSV_H
#define EH_IO_CSV_H

#include "core/deck.h"

/* A spreadsheet takes text that starts with one of these for a formula. */
#define EH_FORMULA_STARTS "=+-@"

/* Adds one field of text, quoted if need be. What could be a formula gets an apostrophe first. */
void eh_csv_text(eh_text *csv, const char *text);

/* Adds nothing for NaN. */
void eh_csv_number(eh_text *csv, double number);

void eh_csv_deck(eh_text *csv, const eh_deck *deck);

#endif
