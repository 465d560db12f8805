/* Where a learner is restricted, each side adapts a model of its own: the restricted one to do
 * without, and the others to make the most of that. A side is the learners that have the same
 * restrictions and the same model. */
#ifndef EH_CATALOG_SIDES_H
#define EH_CATALOG_SIDES_H

#include "learn/training.h"

/* Whether a learner of the cell is restricted. */
bool eh_has_sides(const eh_cell *cell);

/* Each learner has a training for each run, and gets its adaptation in place of it. */
void eh_adapt_sides(eh_pool *pool, eh_trainings *trainings, eh_cell *cell);

#endif
