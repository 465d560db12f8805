#include "catalog/agent_keys.h"

#include "core/setting.h"
#include "core/words.h"
#include "engine/restriction.h"

#include <string.h>

enum { MOST_PATTERNS = 300 };

bool eh_is_agent_key(const eh_game *game, const char *key, eh_agent_key *parts)
{
    return eh_read_agent_key(key, parts) &&
           eh_find(EH_NAMES(game->rules, game->rule_count), key) < 0;
}

static const char *with_option(eh_pool *pool, const char *text, const char *option,
                               const char *value)
{
    eh_strings parts = eh_split(pool, text, ':');
    eh_strings kept = {0};

    for (int i = 0; i < parts.count; i++)
        if (!i || !eh_same_name(eh_split(pool, parts.at[i], '=').at[0], option))
            EH_PUSH(pool, kept, parts.at[i]);
    if (value[0])
        EH_PUSH(pool, kept, eh_format(pool, "%s=%s", option, value));
    return eh_join(pool, kept, ":");
}

bool eh_entry_read(eh_pool *pool, const eh_recipe *recipe, int entry, eh_cell *cell,
                   eh_error *error)
{
    const char *text = recipe->agents.at[recipe->agents.count > 1 ? entry : 0];
    eh_player *player = &cell->lineup[entry];
    eh_agent_key key;

    if (!eh_player_read(pool, text, recipe->guest, &cell->deck, player, error))
        return EH_AT(error, "%s", recipe->agents_place ? recipe->agents_place : "");
    EH_EACH (change, recipe->changes) {
        if (!eh_is_agent_key(cell->package->game, change->key, &key))
            continue;
        if (key.number > cell->players)
            return EH_REFUSE(error, "%s: %s: the line-up has only %d; use a lower number",
                             change->place, change->key, cell->players);
        if (key.number && key.number != entry + 1)
            continue;
        text = with_option(pool, text, key.option, change->value);
        if (!eh_player_read(pool, text, recipe->guest, &cell->deck, player, error))
            return EH_AT(error, "%s", change->place);
    }
    return true;
}

bool eh_find_agent_option(eh_pool *pool, const eh_cell *cell, const char *key, eh_setting *setting,
                          eh_value *value)
{
    eh_agent_key parts;

    if (!eh_is_agent_key(cell->game, key, &parts) || parts.number > cell->players)
        return false;

    const eh_player *player = &cell->lineup[EH_MAX(parts.number - 1, 0)];
    const eh_agent *agent = player->agent;
    int own = eh_find(EH_NAMES(agent->options, agent->option_count), parts.option);
    int common = eh_find(EH_NAMES(eh_common_options, EH_COMMON_OPTIONS), parts.option);

    if (own < 0 && common < 0)
        return false;
    *setting = own >= 0 ? agent->options[own] : eh_common_options[common];
    *value = player->options[own >= 0 ? own : agent->option_count + common];
    setting->name = parts.number ? eh_format(pool, "agent%d.%s", parts.number, setting->name)
                                 : eh_format(pool, "agent.%s", setting->name);
    return true;
}

static int restriction_of(const eh_game *game, const char *key, eh_agent_key *parts)
{
    return eh_is_agent_key(game, key, parts)
               ? eh_find(EH_NAMES(eh_restriction_names, EH_RESTRICTION_KINDS), parts->option)
               : -1;
}

bool eh_key_restricts(const eh_game *game, const char *key)
{
    return restriction_of(game, key, &(eh_agent_key){0}) >= 0;
}

static void add_once(eh_pool *pool, eh_strings *patterns, const char *pattern)
{
    if (pattern[0] && patterns->count <= MOST_PATTERNS &&
        eh_find_exact(EH_NAMES(patterns->at, patterns->count), pattern, 0) < 0)
        EH_PUSH(pool, *patterns, pattern);
}

/* Those of one seat, or of any if that is -1. */
static eh_strings openings_of(eh_pool *pool, const eh_repertoire *known, int seat)
{
    eh_strings patterns = {0};

    EH_EACH (option, known->options)
        for (int other = 0; other < EH_MAX_PLAYERS; other++)
            if (option->openings[other] && (seat < 0 || seat == other))
                add_once(pool, &patterns, option->pattern);
    return patterns;
}

static eh_strings cards_or_options(eh_pool *pool, const eh_cell *cell, const eh_repertoire *known)
{
    eh_strings patterns = {0};

    for (int card = 0; card < cell->deck.count; card++)
        if (known->takings[card] && eh_deck_row(&cell->deck, card)->whole)
            add_once(pool, &patterns,
                     strpbrk(cell->deck.names[card], ":,") ? known->cards.at[card]
                                                           : cell->deck.names[card]);
    if (!patterns.count)
        EH_EACH (option, known->options)
            if (option->offers)
                add_once(pool, &patterns, option->pattern);
    return patterns;
}

bool eh_spell_out_each(eh_pool *pool, const eh_cell *cell, const char *key, eh_strings *values,
                       eh_error *error)
{
    eh_agent_key parts;
    int kind = restriction_of(cell->game, key, &parts);

    if (kind < 0 || values->count != 1 || !eh_same_name(values->at[0], "each") ||
        parts.number > cell->players)
        return true;

    const eh_agent *agent = cell->lineup[EH_MAX(parts.number - 1, 0)].agent;

    if (eh_find(EH_NAMES(agent->options, agent->option_count), parts.option) >= 0)
        return true;

    const eh_repertoire *known =
        cell->repertoire ? cell->repertoire : eh_repertoire_of(pool, cell, error);

    if (!known)
        return false;
    *values = kind == EH_OPENING
                  ? openings_of(pool, known, cell->fixed_seats ? parts.number - 1 : -1)
                  : cards_or_options(pool, cell, known);
    if (!values->count)
        return EH_REFUSE(error, "%s=each: the player has no choice to make", key);
    return values->count <= MOST_PATTERNS ||
           EH_REFUSE(error, "%s=each: there are over %d; list those to try, as in %s=%s,%s", key,
                     MOST_PATTERNS, key, values->at[0], values->at[1]);
}
