/* Writing CSV that a spreadsheet, pandas and R all read. */
#ifndef EH_FORMATS_CSV_H
#define EH_FORMATS_CSV_H

#include "core/deck.h"

/* Whether a spreadsheet would take it for a formula, after any apostrophes. Those count so that
 * taking one guard off always gives the text back. */
bool eh_csv_needs_guard(const char *text);

/* Adds one field of text, quoted if need be. What could be a formula gets an apostrophe first. */
void eh_csv_text(eh_text *csv, const char *text);

/* Adds nothing for NaN. */
void eh_csv_number(eh_text *csv, double number);

void eh_csv_deck(eh_text *csv, const eh_deck *deck);

#endif
