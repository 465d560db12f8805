/* What the result document says about each cell. */
#ifndef EH_ANALYSIS_SUMMARY_H
#define EH_ANALYSIS_SUMMARY_H

#include "analysis/measure.h"
#include "formats/json.h"

json_t *eh_cell_summary(eh_pool *pool, const eh_job *job, int index);

#endif
