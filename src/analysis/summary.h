/* From a cell's totals to what a result says about it. */
#ifndef EH_ANALYSIS_SUMMARY_H
#define EH_ANALYSIS_SUMMARY_H

#include "analysis/measure.h"
#include "result/cell.h"

eh_cell_result eh_cell_summary(eh_pool *pool, const eh_job *job, int index, eh_measures measures);

/* Those of these keys of --set that a script does not read in some trial games of the cell. */
eh_strings eh_unread_among(eh_pool *pool, const eh_job *job, int index, eh_strings keys);

#endif
