/* What `check` has found, in the author's terms. */
#ifndef EH_TOOLS_CHECK_FINDINGS_H
#define EH_TOOLS_CHECK_FINDINGS_H

#include "engine/conform.h"
#include "tools/check/result.h"
#include "tools/check/survey.h"

typedef struct eh_findings {
    eh_pool *pool;
    uint64_t seed;
    eh_check_findings *faults, *notes;
} eh_findings;

/* Adds to `list` the first finding of each kind. `cell` is NULL unless one game shows it. */
void eh_add_finding(eh_findings *found, eh_check_findings *list, const char *kind, const char *text,
                    const eh_cell *cell, uint64_t index);

void eh_add_fault(eh_findings *found, const eh_cell *cell, eh_fault fault);

/* Games that reached the limit of turns. False if that is a fault. */
bool eh_judge_length(eh_findings *found, const eh_cell *cell, const eh_survey *survey);

/* Once all of that many games have been played without a fault. */
void eh_judge_habits(eh_findings *found, const eh_cell *cell, const eh_habits *habits,
                     uint64_t games);

void eh_judge_typos(eh_findings *found, const eh_cell *cell, const eh_habits *habits);

#endif
