#include "studies/audit/cost.h"

#include "agents/mcts_tree.h"
#include "engine/watch.h"

#include <math.h>
#include <string.h>

static const double step_seconds = 30e-9;
static const double figure_seconds = 5e-9; /* to record and tally one */

static const eh_trial *table_of(const eh_audit *audit, int players, const char *agent)
{
    EH_EACH (table, audit->tables)
        if ((*table)->cell->players == players && strcmp((*table)->strength->agent, agent) == 0)
            return *table;
    return NULL;
}

static double game_cost(const eh_trial *table)
{
    const eh_cell *cell = table->cell;

    if (!table->job->totals.games)
        return INFINITY;
    return eh_trial_figure(table, cell->figures.work).mean * EH_MAX(1, cell->shape.step_cost) *
           step_seconds;
}

/* Of the table's search, how much the player does. */
static double search_part(const eh_player *player, const eh_trial *table)
{
    const eh_player *usual = &table->cell->lineup[0];

    if (!table->strength->searches || player->agent != usual->agent)
        return 1;
    return (double)player->options[EH_OPTION_SIMS].whole / usual->options[EH_OPTION_SIMS].whole;
}

double eh_trial_cost(const eh_audit *audit, const eh_trial *trial)
{
    const eh_trial *own = table_of(audit, trial->cell->players, trial->strength->agent);
    double cost = 0;

    /* An agent with noise or duds has no table, and costs what it does without them. */
    EH_EACH (each, trial->job->cells) {
        const eh_cell *cell = *each;

        for (int entry = 0; entry < cell->players; entry++) {
            const eh_trial *table = table_of(audit, cell->players, cell->lineup[entry].text);

            cost += (table ? game_cost(table)
                           : game_cost(own) * search_part(&cell->lineup[entry], own)) /
                    cell->players;
        }
        cost += cell->figures.column_count * figure_seconds;
    }
    return cost;
}

double eh_search_cost_guess(const eh_audit *audit, const eh_trial *table)
{
    const eh_trial *plain = table_of(audit, table->cell->players, eh_random_agent.name);

    if (!plain || !plain->job->totals.games)
        return 0;

    double choices = eh_trial_figure(plain, plain->cell->figures.flow + EH_FLOW_CHOICES).mean;

    /* Each simulation of each choice plays out half a game. */
    return choices * table->cell->lineup[0].options[EH_OPTION_SIMS].whole * game_cost(plain) / 2;
}
