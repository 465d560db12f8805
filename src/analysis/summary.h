/* From a cell's totals to what a result says about it. */
#ifndef EH_ANALYSIS_SUMMARY_H
#define EH_ANALYSIS_SUMMARY_H

#include "analysis/measure.h"
#include "result/cell.h"

/* All but `unread`. Its deck shares the rows that `like` has too. */
eh_cell_result eh_cell_summary(eh_pool *pool, const eh_job *job, int index, eh_measures measures,
                               eh_card_rows like);

/* Those of these keys of --set that a script does not read in some trial games of the cell. */
eh_strings eh_unread_among(eh_pool *pool, const eh_job *job, int index, eh_strings keys);
/* The same among a summary's changes. */
eh_strings eh_unread_changes(eh_pool *pool, const eh_job *job, int index, eh_entries changes);

#endif
