/* What each card of a cell is worth, and what is wrong with it. docs/cards.md has the thresholds.
 */
#ifndef EH_STUDY_CARD_TRIAL_H
#define EH_STUDY_CARD_TRIAL_H

#include "catalog/recipe.h"
#include "io/json.h"
#include "study/measure.h"

typedef struct eh_tried_card {
    int card;
    const eh_measure *power, *total;
} eh_tried_card;

typedef struct eh_card_trial {
    eh_job *job;
    int index;
    EH_LIST(eh_tried_card) cards;
} eh_card_trial;

/* The recipe's cell, watched, with both powers of the named cards or else of all in the deck. A
 * card costs one more cell if it has one copy, and otherwise three. Refuses a game without cards.
 */
const eh_cell *eh_card_trial_cell(eh_pool *pool, eh_recipe recipe, eh_changes only,
                                  eh_error *error);

/* Before play, for such a cell at `index` of the job. */
eh_card_trial eh_card_trial_open(eh_pool *pool, eh_job *job, int index);

/* The longest arm among the powers. */
double eh_card_trial_widest(const eh_card_trial *trial);

/* The result's "cards", strongest first. */
json_t *eh_card_trial_json(eh_pool *pool, const eh_card_trial *trial);

#endif
