/* Ambulance Dogs: searches to the end of the round. A seat is rewarded for its lead in cards
 * flipped, each at the mean points of the unseen cards: that is its lead in points, without the
 * luck of the draw. */
#include "agents/agents.h"
#include "agents/dogs/gain.h"
#include "agents/mcts_tree.h"

/* In the tree, flipping a square is another action than moving to it. */
enum { FLIP = DOGS_SQUARES };

static const float card_reward = 0.1F;

typedef struct {
    mcts_tree tree;
    eh_context context;
    const dogs_state *real;
    dogs_state *state;
    size_t state_size;
    float worth[DOGS_MAX_PLAYERS]; /* of a card to each seat, from -1 to 1 */
    int flips[DOGS_MAX_PLAYERS];
} world;

EH_INLINE void world_sample(world *at, eh_rng *rng)
{
    (void)rng;
    memcpy(at->state, at->real, at->state_size);
    memset(at->flips, 0, sizeof at->flips);
}

EH_INLINE int world_mover(world *at)
{
    return at->state->round == at->real->round ? at->state->mover : EH_OVER;
}

EH_INLINE int world_actions(world *at, eh_action *actions)
{
    int count = 0;

    EH_EACH_BIT (square, at->state->options)
        actions[count++] = (eh_action)(square + FLIP * at->state->choosing);
    return count;
}

EH_INLINE void world_apply(world *at, eh_action action, eh_rng *chance)
{
    /* A local context, so that the compiler sees that there are no notes. */
    eh_context context = {.rules = at->context.rules, .duds = at->context.duds};
    dogs_state *state = at->state;
    int seat = state->mover;
    int unseen = state->unseen;

    dogs_apply(&context, state, action % FLIP, chance);
    at->flips[seat] += unseen - state->unseen;
}

EH_INLINE dogs_board prefer(dogs_board options, dogs_board liked)
{
    return options & liked ? options & liked : options;
}

/* The options with the most cards beside them, or with the fewest, counting up to two. */
EH_INLINE dogs_board by_exits(dogs_board options, dogs_board open, bool most)
{
    dogs_board east = open >> 1 & UINT64_C(0x7f7f7f7f7f7f7f7f);
    dogs_board west = open << 1 & UINT64_C(0xfefefefefefefefe);
    dogs_board north = open << 8;
    dogs_board south = open >> 8;
    dogs_board one = east | west | north | south;
    dogs_board two = (east & west) | (north & south) | ((east | west) & (north | south));
    dogs_board turned = most ? 0 : UINT64_MAX;

    return prefer(prefer(options, one ^ turned), two ^ turned);
}

EH_INLINE void world_play_out(world *at, float *rewards, eh_rng *chance, eh_rng *whim)
{
    const dogs_rules *rules = at->context.rules;
    const dogs_state *state = at->state;
    float gains[DOGS_MAX_PLAYERS];
    float total = 0;

    for (int seat; (seat = world_mover(at)) != EH_OVER;) {
        dogs_board best = by_exits(state->options, state->cards & ~dogs_occupied(state),
                                   (at->worth[seat] >= 0) != state->choosing);

        world_apply(at, (eh_action)eh_nth_bit(best, eh_rng_below(whim, eh_count_bits(best))),
                    chance);
    }
    for (int seat = 0; seat < rules->players; seat++) {
        float cards = (float)at->flips[seat];

        /* Each square beside the dog is worth about a card in the next round. */
        if (state->mover != EH_OVER && state->dog[seat])
            cards +=
                (float)eh_count_bits(rules->reach[eh_first_bit(state->dog[seat])][DOGS_CHOOSE]);
        gains[seat] = at->worth[seat] * cards;
        total += gains[seat];
    }
    for (int seat = 0; seat < rules->players; seat++)
        rewards[seat] =
            card_reward * (gains[seat] - (total - gains[seat]) / (float)(rules->players - 1));
}

#include "agents/mcts_search.h"

static void *open_world(const eh_agent_setup *setup, eh_error *error)
{
    world *at = eh_allocate(1, sizeof *at);

    (void)error;
    eh_mcts_tree_open(&at->tree, setup->options, setup->shape->max_actions);
    at->state_size = setup->shape->state_size;
    at->state = eh_pool_take(&at->tree.pool, 1, at->state_size);
    return at;
}

static void weigh_cards(world *at)
{
    float most = 1;

    for (int seat = 0; seat < at->context.players; seat++) {
        at->worth[seat] = (float)dogs_unseen_points(&at->context, at->real, seat);
        most = EH_MAX(most, fabsf(at->worth[seat]));
    }
    for (int seat = 0; seat < at->context.players; seat++)
        at->worth[seat] /= most;
}

static int choose(void *memory, const eh_decision *decision)
{
    world *at = memory;

    at->context = *decision->context;
    at->real = eh_decision_state(decision);
    if (at->real->choosing && at->real->hollow)
        return eh_scale(decision->word, decision->count);
    decision->context->work += (int64_t)10 * at->tree.sims;
    weigh_cards(at);
    return mcts_search(&at->tree, at, decision, decision->actions, decision->count, at->tree.sims);
}

const eh_agent EH_THIS(eh_dogs_mcts) = {
    .name = "mcts", .open = open_world, .close = eh_mcts_close, .choose = choose};
