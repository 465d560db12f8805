/* A baseline and the cells that are compared with it, on the same games. */
#ifndef EH_STUDIES_COMPARE_VARIANTS_H
#define EH_STUDIES_COMPARE_VARIANTS_H

#include "harness/study.h"
#include "studies/compare/result.h"

struct eh_varied_cell {
    int index;
    eh_changes changes;
    EH_LIST(struct eh_compared_figure) figures; /* that the baseline has too */
};

typedef struct eh_varied {
    eh_job *job;
    int baseline;
    eh_measures measures; /* the baseline's */
    EH_LIST(struct eh_varied_cell) cells;
} eh_varied;

/* Before the baseline is made: has learners adapt, if any variant changes the rules, as the
 * caller's own will. */
void eh_varied_depart(eh_study *study, bool adds_its_own);

/* Adds the baseline to a new job, then the plan's variants and the points of its sweep. */
bool eh_varied_open(eh_study *study, const eh_cell *baseline, eh_varied *varied, eh_error *error);

/* Adds one more cell, which these changes made. */
void eh_varied_add(eh_pool *pool, eh_varied *varied, const eh_cell *cell, eh_changes changes);

/* The longest arm among the differences of win shares and of powers. */
double eh_varied_widest(const eh_varied *varied);

/* Adds the cells and their comparisons to the result, and the rest to `own`. */
void eh_varied_conclude(eh_study *study, eh_varied *varied, eh_compare_result *own);

#endif
