#include "report/phrase.h"

#include "core/words.h"

#include <math.h>
#include <string.h>

/* Whether it is a learner whose options say only how it was trained. */
static bool is_only_trained(eh_pool *pool, const char *agent)
{
    eh_strings pieces = eh_split(pool, agent, ':');

    for (int i = 1; i < pieces.count; i++)
        if (!eh_starts_with(pieces.at[i], "games=") && !eh_starts_with(pieces.at[i], "runs="))
            return false;
    return strcmp(pieces.at[0], "learner") == 0;
}

const char *eh_agents_words(eh_pool *pool, eh_strings agents, bool together)
{
    if (agents.count && eh_same_agents(agents))
        return eh_format(pool, "%s play%s",
                         is_only_trained(pool, agents.at[0]) ? "trained" : agents.at[0],
                         agents.count > 1 ? "ers" : "");
    return eh_join_words(pool, agents, agents.count == 2 && !together ? "against" : "and");
}

const char *eh_lineup_words(eh_pool *pool, const eh_cell_result *cell)
{
    return eh_agents_words(pool, cell->setup.agents, eh_is_cooperative(cell));
}

const char *eh_cells_subtitle(eh_pool *pool, const eh_cell_result *cell)
{
    return eh_format(pool, "%s; %s each; 95%% intervals", eh_lineup_words(pool, cell),
                     eh_counted(pool, cell->games, "game"));
}

const char *eh_label_words(eh_pool *pool, const char *name)
{
    char *label = eh_copy(pool, name);

    for (char *at = label; *at; at++)
        if (*at == '_')
            *at = ' ';
    if (*label >= 'a' && *label <= 'z')
        *label = (char)(*label - 'a' + 'A');
    return label;
}

const char *eh_settings_words(eh_pool *pool, eh_entries settings)
{
    eh_strings pieces = {0};

    EH_EACH (entry, settings)
        EH_PUSH(pool, pieces,
                eh_format(pool, "%s=%s", entry->key, eh_scalar_text(pool, entry->value)));
    return eh_join(pool, pieces, ", ");
}

bool eh_is_credited(eh_estimate value)
{
    return fabs(value.mean) > 0 || value.se > 0;
}

bool eh_has_values(const eh_cell_result *cell)
{
    EH_EACH (value, cell->value_per_use)
        if (eh_is_credited(value->estimate))
            return true;
    return false;
}

const char *eh_value_words(eh_pool *pool, eh_estimate value)
{
    return eh_is_credited(value) ? eh_plus_minus(pool, value, 0) : "-";
}
