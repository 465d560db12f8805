#include "analysis/lineup.h"

#include "agents/agents.h"
#include "agents/mcts_tree.h"
#include "catalog/recipe.h"
#include "core/words.h"

enum { SIMS_A_RUNG = 4 }; /* times as many */

bool eh_searches(const eh_player *player)
{
    return player->agent == &eh_mcts_agent;
}

/* NULL if the agent allows no more. */
static const char *deeper_search(eh_pool *pool, const eh_player *player)
{
    double sims = SIMS_A_RUNG * player->options[EH_OPTION_SIMS].real;

    if (sims > player->agent->options[EH_OPTION_SIMS].max)
        return NULL;
    return eh_format(pool, EH_SEARCH ":sims=%d", (int)sims);
}

const char *eh_rung_from(eh_pool *pool, const eh_player *player, int rungs, bool may_search)
{
    eh_strings ladder = eh_split(pool, EH_LOWER_RUNGS, ',');
    eh_strings parts = eh_split(pool, player->text, ':');
    int top = ladder.count;
    int from = eh_searches(player) ? top : eh_find(EH_NAMES(ladder.at, top), parts.at[0]);
    int to = from + rungs;
    eh_strings kept = {0};

    if (from < 0 || to < 0 || (to == top && !may_search))
        return NULL;

    const char *agent = to < top    ? ladder.at[to]
                        : to == top ? EH_FIRST_SEARCH
                                    : deeper_search(pool, player);

    if (!agent)
        return NULL;
    EH_PUSH(pool, kept, agent);
    for (int i = 1; i < parts.count; i++) {
        const char *option = eh_split(pool, parts.at[i], '=').at[0];
        bool samples = to > 0 && to < top && eh_same_name(option, "samples");

        if (samples || eh_find(EH_NAMES(eh_common_options, EH_COMMON_OPTIONS), option) >= 0)
            EH_PUSH(pool, kept, parts.at[i]);
    }
    return eh_join(pool, kept, ":");
}

eh_strings eh_lineup_of(eh_pool *pool, const eh_cell *cell)
{
    eh_strings agents = {0};

    for (int entry = 0; entry < cell->players; entry++)
        EH_PUSH(pool, agents, cell->lineup[entry].text);
    return agents;
}
