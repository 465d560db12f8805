#include "support/command.h"

#include <math.h>

static void store(const char *old, const char *new)
{
    save("old.json", output_of("%s --json", old));
    save("new.json", output_of("%s --json", new));
}

static json_t *diff_of(const char *old, const char *new)
{
    store(old, new);
    return result_of("diff old.json new.json");
}

static json_t *entry_with(json_t *list, const char *key, const char *text)
{
    size_t index = 0;
    json_t *entry = NULL;

    json_array_foreach (list, index, entry)
        if (text_is(entry, key, text))
            return entry;
    fail_msg("no entry has %s = %s", key, text);
    return NULL;
}

static json_t *comparison_of(json_t *diff, const char *figure)
{
    return entry_with(at(diff, "comparisons"), "figure", figure);
}

TEST(a_result_differs_from_itself_by_exactly_0)
{
    json_t *diff = diff_of("run dogs --games 2k", "run dogs --games 2k");
    size_t index = 0;
    json_t *entry = NULL;

    assert_string_equal(text_at(diff, "cells/0/luck"), "identical");
    assert_int_equal(json_array_size(at(diff, "cells/0/changes")), 0);
    assert_true(json_array_size(at(diff, "comparisons")) > 20);
    json_array_foreach (at(diff, "comparisons"), index, entry) {
        assert_near(number_at(entry, "difference/mean"), 0, 0);
        assert_string_equal(text_at(entry, "verdict"), "equivalent");
    }
    assert_contains(output_of("diff old.json new.json"), "same figures");
}

TEST(changed_rules_and_cards_come_before_the_figures_that_moved)
{
    json_t *diff =
        diff_of("run dogs --games 2k", "run dogs --games 3k --set width=4,card.joker.copies=4");
    json_t *changes = at(diff, "cells/0/changes");
    const char *text = output_of("diff old.json new.json");

    assert_int_equal(json_array_size(changes), 2);
    assert_int_equal(number_at(entry_with(changes, "key", "width"), "old"), 5);
    assert_int_equal(number_at(entry_with(changes, "key", "card.joker.copies"), "new"), 4);
    assert_string_equal(text_at(comparison_of(diff, "uses.joker"), "verdict"), "higher");
    assert_contains(text, "card.joker.copies");
    assert_contains(text, "Uses of joker");
    assert_fits_terminal(text);
}

TEST(a_card_that_comes_or_goes_is_listed_whole)
{
    assert_int_equal(shell("evenhand describe dogs --deck | sed s/^joker/jester/ >d.csv").status,
                     0);

    json_t *diff = diff_of("run dogs --games 100", "run dogs --games 100 --deck d.csv");
    json_t *changes = at(diff, "cells/0/changes");

    assert_true(json_is_null(at(entry_with(changes, "key", "card.jester"), "old")));
    assert_int_equal(number_at(entry_with(changes, "key", "card.joker"), "old/copies"), 1);
    assert_string_equal(text_at(diff, "cells/0/only_new/0"), "uses.jester");
}

TEST(errors_add_as_squares_only_under_different_seeds)
{
    json_t *apart = diff_of("run pig --games 500", "run pig --games 900 --seed 2");
    json_t *shared = diff_of("run pig --games 500", "run pig --games 900");

    assert_near(number_at(comparison_of(apart, "turns"), "difference/se"),
                hypot(number_at(apart, "cells/0/old/figures/turns/se"),
                      number_at(apart, "cells/0/new/figures/turns/se")),
                1e-12);
    assert_near(number_at(comparison_of(shared, "turns"), "difference/se"),
                number_at(shared, "cells/0/old/figures/turns/se") +
                    number_at(shared, "cells/0/new/figures/turns/se"),
                1e-12);
}

TEST(a_change_of_nothing_rarely_raises_an_alarm)
{
    enum { SEEDS = 60 };
    int alarms = 0;

    for (int seed = 1; seed <= SEEDS; seed++) {
        json_t *diff = diff_of(
            eh_format(test_pool, "run dogs --games 300 --threads 1 --seed %d", seed),
            eh_format(test_pool, "run dogs --games 500 --threads 1 --seed %d", SEEDS + seed));
        size_t index = 0;
        json_t *entry = NULL;
        bool alarm = false;

        json_array_foreach (at(diff, "comparisons"), index, entry)
            alarm |= number_in(entry, "p_adjusted") < 0.05;
        alarms += alarm;
    }
    /* Two families at 5% each, and three standard errors. */
    assert_true(alarms <= SEEDS * 0.1 + 3 * sqrt(SEEDS * 0.1 * 0.9));
}

TEST(cells_are_matched_by_name)
{
    json_t *diff = diff_of("compare dogs --agents random --games 200 --sweep width=3,4",
                           "compare dogs --agents random --games 200 --sweep width=6,4");

    assert_int_equal(json_array_size(at(diff, "cells")), 2);
    assert_string_equal(text_at(diff, "cells/1/name"), "width=4");
    assert_string_equal(text_at(diff, "cells/1/luck"), "identical");
    assert_string_equal(text_at(diff, "only_old/0"), "width=3");
    assert_string_equal(text_at(diff, "only_new/0"), "width=6");
}

TEST(ratings_are_compared_only_among_the_same_agents)
{
    const char *old = "tournament dogs --agents random,greedy --games 500";
    json_t *same = diff_of(old, "tournament dogs --agents greedy,random --games 500 --seed 2");

    assert_near(number_at(comparison_of(same, "elo.greedy"), "difference/mean") +
                    number_at(comparison_of(same, "elo.random"), "difference/mean"),
                0, 1e-9);
    assert_contains(output_of("diff old.json new.json"), "Ratings");
    assert_string_equal(text_at(diff_of(old, "tournament dogs --games 100"), "cells/0/name"),
                        "random vs greedy");
}

TEST(results_with_nothing_in_common_are_refused)
{
    store("run pig --games 9", "run dogs --games 9");
    assert_refused("diff old.json new.json", "of one game");
    store("run pig --games 9", "tournament pig --games 9");
    assert_refused("diff old.json new.json", "no set-up in common");
    assert_refused("diff old.json", "name two results");
    assert_refused("diff old.json gone.json", "gone.json: cannot read");
}

TEST(a_part_of_a_study_is_refused_on_either_side)
{
    store("run pig --games 9", "run pig --games 9 --shard 1/2");
    assert_refused("diff old.json new.json", "new.json: this is only one part of a study");
    assert_refused("diff new.json old.json", "new.json: this is only one part of a study");
}

TEST(its_page_goes_beside_a_result_and_leaves_that_whole)
{
    output_of("run pig --games 200 --set goal=20 --out short");
    output_of("run pig --games 200 --out long");
    output_of("diff short long --out long");
    assert_contains(shell("cat long/diff.html").out, "What moved");
    assert_int_equal(shell("test -s long/report.html -a -s long/figures.csv").status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_differs_from_itself_by_exactly_0),
        cmocka_unit_test(changed_rules_and_cards_come_before_the_figures_that_moved),
        cmocka_unit_test(a_card_that_comes_or_goes_is_listed_whole),
        cmocka_unit_test(errors_add_as_squares_only_under_different_seeds),
        cmocka_unit_test(a_change_of_nothing_rarely_raises_an_alarm),
        cmocka_unit_test(cells_are_matched_by_name),
        cmocka_unit_test(ratings_are_compared_only_among_the_same_agents),
        cmocka_unit_test(results_with_nothing_in_common_are_refused),
        cmocka_unit_test(a_part_of_a_study_is_refused_on_either_side),
        cmocka_unit_test(its_page_goes_beside_a_result_and_leaves_that_whole),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
