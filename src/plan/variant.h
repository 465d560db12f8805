/* Changes to a plan's own cell: named variants, and the axes of a sweep. */
#ifndef EH_PLAN_VARIANT_H
#define EH_PLAN_VARIANT_H

#include "catalog/recipe.h"

#include <evenhand/evenhand.h>

enum { EH_MAX_CELLS = 10000 };

/* Its keys are those of --set, and also `agents`, `roles`, `seats` and `deck`. */
typedef struct eh_variant {
    const char *name, *place;
    eh_changes changes;
} eh_variant;

/* A key and the values to try. */
typedef struct eh_axis {
    const char *key, *place;
    eh_strings values;
} eh_axis;

typedef EH_LIST(eh_axis) eh_axes;

/* Reads "[NAME:]KEY=VALUE,...". In both readers, a backslash takes away the meaning of the
 * backslash, comma, colon or equals sign after it. */
bool eh_read_variant(eh_pool *pool, const char *text, const char *place, eh_variant *variant,
                     eh_error *error);

/* Reads "KEY=A,B,LOW..HIGH[:STEP]" onto the end of `axes`. */
bool eh_read_axis(eh_pool *pool, const char *text, const char *place, eh_axes *axes,
                  eh_error *error);

/* Each makes an experiment file's paths of decks and agents good from the working directory, there
 * and in the `text` that it was read from. */
bool eh_locate_variant(eh_plan *plan, eh_variant *variant, const char **text, eh_error *error);
bool eh_locate_axis(eh_plan *plan, eh_axis *axis, const char **text, eh_error *error);

/* The point of the grid that takes value picks[i] on axis i, named "k=v,k=v". A pick below 0
 * leaves its key alone. */
eh_variant eh_grid_point(eh_pool *pool, eh_axes axes, const int *picks);

bool eh_apply_variant(eh_plan *plan, const eh_variant *variant, eh_recipe *recipe, eh_error *error);

/* The cell of `recipe` as the variant changes it. An error starts with a place and its name. */
const eh_cell *eh_variant_cell(eh_plan *plan, const eh_variant *variant, eh_recipe recipe,
                               eh_error *error);

#endif
