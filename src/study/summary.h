/* What the result document says about each cell. */
#ifndef EH_STUDY_SUMMARY_H
#define EH_STUDY_SUMMARY_H

#include "io/json.h"
#include "study/contrast.h"

/* Adds a cell to the job, with the pairs that its summary needs, and returns its position. */
int eh_job_add(eh_pool *pool, eh_job *job, const eh_cell *cell);

json_t *eh_cell_summary(eh_pool *pool, const eh_job *job, int index);

/* Too many of its games were unfinished for any verdict on seats or cards. */
bool eh_mostly_unfinished(const eh_job *job, int index);

/* Each rule and card cell that differs from the game's own, as {KEY: VALUE}. */
json_t *eh_cell_changes(eh_pool *pool, const eh_cell *cell);

#endif
