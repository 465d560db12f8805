/* What `train` reports, and what the spread between trainings does to an interval. */
#include "support/command.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Seeds pay only before the harvest, and weeds never do. */
static const char farm[] =
    "game { rules = { luck = { 6, min = 1, max = 9 }, colour = { 1, min = 1, max = 99 } } }\n"
    "local day = 0\n"
    "function play()\n"
    "  for p in turns() do\n"
    "    day = day + 1\n"
    "    local pick = choose(p, { 'sow <seeds>', 'sell bread', 'pull weeds' }, 'Work')\n"
    "    if pick == 'sell bread' then p.score = p.score + 3 end\n"
    "    if pick == 'sow <seeds>' and day <= 4 then p.score = p.score + 6 end\n"
    "    p.score = p.score + roll(rules.luck)\n"
    "    if day == 8 then win() end\n"
    "  end\n"
    "end";

TEST(the_report_tells_the_strategy_and_how_far_to_trust_it)
{
    save("farm.lua", farm);

    const char *report = output_of("train farm.lua --games 3k --runs 2 --out farm");
    const char *page = load("farm/report.html");

    assert_fits_terminal(report);
    assert_contains(report, "In its first two turns it picks \"sow <seeds>\" in");
    assert_contains(report, "Mainly early in a game: \"sow <seeds>\"");
    assert_contains(report, "Mainly late: \"sell bread\"");
    assert_contains(report, "never picks \"pull weeds\"");
    assert_contains(report, "Both runs found this one strategy");
    assert_null(strstr(report, "not shown to play better"));
    assert_contains(page, "&lt;seeds&gt;");
    assert_null(strstr(page, "<seeds>"));
    assert_non_null(load("farm/learner-2.model"));
}

TEST(a_short_training_is_not_to_be_trusted)
{
    json_t *training = at(result_of("train connect4 --games 1500"), "training");

    assert_true(number_at(training, "curve/0/win_share/mean") < 0.4);
    assert_string_equal(text_at(training, "late_gain/verdict"), "higher");
}

TEST(it_learns_the_best_reply_to_a_fixed_agent)
{
    save("match.lua", "game {}\n"
                      "function play()\n"
                      "  local picks = choose_all(players, { 1, 2, 3 })\n"
                      "  for i, p in ipairs(players) do\n"
                      "    if picks[p] == picks[players[3 - i]] % 3 + 1 then win(p) end\n"
                      "  end\n"
                      "end");
    save("first.lua", "function choose(actions) return actions[1] end");

    json_t *result = result_of("train match.lua --games 1k --against first.lua");

    assert_true(number_at(result, "cells/0/figures/win_share.agent1/mean") > 0.95);
}

/* Each training settles on one of two equal ways to agree, and more games cannot average that out.
 */
TEST(intervals_across_trainings_cover_what_one_model_hides)
{
    save("sides.lua",
         "game { losses = { 'crash' }, metrics = { left = { 'Keeps left', rate = true } } }\n"
         "function play()\n"
         "  local picks = choose_all(players, { 'left', 'right' })\n"
         "  measure('left', picks[players[1]] == 'left')\n"
         "  if picks[players[1]] == picks[players[2]] then win() else lose('crash') end\n"
         "end");

    json_t *one = at(result_of("run sides.lua --agents learner:games=2k --games 2k"),
                     "cells/0/figures/metric.left");
    json_t *many = at(result_of("run sides.lua --agents learner:games=2k:runs=12 --games 2k"),
                      "cells/0/figures/metric.left");

    assert_true(fabs(number_at(one, "mean") - 0.5) > 0.45);
    assert_true(number_at(many, "low") < 0.5 && number_at(many, "high") > 0.5);
    assert_true(number_at(many, "se") > 0.1);
    assert_contains(output_of("run sides.lua --agents learner:games=2k --games 20"),
                    "hold for one training");
    assert_contains(output_of("run sides.lua --agents learner:games=2k:runs=12 --games 24"),
                    "hold across trainings");
}

TEST(the_learner_adapts_to_a_variant_and_so_does_the_baseline)
{
    save("doors.lua", "game { rules = { prize = { 1, min = 1, max = 2 } } }\n"
                      "function play()\n"
                      "  for _, p in ipairs(players) do p.score = choose(p, { 1, 2 }) == "
                      "rules.prize and 1 or 0 end\n"
                      "end");

    json_t *result = result_of("compare doors.lua --agents learner:games=600:fresh=true --variant "
                               "moved:prize=2 --games 300");

    for (int cell = 0; cell < 2; cell++) {
        json_t *own = json_array_get(at(result, "cells"), (size_t)cell);

        assert_true(number_at(own, "figures/score.seat1/mean") > 0.95);
        assert_int_equal(number_at(own, "training/adapting_games"), 151);
        assert_int_equal(number_at(own, "training/runs"), 3);
    }
}

TEST(an_adapted_learner_offers_no_replay_and_diff_warns_of_another_training)
{
    json_t *result = result_of("compare pig --agents learner:games=40 --sweep goal=9 --games 24");

    assert_int_equal(json_array_size(at(result, "cells/1/notable")), 0);
    output_of("run pig --agents learner:games=40 --games 50 --json >a.json");
    output_of("run pig --agents learner:games=40 --games 50 --set goal=90 --json >b.json");
    assert_contains(output_of("diff a.json b.json"), "Take care");
    assert_null(strstr(output_of("diff a.json a.json"), "Take care"));
}

TEST(the_picks_are_found_among_hundreds_of_options)
{
    save("high.lua",
         "game {}\n"
         "function play() for _, p in ipairs(players) do p.score = choose(p, 300) end end");

    const char *top =
        text_at(result_of("train high.lua --games 600"), "training/runs/0/habits/0/action");

    assert_true(strtol(top, NULL, 10) > 250);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_report_tells_the_strategy_and_how_far_to_trust_it),
        cmocka_unit_test(a_short_training_is_not_to_be_trusted),
        cmocka_unit_test(it_learns_the_best_reply_to_a_fixed_agent),
        cmocka_unit_test(intervals_across_trainings_cover_what_one_model_hides),
        cmocka_unit_test(the_learner_adapts_to_a_variant_and_so_does_the_baseline),
        cmocka_unit_test(an_adapted_learner_offers_no_replay_and_diff_warns_of_another_training),
        cmocka_unit_test(the_picks_are_found_among_hundreds_of_options),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
