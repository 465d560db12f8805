/* `mcts:guide=learner`: the search follows the model's policy where it has seen little, and takes
 * the model's value in place of a play-out (Silver et al.'s PUCT). */
#include "agents/agents.h"
#include "agents/mcts_tree.h"
#include "learn/policy.h"
#include "learn/training.h"

#include <string.h>

enum { GUIDE = EH_MCTS_OPTIONS, OPTIONS = GUIDE + 1 + EH_LEARNER_OPTIONS };

static const eh_setting options[OPTIONS] = {
    [EH_OPTION_SIMS] = EH_SIMS_SETTING,
    [EH_OPTION_EXPLORATION] = {"c", EH_REAL, "0.5", 0, 100, NULL,
                               "How much the search follows the model and not its own findings."},
    [GUIDE] = {"guide", EH_CHOICE, "learner", 0, 0, "learner", "Whose model guides the search."},
    EH_LEARNER_SETTINGS};

/* A policy is surer of itself than a search should be: each action gets a part of this. */
static const float doubt = 0.2F;

typedef struct {
    mcts_tree tree;
    const eh_learner *learner;
    const eh_model *model;
    eh_policy *policy;
    const eh_game *game;
    const eh_decision *decision;
    eh_context *context;
    void *state;
    float exploration;
    int work;
    bool certain;
} world;

#include "agents/mcts_world.h"

static bool assess(world *at, const eh_action *actions, int count)
{
    at->context->work += at->work;
    return count &&
           eh_policy_run(at->policy, at->model, at->game, at->context, at->state, actions, count);
}

static void judge_ending(world *at, float *rewards)
{
    float shares[EH_MAX_PLAYERS];
    float leads[EH_MAX_PLAYERS];

    eh_judge_ending(at->game, at->context, at->state, shares, leads);
    for (int seat = 0; seat < at->context->players; seat++)
        rewards[seat] = eh_reward_of(at->model->reward, shares[seat], leads[seat]);
}

/* A model has learnt only the values of real choices, so forced moves are made first. */
static void world_play_out(world *at, float *rewards, eh_rng *chance, eh_rng *whim)
{
    int players = at->context->players;
    int seat = 0;

    (void)whim;
    for (int steps = 0; (seat = world_mover(at)) != EH_OVER; steps++) {
        int count = world_actions(at, at->tree.actions);

        if (count == 1 && steps < MCTS_PLAY_OUT_STEPS) {
            world_apply(at, at->tree.actions[0], chance);
            continue;
        }
        if (assess(at, at->tree.actions, count))
            for (int after = 0; after < players; after++)
                rewards[(seat + after) % players] = at->policy->pass.values[after];
        return;
    }
    if (!halted(at))
        judge_ending(at, rewards);
}

/* Gives each action that has no node yet one, with its prior. The model's value stands for its mean
 * until it is tried. */
static bool add_children(world *at, mcts_node *parent, int seat, const eh_action *actions,
                         int count, eh_rng *rng)
{
    bool assessed = false;

    for (int i = 0, hint = 0; i < count; i++) {
        mcts_node *child = mcts_child(&at->tree, parent, seat, actions[i], hint, count - i, rng);

        if (!child)
            return false;
        hint = (int)(child - parent->children) + 1;
        if (child->prior > 0)
            continue;
        if (!assessed && !(assessed = assess(at, actions, count)))
            return false;
        child->prior = (1 - doubt) * at->policy->pass.chances[i] + doubt / (float)count;
        child->mean = child->visits ? child->mean : at->policy->pass.values[0];
    }
    return true;
}

static mcts_node *select_guided(world *at, mcts_node *parent, int seat, const eh_action *actions,
                                int count, bool root, eh_rng *rng)
{
    mcts_node *best = NULL;
    float highest = -FLT_MAX;

    if (!add_children(at, parent, seat, actions, count, rng))
        return NULL;
    for (int i = 0, hint = 0; i < count; i++) {
        mcts_node *child = mcts_child(&at->tree, parent, seat, actions[i], hint, 0, rng);
        float bound = child->mean + at->exploration * child->prior * sqrtf((float)++child->offers) /
                                        (float)(1 + child->visits);

        hint = (int)(child - parent->children) + 1;
        if (child->proof)
            bound = root ? -FLT_MAX : child->proof[seat];
        best = bound > highest ? child : best;
        highest = bound > highest ? bound : highest;
    }
    return best;
}

#define MCTS_RANKED /* the game's own order, which `observe` relies on */
#define MCTS_SELECT(tree, ...) select_guided(game, __VA_ARGS__)
#define MCTS_WIN (1 - game->model->reward.weight / 2)
#include "agents/mcts_search.h"

static void *open_world(const eh_agent_setup *setup, eh_error *error)
{
    world *at = eh_allocate(1, sizeof *at);

    (void)error;
    eh_mcts_tree_open(&at->tree, setup->options, setup->shape->max_actions);
    at->learner = setup->shared;
    at->policy = eh_policy_new();
    eh_pool_defer(&at->tree.pool, eh_policy_free, at->policy);
    at->game = setup->game;
    at->state = eh_pool_take(&at->tree.pool, 1, setup->shape->state_size);
    at->exploration = (float)setup->options[EH_OPTION_EXPLORATION].real;
    at->work = eh_pass_work(setup->shape);
    return at;
}

static int choose(void *memory, const eh_decision *decision)
{
    world *at = memory;

    at->decision = decision;
    at->context = decision->context;
    at->model = eh_model_for(at->learner, decision);
    if (!at->model)
        return 0;
    /* The root's children are made before any simulation, from what the seat itself sees. */
    memcpy(at->state, eh_decision_state(decision), decision->table->cell->shape.state_size);
    return mcts_search(&at->tree, at, decision, decision->actions, decision->count, at->tree.sims);
}

const eh_agent eh_guided_agent = {
    .name = "mcts:guide=learner",
    .summary = "Searches with the learner's sense of good moves and positions, and no play-outs.",
    .options = options,
    .option_count = OPTIONS,
    .open = open_world,
    .close = eh_mcts_close,
    .choose = choose,
};
