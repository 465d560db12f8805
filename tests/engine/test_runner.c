/* How a job is cut up, threaded, stopped or broken off never changes what it has counted. */
#include "support/check.h"

#include <inttypes.h>
#include <stdlib.h>

/* Two cells, with the first one's length paired with the second one's. */
static eh_job *job_of(const eh_cell *first, const eh_cell *second, uint64_t games)
{
    eh_job *job = EH_NEW(test_pool, eh_job, 1);

    *job = (eh_job){.seed = 7, .goal = games};
    EH_PUSH(test_pool, job->cells, first);
    EH_PUSH(test_pool, job->cells, second);
    EH_PUSH(test_pool, job->pairs,
            (eh_pair){{0, first->figures.turns}, {1, second->figures.turns}});
    return job;
}

static eh_job *new_job(uint64_t games)
{
    return job_of(make_cell("dogs", "random", "players=3 rounds=1"),
                  make_cell("dogs", "random", "chain=true rounds=1"), games);
}

static eh_job *played(eh_job *job, eh_runner runner)
{
    assert_true(eh_runner_play(&runner, &job, 1, &(eh_error){0}));
    return job;
}

static void assert_same_totals(const eh_totals *a, const eh_totals *b)
{
    assert_int_equal(a->games, b->games);
    assert_memory_equal(a->pairs, b->pairs, sizeof *a->pairs);
    for (int cell = 0; cell < a->cell_count; cell++) {
        const eh_tally *x = &a->cells[cell];
        const eh_tally *y = &b->cells[cell];

        assert_memory_equal(x->moments, y->moments, sizeof(eh_moments) * (size_t)x->moment_count);
        assert_int_equal(x->turns.low, y->turns.low);
        assert_int_equal(x->turns.size, y->turns.size);
        assert_memory_equal(x->turns.counts, y->turns.counts,
                            sizeof(uint64_t) * (size_t)x->turns.size);
        for (int kind = 0; kind < EH_NOTABLE_KINDS; kind++)
            assert_int_equal(x->notable[kind].index, y->notable[kind].index);
    }
}

/* The plain kernel on one thread. */
static const eh_totals *plain_totals(uint64_t games)
{
    return &played(new_job(games), (eh_runner){.threads = 1})->totals;
}

TEST(totals_are_the_same_for_any_threads_and_kernel)
{
    static const int threads[] = {1, 2, 7};
    static const uint64_t games[] = {3, 10007};

    for (int size = 0; size < EH_COUNT(games); size++) {
        const eh_totals *expected = plain_totals(games[size]);

        assert_int_equal(expected->games, games[size]);
        for (int i = 0; i < EH_COUNT(threads) * EH_KERNEL_LEVELS; i++) {
            eh_runner runner = {threads[i / EH_KERNEL_LEVELS],
                                .ceiling = (eh_kernel_level)(i % EH_KERNEL_LEVELS)};

            assert_same_totals(expected, &played(new_job(games[size]), runner)->totals);
        }
    }
}

TEST(totals_are_the_same_for_any_block_size)
{
    static const uint64_t steps[] = {1, 7, 63, 64, 65, 1023, 1025, 3000};
    const eh_totals *expected = plain_totals(3000);

    for (int i = 0; i < EH_COUNT(steps); i++) {
        eh_job *job = new_job(3000);

        job->totals = eh_totals_new(job);
        while (job->totals.games < job->goal) {
            eh_chunk chunk = {job, job->totals.games,
                              .count = EH_MIN(steps[i], job->goal - job->totals.games)};

            eh_chunk_play(&chunk, NULL, EH_KERNEL_AVX512, NULL, NULL);
            assert_int_equal(chunk.totals.games, chunk.count);
            eh_totals_add(job, &job->totals, &chunk.totals);
            eh_totals_free(&chunk.totals);
        }
        assert_same_totals(expected, &job->totals);
    }
}

TEST(a_pair_matches_the_same_game_in_two_cells)
{
    const eh_cell *cell = make_cell("dogs", "random", "");
    const eh_totals *twins = &played(job_of(cell, cell, 500), (eh_runner){.threads = 2})->totals;
    const eh_totals *others = plain_totals(500);
    const eh_job *job = new_job(500);

    assert_int_equal(twins->pairs->n, 500);
    assert_int_equal(twins->pairs->unequal, 0);
    assert_true(twins->pairs->xy == twins->cells[0].moments[cell->figures.turns].squares);
    assert_true(others->pairs->x == others->cells[0].moments[job->pairs.at->x.column].sum);
    assert_true(others->pairs->y == others->cells[1].moments[job->pairs.at->y.column].sum);
    assert_true(others->pairs->unequal > 0);
}

static void stop_after_1000_games(void *stop, uint64_t games, uint64_t planned)
{
    (void)planned;
    if (games >= 1000)
        atomic_store((atomic_bool *)stop, true);
}

TEST(a_stop_leaves_the_first_games_and_the_job_can_go_on)
{
    atomic_bool stop = false;
    eh_job *job = played(new_job(EH_MAX_GAMES),
                         (eh_runner){3, EH_KERNEL_AVX512, .stop = &stop, .listener = &stop,
                                     .progress = stop_after_1000_games});

    assert_in_range(job->totals.games, 500, EH_MAX_GAMES - 1);
    job->goal = job->totals.games + 100;
    assert_same_totals(plain_totals(job->goal), &played(job, (eh_runner){.threads = 2})->totals);
}

static int fail_now_and_then(void *memory, const eh_decision *decision)
{
    (void)memory;
    if (decision->word % 4096 == 0)
        eh_error_set(decision->context->error, EH_FAILED, "out of ideas");
    return 0;
}

TEST(the_error_is_that_of_the_earliest_game_on_any_threads)
{
    static const eh_agent flaky = {"flaky", .choose = fail_now_and_then};
    eh_cell *cell = make_cell("dogs", "random", "rounds=1");
    eh_error error = {0};
    eh_block block = eh_block_new(cell->figures.column_count, 1);

    cell->lineup[0].agent = &flaky;
    assert_true(eh_cell_prepare(test_pool, cell, &error));
    block.seed = 7;
    block.count = 1;
    while (eh_play_block(NULL, cell, &eh_plain_kernel, &block, NULL, &error))
        block.first++;
    free(block.values);
    for (int threads = 1; threads <= 7; threads += 3) {
        eh_job *job = job_of(cell, cell, 1000000);

        error = (eh_error){0};
        assert_false(
            eh_runner_play(&(eh_runner){threads, .ceiling = EH_KERNEL_AVX512}, &job, 1, &error));
        assert_contains(error.message,
                        eh_format(test_pool, "game %" PRIu64 ": out of ideas", block.first));
        assert_true(job->totals.games <= block.first);
    }
}

static void list_indices(const void *self, const eh_job *job, const eh_block *blocks, eh_text *text)
{
    (void)self, (void)job;
    for (int row = 0; row < blocks->count; row++)
        eh_text_add(text, "%05" PRIu64, blocks->first + (uint64_t)row);
}

static bool write_5000_at_most(void *self, const eh_text *text, eh_error *error)
{
    eh_text *written = self;

    if (written->length + text->length > (size_t)5 * 5000)
        return EH_FAIL(error, "the disk is full");
    eh_text_put(written, text->data, text->length);
    return true;
}

TEST(records_come_in_order_and_a_failed_write_ends_the_run)
{
    eh_text written = {0};
    eh_text expected = {0};
    eh_recorder recorder = {list_indices, write_5000_at_most, &written};
    eh_runner runner = {.threads = 7, .recorder = &recorder};
    eh_job *job = played(new_job(5000), runner);
    eh_error error = {0};

    list_indices(NULL, job, &(eh_block){.count = 5000}, &expected);
    assert_string_equal(written.data, eh_keep(test_pool, &expected));
    job->goal = EH_MAX_GAMES;
    assert_false(eh_runner_play(&runner, &job, 1, &error));
    assert_string_equal(error.message, "the disk is full");
    assert_int_equal(job->totals.games, 5000);
    eh_text_free(&written);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(totals_are_the_same_for_any_threads_and_kernel),
        cmocka_unit_test(totals_are_the_same_for_any_block_size),
        cmocka_unit_test(a_pair_matches_the_same_game_in_two_cells),
        cmocka_unit_test(a_stop_leaves_the_first_games_and_the_job_can_go_on),
        cmocka_unit_test(the_error_is_that_of_the_earliest_game_on_any_threads),
        cmocka_unit_test(records_come_in_order_and_a_failed_write_ends_the_run),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
