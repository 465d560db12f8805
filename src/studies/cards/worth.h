/* Cells that count how often cards are taken, and measure what holds one against its rivals. */
#ifndef EH_STUDIES_CARDS_WORTH_H
#define EH_STUDIES_CARDS_WORTH_H

#include "studies/cards/rivals.h"
#include "studies/cards/verdicts.h"

/* The recipe's cell, watched, as yet without any power or worth. It counts choices, unless no
 * option takes a card, or random players only play those that they are dealt. */
eh_cell *eh_counting_cell(eh_pool *pool, eh_recipe recipe, eh_error *error);

/* Gives such a cell the card's leading measure. */
bool eh_measure_leading(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, int card,
                        eh_error *error);

/* And that of enough other cards to tell whether these are dominant: an even spread of the rivals
 * of each. Then add the cell to a job, call eh_card_powers_open, play, and ask eh_card_verdicts_of.
 */
bool eh_measure_rivals(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, eh_card_list judged,
                       eh_error *error);

/* A learner that wins more for being barred from a card was undertrained. This gives the card whose
 * ban gains most, if one surely does, and has the recipe's learners start from that side's model.
 */
const eh_tried_card *eh_adopt_better_side(const eh_card_powers *powers, eh_recipe *recipe);

#endif
