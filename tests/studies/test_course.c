#include "core/words.h"
#include "engine/waiting.h"
#include "support/command.h"

#include <string.h>

#define UNDRAWN "PATH=$(dirname \"$(command -v evenhand)\") evenhand "

static int save_games(void **state)
{
    (void)state;
    /* The winner is drawn at the start, and shows from the rule's turn on. Nobody chooses. Half of
     * the games take 10 turns and half 20, and the long ones have no coins. */
    save("plain.lua", "game { players = 2, rules = { shows = 4, way = { 1, min = -1 } } }\n"
                      "function play()\n"
                      "  local winner, long = pick(players), roll(2) == 1\n"
                      "  for _, p in ipairs(players) do p.coins, p.age, p.huge = 0, 30, 1e300 end\n"
                      "  for n = 1, long and 20 or 10 do\n"
                      "    turn()\n"
                      "    if n >= rules.shows then winner.laps = (winner.laps or 0) + rules.way\n"
                      "      winner.next.laps = 0 end\n"
                      "    if not long then winner.coins = winner.coins + 1 end\n"
                      "  end\n"
                      "  win(winner)\n"
                      "end\n");
    save("many.lua", "game { players = 3 }\n"
                     "function play()\n"
                     "  for n = 1, roll(200) do\n"
                     "    local p = pick(players)\n"
                     "    p.score = p.score + choose(p, 3)\n"
                     "    p['f' .. roll(60)] = n / 8\n"
                     "  end\n"
                     "end\n");
    return 0;
}

static json_t *course_of(const char *flags)
{
    return at(result_of("run %s", flags), "cells/0/course");
}

TEST(any_number_of_a_player_is_followed_even_through_turns_without_a_choice)
{
    json_t *course = course_of("plain.lua --games 200");

    assert_int_equal(json_object_size(at(course, "fields")), 2);
    assert_near(number_at(course, "fields/laps/winners/3/n"), 0, 0);
    assert_near(number_at(course, "fields/laps/winners/7/mean"), 4, 0);
    assert_near(number_at(course, "fields/laps/losers/7/mean"), 0, 0);
}

TEST(a_late_turn_does_not_speak_for_the_long_games_alone)
{
    json_t *course = course_of("plain.lua --games 200");
    double over = number_at(course, "over/15");

    assert_true(over > 0.3 && over < 0.7);
    assert_near(number_at(course, "fields/coins/winners/15/n"), 200, 0);
    assert_near(number_at(course, "fields/coins/winners/15/mean"), 10 * over, 1e-9);
}

TEST(a_game_is_decided_once_the_lead_tells_the_winner)
{
    json_t *low = course_of("plain.lua --games 200 --set shows=7,way=-1");

    assert_near(number_at(course_of("plain.lua --games 200"), "lead/decided"), 4, 0);
    assert_string_equal(text_at(low, "lead/field"), "laps");
    assert_true(json_is_true(at(low, "lead/lowest")));
    assert_near(number_at(low, "lead/decided"), 7, 0);
    assert_contains(output_of("run plain.lua --games 200"), "usually decided by turn 4");
    assert_null(json_object_get(course_of("plain.lua --games 200 --set way=0"), "lead"));
}

/* The winner has a stroke fewer after each round, but seat 1 is far worse off until seat 2 has
 * moved. */
TEST(an_audit_knows_that_the_lowest_score_can_lead_and_that_rounds_count_whole)
{
    save("low.lua", "game { players = 2 }\n"
                    "function play()\n"
                    "  local winner = pick(players)\n"
                    "  for n = 0, 11 do\n"
                    "    local p = players[n % 2 + 1]\n"
                    "    turn() choose(p, 2)\n"
                    "    p.score = p.score + (p == winner and 20 or 21)\n"
                    "  end\n"
                    "  win(winner)\n"
                    "end\n");

    json_t *result = result_of("audit low.lua --effort quick --agents random");
    json_t *finding = NULL;
    size_t i = 0;
    int found = 0;

    assert_near(number_at(result, "cells/0/course/lead/decided"), 2, 0);
    json_array_foreach (at(result, "findings"), i, finding) {
        assert_false(text_is(finding, "check", "runaway") || text_is(finding, "check", "comeback"));
        found += text_is(finding, "check", "decided") && text_is(finding, "severity", "low");
    }
    assert_int_equal(found, 1);
}

TEST(the_course_of_a_built_in_game_ends_at_its_scores)
{
    json_t *cell = first_cell(result_of("run pig --games 500"));
    json_t *score = at(cell, "course/fields/score");
    size_t end = json_array_size(at(cell, "course/turns"));

    assert_near(number_in(json_array_get(at(score, "winners"), end), "mean") +
                    number_in(json_array_get(at(score, "losers"), end), "mean"),
                figure_in(cell, "score.seat1").mean + figure_in(cell, "score.seat2").mean, 1e-9);
    assert_true(
        json_equal(at(cell, "course"), course_of("pig --games 500 --expect flow.choices=0..")));
}

TEST(threads_parts_and_resuming_give_the_same_course)
{
    static const char *const runs[] = {"run many.lua --games 45",
                                       "run pig --set goal=20 --games 2000"};

    for (int i = 0; i < EH_COUNT(runs); i++) {
        json_t *whole = result_of("%s --threads 1", runs[i]);

        assert_same_result(whole, result_of("%s --threads 3", runs[i]));
        save("1.json", output_of("%s --shard 1/2 --json", runs[i]));
        save("2.json", output_of("%s --shard 2/2 --json", runs[i]));
        assert_same_result(whole, result_of("merge 2.json 1.json"));
        assert_int_equal(shell(UNDRAWN "%s --games 20 --out kept%d", runs[i], i).status, 0);
        assert_same_result(whole,
                           parse(shell(UNDRAWN "%s --out kept%d --resume --json", runs[i], i).out));
    }
}

TEST(a_report_leaves_out_the_figures_that_mean_nothing_in_its_game)
{
    const char *teams = output_of("run " SOURCE_DIR "/examples/tug.lua --games 20");

    assert_contains(teams, "Every game took 4.");
    assert_null(strstr(teams, "longest"));
    assert_null(strstr(teams, "lopsided"));
    assert_null(
        strstr(output_of("run " SOURCE_DIR "/examples/kuhn.lua --games 20"), "Uses a game"));

    const char *row = strstr(output_of("run battlefield --games 20"), "\nteleport");

    assert_int_equal(strchr(row + 1, '\n')[-1], '-');
}

/* A word for each turn, with a letter for each seat that decides in it, or '-' for none. */
static int64_t sat_out(int players, const char *turns)
{
    eh_strings words = eh_split(test_pool, turns, ' ');
    eh_waiting waiting = {0};

    EH_EACH (word, words) {
        unsigned deciders = 0;

        for (const char *seat = *word; *seat && *seat != '-'; seat++)
            deciders |= 1U << (*seat - 'a');
        eh_waiting_count(&waiting, players, deciders);
    }
    return waiting.sat_out;
}

TEST(a_reaction_or_a_new_order_is_no_turn_sat_out)
{
    assert_int_equal(sat_out(2, "ab b a ab a b ba b a"), 0);
    assert_int_equal(sat_out(3, "ab b c abc b c a"), 0);
    assert_int_equal(sat_out(3, "a b c b c a c a b c b a a"), 0);
    assert_int_equal(sat_out(3, "a - c - - c a"), 0);
    assert_int_equal(sat_out(3, "a b c a b a b a a"), 4);
    assert_near(figure_in(first_cell(result_of("run battlefield --agents greedy --games 12 "
                                               "--expect flow.choices=0..")),
                          "flow.sat_out")
                    .mean,
                0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_a_player_is_followed_even_through_turns_without_a_choice),
        cmocka_unit_test(a_late_turn_does_not_speak_for_the_long_games_alone),
        cmocka_unit_test(a_game_is_decided_once_the_lead_tells_the_winner),
        cmocka_unit_test(an_audit_knows_that_the_lowest_score_can_lead_and_that_rounds_count_whole),
        cmocka_unit_test(the_course_of_a_built_in_game_ends_at_its_scores),
        cmocka_unit_test(threads_parts_and_resuming_give_the_same_course),
        cmocka_unit_test(a_report_leaves_out_the_figures_that_mean_nothing_in_its_game),
        cmocka_unit_test(a_reaction_or_a_new_order_is_no_turn_sat_out),
    };

    return cmocka_run_group_tests(tests, save_games, NULL);
}
