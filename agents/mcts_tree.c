#include "agents/mcts_tree.h"

#include "core/maths.h"

#include <stdlib.h>
#include <string.h>

enum { NODES_A_SIMULATION = 64, MOST_NODES = 1 << 20, MOST_PROOFS = 1 << 18 };

const eh_setting eh_mcts_options[EH_MCTS_OPTIONS] = {
    [EH_OPTION_SIMS] = EH_SIMS_SETTING,
    [EH_OPTION_EXPLORATION] = {"c", EH_REAL, "0.7", 0, 100, NULL,
                               "How much the search tries actions that look worse so far."},
};

void eh_mcts_tree_open(mcts_tree *tree, const eh_value *options, int width)
{
    tree->sims = options[EH_OPTION_SIMS].whole;
    tree->urge = EH_NEW(&tree->pool, float, tree->sims + 1);
    for (int offers = 1; offers <= tree->sims; offers++)
        tree->urge[offers] = (float)(options[EH_OPTION_EXPLORATION].real * sqrt(eh_log(offers)));

    /* The root's children always fit. */
    tree->room = width + EH_MIN(tree->sims * EH_MIN(4 * width, NODES_A_SIMULATION), MOST_NODES);
    tree->nodes = EH_NEW(&tree->pool, mcts_node, tree->room);
    tree->proof_room = EH_MIN(tree->sims, MOST_PROOFS);
    tree->proofs = eh_pool_take(&tree->pool, (size_t)tree->proof_room, sizeof *tree->proofs);
    tree->actions = EH_NEW(&tree->pool, eh_action, width);
    tree->first_actions = EH_NEW(&tree->pool, eh_action, width);
}

void eh_mcts_close(void *memory)
{
    eh_pool_free(&((mcts_tree *)memory)->pool);
    free(memory);
}

bool eh_mcts_widen(mcts_tree *tree, mcts_node *parent, int more)
{
    int room = parent->count + EH_MAX(parent->count, more);
    mcts_node *children = tree->nodes + tree->used;

    if (room > tree->room - tree->used)
        return false;
    if (parent->count)
        memcpy(children, parent->children, (size_t)parent->count * sizeof *children);
    parent->children = children;
    parent->room = room;
    tree->used += room;
    return true;
}

/* Between equally certain actions, the better mean leaves a fallible rival more ways to go wrong.
 */
static const mcts_node *best_certain(const mcts_node *parent)
{
    const mcts_node *best = NULL;

    for (int i = 0; i < parent->count; i++) {
        const mcts_node *child = &parent->children[i];
        int seat = child->seat;

        if (child->proof && (!best || child->proof[seat] > best->proof[seat] ||
                             (child->proof[seat] >= best->proof[seat] && child->mean > best->mean)))
            best = child;
    }
    return best;
}

static const mcts_node *most_visited_uncertain(const mcts_node *parent)
{
    const mcts_node *best = NULL;

    for (int i = 0; i < parent->count; i++) {
        const mcts_node *child = &parent->children[i];

        if (!child->proof && (!best || child->visits > best->visits ||
                              (child->visits == best->visits && child->mean > best->mean)))
            best = child;
    }
    return best;
}

bool eh_mcts_prove(mcts_node *parent, float win)
{
    const mcts_node *best = best_certain(parent);

    if (best && (best->proof[best->seat] >= win || !most_visited_uncertain(parent)))
        parent->proof = best->proof;
    return parent->proof;
}

int eh_mcts_verdict(const mcts_node *root)
{
    const mcts_node *sure = best_certain(root);
    const mcts_node *best = most_visited_uncertain(root);

    if (sure && (root->proof || !best || (best->visits && sure->proof[sure->seat] > best->mean)))
        best = sure;
    return best ? (int)(best - root->children) : 0;
}
