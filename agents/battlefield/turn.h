/* The order of a turn: a God card or the strikes that fit together, then the cards to be rid of,
 * then a blast, then the walks that use up the move. */
#ifndef EH_AGENTS_BATTLEFIELD_TURN_H
#define EH_AGENTS_BATTLEFIELD_TURN_H

#include "agents/battlefield/strikes.h"

#define bf_prepare_for EH_THIS(bf_prepare_for)
#define bf_closing_walk EH_THIS(bf_closing_walk)
#define bf_next_errand EH_THIS(bf_next_errand)

/* What must come before a card: a Backstab, or the steps of others. */
bf_errand bf_prepare_for(bf_mind *mind, const bf_strikes *strikes, bf_errand errand);

/* A blocker shelters its characters one by one, for as long as another can use up the move. */
bf_errand bf_closing_walk(bf_mind *mind);

/* Also writes the strikes that it chose among. */
bf_errand bf_next_errand(bf_mind *mind, bf_strikes *strikes);

#endif
