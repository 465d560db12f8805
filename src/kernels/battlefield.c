#include "agents/agents.h"
#include "agents/battlefield/plan.h"
#include "engine/table.h"
#include "games/battlefield/random_choice.h"
#include "kernels/kernels.h"

/* `greedy` and `blocker` never look at the list, so it is only needed to tell a forced move. */
EH_INLINE bool plan_directly(eh_table *table, int seat, eh_rng *choice, eh_action *action)
{
    int entry = table->seated[seat];
    const bf_state *state = table->state;
    bool blocker = table->agents[entry] == &EH_THIS(eh_battlefield_blocker);

    if ((!blocker && table->agents[entry] != &EH_THIS(eh_battlefield_greedy)) ||
        table->cell->lineup[entry].noise ||
        !bf_surely_has_choice(table->ahead.rules, &state->table))
        return false;
    *action = bf_planners_action(&table->ahead, state, blocker ? BF_BLOCKER : BF_GREEDY,
                                 table->memories[entry], eh_rng_next(choice));
    return true;
}

#define LOOP_GAME (&eh_battlefield)
#define LOOP_CALL(name) bf_##name
#define LOOP_PICK bf_pick
#define LOOP_DECIDE plan_directly
#define LOOP_PLAYERS 2
#define LOOP_LARGE
#include "engine/loop.h"

const eh_agent *const EH_THIS(eh_battlefield_specialists)[] = {&EH_THIS(eh_battlefield_greedy),
                                                               &EH_THIS(eh_battlefield_blocker),
                                                               &EH_THIS(eh_battlefield_mcts), NULL};

const eh_kernel EH_THIS(eh_battlefield_loop) = {.level = EH_SCALAR_LEVEL,
                                                .play = play_games,
                                                .specialists = EH_THIS(eh_battlefield_specialists)};
