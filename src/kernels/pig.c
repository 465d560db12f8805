#include "agents/agents.h"
#include "games/pig/play.h"
#include "kernels/kernels.h"

#define LOOP_GAME (&eh_pig)
#define LOOP_CALL(name) pig_##name
#define LOOP_PICK pig_pick
#include "engine/loop.h"

const eh_agent *const EH_THIS(eh_pig_specialists)[] = {&EH_THIS(eh_pig_greedy),
                                                       &EH_THIS(eh_pig_blocker), NULL};

const eh_kernel EH_THIS(eh_pig_loop) = {.level = EH_SCALAR_LEVEL,
                                        .play = play_games,
                                        .specialists = EH_THIS(eh_pig_specialists),
                                        .without_pdep = true};
