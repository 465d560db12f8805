#include "support/command.h"

#include <math.h>

#define THREE "tournament dogs --agents random,blocker,greedy --games 600 "

TEST(a_round_robin_ranks_the_agents_around_0)
{
    json_t *result = result_of(THREE "--threads 1");

    assert_int_equal(json_array_size(at(result, "cells")), 3);
    assert_string_equal(text_at(result, "ratings/2/agent"), "random");
    assert_near(number_at(result, "ratings/0/elo/mean") + number_at(result, "ratings/1/elo/mean") +
                    number_at(result, "ratings/2/elo/mean"),
                0, 1e-9);
    assert_int_equal(number_at(result, "ratings/0/elo/n"), 1200);
    assert_string_equal(text_at(result, "gaps/1/verdict"), "higher");
    assert_same_result(result, result_of(THREE "--threads 3"));
    assert_fits_terminal(output_of(THREE));
}

TEST(each_pairing_is_the_run_of_its_line_up)
{
    json_t *result = result_of(THREE "--players 3");
    json_t *run = result_of("run dogs --agents blocker,random,random --games 600");

    assert_int_equal(json_array_size(at(result, "cells")), 6);
    assert_string_equal(text_at(result, "cells/2/name"), "blocker vs random");
    assert_true(json_equal(at(result, "cells/2/figures"), at(run, "cells/0/figures")));
}

TEST(a_challenger_meets_each_of_the_field)
{
    json_t *result = result_of(THREE "--players 4 --challenger Greedy");
    double wins = 600 * number_at(result, "cells/0/figures/win_share.agent1/mean");

    assert_int_equal(json_array_size(at(result, "cells")), 2);
    assert_string_equal(text_at(result, "cells/0/name"), "greedy vs random");
    assert_string_equal(text_at(result, "cells/1/name"), "greedy vs blocker");
    assert_near(number_at(result, "cells/0/rated_share"), (wins + 0.5) / 601, 1e-9);
}

/* With noise=1 any agent is random, so all three ratings are truly 0. */
TEST(equal_agents_are_rated_0_at_the_stated_rate)
{
    enum { SEEDS = 100 };
    int covered = 0;

    for (int seed = 1; seed <= SEEDS; seed++) {
        json_t *result = result_of("tournament tictactoe --games 200 --threads 1 --seed %d "
                                   "--agents random,greedy:noise=1,blocker:noise=1",
                                   seed);
        json_t *rating = NULL;
        size_t index = 0;

        json_array_foreach (at(result, "ratings"), index, rating)
            covered += number_at(rating, "elo/low") <= 0 && number_at(rating, "elo/high") >= 0;
    }
    assert_true(covered >= 3 * SEEDS * (0.95 - 3 * sqrt(0.95 * 0.05 / SEEDS)));
}

TEST(precision_and_expectations_apply)
{
    json_t *result = result_of("tournament pig --agents random,greedy:noise=0.1 --precision 0.02 "
                               "--expect elo.greedy:noise=0.1=0.. "
                               "--expect 'random vs greedy:noise=0.1:turns=1..'");

    assert_true(number_at(result, "cells/0/figures/win_share.agent1/high") -
                    number_at(result, "cells/0/figures/win_share.agent1/low") <=
                0.04);
    assert_true(json_equal(at(result, "expectations/0/estimate"), at(result, "ratings/0/elo")));
    assert_int_equal(shell("evenhand " THREE "--expect elo.random=0..").status, 3);
}

TEST(a_clean_sweep_shows_a_least_lead_but_no_greatest)
{
    outcome made = shell("evenhand tournament connect4 --agents mcts,random --games 20 --json "
                         "--expect elo.mcts=0.. --expect elo.mcts=..2000");
    json_t *result = parse(made.out);

    assert_near(number_at(result, "cells/0/figures/win_share.agent1/mean"), 1, 0);
    assert_true(isfinite(number_at(result, "ratings/0/elo/high")));
    assert_string_equal(text_at(result, "expectations/0/verdict"), "holds");
    assert_string_equal(text_at(result, "expectations/1/verdict"), "undecided");
}

TEST(mistakes_are_refused)
{
    assert_refused("tournament dogs --agents blocker", "two agents or more");
    assert_refused("tournament dogs --agents blocker,Blocker", "entered twice");
    assert_refused("tournament dogs --challenger blokker", "--challenger: unknown agent");
    assert_refused("tournament dogs --seats fixed", "always rotates");
    assert_refused("tournament tictactoe --players 3", "players");
    assert_refused("tournament pig --agents $(seq -s, -f mcts:sims=%g 21)", "210 pairings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_robin_ranks_the_agents_around_0),
        cmocka_unit_test(each_pairing_is_the_run_of_its_line_up),
        cmocka_unit_test(a_challenger_meets_each_of_the_field),
        cmocka_unit_test(equal_agents_are_rated_0_at_the_stated_rate),
        cmocka_unit_test(precision_and_expectations_apply),
        cmocka_unit_test(a_clean_sweep_shows_a_least_lead_but_no_greatest),
        cmocka_unit_test(mistakes_are_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
