/* The cells that measure cards, and the numbers that come of them. */
#ifndef EH_STUDIES_CARDS_POWERS_H
#define EH_STUDIES_CARDS_POWERS_H

#include "analysis/measure.h"
#include "catalog/recipe.h"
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

/* All that a card's flag rests on. */
typedef struct eh_card_facts {
    eh_card_verdict verdict; /* its `card` is NULL while nothing is known */
    eh_test power, total;
    uint64_t games;        /* of the cell that its uses come from */
    double reach;          /* the share of players who use it in a game */
    double uses_if_barred; /* in a game, by the others, when one player may not take it */
    bool withheld;
    bool quiet;           /* as a dud, it is shown to leave the length and all else as they are */
    bool stirs;           /* as a dud, it changed something in some game */
    bool avoided;         /* players turn from it once it is a dud, so it does something */
    const char *stand_in; /* the card that they turn to then, or when they may not take it */
} eh_card_facts;

/* Adds what the cell has measured to `facts`, which has an entry for each row of the deck. */
void eh_gather_card_facts(eh_pool *pool, const eh_card_powers *powers, eh_card_facts *facts);

#endif
