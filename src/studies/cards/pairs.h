/* Synergy and overlap: what two duds cost a player beyond the sum of what each does alone. */
#ifndef EH_STUDIES_CARDS_PAIRS_H
#define EH_STUDIES_CARDS_PAIRS_H

#include "studies/cards/powers.h"

typedef EH_LIST(struct eh_card_pair) eh_card_pairs;

/* Adds a cell to the trial's job for each pair of its cards that are not blank. */
bool eh_card_pairs_open(eh_pool *pool, const eh_card_powers *trial, eh_card_pairs *pairs,
                        eh_error *error);

/* The result's "pairs", the surest and largest first. */
json_t *eh_card_pairs_json(eh_pool *pool, const eh_card_powers *trial, eh_card_pairs pairs);

#endif
