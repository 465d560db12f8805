/* Reads one entry of a line-up. */
#include "catalog/catalog.h"
#include "catalog/recipe.h"
#include "core/number.h"
#include "core/setting.h"
#include "core/words.h"
#include "engine/restriction.h"
#include "script/source.h"

const eh_setting eh_common_options[EH_COMMON_OPTIONS] = {
    [EH_OPTION_NOISE] = {"noise", EH_REAL, "0", 0, 1, NULL,
                         "The chance of a random choice at each decision: a casual player."},
    [EH_OPTION_DUD] = {"dud", EH_WORDS, "", 0, 0, NULL,
                       "A card that has no effect and no points for this player. Repeatable."},
    [EH_OPTION_OPENING] = {"opening", EH_WORDS, "", 0, 0, NULL,
                           "A card or option that it takes once, at its first chance. Repeatable."},
    [EH_OPTION_NEVER] = {"never", EH_WORDS, "", 0, 0, NULL,
                         "A card or option that it takes only if it has no other. Repeatable."},
    [EH_OPTION_ALWAYS] =
        {"always", EH_WORDS, "", 0, 0, NULL,
         "A card or option that it takes whenever it can. Repeatable: the first comes first."},
};

/* The agent's own options, then the common ones. */
typedef struct {
    eh_setting *settings;
    eh_value *values;
    bool *given;
    int own, count;
} options;

static bool add_dud(eh_pool *pool, const eh_deck *deck, eh_value *name, eh_player *player,
                    eh_error *error)
{
    int card = eh_look_up(EH_NAMES(deck->names, deck->count), name->text, "card", error);

    if (card < 0)
        return false;
    name->text = deck->names[card];
    EH_PUSH(pool, player->duds, card);
    return true;
}

static bool add_restriction(eh_pool *pool, int kind, const char *pattern, eh_player *player,
                            eh_error *error)
{
    if (!eh_plain_words(pool, pattern)[0])
        return EH_REFUSE(error, "%s needs a card or an option, as in %s=pass",
                         eh_restriction_names[kind], eh_restriction_names[kind]);
    if (player->restrictions.count == EH_MOST_RESTRICTIONS)
        return EH_REFUSE(error, "an agent takes at most %d restrictions; join some with a *",
                         EH_MOST_RESTRICTIONS);
    EH_PUSH(pool, player->restrictions,
            (eh_restriction){.kind = (eh_restriction_kind)kind, .pattern = pattern});
    return true;
}

static bool read_option(eh_pool *pool, const char *text, const eh_deck *deck, options *known,
                        eh_player *player, eh_error *error)
{
    const char *key = NULL;
    const char *value = NULL;

    if (!eh_split_pair(pool, text, &key, &value))
        return EH_REFUSE(error, "write an option as NAME=VALUE, not \"%s\"", text);

    int option = eh_look_up(EH_NAMES(known->settings, known->count), key, "option", error);

    if (option < 0)
        return false;

    const eh_setting *setting = &known->settings[option];
    uint64_t count = 0;

    /* Games are counted as in --games. */
    if (player->learns && option == known->own - EH_LEARNER_OPTIONS + EH_LEARNER_GAMES) {
        if (!eh_read_count(value, 1, (uint64_t)setting->max, &count, error))
            return EH_AT(error, "%s", setting->name);
        value = eh_format(pool, "%d", (int)count);
    }
    if (!eh_setting_read(pool, setting, value, &known->values[option], error))
        return false;
    if (option == known->own + EH_OPTION_DUD) {
        if (!add_dud(pool, deck, &known->values[option], player, error))
            return false;
    } else if (option >= known->own + EH_OPTION_OPENING) {
        if (!add_restriction(pool, option - known->own - EH_OPTION_OPENING,
                             known->values[option].text, player, error))
            return false;
    } else if (known->given[option]) {
        return EH_REFUSE(error, "%s is given twice; keep one", known->settings[option].name);
    }
    known->given[option] = true;
    player->text = eh_format(pool, "%s:%s=%s", player->text, known->settings[option].name,
                             known->values[option].text);
    return true;
}

bool eh_player_read(eh_pool *pool, const char *text, const eh_agent *guest, const eh_deck *deck,
                    eh_player *player, eh_error *error)
{
    eh_strings parts = eh_split(pool, text, ':');
    const eh_agent *agent = eh_find_agent(pool, parts.at[0], guest, error);

    if (!agent)
        return false;

    const char *name = agent->name;

    for (int part = 1; part < parts.count; part++)
        if (eh_same_name(eh_split(pool, parts.at[part], '=').at[0], "guide"))
            agent = eh_agent_with_guide(agent);

    options known = {.own = agent->option_count, .count = agent->option_count + EH_COMMON_OPTIONS};

    known.settings = EH_NEW(pool, eh_setting, known.count);
    known.given = EH_NEW(pool, bool, known.count);
    for (int i = 0; i < known.count; i++)
        known.settings[i] = i < known.own ? agent->options[i] : eh_common_options[i - known.own];
    known.values = eh_setting_defaults(pool, known.settings, known.count, error);
    if (!known.values)
        return false;

    *player = (eh_player){
        .text = name, .agent = agent, .options = known.values, .learns = eh_agent_learns(agent)};
    if (eh_names_a_file(parts.at[0])) {
        player->text = player->file = parts.at[0];
        if (!eh_fingerprint_file(parts.at[0], &player->fingerprint, error))
            return false;
    }
    for (int part = 1; part < parts.count; part++)
        if (!read_option(pool, parts.at[part], deck, &known, player, error))
            return EH_AT(error, "%s", text);
    if (player->learns && eh_learner_options(player)[EH_LEARNER_MODEL].text[0])
        player->file = eh_learner_options(player)[EH_LEARNER_MODEL].text;
    player->noise = (uint64_t)(known.values[known.own + EH_OPTION_NOISE].real * 0x1p32);
    return true;
}
