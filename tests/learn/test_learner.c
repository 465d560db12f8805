/* The learner finds the right play in small games whose answers are known. */
#include "support/command.h"
#include "support/plugins.h"

#include <string.h>

#define EXAMPLES "'" SOURCE_DIR "/examples'"

static double share_of(const char *arguments, const char *whose)
{
    return number_at(result_of("run %s", arguments),
                     eh_format(test_pool, "cells/0/figures/win_share.%s/mean", whose));
}

TEST(it_learns_pig_and_a_guided_search_does_no_worse)
{
    assert_true(share_of("pig --agents learner:games=2k,random --games 500", "agent1") > 0.9);
    assert_true(share_of("pig --agents mcts:guide=learner:games=2k:sims=10,random --games 100",
                         "agent1") > 0.9);
}

TEST(a_search_mends_what_a_short_training_has_missed)
{
    assert_true(share_of("tictactoe --agents "
                         "mcts:guide=learner:games=100:sims=200,learner:games=100 --games 100",
                         "agent1") > 0.7);
}

TEST(it_uses_its_own_card_and_cannot_use_a_hidden_one)
{
    save("guess.lua", "game { cards = { { name = 'red' }, { name = 'black' } }, rules = { holder = "
                      "{ 1, min = 1, max = 2 } } }\n"
                      "function play()\n"
                      "  local hand = zone.hand(players[rules.holder])\n"
                      "  zone.pile('deck'):fill():shuffle():deal(hand)\n"
                      "  local guess = choose(players[1], { 'red', 'black' })\n"
                      "  win(players[guess == hand[1].name and 1 or 2])\n"
                      "end");
    assert_true(share_of("guess.lua --agents learner:games=3k --games 1k", "seat1") > 0.98);
    assert_near(share_of("guess.lua --agents learner:games=3k --games 2k --set holder=2", "seat1"),
                0.5, 0.045);
}

TEST(no_fixed_pick_gains_much_in_rock_paper_scissors)
{
    save("rps.lua", "game {}\n"
                    "function play()\n"
                    "  local picks = choose_all(players, { 'rock', 'paper', 'scissors' })\n"
                    "  local beats = { rock = 'scissors', paper = 'rock', scissors = 'paper' }\n"
                    "  if beats[picks[players[1]]] == picks[players[2]] then win(players[1]) end\n"
                    "  if beats[picks[players[2]]] == picks[players[1]] then win(players[2]) end\n"
                    "end");

    json_t *habits = at(result_of("train rps.lua"), "training/runs/0/habits");

    assert_int_equal(json_array_size(habits), 3);
    for (size_t a = 0; a < 3; a++)
        for (size_t b = 0; b < 3; b++)
            assert_true(0.5 + (number_at(json_array_get(habits, a), "times/mean") -
                               number_at(json_array_get(habits, b), "times/mean")) /
                                  2 <
                        0.55);
}

/* A blind guess opens the lock once in a million games. */
TEST(a_team_learns_a_game_that_luck_never_wins)
{
    save("lock.lua", "game { players = 1, losses = { 'alarm' } }\n"
                     "function play()\n"
                     "  for pin = 1, 10 do\n"
                     "    if choose(players[1], 4) ~= 3 then lose('alarm') end\n"
                     "  end\n"
                     "  win()\n"
                     "end");
    assert_true(share_of("lock.lua --agents learner:games=3k --games 200", "seat1") > 0.9);
}

TEST(a_plug_in_without_features_is_learnt_by_its_actions_with_a_message)
{
    build_changed_plugin("blind", "game.observe = 0");

    outcome ran = shell("evenhand run ./blind.so --agents learner:games=200 --games 20");

    assert_int_equal(ran.status, 0);
    assert_contains(ran.err, "sees only the actions");
}

TEST(a_game_may_name_its_own_default_agent)
{
    shell("cp " EXAMPLES "/pig.lua plain.lua && sed \"s/^game {/game { agent = "
          "'learner:games=50',/\" plain.lua >own.lua");
    assert_string_equal(text_at(result_of("compare own.lua --sweep goal=5 --set goal=6 --games 12"),
                                "cells/0/agents/0"),
                        "learner:games=50");
    assert_string_equal(text_at(result_of("run own.lua --games 12"), "cells/0/agents/0"), "random");
    assert_contains(output_of("compare plain.lua --sweep goal=5 --set goal=6 --games 12"),
                    "learner");
    assert_null(strstr(
        output_of("compare plain.lua --sweep goal=5 --set goal=6 --games 12 --agents blocker"),
        "learner"));
}

TEST(it_plays_in_every_command)
{
    static const char *const commands[] = {
        "replay pig",
        "check pig --games 5",
        "bench pig --seconds 0.01",
        "cards dogs --only joker --set rounds=1 --games 20",
        "tune pig --vary goal=8..10 --goal turns=3 --budget 1k --games 60",
    };

    for (int i = 0; i < EH_COUNT(commands); i++)
        assert_true(*output_of("%s --agents learner:games=40", commands[i]));
    assert_contains(output_of("tournament pig --agents random,learner:games=40 --games 20"),
                    "one training");
    assert_contains(output_of("%s --agents learner:games=40", commands[3]), "the one strategy");
    assert_int_equal(shell("echo quit | evenhand play pig --agents human,learner:games=40").status,
                     0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_learns_pig_and_a_guided_search_does_no_worse),
        cmocka_unit_test(a_search_mends_what_a_short_training_has_missed),
        cmocka_unit_test(it_uses_its_own_card_and_cannot_use_a_hidden_one),
        cmocka_unit_test(no_fixed_pick_gains_much_in_rock_paper_scissors),
        cmocka_unit_test(a_team_learns_a_game_that_luck_never_wins),
        cmocka_unit_test(a_plug_in_without_features_is_learnt_by_its_actions_with_a_message),
        cmocka_unit_test(a_game_may_name_its_own_default_agent),
        cmocka_unit_test(it_plays_in_every_command),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
