/* Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse), written once and
 * included by each agent that searches. The includer first defines a type `world`, which is one
 * imagined game, and these functions:
 *
 *   void world_sample(world *, eh_rng *)   starts again from what the deciding seat sees
 *   int world_mover(world *)               EH_OVER where the tree must end
 *   int world_actions(world *, eh_action *)
 *   void world_apply(world *, eh_action, eh_rng *chance)
 *   void world_play_out(world *, float *rewards, eh_rng *chance, eh_rng *whim)
 *
 * Rewards are by seat, and spread over about 0 to 1. It may also define:
 *
 *   MCTS_HAS_SECRETS(world)   whether any choice is kept from the other seats
 *   MCTS_SECRET(world)        whether the choice at hand is
 *   MCTS_TURN(world)          the turn at hand, where one is
 *   MCTS_CERTAIN(world)       no chance and nothing hidden has had a part since world_sample
 *   MCTS_WIN                  the least reward of a whole win
 *   MCTS_RANKED               the actions come best first, so a tie should go to the earlier
 *   MCTS_SELECT(tree, ...)    stands in for mcts_select; it may use `game`, the world
 *
 * It defines mcts_search. */
#include "agents/mcts_tree.h"
#include "engine/table.h"

#include <string.h>

#ifndef MCTS_SECRET
#define MCTS_HAS_SECRETS(world) false
#define MCTS_SECRET(world) false
#define MCTS_TURN(world) 0
#endif
#ifndef MCTS_CERTAIN
#define MCTS_CERTAIN(world) false
#define MCTS_WIN 1
#endif

#ifndef MCTS_SELECT
#define MCTS_SELECT mcts_select
#endif

enum { MCTS_DEPTH = 128 };

typedef struct {
    /* Where choices can be secret, each seat has a tree of what it has seen. */
    mcts_node *at[EH_MAX_PLAYERS];
    int views;
    mcts_node *path[MCTS_DEPTH];
    int depth;
    eh_rng chance, whim;
} mcts_walk;

/* Moves every view past the mover's choice. False if the arena is full. */
EH_INLINE bool mcts_follow(mcts_tree *tree, mcts_walk *walk, mcts_node *chosen, bool secret)
{
    bool room = true;

    walk->path[walk->depth++] = chosen;
    for (int view = 0; view < walk->views; view++) {
        walk->at[view] = walk->views == 1 || view == chosen->seat
                             ? chosen
                             : mcts_child(tree, walk->at[view], chosen->seat,
                                          secret ? UINT32_MAX : chosen->action, 0, 1, &walk->whim);
        room &= walk->at[view] != NULL;
    }
    return room;
}

/* Plays `node`, and on down the tree until an action is new to it. Choices that are made at once
 * go together, or the tree would reach the first seat's sooner than the last's. */
EH_INLINE void mcts_descend(mcts_tree *tree, world *game, mcts_walk *walk, mcts_node *node)
{
    while (node) {
        bool secret = MCTS_SECRET(game);
        /* NOLINTNEXTLINE(*DeadStores,*branch-clone): a game without secrets has constants here */
        int turn = secret ? MCTS_TURN(game) : 0;
        bool room = mcts_follow(tree, walk, node, secret);

        if (node->proof)
            return;
        world_apply(game, node->action, &walk->chance);
        if (!room || (!node->visits && !secret) || walk->depth == MCTS_DEPTH)
            return;

        int seat = world_mover(game);

        if (seat == EH_OVER || (!node->visits && (!MCTS_SECRET(game) || MCTS_TURN(game) != turn)))
            return;

        int count = world_actions(game, tree->actions);

        node = MCTS_SELECT(tree, walk->at[walk->views > 1 ? seat : 0], seat, tree->actions, count,
                           false, &walk->whim);
    }
}

/* Rewards the path, and carries a certain result up it as far as that stays certain. */
EH_INLINE void mcts_finish(mcts_tree *tree, world *game, mcts_walk *walk, mcts_node *root)
{
    mcts_node *leaf = walk->path[walk->depth - 1];
    bool proved = MCTS_CERTAIN(game) && !leaf->proof && tree->proof_count < tree->proof_room &&
                  world_mover(game) == EH_OVER;
    float rewards[EH_MAX_PLAYERS] = {0};

    if (!leaf->proof)
        world_play_out(game, rewards, &walk->chance, &walk->whim);
    if (proved)
        leaf->proof = memcpy(tree->proofs[tree->proof_count++], rewards, sizeof rewards);
    for (int depth = walk->depth - 1; depth >= 0; depth--) {
        mcts_credit(walk->path[depth], leaf->proof ? leaf->proof : rewards);
        proved = proved && eh_mcts_prove(depth ? walk->path[depth - 1] : root, MCTS_WIN);
    }
}

/* Ties go to the earlier action, so the order must be a random one. */
EH_INLINE void mcts_shuffle(mcts_tree *tree, const eh_action *actions, int count, eh_rng *rng)
{
    for (int i = 0; i < count; i++) {
#ifdef MCTS_RANKED
        int other = ((void)rng, i);
#else
        int other = eh_rng_below(rng, i + 1);
#endif

        tree->first_actions[i] = tree->first_actions[other];
        tree->first_actions[other] = actions[i];
    }
}

/* Returns a position among the `count` distinct actions, after at most `sims` <= tree->sims
 * simulations. The nth simulation of each action meets the same cards and dice, so that luck
 * cancels between them. */
static EH_FLATTEN int mcts_search(mcts_tree *tree, world *game, const eh_decision *decision,
                                  const eh_action *actions, int count, int sims)
{
    uint64_t word = decision->word;
    uint64_t luck = eh_splitmix(&word);
    mcts_node roots[EH_MAX_PLAYERS] = {0};
    mcts_walk walk = {.views = MCTS_HAS_SECRETS(game) ? decision->context->players : 1,
                      .whim = eh_rng_from(word)};
    mcts_node *root = &roots[walk.views > 1 ? decision->seat : 0];

    tree->used = tree->proof_count = 0;
    mcts_shuffle(tree, actions, count, &walk.whim);
    while (sims-- && !root->proof && !decision->context->error->status &&
           !eh_table_stopping(decision->table)) {
        mcts_node *first =
            MCTS_SELECT(tree, root, decision->seat, tree->first_actions, count, true, &walk.whim);

        if (!first)
            break;

        uint64_t seed = luck + (uint64_t)first->visits;

        walk.chance = eh_rng_from(seed);
        walk.whim = eh_rng_from(~seed);
        walk.depth = 0;
        for (int view = 0; view < walk.views; view++)
            walk.at[view] = &roots[view];
        world_sample(game, &walk.chance);
        mcts_descend(tree, game, &walk, first);
        mcts_finish(tree, game, &walk, root);
        tree->simulated++;
    }
    eh_action chosen = tree->first_actions[eh_mcts_verdict(root)];
    int position = 0;

    while (actions[position] != chosen)
        position++;
    return position;
}
