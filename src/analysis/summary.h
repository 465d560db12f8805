/* From a cell's totals to what a result says about it. */
#ifndef EH_ANALYSIS_SUMMARY_H
#define EH_ANALYSIS_SUMMARY_H

#include "analysis/measure.h"
#include "result/cell.h"

eh_cell_result eh_cell_summary(eh_pool *pool, const eh_job *job, int index, eh_measures measures);

#endif
