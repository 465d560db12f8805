/* A vector kernel is trusted only once it has agreed with the plain loop. These stand-ins have a
 * vector kernel's level and no vector code, so that the tests run on any processor. */
#include "engine/kernel_check.h"
#include "support/check.h"

static atomic_int blocks_played;

static int play_rightly(eh_table *table, eh_block *block)
{
    blocks_played++;
    return eh_plain_kernel.play(table, block);
}

static int miscount_a_skilled_game(eh_table *table, eh_block *block)
{
    int played = eh_plain_kernel.play(table, block);

    eh_column(block, table->cell->figures.turns)[played - 1] += !table->cell->all_random;
    return played;
}

static const eh_kernel right = {.level = EH_KERNEL_AVX2, .play = play_rightly};
static const eh_kernel wrong = {.level = EH_KERNEL_AVX2, .play = miscount_a_skilled_game};

static eh_strings notes(void)
{
    eh_strings found = {0};

    eh_add_kernel_notes(test_pool, &found);
    return found;
}

TEST(a_right_kernel_is_checked_once_however_many_threads_ask)
{
    const eh_cell *cell = make_cell("dogs", "random", "");
    int trusted = 0;

#pragma omp parallel for num_threads(4) reduction(+ : trusted) default(none) shared(cell, right)
    for (int i = 0; i < 8; i++)
        trusted += eh_kernel_is_sound(&right, cell);
    assert_int_equal(trusted, 8);
    assert_int_equal(blocks_played, 1);
    assert_int_equal(notes().count, 0);
}

TEST(a_wrong_kernel_is_found_out_and_named)
{
    assert_true(eh_kernel_is_sound(&wrong, make_cell("dogs", "random", "")));
    assert_false(eh_kernel_is_sound(&wrong, make_cell("dogs", "greedy", "")));
    assert_int_equal(notes().count, 1);
    assert_contains(notes().at[0], "the avx2 kernel plays differently");
}

TEST(a_wrong_kernel_gives_way_to_the_next_and_spoils_no_game)
{
    eh_cell *cell = make_cell("dogs", "greedy", "");
    double turns = measure_of(cell, play_cell(cell, 100), "turns").mean;
    eh_game_package package = *cell->package;

    if (!eh_kernel_runs_here(EH_KERNEL_AVX2))
        skip();
    package.kernels = (const eh_kernel *const[]){&wrong, &right, NULL};
    cell->package = &package;
    assert_ptr_equal(eh_kernel_for(cell, EH_KERNEL_AVX512), &right);
    assert_near(measure_of(cell, play_cell(cell, 100), "turns").mean, turns, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_kernel_is_checked_once_however_many_threads_ask),
        cmocka_unit_test(a_wrong_kernel_is_found_out_and_named),
        cmocka_unit_test(a_wrong_kernel_gives_way_to_the_next_and_spoils_no_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
