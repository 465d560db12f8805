/* What games are taken to cost, from counts alone. */
#include "analysis/cost.h"
#include "support/command.h"

static const char script[] = "game { rules = { loops = { 0, max = 100000 }, late = false } }\n"
                             "function play()\n"
                             "    for round = 1, 200 do\n"
                             "        turn()\n"
                             "        local p = players[round % 2 + 1]\n"
                             "        local wide = rules.late and round > 100\n"
                             "        p.score = p.score + choose(p, wide and 40 or 2) * roll()\n"
                             "        for _ = 1, rules.loops do p.idle = round end\n"
                             "    end\n"
                             "end\n";

static double cost(const char *agents, const char *settings)
{
    save("cost.lua", script);
    return eh_cost_of(make_cell(scratch_path("cost.lua"), agents, settings)).game;
}

TEST(a_script_that_does_more_costs_more_in_proportion)
{
    double idle = cost("random", "");

    assert_true(idle > 0 && idle == cost("random", ""));
    assert_near((cost("random", "loops=4000") - idle) / (cost("random", "loops=1000") - idle), 4,
                0.01);
}

TEST(a_slow_agent_is_priced_by_its_late_choices_too)
{
    assert_true(cost("greedy", "late=true") > 2 * cost("greedy", ""));
}

TEST(a_search_costs_by_its_simulations_and_a_learner_needs_no_training)
{
    assert_near(cost("mcts:sims=100000", "") / cost("mcts:sims=10000", ""), 10, 0.1);
    assert_true(cost("learner:games=1000M", "") > cost("random", ""));
    assert_true(cost("learner:games=1000M", "") < cost("greedy", ""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_that_does_more_costs_more_in_proportion),
        cmocka_unit_test(a_slow_agent_is_priced_by_its_late_choices_too),
        cmocka_unit_test(a_search_costs_by_its_simulations_and_a_learner_needs_no_training),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
