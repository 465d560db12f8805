/* Battlefield: a turn is a dozen decisions, so the search weighs the planner's candidate plans and
 * not single steps. Each is played to the end of the opponent's next turn by the planner. */
#include "agents/agents.h"
#include "agents/battlefield/plan.h"
#include "agents/mcts_tree.h"
#include "games/battlefield/play.h"

enum {
    CANDIDATES = 6,
    HORIZON = 2,       /* turns */
    PLAY_OUT_COST = 8, /* in `sims`, so that the default budget suits a study */
    LEAST_PLAY_OUTS =
        8, /* for each candidate: fewer would only add noise to the planner's choice */
};

/* The rewards for a lead of a whole character's HP, and for being the planner's own choice: it
 * weighs cards kept and land held, which pay only beyond the horizon. */
static const float character_reward = 4, planner_reward = 0.2F;

typedef struct {
    mcts_tree tree;
    const eh_decision *decision;
    bf_state *state;
    bf_plan candidates[CANDIDATES];
    int tried;    /* in this simulation */
    bf_plan plan; /* being followed in the real game */
} world;

static void world_sample(world *at, eh_rng *rng)
{
    eh_sample(at->decision, at->state, rng);
    if (at->decision->table->referee)
        bf_without_barred(at->decision, at->state);
}

/* An action is a candidate's position, and the tree ends there. */
static void world_apply(world *at, eh_action action, eh_rng *chance)
{
    (void)chance;
    at->tried = (int)action;
}

static int world_mover(world *at)
{
    (void)at;
    return EH_OVER;
}

static int world_actions(world *at, eh_action *actions)
{
    (void)at;
    for (int i = 0; i < CANDIDATES; i++)
        actions[i] = (eh_action)i;
    return CANDIDATES;
}

/* In whole characters. A body counts too, for the attack that it has and the game that it saves. */
static float strength(const bf_rules *rules, const bf_table *table, int seat)
{
    float total = table->alive & bf_side(seat) ? 1 : 0;

    EH_EACH_BIT (character, table->alive & bf_side(seat))
        total += 0.25F + (float)table->hp[character] / (float)rules->hp;
    return total;
}

static void world_play_out(world *at, float *rewards, eh_rng *chance, eh_rng *whim)
{
    eh_context *context = at->decision->context;
    const bf_table *table = &at->state->table;
    bf_plan plan = at->candidates[at->tried];
    int seat = at->decision->seat;

    /* Plans take unequal numbers of words, so each turn starts afresh to keep their luck alike. */
    uint64_t luck = eh_rng_next(chance);

    for (int turns = 0; turns < HORIZON; turns++) {
        eh_rng dice = eh_rng_from(eh_splitmix(&luck));
        eh_rng draws = eh_rng_from(eh_splitmix(&luck));

        for (int turn = table->turns; table->decider != EH_OVER && table->turns == turn;) {
            eh_action action = bf_planned_action(context, at->state,
                                                 table->decider == seat ? BF_BLOCKER : BF_GREEDY,
                                                 &plan, eh_rng_next(whim));

            bf_apply(context, at->state, action, table->phase == BF_LAY ? &draws : &dice);
        }
    }
    rewards[seat] = character_reward * (strength(context->rules, table, seat) -
                                        strength(context->rules, table, !seat)) +
                    (at->tried ? 0 : planner_reward);
}

#define MCTS_RANKED
#include "agents/mcts_search.h"

static void *open_world(const eh_agent_setup *setup, eh_error *error)
{
    world *at = eh_allocate(1, sizeof *at);

    (void)error;
    eh_mcts_tree_open(&at->tree, setup->options, CANDIDATES);
    at->state = eh_pool_take(&at->tree.pool, 1, setup->shape->state_size);
    return at;
}

static void forget(void *memory)
{
    ((world *)memory)->plan = (bf_plan){0};
}

static void choose_plan(world *at, const eh_decision *decision)
{
    int sims = at->tree.sims / PLAY_OUT_COST;
    int count = bf_candidate_plans(decision->context, bf_state_to_plan(decision, at->state),
                                   BF_BLOCKER, decision->word, at->candidates, CANDIDATES);
    eh_action positions[CANDIDATES];

    decision->context->work += (int64_t)30 * at->tree.sims;
    at->decision = decision;
    world_actions(at, positions);
    count = EH_MIN(count, sims / LEAST_PLAY_OUTS);

    int best = count > 1 ? mcts_search(&at->tree, at, decision, positions, count, sims) : 0;

    at->plan = at->candidates[best];
}

static eh_action planned_action(world *at, const eh_decision *decision)
{
    return bf_planned_action(decision->context, bf_state_to_plan(decision, at->state), BF_BLOCKER,
                             &at->plan, decision->word);
}

/* It searches only where the planner had to make a new plan. */
static int choose(void *memory, const eh_decision *decision)
{
    world *at = memory;
    bf_plan old = at->plan;
    eh_action action = planned_action(at, decision);
    int position = 0;

    if (at->plan.turn != old.turn || at->plan.held != old.held || at->plan.points != old.points) {
        choose_plan(at, decision);
        action = planned_action(at, decision);
    }
    while (position < decision->count && decision->actions[position] != action)
        position++;
    return position;
}

const eh_agent EH_THIS(eh_battlefield_mcts) = {
    .name = "mcts", .open = open_world, .close = eh_mcts_close, .forget = forget, .choose = choose};
