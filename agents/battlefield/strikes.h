/* What each card in hand can do, played by whom and from where. */
#ifndef EH_AGENTS_BATTLEFIELD_STRIKES_H
#define EH_AGENTS_BATTLEFIELD_STRIKES_H

#include "agents/battlefield/mind.h"

#define bf_best_aims EH_THIS(bf_best_aims)
#define bf_value_from EH_THIS(bf_value_from)
#define bf_value_here EH_THIS(bf_value_here)
#define bf_find_strikes EH_THIS(bf_find_strikes)

/* The set of best aims for the damaging card that is being played. */
uint64_t bf_best_aims(const bf_mind *mind, const bf_card *card);

double bf_value_from(const bf_mind *mind, const bf_card *card, int caster, int square);

/* Without a walk. The cards that only help others are worth nothing by themselves. */
double bf_value_here(const bf_mind *mind, int row, int caster);

enum { BF_MOST_STRIKES = BF_SIDE * BF_MAX_HAND };

/* Best first. */
typedef struct bf_strikes {
    int count;
    bf_errand errand[BF_MOST_STRIKES];
    /* By the card of an errand: its places in the hand, or none if it is a God card. */
    unsigned places[EH_MAX_CARDS];
} bf_strikes;

/* The best use of each card by each who may play it on `table`, where that gains anything. */
void bf_find_strikes(bf_mind *mind, const bf_table *table, bf_strikes *strikes);

#endif
