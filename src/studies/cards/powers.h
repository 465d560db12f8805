/* The cells that measure cards. */
#ifndef EH_STUDIES_CARDS_POWERS_H
#define EH_STUDIES_CARDS_POWERS_H

#include "analysis/measure.h"
#include "catalog/recipe.h"
#include "engine/counters.h"
#include "engine/watch.h"
#include "studies/cards/result.h"

typedef struct eh_tried_card {
    int card;
    const eh_measure *power, *total, *worth; /* NULL if the cell lacks it */
} eh_tried_card;

typedef struct eh_card_powers {
    eh_job *job;
    int index;
    EH_LIST(eh_tried_card) cards;
    const eh_tried_card
        *adopted; /* NULL, or the card of an earlier cell whose ban taught its players */
} eh_card_powers;

/* The recipe's cell, watched, with both powers of the named cards or else of all in the deck. A
 * card costs one more cell if it has one copy, and otherwise three. Refuses a game without cards.
 */
const eh_cell *eh_card_powers_cell(eh_pool *pool, eh_recipe recipe, eh_changes only,
                                   eh_error *error);

/* Before play, for a watched cell at `index` of the job. It takes in the cards of which that has a
 * power or a worth, and all if it has none or counts choices. */
eh_card_powers eh_card_powers_open(eh_pool *pool, eh_job *job, int index);

/* The longest arm among the powers and worths. */
double eh_card_powers_widest(const eh_card_powers *powers);

/* What a card may move besides who wins. The length comes first. */
typedef EH_LIST(int) eh_side_columns;
eh_side_columns eh_side_columns_of(eh_pool *pool, const eh_figures *at);

eh_term eh_sight_term(const eh_card_powers *powers, int card, eh_sight sight);
eh_term eh_counter_term(const eh_card_powers *powers, int card, eh_card_counter counter);

/* Not defined for a measure of NULL. */
eh_test eh_power_test(const eh_job *job, const eh_measure *measure);

#endif
