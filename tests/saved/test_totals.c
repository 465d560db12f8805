/* Totals through JSON and back, at any size and after any damage. */
#include "support/command.h"

#include "harness/study.h"
#include "saved/totals.h"

#include <math.h>

static eh_job *played(const char *game, const char *settings, uint64_t games)
{
    eh_job *job = EH_NEW(test_pool, eh_job, 1);
    const eh_cell *cell = make_cell(game, "random", settings);
    eh_term turns = {0, cell->figures.turns};

    *job = (eh_job){.seed = 1, .goal = games};
    EH_PUSH(test_pool, job->cells, cell);
    EH_PUSH(test_pool, job->pairs, (eh_pair){{0, 0}, turns});
    assert_true(eh_runner_play(&(eh_runner){.threads = 1}, &job, 1, &(eh_error){0}));
    return job;
}

static json_t *json_of_totals(const eh_job *job, const eh_totals *totals)
{
    eh_stored_totals stored = eh_totals_store(test_pool, job, totals);

    return eh_to_json(&eh_totals_schema, &stored);
}

static bool restores(const eh_job *job, const json_t *json, uint64_t first, eh_totals *totals)
{
    eh_stored_totals stored = {0};
    eh_pool pool = {0};

    *totals = (eh_totals){0};

    bool sound = !eh_from_json(&pool, &eh_totals_schema, json, &stored) &&
                 eh_totals_restore(job, &stored, first, totals, &(eh_error){0});

    eh_pool_free(&pool);
    return sound;
}

static void assert_comes_back(const eh_job *job)
{
    json_t *before = json_of_totals(job, &job->totals);
    eh_totals totals;

    assert_true(restores(job, before, 0, &totals));

    json_t *after = json_of_totals(job, &totals);

    assert_true(json_equal(before, after));
    json_decref(before);
    json_decref(after);
    eh_totals_free(&totals);
}

TEST(totals_come_back_with_their_squares_and_matchups)
{
    eh_job *jobs[] = {played("dogs", "", 100), played("dogs", "", 0),
                      played(SOURCE_DIR "/examples/duel/game.lua", "", 20)};

    for (int i = 0; i < EH_COUNT(jobs); i++) {
        assert_comes_back(jobs[i]);
        eh_totals_free(&jobs[i]->totals);
    }
}

static void grow_tenfold(eh_job *job)
{
    eh_totals ten = eh_totals_new(job);

    for (int copy = 0; copy < 10; copy++)
        eh_totals_add(job, &ten, &job->totals);
    eh_totals_free(&job->totals);
    job->totals = ten;
}

/* A billion copies of a thousand games, in which one figure is as large as a figure can be. */
TEST(tallies_hold_a_million_million_games)
{
    eh_job *job = played("dogs", "", 1000);
    const eh_figures *at = &job->cells.at[0]->figures;
    eh_term turns = {0, at->turns};
    eh_term score = {0, at->seat_scores};
    eh_estimate few = eh_term_estimate(job, turns);
    int median = eh_histogram_percentile(&job->totals.cells[0].turns, 50);
    const uint64_t games = UINT64_C(1000000000000);

    job->totals.cells[0].moments[score.column] = (eh_moments){0};
    for (int game = 0; game < 1000; game++)
        eh_moments_count(&job->totals.cells[0].moments[score.column], game % 2 ? INT32_MAX : 0);
    for (int power = 0; power < 9; power++)
        grow_tenfold(job);

    eh_estimate many = eh_term_estimate(job, turns);
    eh_estimate large = eh_term_estimate(job, score);

    assert_int_equal(many.n, games);
    assert_near(many.mean, few.mean, 1e-12);
    assert_near(many.se, few.se * sqrt(999 / (1e12 - 1)), 1e-15);
    assert_int_equal(eh_histogram_percentile(&job->totals.cells[0].turns, 50), median);
    assert_true(job->totals.cells[0].moments[score.column].squares ==
                (eh_wide)INT32_MAX * INT32_MAX * (games / 2));
    assert_near(large.mean, INT32_MAX / 2.0, 1e-6);
    assert_near(large.se, INT32_MAX / 2e6, 1e-6);
    assert_comes_back(job);
    eh_totals_free(&job->totals);
}

/* Puts each of the wrong values in turn in every place within `value`. */
static void damage(const eh_job *job, const json_t *whole, json_t *value, const json_t *wrong)
{
    void *member = json_object_iter(value);

    for (size_t i = 0; member || i < json_array_size(value); i++) {
        json_t *old =
            json_incref(member ? json_object_iter_value(member) : json_array_get(value, i));
        size_t count = old == at(whole, "cells/0/name") ? 0 : json_array_size(wrong);
        eh_totals totals;

        for (size_t each = 0; each <= count; each++) {
            json_t *put = each < count ? json_array_get(wrong, each) : old;

            assert_int_equal(member ? json_object_iter_set(value, member, put)
                                    : json_array_set(value, i, put),
                             0);
            assert_int_equal(restores(job, whole, 0, &totals), put == old);
            eh_totals_free(&totals);
        }
        damage(job, whole, old, wrong);
        json_decref(old);
        member = json_object_iter_next(value, member);
    }
}

TEST(a_wrong_value_in_any_place_is_refused)
{
    eh_job *job = played("pig", "", 20);
    json_t *json = json_of_totals(job, &job->totals);
    eh_totals totals;

    damage(job, json, json,
           parse("[null, 0.5, -9000000000, 9000000000000000000, \"x\", [[]], {\"a\": 1},"
                 "\"900000000000000000000000000000000000\"]"));
    assert_false(restores(job, json, 20, &totals));
    assert_false(restores(job, NULL, 0, &totals));
    json_decref(json);
    eh_totals_free(&job->totals);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(totals_come_back_with_their_squares_and_matchups),
        cmocka_unit_test(tallies_hold_a_million_million_games),
        cmocka_unit_test(a_wrong_value_in_any_place_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
