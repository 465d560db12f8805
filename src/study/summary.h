/* What the result document says about each cell. */
#ifndef EH_STUDY_SUMMARY_H
#define EH_STUDY_SUMMARY_H

#include "io/json.h"
#include "study/measure.h"

json_t *eh_cell_summary(eh_pool *pool, const eh_job *job, int index);

/* Each rule and card cell that differs from the game's own, as {KEY: VALUE}. */
json_t *eh_cell_changes(eh_pool *pool, const eh_cell *cell);

#endif
