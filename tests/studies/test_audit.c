/* The audit on a small race into which each rule plants one fault. */
#include "core/words.h"
#include "studies/table.h"
#include "support/command.h"
#include "support/faulty_race.h"

#include <string.h>

static const eh_game_package package = {.game = &faulty_race};

typedef struct {
    atomic_bool stop;
    uint64_t after;
} fuse;

static void burn(void *listener, uint64_t played, uint64_t planned)
{
    fuse *own = listener;

    (void)planned;
    if (played >= own->after)
        own->stop = true;
}

#define NAMED "agents=random,greedy:samples=1"

/* `keys` is like "set=idle=7 players=2". It is stopped once it has played that many games. */
static json_t *audit_until(const char *keys, uint64_t games)
{
    eh_plan *plan = eh_plan_start("audit");
    eh_strings pairs =
        eh_split(test_pool, eh_format(test_pool, "game=pig effort=quick %s", keys), ' ');
    eh_error error = {0};
    fuse stopper = {games == 0, games};

    EH_EACH (pair, pairs) {
        const char *key = NULL;
        const char *value = NULL;

        assert_true(eh_split_pair(test_pool, *pair, &key, &value));
        assert_true(eh_plan_set(plan, key, value, &error));
    }

    eh_study study = {.kind = eh_study_named("audit"),
                      .plan = plan,
                      .pool = &plan->pool,
                      .runner = {.threads = plan->threads,
                                 .ceiling = plan->ceiling,
                                 .stop = &stopper.stop,
                                 .progress = burn,
                                 .listener = &stopper}};

    assert_true(eh_plan_recipe(plan, "random", &study.recipe, &error));
    study.recipe.package = &package;
    if (!study.kind->prepare(&study, &error) || !eh_study_finish(&study, &error))
        fail_msg("%s", error.message);

    eh_text text = {0};

    eh_result_print(&text, study.result);
    eh_study_close(&study);
    eh_plan_free(plan);
    return parse(eh_keep(test_pool, &text));
}

static json_t *audit(const char *keys)
{
    return audit_until(eh_format(test_pool, NAMED " %s", keys), UINT64_MAX);
}

/* The worst finding of that check, or NULL. */
static const json_t *finding(const json_t *result, const char *check)
{
    const json_t *findings = at(result, "findings");

    for (size_t i = 0; i < json_array_size(findings); i++)
        if (text_is(json_array_get(findings, i), "check", check))
            return json_array_get(findings, i);
    return NULL;
}

static const json_t *row_on(const json_t *result, const char *topic)
{
    const json_t *rows = at(result, "scorecard");

    for (size_t i = 0; i < json_array_size(rows); i++)
        if (text_is(json_array_get(rows, i), "topic", topic))
            return json_array_get(rows, i);
    return NULL;
}

#define assert_grade(result, topic, grade)                                                         \
    assert_string_equal(text_in(row_on(result, topic), "grade"), grade)

#define assert_severity(result, check, severity)                                                   \
    assert_string_equal(text_in(finding(result, check), "severity"), severity)

TEST(a_fair_game_raises_nothing_at_any_player_count)
{
    json_t *result = audit("seed=1");

    assert_string_equal(text_at(result, "findings/0/severity"), "info");
    assert_grade(result, "seats", "good");
    assert_grade(result, "strategy", "good");
    assert_null(finding(result, "unfinished"));
    assert_null(finding(result, "sat-out"));
    assert_int_equal(json_array_size(at(result, "unchecked")), 0);
}

TEST(few_games_of_a_fair_game_raise_no_seat_finding_either)
{
    for (int seed = 1; seed <= SAMPLE_OF(8); seed++)
        assert_severity(audit(eh_format(test_pool, "set=slow=30000 seed=%d", seed)), "fairness",
                        "info");
}

/* The gap between two seats has a standard deviation of sqrt(16 * 833.25) = 115.5 among greedy
 * players, so 30 points give seat 1 a share of 0.6025. */
TEST(a_head_start_is_found_with_its_size)
{
    const json_t *seats = finding(audit("players=2 set=head_start=30"), "fairness");

    assert_string_equal(text_at(seats, "severity"), "high");
    assert_string_equal(text_at(seats, "figure"), "win_share.seat1");
    assert_near(number_at(seats, "effect/mean"), 0.1025, 4 * number_at(seats, "effect/se"));
    assert_contains(text_at(seats, "headline"), "Seat 1 wins too often: ");
    assert_contains(text_at(seats, "text"), "No other opening is shown to help");
    assert_true(json_is_false(at(seats, "depends_on_agents")));
}

TEST(a_head_start_that_only_counts_among_the_skilled_depends_on_who_plays)
{
    const json_t *seats = finding(audit("players=2 set=head_start=90,skill=1000"), "fairness");

    assert_true(json_is_true(at(seats, "depends_on_agents")));
    assert_contains(text_at(seats, "text"), "depends on who plays");
}

/* The gambit gives up 40 points at once for 70 at the end, which makes up for the head start. */
TEST(a_seat_is_not_blamed_for_the_poor_opening_of_the_other)
{
    json_t *result = audit("players=2 set=head_start=30,gambit=70");

    assert_severity(result, "fairness", "info");
    assert_contains(text_at(finding(result, "fairness"), "text"),
                    "The opening matters: with \"right\"");
    assert_contains(text_at(result, "trust/text"), "In seat 2 they open badly");
    assert_grade(result, "seats", "not judged");
}

TEST(a_choice_that_is_all_it_takes_and_one_that_is_never_worth_making_are_named)
{
    json_t *result = audit("players=2 set=one_way=true,slow=500");

    assert_severity(result, "one-strategy", "medium");
    assert_contains(text_at(finding(result, "one-strategy"), "headline"), "\"right\"");
    result = audit("players=2 set=trap=true,slow=500");
    assert_severity(result, "one-strategy", "info");
    assert_severity(result, "never-worth", "low");
    assert_contains(text_at(finding(result, "never-worth"), "headline"), "\"rest\"");
}

TEST(random_players_may_show_a_fault_but_clear_no_topic)
{
    json_t *result = audit("agents=random players=2 set=head_start=60");

    assert_string_equal(text_at(result, "trust/level"), "low");
    assert_grade(result, "seats", "fix");
    for (size_t i = 1; i < json_array_size(at(result, "scorecard")); i++)
        assert_false(text_is(json_array_get(at(result, "scorecard"), i), "grade", "good"));
    assert_grade(result, "skill", "not judged");
}

TEST(the_main_agent_is_the_one_that_wins_whatever_the_order_of_names)
{
    json_t *result = audit("players=2 agents=random,greedy:samples=1,greedy:samples=1:noise=0.5");

    assert_string_equal(text_at(result, "trust/agent"), "greedy:samples=1");
    assert_string_equal(text_at(result, "cells/0/name"), "agents=greedy:samples=1,players=2");
}

/* No look-ahead sees as far as the gambit's reward. */
TEST(the_learner_joins_the_ladder_and_judges_if_it_is_the_strongest)
{
    json_t *result = audit_until("players=2 set=gambit=400,slow=8000", UINT64_MAX);

    assert_true(json_is_true(at(result, "trust/trained")));
    assert_contains(text_at(finding(result, "fairness"), "headline"), "Seat 2 wins too often");
    assert_true(number_at(result, "model_seconds") < 60);
}

/* A lone visitor gets more at the lake, so a learner's seats share the places out unequally. Where
 * the script numbers the players itself, they cannot borrow each other's play. */
TEST(the_habits_of_a_learners_seats_are_no_fault_of_a_game_that_treats_them_alike)
{
#ifdef EH_SANITIZED
    skip();
#endif
    for (int numbered = 0; numbered < 2; numbered++) {
        save("places.lua",
             eh_format(test_pool,
                       "game { players = 3 }\n"
                       "local worth = { lake = 9, wood = 7, hill = 5 }\n"
                       "function play()\n"
                       "  turn() %s\n"
                       "  local picks = choose_all(players, { 'lake', 'wood', 'hill' })\n"
                       "  for _, player in ipairs(players) do\n"
                       "    local alone = picks[player] ~= picks[player.next] and\n"
                       "      picks[player] ~= picks[player.next.next]\n"
                       "    player.score = roll(20) + (alone and worth[picks[player]] or 0)\n"
                       "  end\n"
                       "end\n",
                       numbered ? "for seat, player in ipairs(players) do player.place = seat end"
                                : ""));

        json_t *result =
            result_of("audit places.lua --effort quick --agents random,learner:games=1000");

        assert_severity(result, "fairness", "info");
        assert_contains(text_at(finding(result, "fairness"), "text"),
                        numbered ? "can make such an edge by itself" : "left to their own habits");
        assert_grade(result, "seats", numbered ? "not judged" : "good");
    }
}

TEST(choices_that_change_nothing_leave_the_game_to_luck)
{
    assert_severity(audit("players=2 set=skill=0"), "luck", "high");
}

TEST(a_casual_player_wins_what_its_slips_allow)
{
    json_t *result = audit("players=2 set=skill=1000");

    /* With no slip in 8 turns (0.9^8) it wins half of the games, and otherwise none. */
    assert_near(number_at(finding(result, "casual"), "effect/mean"), 0.2152, 0.02);
}

TEST(turns_without_a_choice_and_turns_sat_out_are_counted)
{
    json_t *result = audit("players=3 set=idle=7,last_waits=true");

    assert_severity(result, "idle-turns", "high");
    assert_near(number_at(finding(result, "idle-turns"), "effect/mean"), 7.0 / 8, 1e-9);
    assert_severity(result, "sat-out", "medium");
    assert_near(number_at(finding(result, "sat-out"), "effect/mean"), 7.0 / 16, 1e-9);
}

TEST(a_first_round_that_decides_the_game_makes_a_runaway_leader)
{
    json_t *result = audit("players=2 set=jackpot=1000");

    assert_severity(result, "runaway", "high");
    assert_severity(result, "comeback", "high");
}

TEST(unfinished_games_are_a_finding_and_silence_those_on_winners)
{
    json_t *result = audit("players=2 set=stall=20,head_start=500");

    assert_severity(result, "unfinished", "high");
    assert_null(finding(result, "fairness"));
    assert_null(finding(result, "luck"));
    assert_contains(text_at(result, "unchecked/0"), "unfinished");
}

TEST(players_on_one_side_are_judged_by_how_often_they_beat_the_game)
{
    static const char *const games[] = {"players=1", "players=2 set=together=true"};

    for (int i = 0; i < EH_COUNT(games); i++) {
        json_t *result = audit(games[i]);

        assert_null(finding(result, "fairness"));
        assert_null(finding(result, "runaway"));
        assert_severity(result, "luck", "info");
        assert_contains(text_at(finding(result, "luck"), "text"), "The game is beaten in");
    }
    assert_severity(audit("players=1 set=skill=0"), "luck", "high");
}

TEST(a_player_count_that_the_rules_refuse_is_named)
{
    assert_contains(text_at(audit("set=most_players=2,slow=30000"), "unchecked/0"),
                    "a player count of 3 (too crowded)");
}

TEST(a_slow_game_keeps_to_its_cap_and_leaves_out_the_slow_agents)
{
    json_t *result =
        audit("effort=normal set=slow=50000 agents=random,greedy,blocker,mcts:sims=300");
    const json_t *groups = at(result, "tallies");
    double seconds = 0;

    for (size_t i = 0; i < json_array_size(groups); i++) {
        const json_t *figures = at(json_array_get(groups, i), "cells/0/figures");

        if (json_object_get(figures, "work"))
            seconds += strtod(text_at(figures, "work/2"), NULL) * 50000 * 30e-9;
    }
    assert_in_range((int)number_at(result, "model_seconds"), (int)seconds, 600);
    assert_true(seconds > 60);
    assert_contains(text_at(result, "unchecked/0"), "Too slow to play at this effort");
    assert_contains(text_at(result, "unchecked/0"), "mcts:sims=300");
}

TEST(the_first_screen_names_the_player_counts_that_there_was_no_time_for)
{
    assert_contains(text_at(audit("set=slow=150000"), "trust/text"),
                    "Nothing was judged at a table of");
    assert_null(strstr(text_at(audit("set=slow=150000 players=2"), "trust/text"), "Nothing was"));
}

TEST(a_game_too_slow_for_any_table_is_not_judged)
{
    json_t *result = audit("set=slow=1000000 players=3");

    assert_grade(result, "seats", "not judged");
    assert_int_equal(json_array_size(at(result, "findings")), 0);
}

TEST(it_is_the_same_on_any_number_of_threads)
{
    assert_same_result(audit("set=head_start=30 threads=1"), audit("set=head_start=30 threads=3"));
}

TEST(stopped_at_any_point_it_judges_only_what_it_has)
{
    static const uint64_t stops[] = {0, 1, 300, 1000, 5000};

    for (int i = 0; i < EH_COUNT(stops); i++) {
        json_t *result = audit_until(NAMED " players=2 threads=1 set=head_start=300", stops[i]);

        assert_true(json_is_false(at(result, "complete")));
        assert_severity(result, "fairness", stops[i] < 300 ? "" : "high");
        assert_grade(result, "strategy", "not judged");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fair_game_raises_nothing_at_any_player_count),
        cmocka_unit_test(few_games_of_a_fair_game_raise_no_seat_finding_either),
        cmocka_unit_test(a_head_start_is_found_with_its_size),
        cmocka_unit_test(a_head_start_that_only_counts_among_the_skilled_depends_on_who_plays),
        cmocka_unit_test(a_seat_is_not_blamed_for_the_poor_opening_of_the_other),
        cmocka_unit_test(
            a_choice_that_is_all_it_takes_and_one_that_is_never_worth_making_are_named),
        cmocka_unit_test(random_players_may_show_a_fault_but_clear_no_topic),
        cmocka_unit_test(the_main_agent_is_the_one_that_wins_whatever_the_order_of_names),
        cmocka_unit_test(the_learner_joins_the_ladder_and_judges_if_it_is_the_strongest),
        cmocka_unit_test(
            the_habits_of_a_learners_seats_are_no_fault_of_a_game_that_treats_them_alike),
        cmocka_unit_test(choices_that_change_nothing_leave_the_game_to_luck),
        cmocka_unit_test(a_casual_player_wins_what_its_slips_allow),
        cmocka_unit_test(turns_without_a_choice_and_turns_sat_out_are_counted),
        cmocka_unit_test(a_first_round_that_decides_the_game_makes_a_runaway_leader),
        cmocka_unit_test(unfinished_games_are_a_finding_and_silence_those_on_winners),
        cmocka_unit_test(players_on_one_side_are_judged_by_how_often_they_beat_the_game),
        cmocka_unit_test(a_player_count_that_the_rules_refuse_is_named),
        cmocka_unit_test(a_slow_game_keeps_to_its_cap_and_leaves_out_the_slow_agents),
        cmocka_unit_test(the_first_screen_names_the_player_counts_that_there_was_no_time_for),
        cmocka_unit_test(a_game_too_slow_for_any_table_is_not_judged),
        cmocka_unit_test(it_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(stopped_at_any_point_it_judges_only_what_it_has),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
