/* Every built-in game conforms, with every agent and every number of players. */
#include "support/check.h"

#include "catalog/catalog.h"
#include "core/words.h"
#include "engine/conform.h"
#include "learn/train.h"

static void assert_conforms(const char *game, const char *agents, const char *settings, int games)
{
    const eh_cell *cell = make_cell(game, agents, settings);

    assert_true(eh_train(&(eh_runner){.threads = 1}, &cell, 1, NULL, &(eh_error){0}));

    eh_faults faults = eh_conform(test_pool, cell, 1, (uint64_t)games);

    EH_EACH (fault, faults)
        print_error("%s, %s, %s: game %d: %s: %s\n", game, agents, settings, (int)fault->game,
                    eh_fault_names[fault->kind], fault->text);
    assert_int_equal(faults.count, 0);
}

static const char *quick(const eh_agent *agent)
{
    bool searches = eh_find(EH_NAMES(agent->options, agent->option_count), "sims") >= 0;
    bool learns = eh_find(EH_NAMES(agent->options, agent->option_count), "games") >= 0;

    return eh_format(test_pool, "%s%s%s", agent->name, searches ? ":sims=8" : "",
                     learns ? ":games=2" : "");
}

static void assert_agent_conforms(const eh_game *game, const eh_agent *agent)
{
    const char *text = quick(agent);

    for (int players = game->min_players; players <= game->max_players; players++)
        assert_conforms(game->name, text, eh_format(test_pool, "players=%d", players),
                        agent == &eh_random_agent ? 10 : 2);
}

TEST(every_game_conforms_with_every_agent)
{
    for (const eh_game_package *const *package = eh_built_in_games; *package; package++)
        for (const eh_agent *const *agent = eh_built_in_agents; *agent; agent++)
            assert_agent_conforms((*package)->game, *agent);
}

TEST(dogs_conforms_under_its_switches_with_noise_and_duds)
{
    static const char *const settings[] = {
        "chain=true joker_reach=line card.joker.copies=30 width=8 height=8",
        "players=4 width=2 height=2 rounds=9 restart=first starter=trailing",
        "players=3 guard=true diagonal=true chain=true tiebreak=later bonus.seat2=-3",
    };

    for (const eh_agent *const *agent = eh_built_in_agents; *agent; agent++) {
        const char *text = eh_format(test_pool, "%s:noise=0.3:dud=black_ace", quick(*agent));

        for (int i = 0; i < EH_COUNT(settings); i++)
            assert_conforms("dogs", text, settings[i], 2);
    }
}

TEST(the_features_of_games_in_lua_conform)
{
    static const char *const games[] = {(SOURCE_DIR "/examples/kuhn.lua"),
                                        (SOURCE_DIR "/examples/eights.lua")};

    for (int i = 0; i < EH_COUNT(games); i++)
        assert_conforms(games[i], "mcts:guide=learner:sims=3:games=2,learner:games=2", "players=2",
                        1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_conforms_with_every_agent),
        cmocka_unit_test(dogs_conforms_under_its_switches_with_noise_and_duds),
        cmocka_unit_test(the_features_of_games_in_lua_conform),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
