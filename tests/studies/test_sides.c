/* Sides that win by name. One spy plays two of the crew, and wins `odds` games in ten. */
#include "engine/cell.h"
#include "support/command.h"

#include <string.h>

static void save_game(const char *sides, const char *ending)
{
    save("game.lua", eh_format(test_pool,
                               "game {players = 3, secrets = true, agent = 'random', rules = {odds "
                               "= {2, min = 0, max = 10}}, %s}\n"
                               "function play()\n"
                               "  for seat, side in ipairs(secret.shuffle {'spy', 'crew', 'crew'}) "
                               "do players[seat].side = side end\n"
                               "  turn() choose(players[1], 2)\n"
                               "  local side = roll(10) <= rules.odds and 'spy' or 'crew'\n"
                               "  %s\n"
                               "end\n",
                               sides, ending));
}

#define SIDES "sides = {'crew', 'spy'}"

TEST(a_side_has_its_own_figure_and_its_win_is_no_tie)
{
    save_game(SIDES, "win(side)");

    json_t *cell = first_cell(
        result_of("run game.lua --games 4k --records games.csv --expect won.spy=0.1..0.3"));
    double spy = figure_in(cell, "won.spy").mean;

    assert_near(spy, 0.2, 0.03);
    assert_near(figure_in(cell, "won.crew").mean, 1 - spy, 1e-9);
    assert_near(figure_in(cell, "tie").mean, 0, 0);
    assert_near(number_at(cell, "fairness/fair_share"), (2 - spy) / 3, 1e-9);
    assert_contains(load("games.csv"), "won.crew,won.spy");
    assert_contains(output_of("run game.lua --games 1k"), "The side crew wins");
    assert_contains(output_of("replay game.lua --set odds=10"), "the side spy wins: seat");
}

TEST(a_comparison_credits_the_side_and_not_the_seats)
{
    save_game(SIDES, "win(side)");

    const char *report = output_of("compare game.lua --variant even:odds=5 --games 4k");

    assert_contains(report, "the side crew");
    assert_null(strstr(report, "seat 1 wins"));
}

TEST(a_side_is_a_goal_of_tuning)
{
    save_game(SIDES, "win(side)");
    assert_contains(output_of("tune game.lua --vary odds=3..7 --goal won.spy=0.45..0.55"),
                    "odds=5");
}

static json_t *finding_of(const json_t *audit, const char *check)
{
    json_t *findings = at(audit, "findings");

    for (size_t i = 0; i < json_array_size(findings); i++)
        if (text_is(json_array_get(findings, i), "check", check))
            return json_array_get(findings, i);
    return NULL;
}

TEST(the_audit_finds_the_favoured_side)
{
    save_game(SIDES, "win(side)");

    json_t *audit = result_of("audit game.lua --effort quick --agents random");

    assert_contains(text_at(finding_of(audit, "sides"), "text"), "the side crew wins");
    assert_string_equal(text_at(finding_of(audit, "sides"), "severity"), "medium");
    assert_null(finding_of(audit, "ties"));
}

TEST(a_game_that_one_side_always_wins_is_not_put_down_to_luck)
{
    save_game(SIDES, "win('crew')");

    json_t *audit = result_of("audit game.lua --effort quick --agents random,random:noise=0.5");

    assert_string_equal(text_at(finding_of(audit, "sides"), "severity"), "medium");
    assert_string_equal(text_at(finding_of(audit, "luck"), "severity"), "info");
}

TEST(winners_who_always_share_are_told_to_name_their_side)
{
    save_game("", "local one = pick(players) win(one, one.next)");

    json_t *audit = result_of("audit game.lua --effort quick --agents random");

    assert_null(finding_of(audit, "ties"));
    assert_string_equal(text_at(finding_of(audit, "shared_wins"), "severity"), "info");
    assert_contains(output_of("check game.lua --games 30 --json"), "shared_wins");
    save_game("", "tie()");
    assert_null(strstr(output_of("check game.lua --games 30 --json"), "shared_wins"));
}

static void assert_fails(const char *sides, const char *ending, const char *message)
{
    save_game(sides, ending);
    assert_contains(shell("evenhand run game.lua --games 1").err, message);
}

TEST(a_game_with_sides_is_won_by_one_that_it_declares)
{
    assert_fails(SIDES, "win('crow')", "game.lua:6: unknown side \"crow\"; did you mean \"crew\"?");
    assert_fails(SIDES, "win(players[1])", "is won by name");
    assert_fails(SIDES, "players[2].side = nil win(side)", "player 2 has no side");
    assert_fails("", "win(side)", "declare it in game{sides");
    assert_fails("sides = {'crew'}", "", "two or more");
}

TEST(a_game_in_c_must_name_the_side_that_wins)
{
    eh_cell cell = {.game = &(eh_game){.side_count = 2}, .players = 3};
    eh_outcome ending = {0};

    eh_outcome_share(&ending, 3, 1);
    assert_contains(eh_side_fault(&cell, &ending), "eh_outcome_side");
    eh_outcome_side(&ending, 3, 1, 6);
    assert_null(eh_side_fault(&cell, &ending));
    assert_int_equal(ending.share[0] + ending.share[1] + ending.share[2], 2 * EH_WIN);
    eh_outcome_side(&ending, 3, 2, 6);
    assert_contains(eh_side_fault(&cell, &ending), "does not declare");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_side_has_its_own_figure_and_its_win_is_no_tie),
        cmocka_unit_test(a_comparison_credits_the_side_and_not_the_seats),
        cmocka_unit_test(a_side_is_a_goal_of_tuning),
        cmocka_unit_test(the_audit_finds_the_favoured_side),
        cmocka_unit_test(a_game_that_one_side_always_wins_is_not_put_down_to_luck),
        cmocka_unit_test(winners_who_always_share_are_told_to_name_their_side),
        cmocka_unit_test(a_game_with_sides_is_won_by_one_that_it_declares),
        cmocka_unit_test(a_game_in_c_must_name_the_side_that_wins),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
