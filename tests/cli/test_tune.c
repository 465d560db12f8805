#include "report/report.h"
#include "studies/table.h"
#include "support/command.h"

#include <math.h>
#include <string.h>

#define DOGS "tune dogs --agents random --recheck none "
/* Seat 2 starts 7 points ahead, and in the game without that seat 1 wins 51%. */
#define PLANTED DOGS "--set bonus.seat2=7 --vary bonus.seat1=-20..20 --goal win_share.seat1=0.51 "
#define BILLION                                                                                    \
    DOGS "--vary card.black_number.points=-9..10 --vary card.red_number.points=-9..10 "            \
         "--vary card.black_face.points=-9..10 --vary card.red_face.points=-9..10 "                \
         "--vary card.black_ace.points=-9..10 --vary card.red_ace.points=-9..10 "                  \
         "--vary card.joker.points=-9..10 "

enum { SEEDS = 30, GAMES = 3000 };

static double distance_in_grid(int bonus, int seed)
{
    json_t *run = result_of("run dogs --set bonus.seat2=7,bonus.seat1=%d --games %d --seed %d",
                            bonus, GAMES, seed);

    return fabs(number_at(run, "cells/0/figures/win_share.seat1/mean") - 0.51);
}

TEST(a_planted_optimum_takes_under_a_fifth_of_the_grid_and_its_figures_hold)
{

    double truth = number_at(result_of("run dogs --games 200k --seed 999"),
                             "cells/0/figures/win_share.seat1/mean");
    int covered = 0;

    for (int seed = 1; seed <= SEEDS; seed++) {
        json_t *result = result_of(PLANTED "--games %d --seed %d --threads 1", GAMES, seed);
        int bonus = (int)json_integer_value(at(result, "best/settings/bonus.seat1"));

        assert_true(5 * number_at(result, "search/spent") <= 41 * GAMES);
        assert_near(number_at(result, "search/spent"), number_at(result, "timing/games"), 0);
        /* Luck may favour a neighbour, but then the full grid on these games would be misled too.
         */
        if (bonus != 7) {
            assert_true(distance_in_grid(bonus, seed) < distance_in_grid(7, seed));
            continue;
        }
        covered += number_at(result, "best/figures/win_share.seat1/low") <= truth &&
                   truth <= number_at(result, "best/figures/win_share.seat1/high");
    }
    assert_in_range(covered, 25, SEEDS); /* about 28 are expected */
}

TEST(the_winner_is_measured_on_games_that_did_not_pick_it)
{
    json_t *result = result_of(PLANTED "--games 2k");
    const char *run = "run dogs --set bonus.seat2=7 --games 2k";
    const char *flags = text_at(result, "best/flags");

    assert_string_equal(flags, "--set bonus.seat1=7");
    assert_true(json_equal(at(result, "best/figures"), at(result_of("%s %s --seed %s", run, flags,
                                                                    text_at(result, "best/seed")),
                                                          "cells/0/figures")));
    assert_false(json_equal(at(result, "best/figures"),
                            at(result_of("%s %s", run, flags), "cells/0/figures")));
}

TEST(among_equals_the_smallest_change_wins)
{
    /* With a tie-break there are no ties, whatever else is set. */
    json_t *result = result_of(DOGS "--vary bonus.seat1=-3..3 --vary guard=true,false --vary "
                                    "tiebreak=shared,later --goal tie=..1%% --games 1200");
    json_t *already = result_of(DOGS "--vary width=4..6 --goal turns=1..500 --games 240");

    assert_string_equal(text_at(result, "best/flags"), "--set tiebreak=later");
    assert_true(json_is_false(at(result, "best/settings/guard")));
    assert_string_equal(text_at(result, "best/standing"), "met");
    assert_string_equal(text_at(already, "best/flags"), "");
    assert_contains(output_of(DOGS "--vary width=4..6 --goal turns=1..500 --games 240"),
                    "the game as it stands meets the goal");
    /* Bonuses of 10 to 14 all do. */
    assert_string_equal(
        text_at(
            result_of(DOGS "--vary bonus.seat1=0..20 --goal score.seat1=31.7..36.7 --games 2400"),
            "best/flags"),
        "--set bonus.seat1=10");
}

TEST(a_billion_candidates_are_searched_within_the_budget_on_any_threads)
{
    const char *goal = "--goal score.seat1=54..58 --budget 100k";
    json_t *result = result_of(BILLION "%s --threads 1", goal);

    assert_near(number_at(result, "search/size"), 1.28e9, 0);
    assert_true(number_at(result, "timing/games") <= 100000);
    assert_string_equal(text_at(result, "best/standing"), "met");
    assert_same_result(result, result_of(BILLION "%s --threads 3", goal));
}

TEST(it_says_when_nothing_meets_the_goals)
{
    const char *text = output_of(DOGS "--vary width=4..6 --goal turns=..5 --goal fair --games 240");

    assert_contains(text, "Nothing was found that meets the goals with random players");
    assert_null(strstr(text, "adopt"));
    assert_null(strstr(text, "ran out"));
    assert_fits_terminal(text);
}

/* Seat 1 wins 58%, and each step of the head start takes 2.7 from that. */
TEST(a_search_that_was_short_of_games_asks_for_more_and_not_for_other_values)
{
    int short_of_games = 0;

    save("start.lua", "game { rules = { start = 0 } }\nfunction play()\n"
                      "  win(players[roll(1000) <= 580 - 27 * rules.start and 1 or 2])\nend\n");
    for (int seed = 1; seed <= 30; seed++) {
        const char *text = output_of("tune start.lua --agents random --vary start=0..4 --goal fair "
                                     "--margin fair=0.02 --budget 3k --recheck none --seed %d",
                                     seed);

        assert_null(strstr(text, "other values"));
        short_of_games += strstr(text, "The budget ran out") && strstr(text, "--budget 15k");
    }
    assert_true(short_of_games > 0);
}

TEST(invalid_and_endless_candidates_are_rejected_and_counted)
{
    const char *game = "tune battlefield --agents greedy --recheck none --games 120 ";
    json_t *result =
        result_of("%s --vary size=4..5 --vary max_turns=3,1000 --goal turns=..4", game);

    assert_int_equal(number_at(result, "search/rejected/invalid"), 2);
    assert_int_equal(number_at(result, "search/rejected/unfinished"), 1);
    assert_int_equal(number_at(result, "best/settings/max_turns"), 1000);
    assert_true(json_is_null(at(result_of("%s --vary max_turns=2,3 --goal fair", game), "best")));
    assert_int_equal(
        number_at(
            result_of(DOGS
                      "--players 3 --vary players=2..4 --goal win_share.seat3=25%% --games 240"),
            "search/rejected/unmeasured"),
        1);
}

/* Seat 2 is ahead among blockers, and seat 1 among greedy players. */
TEST(it_warns_when_the_advice_reverses)
{
    const char *tune = "tune dogs --vary bonus.seat1=0,1 --goal fair --games 4k --recheck greedy";

    assert_contains(output_of("%s --out advice", tune),
                    "Warning: with greedy players, the advice reverses");
    assert_string_equal(text_at(parse(load("advice/result.json")), "rechecks/0/verdict"),
                        "reverses");
    assert_contains(load("advice/report.html"), "--set bonus.seat1=1");
    assert_non_null(load("advice/before-after.svg"));
    assert_int_equal(shell("evenhand report advice").status, 0);
    shell("sed 's/\"rechecks\"/\"lost\"/' advice/result.json >damaged.json");
    assert_refused("report damaged.json", "the result is damaged");
}

TEST(the_usual_rechecks_are_a_rung_down_and_a_rung_up)
{
    json_t *result =
        result_of("tune pig --agents greedy:noise=0.1 --vary goal=9,20 --goal turns=3 --games 40");

    assert_string_equal(text_at(result, "rechecks/0/agents/0"), "random:noise=0.1");
    assert_string_equal(text_at(result, "rechecks/1/agents/0"), "blocker:noise=0.1");
    result = result_of("tune pig --agents mcts:sims=5 --vary goal=9 --goal turns=3 --games 8");
    assert_string_equal(text_at(result, "rechecks/1/agents/0"), "mcts:sims=20");
}

TEST(the_usual_budget_of_a_game_in_lua_is_a_twentieth)
{
    save("coin.lua", "game { rules = { goal = 3 } }\nfunction play() tie() end\n");
    assert_near(
        number_at(result_of("tune coin.lua --vary goal=3,4 --goal tie=0.5.. --recheck none"),
                  "search/budget"),
        25000, 0);
}

TEST(a_short_tuning_in_lua_keeps_its_samples_and_is_not_rechecked_by_search)
{
    const char *tune = "tune race.lua --vary goal=3,4 --goal fair";

    save("race.lua", "game { rules = { goal = 3 } }\n"
                     "function play() if choose(players[1], 2) < rules.goal then tie() end end\n");
    assert_string_equal(
        text_at(result_of("%s --agents greedy:samples=1 --games 40", tune), "rechecks/1/agents/0"),
        "blocker:samples=1");

    json_t *rechecks = at(result_of("%s --agents blocker:samples=1 --games 40", tune), "rechecks");

    assert_int_equal(json_array_size(rechecks), 1);
    assert_string_equal(text_at(rechecks, "0/agents/0"), "greedy:samples=1");
    assert_string_equal(
        text_at(result_of("%s --agents blocker:samples=1 --games 6k", tune), "rechecks/1/agents/0"),
        "mcts:sims=300");
}

TEST(a_margin_widens_a_single_value_and_is_recorded_once)
{
    json_t *result = result_of(
        "tune pig --vary goal=9 --goal turns=4 --margin turns=3 --games 240 --recheck none");

    assert_near(number_at(result, "goals/0/high"), 7, 0);
    assert_string_equal(text_at(result, "command"),
                        "evenhand tune pig --vary goal=9 --goal turns=4 --margin turns=3 --games "
                        "240 --recheck none");
}

TEST(a_cards_power_can_be_tuned)
{
    json_t *result =
        result_of(DOGS "--vary card.joker.points=0,50 --goal power.joker=10%%.. --games 1200");

    assert_string_equal(text_at(result, "best/flags"), "--set card.joker.points=50");
    assert_true(number_at(result, "best/figures/power.joker/low") > 0.1);
    assert_near(number_at(result, "search/spent"), number_at(result, "timing/games"), 0);
}

TEST(an_expectation_judges_the_winner)
{
    assert_int_equal(
        shell("evenhand " PLANTED "--games 1k --expect win_share.seat1=0.4..0.6").status, 0);
    assert_int_equal(shell("evenhand " PLANTED "--games 1k --expect win_share.seat1=..0.4").status,
                     3);
}

TEST(an_experiment_file_tunes_and_is_forecast)
{
    save("tune.yaml", "study: tune\ngame: dogs\nagents: random\nrecheck: none\nbudget: 20k\n"
                      "vary: {width: 4..6, starter: [next, first]}\n"
                      "goals:\n  - fair\n  - turns: [60, 80]\n  - tie: 5%\n");
    output_of("batch tune.yaml --out tuned");
    assert_true(
        json_equal(at(parse(load("tuned/tune/result.json")), "best"),
                   at(result_of(DOGS "--budget 20k --vary width=4..6 --vary starter=next,first "
                                     "--goal fair --goal turns=60..80 --goal tie=5%%"),
                      "best")));
    assert_near(number_at(result_of("batch tune.yaml --dry-run"), "games"), 20000, 0);
}

static atomic_bool stop;
static uint64_t stop_at;

static void stop_after(void *listener, uint64_t played, uint64_t planned)
{
    (void)listener;
    (void)planned;
    if (played >= stop_at)
        atomic_store(&stop, true);
}

TEST(a_stop_at_any_point_leaves_a_result_that_says_so)
{
    static const char *const flags[][2] = {{"game", "pig"},          {"agents", "greedy"},
                                           {"vary", "goal=5..1000"}, {"goal", "turns=9"},
                                           {"budget", "20k"},        {"threads", "1"}};
    static const uint64_t points[] = {0, 1, 3000, 12000, 16000};
    double whole = number_at(
        result_of("tune pig --agents greedy --vary goal=5..1000 --goal turns=9 --budget 20k"),
        "search/spent");

    for (int i = 0; i < EH_COUNT(points); i++) {
        eh_plan *plan = eh_plan_start("tune");
        eh_error error = {0};
        eh_study study;
        eh_page page = {0};

        for (int flag = 0; flag < EH_COUNT(flags); flag++)
            assert_true(eh_plan_give(plan, eh_plan_key(plan, "", flags[flag][0], &error),
                                     flags[flag][1], "", &error));
        assert_true(eh_study_open(&study, eh_study_named(plan->command->name), plan, &error));
        stop_at = points[i];
        atomic_store(&stop, !stop_at);
        study.runner.stop = &stop;
        study.runner.progress = stop_after;

        assert_true(eh_study_finish(&study, &error));
        assert_int_equal(json_is_true(at(json_of_result(study.result), "complete")),
                         number_at(json_of_result(study.result), "search/spent") == whole);
        if (stop_at == 3000)
            assert_string_equal(text_at(json_of_result(study.result), "best/standing"),
                                "unmeasured");
        eh_report(&page, study.kind->reporter, study.result);
        eh_pool_free(&page.pool);
        eh_study_close(&study);
        eh_plan_free(plan);
    }
}

TEST(mistakes_are_refused)
{
    static const char *const cases[][2] = {
        {"tune dogs --goal fair", "there is nothing to tune"},
        {"tune dogs --vary width=4,5", "there is nothing to aim at"},
        {"tune dogs --vary width=4,5 --goal truns=5", "did you mean \"turns\"?"},
        {"tune dogs --vary width=4,5 --goal turns=60..40", "is empty"},
        {"tune dogs --vary width=4,5 --goal turns", "FIGURE=VALUE"},
        {"tune dogs --vary width=4,5 --goal tie=5", "is a share"},
        {"tune dogs --vary width=4,5 --goal fair=2", "fair takes no value"},
        {"tune dogs --vary width=4,5 --goal fair --goal fair", "two goals"},
        {"tune dogs --vary width=6..4 --goal fair", "the range is empty"},
        {"tune dogs --vary width=20..30 --goal fair", "out of range"},
        {"tune dogs --vary widht=4,5 --goal fair", "did you mean \"width\"?"},
        {"tune dogs --vary card.jokre.points=4,5 --goal fair", "did you mean \"joker\"?"},
        {"tune dogs --vary starter=next,frist --goal fair", "frist"},
        {"tune dogs --vary agents=random,greedy --goal fair", "use compare --sweep"},
        {"tune dogs --vary width=4,5 --goal fair --margin turns=1", "unknown goal"},
        {"tune dogs --vary width=4,5 --goal fair --recheck gredy", "did you mean \"greedy\"?"},
        {"tune dogs --vary width=4,5 --goal fair --games 9k --budget 9k", "is too small"},
        {"tune dogs --vary width=4,5 --goal fair --expect truns=1..", "did you mean \"turns\"?"},
        {"tune dogs --vary width=4,5 --goal fair --records r.csv", "does not take --records"},
    };

    for (int i = 0; i < EH_COUNT(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planted_optimum_takes_under_a_fifth_of_the_grid_and_its_figures_hold),
        cmocka_unit_test(the_winner_is_measured_on_games_that_did_not_pick_it),
        cmocka_unit_test(among_equals_the_smallest_change_wins),
        cmocka_unit_test(a_billion_candidates_are_searched_within_the_budget_on_any_threads),
        cmocka_unit_test(it_says_when_nothing_meets_the_goals),
        cmocka_unit_test(a_search_that_was_short_of_games_asks_for_more_and_not_for_other_values),
        cmocka_unit_test(invalid_and_endless_candidates_are_rejected_and_counted),
        cmocka_unit_test(it_warns_when_the_advice_reverses),
        cmocka_unit_test(the_usual_rechecks_are_a_rung_down_and_a_rung_up),
        cmocka_unit_test(a_short_tuning_in_lua_keeps_its_samples_and_is_not_rechecked_by_search),
        cmocka_unit_test(a_margin_widens_a_single_value_and_is_recorded_once),
        cmocka_unit_test(a_cards_power_can_be_tuned),
        cmocka_unit_test(an_expectation_judges_the_winner),
        cmocka_unit_test(an_experiment_file_tunes_and_is_forecast),
        cmocka_unit_test(a_stop_at_any_point_leaves_a_result_that_says_so),
        cmocka_unit_test(mistakes_are_refused),
        cmocka_unit_test(the_usual_budget_of_a_game_in_lua_is_a_twentieth),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
