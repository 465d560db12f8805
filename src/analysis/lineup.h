/* Who plays, and the ladder of strengths on which studies move them. */
#ifndef EH_ANALYSIS_LINEUP_H
#define EH_ANALYSIS_LINEUP_H

#include "engine/cell.h"

/* Weakest first. Above these comes search, which starts with fewer simulations than its default. */
#define EH_LOWER_RUNGS "random,greedy,blocker"
#define EH_SEARCH "mcts"
#define EH_FIRST_SEARCH EH_SEARCH ":sims=300"

bool eh_searches(const eh_player *player);

/* The agent one rung up or down, with the options that both take; NULL if there is none. */
const char *eh_rung_from(eh_pool *pool, const eh_player *player, int rungs, bool may_search);

/* The cell's agents, in standard spelling. */
eh_strings eh_lineup_of(eh_pool *pool, const eh_cell *cell);

#endif
