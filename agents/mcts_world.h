/* The part of a search's `world` that goes through a game's table; see mcts_search.h. The includer
 * first defines that type, with the members `game`, `decision`, `context`, `state` and `certain`.
 */
#include "engine/table.h"

enum { MCTS_PLAY_OUT_STEPS = 1000 }; /* a longer play-out is judged where it stands */

static bool halted(const world *at)
{
    return at->context->error->status || eh_stopping(at->decision);
}

static void world_sample(world *at, eh_rng *rng)
{
    eh_sample(at->decision, at->state, rng);
    at->certain = !at->game->resample && !at->game->secret;
}

static int world_mover(world *at)
{
    return halted(at) ? EH_OVER : at->game->mover(at->context, at->state);
}

static int world_actions(world *at, eh_action *actions)
{
    int count = at->game->actions(at->context, at->state, actions);

    if (at->decision->table->referee && !at->context->error->status)
        count = eh_keep_allowed(at->decision, at->state, actions, count);
    return at->context->error->status ? 0 : count;
}

static void apply_one(world *at, eh_action action, eh_rng *chance)
{
    eh_rng before = *chance;

    if (!at->context->error->status)
        at->game->apply(at->context, at->state, action, chance);
    at->context->work++;
    at->certain = at->certain && memcmp(&before, chance, sizeof before) == 0;
}

static bool is_secret_in(world *at, int turn)
{
    return world_mover(at) != EH_OVER && at->game->secret(at->context, at->state) &&
           at->game->turns(at->context, at->state) == turn;
}

/* Of choices that are made at once, a sample has those of earlier seats at random. So that no seat
 * sees more, the later ones of the same turn are random too. */
static void world_apply(world *at, eh_action action, eh_rng *chance)
{
    const void *real = eh_decision_state(at->decision);

    apply_one(at, action, chance);
    if (!at->game->secret || halted(at) || !at->game->secret(at->context, real))
        return;

    int turn = at->game->turns(at->context, real);

    for (int steps = 0; steps < MCTS_PLAY_OUT_STEPS && is_secret_in(at, turn) &&
                        world_mover(at) != at->decision->seat;
         steps++) {
        int count = world_actions(at, at->tree.actions);

        apply_one(at, at->tree.actions[count ? eh_rng_below(chance, count) : 0], chance);
    }
}

#define MCTS_TURN(at) ((at)->game->turns((at)->context, (at)->state))
#define MCTS_HAS_SECRETS(at) ((at)->game->secret)
#define MCTS_SECRET(at)                                                                            \
    ((at)->game->secret && !halted(at) && (at)->game->secret((at)->context, (at)->state))
#define MCTS_CERTAIN(at) ((at)->certain)
