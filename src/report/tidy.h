/* A result as tidy CSV: one observation to a row. Each adds nothing if it would have no rows. */
#ifndef EH_REPORT_TIDY_H
#define EH_REPORT_TIDY_H

#include "formats/json.h"

/* A row for each cell and figure. */
void eh_tidy_figures(eh_text *csv, json_t *result);

/* A row for each cell and figure that was compared. */
void eh_tidy_comparisons(eh_text *csv, json_t *result);

/* A row for each agent of a tournament. */
void eh_tidy_ratings(eh_text *csv, json_t *result);

/* A row for each card that was measured, and each of its measures. */
void eh_tidy_cards(eh_text *csv, json_t *result);

#endif
