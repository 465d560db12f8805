#include "report/phrase.h"

#include "core/words.h"

#include <math.h>
#include <string.h>

bool eh_same_agents(eh_pool *pool, const json_t *cell)
{
    eh_strings agents = eh_strings_at(pool, cell, "agents");

    EH_EACH (agent, agents)
        if (strcmp(*agent, agents.at[0]) != 0)
            return false;
    return true;
}

bool eh_is_cooperative(const json_t *cell)
{
    return json_object_get(json_object_get(cell, "figures"), "won") != NULL;
}

bool eh_has_fixed_roles(const json_t *cell)
{
    return json_object_get(cell, "roles") && !eh_text_is(cell, "roles", "rotate");
}

const char *eh_lineup_words(eh_pool *pool, const json_t *cell)
{
    eh_strings agents = eh_strings_at(pool, cell, "agents");

    if (agents.count && eh_same_agents(pool, cell))
        return eh_format(pool, "%s play%s", agents.at[0], agents.count > 1 ? "ers" : "");
    return eh_join_words(pool, agents,
                         agents.count == 2 && !eh_is_cooperative(cell) ? "against" : "and");
}

const char *eh_settings_words(eh_pool *pool, json_t *settings)
{
    eh_strings pieces = {0};
    const char *key = NULL;
    json_t *value = NULL;

    json_object_foreach (settings, key, value)
        EH_PUSH(pool, pieces, eh_format(pool, "%s=%s", key, eh_json_typed(pool, value)));
    return eh_join(pool, pieces, ", ");
}

const char *eh_figure_label(const json_t *result, const char *figure)
{
    const char *label =
        eh_text_at(json_object_get(json_object_get(result, "legend"), figure), "label");

    return label[0] ? label : figure;
}

bool eh_figure_is_share(const json_t *result, const char *figure)
{
    return json_is_true(
        json_object_get(json_object_get(json_object_get(result, "legend"), figure), "share"));
}

eh_estimate eh_figure_of(const json_t *cell, const char *figure)
{
    return eh_estimate_at(json_object_get(cell, "figures"), figure);
}

bool eh_has_values(const json_t *cell)
{
    json_t *values = json_object_get(cell, "value_per_use");
    const char *card = NULL;
    json_t *value = NULL;

    json_object_foreach (values, card, value)
        if (fabs(eh_number_at(value, "mean")) > 0 || eh_number_at(value, "se") > 0)
            return true;
    return false;
}

const char *eh_value_words(eh_pool *pool, const json_t *cell, eh_estimate value)
{
    return eh_has_values(cell) ? eh_plus_minus(pool, value, 0) : "-";
}

const char *eh_cells_subtitle(eh_pool *pool, const json_t *cell)
{
    return eh_format(pool, "%s; %s a cell; 95%% intervals", eh_lineup_words(pool, cell),
                     eh_counted(pool, eh_count_at(cell, "games"), "game"));
}
