/* A cell's figures by name, whether each game yields one or, like a card's power, it is the
 * difference between two cells. */
#ifndef EH_ANALYSIS_MEASURE_H
#define EH_ANALYSIS_MEASURE_H

#include "analysis/contrast.h"

typedef struct eh_measure {
    eh_figure_id id;
    const char *label;
    bool share; /* it is a share, or a difference of two */

    int term_count; /* with two, it is the first minus the second */
    eh_term terms[2];
} eh_measure;

typedef EH_LIST(eh_measure) eh_measures;

/* Adds a cell to the job, followed by its companions, with the pairs that its measures and its
 * summary need. Returns its position. */
int eh_job_add(eh_pool *pool, eh_job *job, const eh_cell *cell);

eh_measures eh_measures_of(eh_pool *pool, const eh_job *job, int index);
/* The same, with only the names and labels in `pool`. */
eh_measures eh_measures_in(eh_pool *list, eh_pool *pool, const eh_job *job, int index);

/* In any letter case. NULL if the cell has no such figure; then `error`, unless it is NULL, names
 * the nearest. */
const eh_measure *eh_find_measure(eh_pool *pool, const eh_job *job, int index, const char *name,
                                  eh_error *error);

eh_estimate eh_measure_estimate(const eh_job *job, const eh_measure *measure);

/* Whether the figure means nothing when many games are unfinished. */
bool eh_needs_winners(eh_figure_id figure);

/* Too many games were unfinished, in a cell that it rests on, for it to be judged. */
bool eh_measure_withheld(const eh_job *job, const eh_measure *measure);

/* Before play: asks for what eh_measure_difference needs. */
void eh_ask_difference(eh_pool *pool, eh_job *job, const eh_measure *x, const eh_measure *y);
eh_test eh_measure_difference(const eh_job *job, const eh_measure *x, const eh_measure *y);

/* Too many of its games were unfinished for any verdict on seats or cards. */
bool eh_mostly_unfinished(const eh_job *job, int index);

#endif
