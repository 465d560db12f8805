/* What built plug-ins rely on, with 64-bit pointers. Add rows; never change one. */
#include "support/check.h"

#include <evenhand/plugin.h>

#define SIZE(type, size)                                                                           \
    {                                                                                              \
        "the size of " #type, sizeof(type), size                                                   \
    }
#define PLACE(type, member, offset)                                                                \
    {                                                                                              \
#type "." #member, offsetof(type, member), offset                                          \
    }
#define VALUE(name, value)                                                                         \
    {                                                                                              \
#name, name, value                                                                         \
    }

static const struct {
    const char *what;
    long now, promised;
} promises[] = {
    PLACE(eh_agent_setup, game, 0),
    PLACE(eh_agent_setup, shape, 8),
    PLACE(eh_agent_setup, players, 16),
    PLACE(eh_agent_setup, options, 24),
    PLACE(eh_decision, game, 0),
    PLACE(eh_decision, context, 8),
    PLACE(eh_decision, seat, 16),
    PLACE(eh_decision, actions, 24),
    PLACE(eh_decision, count, 32),
    PLACE(eh_decision, word, 36),
    PLACE(eh_decision, table, 40),
    PLACE(eh_agent, name, 0),
    PLACE(eh_agent, summary, 8),
    PLACE(eh_agent, options, 16),
    PLACE(eh_agent, option_count, 24),
    PLACE(eh_agent, open, 32),
    PLACE(eh_agent, close, 40),
    PLACE(eh_agent, forget, 48),
    PLACE(eh_agent, choose, 56),
    SIZE(eh_error, 2052),
    PLACE(eh_error, status, 0),
    PLACE(eh_error, message, 4),
    SIZE(eh_metric, 24),
    PLACE(eh_metric, name, 0),
    PLACE(eh_metric, label, 8),
    PLACE(eh_metric, rate, 16),
    PLACE(eh_metric, optional, 17),
    PLACE(eh_setup, game, 0),
    PLACE(eh_setup, players, 8),
    PLACE(eh_setup, rules, 16),
    PLACE(eh_setup, card_count, 24),
    PLACE(eh_setup, card_names, 32),
    PLACE(eh_setup, cards, 40),
    SIZE(eh_fact, 24),
    PLACE(eh_fact, name, 0),
    PLACE(eh_fact, label, 8),
    PLACE(eh_fact, value, 16),
    SIZE(eh_map, 24),
    PLACE(eh_map, name, 0),
    PLACE(eh_map, title, 8),
    PLACE(eh_map, width, 16),
    PLACE(eh_map, height, 20),
    PLACE(eh_shape, state_size, 0),
    PLACE(eh_shape, max_actions, 8),
    PLACE(eh_shape, horizon, 12),
    PLACE(eh_shape, step_cost, 16),
    PLACE(eh_shape, facts, 24),
    PLACE(eh_shape, maps, 216),
    PLACE(eh_shape, blank, 312),
    PLACE(eh_shape, fixed_deck, 568),
    PLACE(eh_shape, state_is_name, 569),
    SIZE(eh_outcome, 40),
    PLACE(eh_outcome, share, 0),
    PLACE(eh_outcome, tie, 32),
    PLACE(eh_outcome, unfinished, 33),
    PLACE(eh_outcome, loss, 36),
    PLACE(eh_context, rules, 0),
    PLACE(eh_context, players, 8),
    PLACE(eh_context, duds, 16),
    PLACE(eh_context, roles, 24),
    PLACE(eh_context, local, 32),
    PLACE(eh_context, notes, 40),
    PLACE(eh_context, error, 48),
    PLACE(eh_context, work, 56),
    PLACE(eh_game, name, 0),
    PLACE(eh_game, title, 8),
    PLACE(eh_game, summary, 16),
    PLACE(eh_game, credit, 24),
    PLACE(eh_game, min_players, 32),
    PLACE(eh_game, max_players, 36),
    PLACE(eh_game, usual_players, 40),
    PLACE(eh_game, score_label, 48),
    PLACE(eh_game, rules, 56),
    PLACE(eh_game, rule_count, 64),
    PLACE(eh_game, columns, 72),
    PLACE(eh_game, column_count, 80),
    PLACE(eh_game, cards, 88),
    PLACE(eh_game, card_count, 96),
    PLACE(eh_game, metrics, 104),
    PLACE(eh_game, metric_count, 112),
    PLACE(eh_game, unit, 116),
    PLACE(eh_game, roles, 120),
    PLACE(eh_game, role_count, 128),
    PLACE(eh_game, cooperative, 132),
    PLACE(eh_game, losses, 136),
    PLACE(eh_game, loss_count, 144),
    PLACE(eh_game, rules_size, 152),
    PLACE(eh_game, prepare, 160),
    PLACE(eh_game, open, 168),
    PLACE(eh_game, close, 176),
    PLACE(eh_game, start, 184),
    PLACE(eh_game, mover, 192),
    PLACE(eh_game, actions, 200),
    PLACE(eh_game, apply, 208),
    PLACE(eh_game, turns, 216),
    PLACE(eh_game, scores, 224),
    PLACE(eh_game, outcome, 232),
    PLACE(eh_game, resample, 240),
    PLACE(eh_game, action_text, 248),
    PLACE(eh_game, position_text, 256),
    PLACE(eh_game, secret, 264),
    PLACE(eh_game, value, 272),
    PLACE(eh_game, policy, 280),
    PLACE(eh_game, verify, 288),
    SIZE(eh_card_notes, 32),
    PLACE(eh_card_notes, uses, 0),
    PLACE(eh_card_notes, value, 8),
    PLACE(eh_card_notes, successes, 16),
    PLACE(eh_card_notes, users, 24),
    PLACE(eh_notes, cards, 0),
    PLACE(eh_notes, metrics, 8),
    PLACE(eh_notes, squares, 16),
    PLACE(eh_notes, story, 24),
    PLACE(eh_plugin, version, 0),
    PLACE(eh_plugin, game_size, 4),
    PLACE(eh_plugin, agent_size, 8),
    PLACE(eh_plugin, game, 16),
    PLACE(eh_plugin, agent, 24),
    SIZE(eh_rng, 16),
    PLACE(eh_rng, word, 0),
    SIZE(eh_dice, 12),
    PLACE(eh_dice, count, 0),
    PLACE(eh_dice, sides, 4),
    PLACE(eh_dice, plus, 8),
    SIZE(eh_setting, 56),
    PLACE(eh_setting, name, 0),
    PLACE(eh_setting, type, 8),
    PLACE(eh_setting, usual, 16),
    PLACE(eh_setting, min, 24),
    PLACE(eh_setting, max, 32),
    PLACE(eh_setting, choices, 40),
    PLACE(eh_setting, help, 48),
    SIZE(eh_value, 40),
    PLACE(eh_value, text, 0),
    PLACE(eh_value, whole, 8),
    PLACE(eh_value, real, 16),
    PLACE(eh_value, dice, 24),
    SIZE(eh_text, 24),
    PLACE(eh_text, data, 0),
    PLACE(eh_text, length, 8),
    PLACE(eh_text, room, 16),
    VALUE(EH_OK, 0),
    VALUE(EH_FAILED, 1),
    VALUE(EH_BAD_INPUT, 2),
    VALUE(EH_MAX_PLAYERS, 8),
    VALUE(EH_MAX_CARDS, 256),
    VALUE(EH_MAX_ROLES, 16),
    VALUE(EH_MAX_LOSSES, 16),
    VALUE(EH_MAX_FACTS, 8),
    VALUE(EH_MAX_MAPS, 4),
    VALUE(EH_MAX_TURNS, 1000000),
    VALUE(EH_WIN, 840),
    VALUE(EH_OVER, -1),
    VALUE(EH_SPECTATOR, -1),
    VALUE(EH_WHOLE, 0),
    VALUE(EH_REAL, 1),
    VALUE(EH_SWITCH, 2),
    VALUE(EH_CHOICE, 3),
    VALUE(EH_DICE, 4),
    VALUE(EH_WORDS, 5),
};

TEST(nothing_that_a_built_plug_in_relies_on_has_moved)
{
    if (sizeof(void *) != 8)
        skip();
    for (int i = 0; i < EH_COUNT(promises); i++)
        if (promises[i].now != promises[i].promised)
            fail_msg("%s is %ld, and was %ld; see <evenhand/plugin.h>", promises[i].what,
                     promises[i].now, promises[i].promised);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_a_built_plug_in_relies_on_has_moved),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
