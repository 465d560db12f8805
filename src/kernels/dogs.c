#include "agents/agents.h"
#include "games/dogs/play.h"
#include "kernels/kernels.h"

#define LOOP_GAME (&eh_dogs)
#define LOOP_CALL(name) dogs_##name
#define LOOP_PICK dogs_pick
#include "engine/loop.h"

const eh_agent *const EH_THIS(eh_dogs_specialists)[] = {
    &EH_THIS(eh_dogs_greedy), &EH_THIS(eh_dogs_blocker), &EH_THIS(eh_dogs_mcts),
    &EH_THIS(eh_dogs_learner), NULL};

const eh_kernel EH_THIS(eh_dogs_loop) = {
    .level = EH_SCALAR_LEVEL, .play = play_games, .specialists = EH_THIS(eh_dogs_specialists)};
