/* How well the search agent plays. */
#include "support/check.h"

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif

static double mean_of(const eh_cell *cell, const eh_tally *tally, const char *figure)
{
    return measure_of(cell, tally, figure).mean;
}

static void assert_takes(double least, const char *game, const char *agents, uint64_t games)
{
    const eh_cell *cell = make_cell(game, agents, "");
    double share = mean_of(cell, play_cell(cell, games), "win_share.agent1");

    if (share < least)
        fail_msg("%s in %s: only %.3f", agents, game, share);
}

/* These games cost too much under the sanitizers, which see the same code in test_mcts.c. */
static void skip_if_sanitized(void)
{
#if defined SANITIZED || defined __SANITIZE_ADDRESS__
    skip();
#endif
}

TEST(in_dogs_it_takes_55_percent_against_blocker)
{
    skip_if_sanitized();
    assert_takes(0.55, "dogs", "mcts:sims=1000,blocker", 160);
}

TEST(in_battlefield_it_takes_55_percent_against_greedy)
{
    skip_if_sanitized();
    assert_takes(0.55, "battlefield", "mcts,greedy", 30);
}

TEST(in_tic_tac_toe_it_loses_none_of_a_thousand_games_to_random)
{
    skip_if_sanitized();

    const eh_cell *cell = make_cell("tictactoe", "mcts:sims=5000,random", "");
    const eh_tally *tally = play_cell(cell, 1000);

    /* All of random's share comes from ties. */
    assert_near(mean_of(cell, tally, "win_share.agent2"), mean_of(cell, tally, "tie") / 2, 1e-9);
}

TEST(more_simulations_play_better)
{
    static const char *const games[] = {"dogs", "tictactoe", "connect4"};

    for (int i = 0; i < EH_COUNT(games); i++)
        assert_takes(0.6, games[i], "mcts:sims=100,mcts:sims=10", 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_dogs_it_takes_55_percent_against_blocker),
        cmocka_unit_test(in_battlefield_it_takes_55_percent_against_greedy),
        cmocka_unit_test(in_tic_tac_toe_it_loses_none_of_a_thousand_games_to_random),
        cmocka_unit_test(more_simulations_play_better),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
