/* Cells that count how often cards are taken, and measure what holds one against its rivals. */
#ifndef EH_STUDIES_CARDS_WORTH_H
#define EH_STUDIES_CARDS_WORTH_H

#include "studies/cards/rivals.h"
#include "studies/cards/verdicts.h"

/* The recipe's cell, watched, as yet without any power or worth. It counts choices, unless no
 * option takes a card, or random players only play those that they are dealt. */
eh_cell *eh_counting_cell(eh_pool *pool, eh_recipe recipe, eh_error *error);

/* Adds to `cards` an even spread of the card's rivals, until it has so many of them. */
void eh_add_some_rivals(eh_pool *pool, const eh_cell *cell, int card, int wanted,
                        eh_card_list *cards);

/* A card's case: the fewest cells that tell whether it is still dominant under the recipe's rules.
 * Add the cell to a job, call eh_card_powers_open, play, and ask eh_card_verdicts_of and
 * eh_verdict_on. Its `rivals->lead` is then how far it stands out, unless it has no rivals now. */
const eh_cell *eh_card_case(eh_pool *pool, eh_recipe recipe, const eh_card_verdict *known,
                            eh_error *error);

/* A learner that wins more for being barred from a card was undertrained. This gives the card whose
 * ban gains most, if one surely does, and has the recipe's learners start from that side's model.
 */
const eh_tried_card *eh_adopt_better_side(const eh_card_powers *powers, eh_recipe *recipe);

#endif
