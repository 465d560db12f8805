/* The search agent for any game, through the game's table. */
#include "agents/agents.h"
#include "agents/mcts_tree.h"

#include <string.h>

/* The part of a result's reward that the score decides, so that play stays keen in a game that is
 * already won or lost. */
static const double score_weight = 1.0 / 32;

typedef struct {
    mcts_tree tree;
    const eh_game *game;
    const eh_decision *decision;
    eh_context *context;
    void *state;
    int horizon;
    bool certain;
} world;

#include "agents/mcts_world.h"

/* Each seat's lead over the others' mean, pressed into 0 to 1. Its own points count a shade more,
 * so that players who share one score still try to raise it. In a co-operative game, all
 * get the mean of the scores. */
static void judge_scores(world *at, double *values)
{
    int players = at->context->players;
    int32_t scores[EH_MAX_PLAYERS] = {0};
    double total = 0;

    at->game->scores(at->context, at->state, scores);
    for (int seat = 0; seat < players; seat++)
        total += scores[seat];
    for (int seat = 0; seat < players; seat++) {
        double lead = scores[seat] * 1.0625 - (total - scores[seat]) / EH_MAX(players - 1, 1);

        if (at->game->cooperative)
            lead = total / players;
        values[seat] = 0.5 + 0.5 * lead / (fabs(lead) + 8 * EH_MAX(1, at->game->unit));
    }
}

static void judge(world *at, bool over, float *rewards)
{
    double values[EH_MAX_PLAYERS] = {0};
    eh_outcome outcome = {0};

    if (!over && at->game->value)
        at->game->value(at->context, at->state, values);
    else
        judge_scores(at, values);
    if (over)
        at->game->outcome(at->context, at->state, &outcome);
    for (int seat = 0; seat < at->context->players; seat++) {
        double share = (double)outcome.share[seat] / EH_WIN;

        rewards[seat] =
            (float)(over ? share + score_weight * (values[seat] - share) : values[seat]);
    }
}

static eh_action quick_action(world *at, eh_rng *whim)
{
    if (at->game->policy)
        return at->game->policy(at->context, at->state, whim);

    int count = world_actions(at, at->tree.actions);

    return at->tree.actions[eh_pick(count, whim)];
}

static void world_play_out(world *at, float *rewards, eh_rng *chance, eh_rng *whim)
{
    const eh_game *game = at->game;
    int last = at->horizon && !halted(at) ? game->turns(at->context, at->state) + at->horizon : 0;
    bool over = world_mover(at) == EH_OVER;
    const eh_table *table = at->decision->table;
    eh_autopilot pilot = {whim, MCTS_PLAY_OUT_STEPS, last ? last : INT32_MAX, table->stop};

    eh_table_autopilot(table, game->secret ? NULL : &pilot);
    while (!over && pilot.picks && !(last && game->turns(at->context, at->state) >= last)) {
        int left = --pilot.picks;

        world_apply(at, quick_action(at, whim), chance);
        at->context->work += left - pilot.picks;
        over = world_mover(at) == EH_OVER;
    }
    eh_table_autopilot(table, NULL);
    if (!halted(at))
        judge(at, over, rewards);
}

#define MCTS_WIN ((float)(1 - score_weight))
#include "agents/mcts_search.h"

static void *open_world(const eh_agent_setup *setup, eh_error *error)
{
    world *at = eh_allocate(1, sizeof *at);

    (void)error;
    eh_mcts_tree_open(&at->tree, setup->options, setup->shape->max_actions);
    at->game = setup->game;
    at->state = eh_pool_take(&at->tree.pool, 1, setup->shape->state_size);
    at->horizon = EH_MIN(setup->shape->horizon, EH_MAX_TURNS);
    if (at->horizon <= 0)
        at->horizon = setup->game->value ? 2 * setup->players : 0;
    return at;
}

static int choose(void *memory, const eh_decision *decision)
{
    world *at = memory;

    at->decision = decision;
    at->context = decision->context;
    return mcts_search(&at->tree, at, decision, decision->actions, decision->count, at->tree.sims);
}

const eh_agent eh_mcts_agent = {
    .name = "mcts",
    .summary = "Searches a tree of everyone's choices, on fresh dice and hidden cards each time.",
    .options = eh_mcts_options,
    .option_count = EH_MCTS_OPTIONS,
    .open = open_world,
    .close = eh_mcts_close,
    .choose = choose,
};
