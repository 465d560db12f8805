/* A result as tidy CSV: one observation to a row. */
#ifndef EH_REPORT_TIDY_H
#define EH_REPORT_TIDY_H

#include "result/result.h"

#include <stdio.h>

/* A row for each cell and figure. */
void eh_tidy_figures(FILE *stream, const eh_result *result);

/* A row for each cell and figure that was compared. */
void eh_tidy_comparisons(FILE *stream, const eh_result *result);

/* For a study's own table. Each adds a comma first. The estimate is its mean, and then these. */
#define EH_ESTIMATE_COLUMNS "se,low,high,n,rough"
void eh_tidy_estimate(eh_text *csv, eh_estimate estimate);
void eh_tidy_text(eh_text *csv, const char *text);

#endif
