/* The one table of built-in games and agents. */
#include "agents/agents.h"
#include "catalog/catalog.h"
#include "catalog/scenes.h"
#include "games/battlefield/scene.h"
#include "games/connect4/play.h"
#include "games/dogs/dogs.h"
#include "games/dogs/scene.h"
#include "games/pig/play.h"
#include "games/tictactoe/play.h"
#include "kernels/kernels.h"
#include "learn/training.h"
#include "script/lua/view.h"

#ifdef EH_X86
#define VECTOR(name) &name##_avx512, &name##_avx2,
#define SCALAR(name) &name##_avx2, &name##_base,
#else
#define VECTOR(name)
#define SCALAR(name) &name##_base,
#endif

#define KERNELS(...) ((const eh_kernel *const[]){__VA_ARGS__ NULL})

const eh_game_package *const eh_built_in_games[] = {
    &(const eh_game_package){
        .game = &eh_dogs,
        .kernels = KERNELS(VECTOR(eh_dogs_vector) VECTOR(eh_dogs_wide) SCALAR(eh_dogs_loop)),
        .specialists = eh_dogs_specialists_base},
    &(const eh_game_package){.game = &eh_battlefield,
                             .kernels = KERNELS(SCALAR(eh_battlefield_loop)),
                             .specialists = eh_battlefield_specialists_base},
    &(const eh_game_package){.game = &eh_tictactoe, .kernels = KERNELS(SCALAR(eh_tictactoe_loop))},
    &(const eh_game_package){.game = &eh_connect4, .kernels = KERNELS(SCALAR(eh_connect4_loop))},
    &(const eh_game_package){.game = &eh_pig,
                             .kernels = KERNELS(SCALAR(eh_pig_loop)),
                             .specialists = eh_pig_specialists_base},
    NULL,
};

eh_scene_maker *eh_scene_maker_of(const eh_game *game)
{
    if (eh_script_of(game))
        return eh_script_scene;
    return game == &eh_dogs ? dogs_scene : game == &eh_battlefield ? bf_scene : NULL;
}

const eh_agent *const eh_built_in_agents[] = {&eh_random_agent,
                                              &eh_greedy_agent,
                                              &eh_blocker_agent,
                                              &eh_mcts_agent,
                                              &eh_learner_agent,
                                              &eh_guided_agent,
                                              NULL};

bool eh_agent_learns(const eh_agent *agent)
{
    return agent == &eh_learner_agent || agent == &eh_guided_agent;
}

const eh_agent *eh_agent_with_guide(const eh_agent *agent)
{
    return agent == &eh_mcts_agent ? &eh_guided_agent : agent;
}
