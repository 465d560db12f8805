/* Synergy and overlap: what two duds cost a player beyond the sum of what each does alone. */
#ifndef EH_STUDIES_CARDS_PAIRS_H
#define EH_STUDIES_CARDS_PAIRS_H

#include "studies/cards/verdicts.h"

typedef EH_LIST(struct eh_card_pair) eh_card_pairs;

/* Adds a cell to the powers's job for each pair of its cards that are not blank. */
bool eh_card_pairs_open(eh_pool *pool, const eh_card_powers *powers, eh_card_pairs *pairs,
                        eh_error *error);

eh_pair_verdicts eh_pair_verdicts_of(eh_pool *pool, const eh_card_powers *powers,
                                     eh_card_pairs pairs);

#endif
