/* What is wrong with each card. docs/statistics.md has the thresholds. */
#ifndef EH_STUDIES_CARDS_VERDICTS_H
#define EH_STUDIES_CARDS_VERDICTS_H

#include "studies/cards/powers.h"

/* A dominant card leads its rivals by more than this part of the ceiling. */
#define EH_DOMINANT_LEAD 0.2

/* Cells with the same deck. Where several measure the same thing, the last counts. */
typedef EH_LIST(eh_card_powers) eh_card_sources;

eh_card_verdicts eh_card_verdicts_from(eh_pool *pool, eh_card_sources sources);
eh_card_verdicts eh_card_verdicts_of(eh_pool *pool, const eh_card_powers *powers);

#endif
