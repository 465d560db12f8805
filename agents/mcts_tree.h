/* The tree of a Monte Carlo search. It knows nothing of games but seats and actions. */
#ifndef EH_AGENTS_MCTS_TREE_H
#define EH_AGENTS_MCTS_TREE_H

#include "core/bits.h"
#include "core/pool.h"

#include <evenhand/agent.h>
#include <float.h>
#include <math.h>

enum { EH_OPTION_SIMS, EH_OPTION_EXPLORATION, EH_MCTS_OPTIONS };

#define EH_SIMS_SETTING                                                                            \
    {                                                                                              \
        "sims", EH_WHOLE, "1000", 1, 1000000, NULL,                                                \
            "Simulations for each decision: more are stronger and slower."                         \
    }

extern const eh_setting eh_mcts_options[EH_MCTS_OPTIONS];

/* One seat's action, after the actions on the way to it, whatever chance did in between. */
typedef struct mcts_node {
    eh_action action;
    int32_t seat;
    float mean, spread; /* of the seat's rewards; the spread is 1 / sqrt(visits) */
    float prior;        /* in a guided search: the chance that the model gives the action */
    int32_t visits;
    int32_t offers; /* simulations in which the action was legal */
    double total;
    struct mcts_node *children;
    int32_t count, room;
    const float *proof; /* each seat's reward under best play, once that is certain */
} mcts_node;

typedef struct mcts_tree {
    int sims;
    uint64_t simulated; /* in all searches so far */
    float *urge;        /* by offers: c * sqrt(log(offers)) */
    mcts_node *nodes;
    int used, room;
    float (*proofs)[EH_MAX_PLAYERS];
    int proof_count, proof_room;
    eh_action *actions;       /* room for the legal ones */
    eh_action *first_actions; /* and for those at the root */
    eh_pool pool;
} mcts_tree;

/* `width` is the most actions at a decision. */
void eh_mcts_tree_open(mcts_tree *tree, const eh_value *options, int width);

/* For eh_agent.close. The memory of every `mcts` agent starts with its tree. */
void eh_mcts_close(void *memory);

/* Makes room for `more` children, which may move them. False if the arena is full. */
bool eh_mcts_widen(mcts_tree *tree, mcts_node *parent, int more);

/* Marks the parent as certain if its mover has a sure win, which is a reward of `win` or more, or
 * if all its children are certain. */
bool eh_mcts_prove(mcts_node *parent, float win);

/* The position among the root's children of the one to play. */
int eh_mcts_verdict(const mcts_node *root);

/* Finds a child or adds it, with room for `more` in all; NULL if the arena is full. Actions tend to
 * come in the same order each time, so the search starts at position `hint`. */
EH_INLINE mcts_node *mcts_child(mcts_tree *tree, mcts_node *parent, int seat, eh_action action,
                                int hint, int more, eh_rng *rng)
{
    mcts_node *children = parent->children;

    for (int i = hint; i < parent->count; i++)
        if (children[i].action == action && children[i].seat == seat)
            return &children[i];
    for (int i = 0; i < hint; i++)
        if (children[i].action == action && children[i].seat == seat)
            return &children[i];
    if (parent->count == parent->room && !eh_mcts_widen(tree, parent, more))
        return NULL;

    /* Untried actions come before all others, in a random order. */
    parent->children[parent->count] = (mcts_node){
        .action = action, .seat = seat, .mean = 0x1p23F + (float)(eh_rng_next(rng) >> 9)};
    return &parent->children[parent->count++];
}

/* The legal action with the highest upper confidence bound, or NULL if the arena is full. A certain
 * one needs no exploring, and at the root no visit at all. */
EH_INLINE mcts_node *mcts_select(mcts_tree *tree, mcts_node *parent, int seat,
                                 const eh_action *actions, int count, bool root, eh_rng *rng)
{
    float highest = -FLT_MAX;
    int best = -1;

    for (int i = 0, at = -1; i < count; i++) {
        mcts_node *child = mcts_child(tree, parent, seat, actions[i], at + 1, count - i, rng);

        if (!child)
            return NULL;
        at = (int)(child - parent->children);

        float bound = child->mean + tree->urge[++child->offers] * child->spread;

        if (child->proof)
            bound = root ? -FLT_MAX : child->proof[seat];
        best = bound > highest ? at : best;
        highest = bound > highest ? bound : highest;
    }
    return best < 0 ? NULL : &parent->children[best];
}

EH_INLINE void mcts_credit(mcts_node *node, const float *rewards)
{
    float weight = 1 / (float)++node->visits;

    node->total += (double)rewards[node->seat];
    node->mean = (float)node->total * weight;
    node->spread = sqrtf(weight);
}

#endif
