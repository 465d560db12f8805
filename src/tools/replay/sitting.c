#include "tools/replay/sitting.h"

#include <string.h>

/* The caller asks the person, so the engine never calls this one. */
static const eh_agent human = {.name = "human", .summary = "A person at the screen."};

bool eh_sitting_cells(eh_plan *plan, const eh_cell **cell, const eh_cell **advice, eh_error *error)
{
    eh_pool *pool = &plan->pool;
    eh_recipe recipe;

    if (!eh_plan_recipe(plan, human.name, &recipe, error))
        return false;
    recipe.guest = &human;
    if (!(*cell = eh_cell_make(pool, &recipe, error)))
        return false;
    while (!plan->agents.count && recipe.agents.count < (*cell)->players)
        EH_PUSH(pool, recipe.agents, eh_skilled_agent(recipe.package));

    eh_recipe adviser = recipe;

    adviser.agents = (eh_strings){0};
    adviser.agents_place = "--hint";
    adviser.guest = NULL;
    while (adviser.agents.count < (*cell)->players)
        EH_PUSH(pool, adviser.agents, plan->hint ? plan->hint : "mcts");
    if (!(*advice = eh_cell_make(pool, &adviser, error)))
        return false;
    recipe.observed = (*advice)->observed;
    return (*cell = eh_cell_make(pool, &recipe, error)) != NULL;
}

bool eh_sitting_open(eh_sitting *sitting, const eh_cell *cell, const eh_cell *advice, uint64_t seed,
                     eh_error *error)
{
    *sitting = (eh_sitting){0};
    for (int entry = 0; entry < cell->players; entry++)
        sitting->people += cell->lineup[entry].agent == &human;
    return eh_match_open(&sitting->match, cell, seed, 0, error) &&
           eh_table_open(&sitting->adviser, advice, advice->package->specialists, error);
}

void eh_sitting_close(eh_sitting *sitting)
{
    eh_match_close(&sitting->match);
    eh_table_close(&sitting->adviser);
    eh_pool_free(&sitting->pool);
}

bool eh_is_person(const eh_match *match, int seat)
{
    return eh_match_player(match, seat)->agent == &human;
}

bool eh_sitting_asks(const eh_sitting *sitting)
{
    const eh_match *match = &sitting->match;

    return match->seat != EH_OVER && eh_is_person(match, match->seat) && match->count > 1;
}

const eh_replayed_move *eh_sitting_move(eh_sitting *sitting, int chosen)
{
    eh_match *match = &sitting->match;
    bool asked = eh_sitting_asks(sitting);

    if (asked)
        EH_PUSH(&sitting->pool, sitting->choices,
                (eh_bookmark){sitting->moves.count, match->streams.choice});
    EH_PUSH(&sitting->pool, sitting->moves,
            eh_match_move(&sitting->pool, match, asked ? chosen : EH_AGENT_CHOOSES));
    return &sitting->moves.at[sitting->moves.count - 1];
}

bool eh_sitting_tells(const eh_sitting *sitting, const eh_replayed_move *move)
{
    return !move->secret || (sitting->people == 1 && eh_is_person(&sitting->match, move->seat - 1));
}

bool eh_sitting_undo(eh_sitting *sitting, int count)
{
    eh_match *match = &sitting->match;

    sitting->choices.count -= count;

    eh_bookmark mark = sitting->choices.at[sitting->choices.count];

    sitting->moves.count = mark.moves;
    if (!eh_match_restart(match))
        return false;
    EH_EACH (move, sitting->moves)
        eh_match_apply(match, move->chosen);
    match->streams.choice = mark.choice;
    return true;
}

/* The adviser sits in the person's seat at a copy of the table, so it sees no more than they do. */
int eh_sitting_hint(eh_sitting *sitting)
{
    const eh_match *match = &sitting->match;
    const eh_table *table = &match->table;
    eh_table *adviser = &sitting->adviser;
    eh_rng choice = match->streams.choice;
    int position = 0;

    eh_table_seat(adviser);
    memcpy(adviser->state, table->state, table->cell->shape.state_size);
    memcpy(adviser->roles, table->roles, sizeof table->roles);
    memcpy(adviser->duds, table->duds, (size_t)table->cell->deck.count);
    memcpy(adviser->actions, table->actions, (size_t)match->count * sizeof(eh_action));

    eh_action action = eh_table_decide(adviser, match->seat, match->count, &choice);

    while (position < match->count - 1 && table->actions[position] != action)
        position++;
    return position;
}
