/* In random tic-tac-toe, seat 1 wins 737/1260 of the games and 8/63 are ties: a share of 0.6484. */
#include "support/command.h"

#define RUN "run tictactoe --games 20k "
#define COMPARE "compare pig --agents random --games 600 --variant 'three:players=3' "

static const char *verdict_of(const char *arguments, int status)
{
    outcome made = shell("evenhand %s --json", arguments);

    assert_int_equal(made.status, status);
    return text_at(parse(made.out), "expectations/0/verdict");
}

TEST(an_expectation_holds_only_if_its_whole_interval_is_in_range)
{
    assert_string_equal(verdict_of(RUN "--expect win_share.seat1=0.6..0.7", 0), "holds");
    assert_string_equal(verdict_of(RUN "--expect 'Win share.seat1 = 60% .. 70%'", 0), "holds");
    assert_string_equal(verdict_of(RUN "--expect win_share.seat1=..0.55", 3), "above");
    assert_string_equal(verdict_of(RUN "--expect turns=9..", 3), "below");
    assert_string_equal(verdict_of(RUN "--expect win_share.seat1=0.646..0.651", 3), "undecided");
    assert_string_equal(verdict_of(RUN "--expect unfinished=0..1%", 0), "holds");
    assert_string_equal(verdict_of(RUN "--expect turns=5..9 --expect tie=..1%", 3), "holds");
    assert_string_equal(verdict_of("run tictactoe --games 1 --expect turns=0..99", 3), "undecided");
}

TEST(a_miss_says_whether_it_lay_outside_or_was_too_wide)
{
    outcome outside = shell("evenhand " RUN "--expect win_share.seat1=0.45..0.55");
    outcome wide = shell("evenhand " RUN "--expect win_share.seat1=0.646..0.651 --json");

    assert_int_equal(outside.status, 3);
    assert_contains(outside.out, "win_share.seat1 should be 45 to 55%");
    assert_fits_terminal(outside.out);
    assert_contains(outside.err, "lies outside that range, above it");
    assert_contains(wide.err, "too wide to tell");
}

TEST(an_expectation_covers_every_cell_with_the_figure_unless_it_names_one)
{
    json_t *all = result_of(COMPARE "--expect turns=1..");
    json_t *one = result_of(COMPARE "--expect three:turns=1..");
    json_t *third = result_of(COMPARE "--expect win_share.seat3=0.1..");
    json_t *swept = result_of("compare pig --agents random --games 300 --sweep players=2,3 "
                              "--expect players=3:turns=1..");

    assert_int_equal(json_array_size(at(all, "expectations")), 2);
    assert_int_equal(json_array_size(at(one, "expectations")), 1);
    assert_true(json_equal(at(one, "expectations/0/estimate"), at(one, "cells/1/figures/turns")));
    assert_true(json_is_null(at(one, "expectations/0/high")));
    assert_string_equal(text_at(third, "expectations/0/cell"), "three");
    assert_string_equal(text_at(swept, "expectations/0/cell"), "players=3");
}

TEST(when_nobody_wins_no_share_is_shown_to_be_fair)
{
    assert_string_equal(
        verdict_of("run battlefield --set max_turns=2 --games 300 --expect win_share.seat1=..0.55",
                   3),
        "withheld");
    assert_string_equal(verdict_of("tournament battlefield --set max_turns=2 --games 300 --agents "
                                   "random,random:noise=1 --expect elo.random=-99..99",
                                   3),
                        "withheld");
}

TEST(mistakes_are_refused_before_the_first_game)
{
    assert_refused("run pig --games 1T --expect truns=1..2", "did you mean \"turns\"");
    assert_refused(COMPARE "--expect thre:turns=1..2", "unknown set-up \"thre\"");
    assert_refused(COMPARE "--expect baseline:win_share.seat3=0..1", "unknown figure");
    assert_refused(RUN "--expect turns=7", "FIGURE=LOW..HIGH");
    assert_refused(RUN "--expect turns=1...9", "FIGURE=LOW..HIGH");
    assert_refused(RUN "--expect turns=..", "has no ends");
    assert_refused(RUN "--expect turns=9..5", "lower end first");
    assert_refused(RUN "--expect turns=a..5", "is not a number");
    assert_refused(RUN "--expect tie=5..20%", "at both ends");
    assert_refused(RUN "--expect win_share.seat1=..55", "write 0.55 or 55%");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_expectation_holds_only_if_its_whole_interval_is_in_range),
        cmocka_unit_test(a_miss_says_whether_it_lay_outside_or_was_too_wide),
        cmocka_unit_test(an_expectation_covers_every_cell_with_the_figure_unless_it_names_one),
        cmocka_unit_test(when_nobody_wins_no_share_is_shown_to_be_fair),
        cmocka_unit_test(mistakes_are_refused_before_the_first_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
