#include "core/words.h"
#include "studies/table.h"
#include "support/command.h"

#include <math.h>
#include <string.h>

static json_t *comparison_of(const json_t *result, const char *cell, const char *figure)
{
    size_t i = 0;
    json_t *entry = NULL;

    json_array_foreach (at(result, "comparisons"), i, entry)
        if (text_is(entry, "cell", cell) && text_is(entry, "figure", figure))
            return entry;
    fail_msg("no comparison of %s in %s", figure, cell);
    return NULL;
}

/* In this process, since these tests need hundreds of runs. `keys` is "KEY VALUE KEY VALUE...".
 * Most of the time would go on the JSON, so `whole` says whether more than the comparisons is
 * wanted. */
static json_t *compare_with(int seed, const char *keys, bool whole)
{
    eh_plan *plan = eh_plan_start("compare");
    eh_strings words = eh_split(
        &plan->pool, eh_format(&plan->pool, "%s seed %d threads 1 agents random", keys, seed), ' ');
    eh_error error = {0};
    eh_study study;

    for (int i = 0; i < words.count; i += 2)
        assert_true(eh_plan_set(plan, words.at[i], words.at[i + 1], &error));
    assert_true(eh_study_open(&study, eh_study_named(plan->command->name), plan, &error) &&
                eh_study_finish(&study, &error));

    json_t *result =
        whole
            ? json_incref(json_of_result(study.result))
            : json_pack("{so}", "comparisons",
                        eh_to_json(EH_LIST_OF(&eh_comparison_schema), &study.result->comparisons));

    eh_study_close(&study);
    eh_plan_free(plan);
    return result;
}

static json_t *compared(int seed, const char *keys)
{
    return compare_with(seed, keys, true);
}

TEST(a_variant_equal_to_the_baseline_differs_by_exactly_nothing)
{
    save("same.csv", output_of("describe dogs --deck"));

    json_t *result = result_of("compare dogs --games 300 --agents blocker,random --variant "
                               "same:width=5 --variant file:deck=same.csv");
    size_t i = 0;
    json_t *entry = NULL;

    assert_int_equal(json_array_size(at(result, "comparisons")),
                     2 * json_object_size(at(result, "cells/0/figures")));
    json_array_foreach (at(result, "comparisons"), i, entry) {
        assert_near(number_at(entry, "difference/mean"), 0, 0);
        assert_near(number_at(entry, "difference/se"), 0, 0);
        assert_near(number_at(entry, "p_adjusted"), 1, 0);
    }
}

TEST(a_variant_is_the_run_with_those_flags)
{
    save("two.csv", "card,copies,points\nbone,30,2\nstick,30,0\n");

    json_t *result = result_of("compare dogs --games 200 --set chain=true --agents greedy "
                               "--variant a:deck=two.csv,width=4 "
                               "--variant b:agents=blocker,random:noise=0.5,greedy");
    json_t *deck = result_of("run dogs --games 200 --set chain=true,width=4 --agents greedy "
                             "--deck two.csv");
    json_t *three =
        result_of("run dogs --games 200 --set chain=true --agents blocker,random:noise=0.5,greedy");

    assert_true(json_equal(at(result, "cells/1/figures"), at(deck, "cells/0/figures")));
    assert_true(json_equal(at(result, "cells/2/figures"), at(three, "cells/0/figures")));
}

/* A second point for each black number adds its uses to the scores, and changes no random move. */
TEST(games_are_paired)
{
    json_t *result = compared(1, "game dogs games 2000 variant rich:card.black_number.points=2");
    json_t *gain = comparison_of(result, "rich", "value.black_number");
    json_t *uses = json_object_get(at(result, "cells/0/figures"), "uses.black_number");

    assert_near(number_at(gain, "difference/mean"), number_at(uses, "mean"), 1e-9);
    assert_near(number_at(gain, "difference/se"), number_at(uses, "se"), 1e-9);
    assert_string_equal(text_at(gain, "verdict"), "higher");
    assert_string_equal(text_at(comparison_of(result, "rich", "turns"), "verdict"), "equivalent");
    json_decref(result);
}

/* In rotation, each of several equal agents wins exactly 1 / players. */
TEST(intervals_cover_a_known_difference_at_their_rate)
{
    enum { RUNS = SAMPLE_OF(600) };
    int covered = 0;

    for (int seed = 1; seed <= RUNS; seed++) {
        json_t *result = compare_with(seed, "game dogs games 120 variant three:players=3", false);
        json_t *entry = comparison_of(result, "three", "win_share.agent1");

        covered += number_at(entry, "difference/low") <= 1.0 / 3 - 0.5 &&
                   number_at(entry, "difference/high") >= 1.0 / 3 - 0.5;
        json_decref(result);
    }
    assert_near((double)covered / RUNS, 0.95, 3 * sqrt(0.95 * 0.05 / RUNS));
}

/* The order of a deck's rows changes every game, and no figure's mean. */
TEST(twenty_variants_that_change_nothing_rarely_raise_an_alarm)
{
    enum { RUNS = SAMPLE_OF(100), VARIANTS = 20 };
    static const char *const rows[] = {"a,5,1\n", "b,5,0\n", "c,5,2\n", "d,5,3\n", "e,5,-1\n"};
    const char *keys = "game dogs games 200";
    int alarms = 0;
    int differing = 0;

    for (int order = 0; order <= VARIANTS; order++) {
        const char *name = eh_format(test_pool, "order%d.csv", order);
        const char *text = "card,copies,points\n";
        int entries[EH_MAX_PLAYERS];

        eh_seating_of(&(eh_cell){.players = EH_COUNT(rows)}, (uint64_t)order, entries);
        for (int row = 0; row < EH_COUNT(rows); row++)
            text = eh_format(test_pool, "%s%s", text, rows[entries[row]]);
        save(name, text);
        keys = order
                   ? eh_format(test_pool, "%s variant v%d:deck=%s", keys, order, scratch_path(name))
                   : eh_format(test_pool, "%s deck %s", keys, scratch_path(name));
    }
    for (int seed = 1; seed <= RUNS; seed++) {
        json_t *result = compare_with(seed, keys, false);
        bool alarm[2] = {false, false};
        size_t i = 0;
        json_t *entry = NULL;

        json_array_foreach (at(result, "comparisons"), i, entry) {
            const char *figure = text_at(entry, "figure");

            alarm[eh_starts_with(figure, "uses.") || eh_starts_with(figure, "value.")] |=
                text_is(entry, "verdict", "higher") || text_is(entry, "verdict", "lower");
        }
        alarms += alarm[0] + alarm[1];
        differing += number_at(comparison_of(result, "v7", "score.seat1"), "difference/se") > 0;
        json_decref(result);
    }
    assert_int_equal(differing, RUNS);
    assert_true(alarms / (2.0 * RUNS) <= 0.05 + 2 * sqrt(0.05 * 0.95 / (2 * RUNS)));
}

TEST(a_sweep_is_a_full_grid_after_the_baseline)
{
    static const char *const names[] = {"baseline", "width=4,players=2", "width=4,players=3",
                                        "width=6,players=2", "width=6,players=3"};
    json_t *result = result_of("compare dogs --games 10 --sweep width=4..6:2 --sweep players=2,3");

    assert_int_equal(json_array_size(at(result, "cells")), EH_COUNT(names));
    for (int i = 0; i < EH_COUNT(names); i++)
        assert_string_equal(text_at(result, eh_format(test_pool, "cells/%d/name", i)), names[i]);
    assert_near(number_at(result, "cells/4/rules/width"), 6, 0);
    assert_near(number_at(result, "cells/4/players"), 3, 0);
}

TEST(precision_applies_to_the_differences)
{
    json_t *result = compared(1, "game dogs precision 0.01 variant wide:width=6");
    double arm =
        eh_half_width(estimate_in(comparison_of(result, "wide", "win_share.seat1"), "difference"));

    assert_true(arm <= 0.01 && arm > 0.009);
    json_decref(result);
}

TEST(a_margin_decides_what_is_equivalent)
{
    json_t *result = compared(1, "game dogs games 2000 variant wide:width=6 margin turns=20");

    assert_string_equal(text_at(comparison_of(result, "wide", "turns"), "verdict"), "equivalent");
    assert_string_equal(text_at(comparison_of(result, "wide", "score.seat1"), "verdict"), "lower");
    json_decref(result);
}

TEST(verdicts_on_winners_are_withheld_when_games_do_not_finish)
{
    json_t *result = compared(1, "game battlefield games 100 variant short:max_turns=4");

    assert_string_equal(text_at(comparison_of(result, "short", "win_share.seat1"), "verdict"),
                        "withheld");
    assert_string_equal(text_at(comparison_of(result, "short", "unfinished"), "verdict"), "higher");
    json_decref(result);
}

TEST(the_report_says_what_changed_and_what_follows)
{
    const char *text = output_of("compare dogs --games 2k --variant less:card.joker.copies=0");

    assert_contains(text, "Games take");
    assert_contains(text, "less has 4 rounds, not 5");
    assert_fits_terminal(text);
}

TEST(a_sweep_in_which_nothing_is_sure_details_the_cell_that_is_not_the_baseline)
{
    const char *text = output_of("compare pig --agents random --games 40 --sweep goal=100,99");

    assert_contains(text, "No figure is shown to move");
    assert_contains(text, "\ngoal=99\n");
    assert_null(strstr(text, "\ngoal=100\n"));
}

/* Seat 1 wins so many games in 100, and a toll changes only how often other cards are used. */
static void save_tilted_game(void)
{
    save("tilt.lua",
         "game { players = 2, rules = { odds = 70 },\n"
         "  cards = { { name = 'toll', copies = 1, size = 1 },\n"
         "            { name = 'coin', copies = 1, size = 0 } } }\n"
         "function play()\n"
         "  local pile = zone.table('pile'):fill()\n"
         "  for _ = 1, cards.toll.size do turn() use(players[1], pile:cards('toll')[1]) end\n"
         "  for _ = 1, cards.toll.size ^ 3 do use(players[1], pile:cards('coin')[1]) end\n"
         "  win(players[roll(100) <= rules.odds and 1 or 2])\n"
         "end\n");
}

TEST(a_variant_is_fairer_only_if_it_is_nearer_to_even_from_either_side)
{
    static const char *const verdicts[] = {"fairer",    "fairer",    "less_fair",
                                           "less_fair", "undecided", "as_fair"};

    save_tilted_game();

    json_t *result =
        result_of("compare tilt.lua --agents random --games 1200 --sweep odds=55,45,85,15,30,70");

    for (int i = 0; i < EH_COUNT(verdicts); i++)
        assert_string_equal(text_in(json_array_get(at(result, "fairness"), (size_t)i), "verdict"),
                            verdicts[i]);
    assert_contains(output_of("compare tilt.lua --agents random --games 600 --variant v:odds=50"),
                    "v (random players): The seats are fairer: seat 1 wins");
}

TEST(who_wins_the_length_and_the_changed_card_lead)
{
    save_tilted_game();

    const char *text =
        output_of("compare tilt.lua --agents random --games 120 --variant v:card.toll.size=3");
    const char *table = strstr(text, "Before");

    assert_true(strstr(text, "seat 1") < strstr(text, "take 3") &&
                strstr(text, "take 3") < strstr(text, "toll") && strstr(text, "toll") < table);
    assert_true(strstr(text, "coin") > table);
}

/* Each player is dealt two of four cards, and scores their points and a die. */
TEST(a_changed_card_is_held_against_its_rivals_before_and_after)
{
    static const char flags[] =
        "compare pick.lua --agents random --games 480 --sweep card.ace.points=3,40";

    save("pick.lua", "game { players = 2, cards = {\n"
                     "  { name = 'ace', points = 50 }, { name = 'b', points = 3 },\n"
                     "  { name = 'c', points = 3 }, { name = 'd', points = 3 } } }\n"
                     "function play()\n"
                     "  local pile = zone.pile('pile'):fill():shuffle()\n"
                     "  for _, p in ipairs(players) do\n"
                     "    p.hand, p.score = zone.table('hand', p), roll(20)\n"
                     "    pile:deal(p.hand, 2)\n"
                     "    for _, card in ipairs(p.hand) do\n"
                     "      if use(p, card) then p.score = p.score + card.points end\n"
                     "    end\n"
                     "  end\n"
                     "end\n");

    json_t *result = result_of("%s", flags);
    const char *text = output_of("%s", flags);

    assert_string_equal(text_at(result, "changed_cards/0/was"), "too_strong");
    assert_string_equal(text_at(result, "changed_cards/0/is"), "not_too_strong");
    assert_string_equal(text_at(result, "changed_cards/1/is"), "too_strong");
    assert_contains(text, "=3: The card ace is no longer too strong.");
    assert_contains(text, "=40: The card ace is still too strong.");
    assert_null(json_object_get(result_of("%s --skip-cards", flags), "changed_cards"));
    save("1.json", output_of("%s --shard 1/2 --json", flags));
    save("2.json", output_of("%s --shard 2/2 --json", flags));
    assert_same_result(result, result_of("merge 1.json 2.json"));
}

TEST(mistakes_are_refused)
{
    assert_refused("compare dogs", "nothing to compare");
    assert_refused("compare dogs --variant a:widht=4", "did you mean \"width\"");
    assert_refused("compare dogs --variant a:width=4 --variant a:width=6",
                   "two variants are named");
    assert_refused("compare dogs --variant baseline:width=4", "two variants are named");
    assert_refused("compare dogs --variant a:deck=missing.csv", "missing.csv");
    assert_refused("compare dogs --sweep width=6..4", "the range is empty");
    assert_refused("compare dogs --sweep width=4..9", "width=9");
    assert_refused("compare dogs --sweep rounds=1..200 --sweep bonus.seat1=0..99", "the limit is");
    assert_refused("compare dogs --sweep width=4,5 --margin tunrs=1", "did you mean \"turns\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_variant_equal_to_the_baseline_differs_by_exactly_nothing),
        cmocka_unit_test(a_variant_is_the_run_with_those_flags),
        cmocka_unit_test(games_are_paired),
        cmocka_unit_test(intervals_cover_a_known_difference_at_their_rate),
        cmocka_unit_test(twenty_variants_that_change_nothing_rarely_raise_an_alarm),
        cmocka_unit_test(a_sweep_is_a_full_grid_after_the_baseline),
        cmocka_unit_test(precision_applies_to_the_differences),
        cmocka_unit_test(a_margin_decides_what_is_equivalent),
        cmocka_unit_test(verdicts_on_winners_are_withheld_when_games_do_not_finish),
        cmocka_unit_test(the_report_says_what_changed_and_what_follows),
        cmocka_unit_test(a_variant_is_fairer_only_if_it_is_nearer_to_even_from_either_side),
        cmocka_unit_test(who_wins_the_length_and_the_changed_card_lead),
        cmocka_unit_test(a_changed_card_is_held_against_its_rivals_before_and_after),
        cmocka_unit_test(mistakes_are_refused),
        cmocka_unit_test(
            a_sweep_in_which_nothing_is_sure_details_the_cell_that_is_not_the_baseline),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
