/* What the result document says about each cell. */
#ifndef EH_STUDY_SUMMARY_H
#define EH_STUDY_SUMMARY_H

#include "io/json.h"
#include "study/measure.h"

json_t *eh_cell_summary(eh_pool *pool, const eh_job *job, int index);

#endif
