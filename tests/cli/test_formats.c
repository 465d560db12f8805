/* The files in tests/data/formats were written once, and every later version must open them. */
#include "support/command.h"

#include "formats/csv.h"

#include <math.h>
#include <string.h>

#define SAMPLES SOURCE_DIR "/tests/data/formats"

static const struct {
    const char *study, *says;
} results[] = {
    {"run", "200 games, 2 players, seed 1"},
    {"compare", "Games take"},
    {"tournament", "beats random"},
    {"cards", "14 wins in 100"},
    {"tune", "--set goal=20"},
    {"audit", "seat 1 is 20.7 in 100"},
    {"train", "What is the winning strategy?"},
};

static const char *path_of(const char *study)
{
    return eh_format(test_pool, SAMPLES "/result-%s.json", study);
}

static json_t *sample(const char *study)
{
    return parse(shell("cat '%s'", path_of(study)).out);
}

static void assert_lists_every_figure(const char *csv, const json_t *result)
{
    size_t index = 0;
    json_t *cell = NULL;

    assert_non_null(csv);
    json_array_foreach (at(result, "cells"), index, cell) {
        const char *name = NULL;
        json_t *figure = NULL;

        json_object_foreach (at(cell, "figures"), name, figure) {
            eh_text row = {0};

            eh_csv_text(&row, text_at(cell, "name"));
            eh_text_add(&row, ",%s,", name);
            eh_csv_number(&row, number_in(figure, "mean"));
            assert_contains(csv, eh_format(test_pool, "\n%s,", eh_keep(test_pool, &row)));
        }
    }
}

TEST(a_stored_result_of_each_study_is_reported_whole)
{
    for (int i = 0; i < EH_COUNT(results); i++) {
        const char *study = results[i].study;
        outcome report = shell("PATH=/nonexistent '%s' report '%s' --out %s", EVENHAND_BINARY,
                               path_of(study), study);

        assert_int_equal(report.status, 0);
        assert_contains(report.out, results[i].says);
        assert_contains(load(eh_format(test_pool, "%s/report.html", study)), "</html>");
        assert_lists_every_figure(load(eh_format(test_pool, "%s/figures.csv", study)),
                                  sample(study));
        assert_true(
            json_equal(parse(load(eh_format(test_pool, "%s/result.json", study))), sample(study)));
    }
}

TEST(a_stored_result_does_not_differ_from_itself)
{
    for (int i = 0; i < EH_COUNT(results); i++) {
        const char *path = path_of(results[i].study);
        json_t *diff = result_of("diff '%s' '%s'", path, path);
        size_t index = 0;
        json_t *entry = NULL;

        assert_true(json_array_size(at(diff, "cells")) >=
                    json_array_size(at(sample(results[i].study), "cells")));
        assert_true(json_array_size(at(diff, "comparisons")) > 0);
        json_array_foreach (at(diff, "cells"), index, entry)
            assert_int_equal(json_array_size(at(entry, "changes")), 0);
        json_array_foreach (at(diff, "comparisons"), index, entry)
            assert_false(fabs(number_in(at(entry, "difference"), "mean")) > 0);
    }
}

/* Play may change from one version to the next, but not what the files ask for. */
TEST(a_stored_experiment_deck_and_game_mean_what_they_meant)
{
    static const char *const keys[] = {"name", "players", "agents", "games", "changes", "deck"};
    json_t *before = sample("compare");
    outcome batch = shell("cp '" SAMPLES "'/*.lua '" SAMPLES "'/*.csv '" SAMPLES "'/*.yaml . && "
                          "PATH=/nonexistent '%s' batch experiment.yaml --out now",
                          EVENHAND_BINARY);

    assert_int_equal(batch.status, 0);
    assert_null(strstr(batch.err, "deck.csv"));

    json_t *now = parse(load("now/experiment/result.json"));

    assert_true(json_equal(at(now, "plan"), at(before, "plan")));
    assert_int_equal(json_array_size(at(now, "cells")), 3);
    for (size_t i = 0; i < 3; i++) {
        json_t *old = json_array_get(at(before, "cells"), i);
        json_t *cell = json_array_get(at(now, "cells"), i);
        const char *name = NULL;
        json_t *figure = NULL;

        for (int key = 0; key < EH_COUNT(keys); key++)
            assert_true(json_equal(at(cell, keys[key]), at(old, keys[key])));
        json_object_foreach (at(old, "figures"), name, figure)
            assert_non_null(json_object_get(at(cell, "figures"), name));
    }
}

TEST(a_stored_model_still_plays_well)
{
    json_t *result = result_of("run tictactoe --agents 'learner:model=" SAMPLES
                               "/tictactoe.model,random' --games 500");

    assert_true(number_at(result, "cells/0/figures/win_share.agent1/low") > 0.8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stored_result_of_each_study_is_reported_whole),
        cmocka_unit_test(a_stored_result_does_not_differ_from_itself),
        cmocka_unit_test(a_stored_experiment_deck_and_game_mean_what_they_meant),
        cmocka_unit_test(a_stored_model_still_plays_well),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
