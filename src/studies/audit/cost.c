#include "studies/audit/cost.h"

#include "analysis/cost.h"
#include "learn/training.h"

static const double figure_seconds = 5e-9; /* to record and tally one */

typedef struct eh_price {
    int players;
    eh_player player;
    eh_cost cost;
    struct eh_price *next;
} price;

/* Noise, duds, bans and a learner's training make little difference. */
static bool cost_alike(const eh_player *a, const eh_player *b)
{
    if (a->agent != b->agent)
        return false;
    for (int i = 0; b->options && b->agent != &eh_learner_agent && i < a->agent->option_count; i++)
        if (a->options[i].real != b->options[i].real)
            return false;
    return true;
}

static eh_cost probed(const eh_audit *audit, const eh_cell *cell, const eh_player *player)
{
    for (const price *known = *audit->prices; known; known = known->next)
        if (known->players == cell->players && cost_alike(&known->player, player))
            return known->cost;

    eh_cell alone = *cell;
    price *added = EH_NEW(audit->pool, price, 1);

    for (int entry = 0; entry < cell->players; entry++) {
        alone.lineup[entry] = *player;
        alone.lineup[entry].role = cell->lineup[entry].role;
    }
    *added = (price){cell->players, *player, eh_cost_of(&alone), *audit->prices};
    *audit->prices = added;
    return added->cost;
}

/* Of a game with that player in every seat. */
static double player_cost(const eh_audit *audit, const eh_cell *cell, const eh_player *player)
{
    eh_cost cost = probed(audit, cell, player);

    EH_EACH (table, audit->tables) {
        const eh_cell *own = (*table)->cell;

        if (own->players == cell->players && cost_alike(own->lineup, player) &&
            (*table)->job->totals.games)
            return cost.step * EH_MAX(1, eh_trial_figure(*table, own->figures.work).mean);
    }
    return cost.game;
}

double eh_cell_cost(const eh_audit *audit, const eh_cell *cell)
{
    double cost = cell->figures.column_count * figure_seconds;

    for (int entry = 0; entry < cell->players; entry++)
        cost += player_cost(audit, cell, &cell->lineup[entry]) / cell->players;
    return cost;
}

double eh_job_cost(const eh_audit *audit, const eh_job *job)
{
    double cost = 0;

    EH_EACH (cell, job->cells)
        cost += eh_cell_cost(audit, *cell);
    return cost;
}

double eh_trial_cost(const eh_audit *audit, const eh_trial *trial)
{
    return eh_job_cost(audit, trial->job);
}

double eh_training_cost(const eh_audit *audit, const eh_cell *cell, double games, bool brief)
{
    const eh_player learner = {.text = "learner", .agent = &eh_learner_agent, .learns = true};

    /* A training from nothing starts with games as long as random ones. */
    return eh_training_seconds(
        cell, brief ? player_cost(audit, cell, &learner) : probed(audit, cell, &learner).game,
        games, brief);
}
