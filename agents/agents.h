/* The general agents, and the specialists that stand in for them in one game. */
#ifndef EH_AGENTS_AGENTS_H
#define EH_AGENTS_AGENTS_H

#include "core/isa.h"

#include <evenhand/agent.h>

extern const eh_agent eh_greedy_agent, eh_blocker_agent, eh_mcts_agent, eh_guided_agent;

extern const eh_agent EH_THIS(eh_dogs_greedy), EH_THIS(eh_dogs_blocker), EH_THIS(eh_dogs_mcts),
    EH_THIS(eh_dogs_learner);
extern const eh_agent EH_THIS(eh_battlefield_greedy), EH_THIS(eh_battlefield_blocker),
    EH_THIS(eh_battlefield_mcts);
extern const eh_agent EH_THIS(eh_pig_greedy), EH_THIS(eh_pig_blocker);

#endif
