/* The deal and the agents' luck, apart. */
#include "support/command.h"

static int write_game(void **unused __attribute__((unused)))
{
    save("luck.lua", "game { players = 1, metrics = { die = 'Die', pick = 'Pick' } }\n"
                     "function play()\n"
                     "    tally('pick', choose(players[1], { 1, 2, 3, 4, 5, 6 }))\n"
                     "    tally('die', roll('1d100'))\n"
                     "    win(players[1])\n"
                     "end\n");
    return 0;
}

static json_t *played(const char *flags)
{
    return first_cell(result_of("run luck.lua %s", flags));
}

static double error_of(json_t *cell, const char *figure)
{
    return figure_in(cell, figure).se;
}

static double mean_of(json_t *cell, const char *figure)
{
    return figure_in(cell, figure).mean;
}

TEST(one_kind_of_luck_is_held_while_the_other_varies)
{
    json_t *plain = played("--games 500");
    json_t *deal = played("--games 500 --hold deal");
    json_t *agents = played("--games 500 --hold agents");

    assert_near(error_of(deal, "metric.die"), 0, 0);
    assert_near(mean_of(deal, "metric.die"), mean_of(played("--games 1"), "metric.die"), 0);
    assert_near(mean_of(deal, "metric.pick"), mean_of(plain, "metric.pick"), 0);
    assert_near(error_of(agents, "metric.pick"), 0, 0);
    assert_near(mean_of(agents, "metric.die"), mean_of(plain, "metric.die"), 0);
    assert_near(mean_of(played("--games 9 --hold deal:1"), "metric.die"),
                2 * mean_of(played("--games 2"), "metric.die") - mean_of(deal, "metric.die"), 0);
}

TEST(the_deals_follow_their_own_seed)
{
    json_t *mixed = played("--games 500 --seed 2 --deal-seed 3");

    assert_near(mean_of(mixed, "metric.die"), mean_of(played("--games 500 --seed 3"), "metric.die"),
                0);
    assert_near(mean_of(mixed, "metric.pick"),
                mean_of(played("--games 500 --seed 2"), "metric.pick"), 0);
}

TEST(every_kernel_holds_the_same_luck)
{
    const char *run = "run dogs --games 2k --hold deal:5 --deal-seed 7";

    assert_same_result(result_of("%s", run), result_of("%s --kernel plain", run));
}

TEST(a_held_deal_is_said_and_cannot_change_in_a_resume)
{
    assert_contains(output_of("run luck.lua --games 50 --hold deal:7 --out out"), "deal of game 7");
    assert_refused("run luck.lua --games 90 --hold deal:8 --out out --resume",
                   "--hold has changed");
    assert_refused("run luck.lua --hold dael", "deal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_kind_of_luck_is_held_while_the_other_varies),
        cmocka_unit_test(the_deals_follow_their_own_seed),
        cmocka_unit_test(every_kernel_holds_the_same_luck),
        cmocka_unit_test(a_held_deal_is_said_and_cannot_change_in_a_resume),
    };

    return cmocka_run_group_tests(tests, write_game, NULL);
}
