#include "agents/agents.h"
#include "games/battlefield/wander.h"
#include "kernels/kernels.h"

#define LOOP_GAME (&eh_battlefield)
#define LOOP_CALL(name) bf_##name
#define LOOP_PICK bf_pick
#define LOOP_PLAYERS 2
#define LOOP_LARGE
#include "engine/loop.h"

const eh_agent *const EH_THIS(eh_battlefield_specialists)[] = {&EH_THIS(eh_battlefield_greedy),
                                                               &EH_THIS(eh_battlefield_blocker),
                                                               &EH_THIS(eh_battlefield_mcts), NULL};

const eh_kernel EH_THIS(eh_battlefield_loop) = {.level = EH_SCALAR_LEVEL,
                                                .play = play_games,
                                                .specialists = EH_THIS(eh_battlefield_specialists)};
