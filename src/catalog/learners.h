/* Plans the trainings that a cell's learners need. docs/learner.md gives the reasons. */
#ifndef EH_CATALOG_LEARNERS_H
#define EH_CATALOG_LEARNERS_H

#include "catalog/recipe.h"

/* The rules that a study departs from. Under each of its cells, the baseline too, a learner adapts
 * the model that it has for those. */
typedef struct eh_origin {
    eh_recipe recipe;
    const eh_cell *cell; /* once it is needed */
} eh_origin;

enum { EH_ADAPTATIONS = 6 }; /* of one training, to tell what adapting alone does to a figure */

/* Makes the recipe's own rules the origin of all cells that are made from it. */
void eh_recipe_departs(eh_pool *pool, eh_recipe *recipe, int adaptations);

/* For a cell that is prepared. */
bool eh_plan_learners(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, eh_error *error);

/* The model in a file, as a training that is done. NULL on an error, and it is one if the model is
 * of another game than the cell's. */
eh_training *eh_training_in_file(eh_trainings *trainings, const char *path, const eh_cell *cell,
                                 eh_error *error);

#endif
