/* What each card of a cell is worth, and what is wrong with it. docs/cards.md has the thresholds.
 */
#ifndef EH_STUDIES_CARDS_POWERS_H
#define EH_STUDIES_CARDS_POWERS_H

#include "analysis/measure.h"
#include "catalog/recipe.h"
#include "studies/cards/result.h"

typedef struct eh_tried_card {
    int card;
    const eh_measure *power, *total;
} eh_tried_card;

typedef struct eh_card_powers {
    eh_job *job;
    int index;
    EH_LIST(eh_tried_card) cards;
} eh_card_powers;

/* The recipe's cell, watched, with both powers of the named cards or else of all in the deck. A
 * card costs one more cell if it has one copy, and otherwise three. Refuses a game without cards.
 */
const eh_cell *eh_card_powers_cell(eh_pool *pool, eh_recipe recipe, eh_changes only,
                                   eh_error *error);

/* Before play, for such a cell at `index` of the job. */
eh_card_powers eh_card_powers_open(eh_pool *pool, eh_job *job, int index);

/* The longest arm among the powers. */
double eh_card_powers_widest(const eh_card_powers *powers);

eh_card_verdicts eh_card_verdicts_of(eh_pool *pool, const eh_card_powers *powers);

#endif
