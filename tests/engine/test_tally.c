/* Seating and the loops over columns, against the plainest way to get the same. */
#include "support/check.h"

#include "engine/columns.h"

#include <stdlib.h>
#include <string.h>

TEST(seating_goes_through_every_order_with_rotations_first)
{
    for (int players = 1; players <= 6; players++) {
        eh_cell cell = {.players = players};
        int period = eh_seating_period(&cell);
        bool *seen = EH_NEW(test_pool, bool, 1 << 3 * players);
        unsigned sat[EH_MAX_PLAYERS] = {0};

        for (int game = 0; game < period; game++) {
            int entries[EH_MAX_PLAYERS];
            int order = 0;
            unsigned present = 0;

            eh_seating_of(&cell, (uint64_t)game + (uint64_t)period * UINT32_MAX, entries);
            if (game % players == 0)
                memset(sat, 0, sizeof sat);
            for (int seat = 0; seat < players; seat++) {
                assert_true(game || entries[seat] == seat);
                assert_false(sat[seat] >> entries[seat] & 1);
                sat[seat] |= 1U << entries[seat];
                present |= 1U << entries[seat];
                order = 8 * order + entries[seat];
            }
            assert_int_equal(present, (1U << players) - 1);
            assert_false(seen[order]);
            seen[order] = true;
        }
    }
    assert_int_equal(eh_seating_period(&(eh_cell){.players = 8}), 40320);
}

TEST(fixed_seats_keep_the_line_up)
{
    int entries[3];

    eh_seating_of(&(eh_cell){.players = 3, .fixed_seats = true}, 5, entries);
    assert_memory_equal(entries, ((int[]){0, 1, 2}), sizeof entries);
}

/* Values at both ends of -size to size, and anywhere between. */
static void fill(int32_t *column, int32_t size, bool gaps, eh_rng *rng)
{
    for (int game = 0; game < EH_BLOCK_GAMES; game++) {
        int32_t kinds[] = {size, size, -size, 0, eh_rng_below(rng, size), EH_ABSENT};

        column[game] = kinds[eh_rng_below(rng, 5 + gaps)];
    }
}

static void assert_sums_exact(const eh_column_loops *loops, const int32_t *x, const int32_t *y,
                              int count)
{
    eh_moments moments = {0};
    eh_products products = {0};

    loops->add_moments(x, count, &moments);
    loops->add_products(x, y, count, &products);
    for (int game = 0; game < count; game++) {
        if (x[game] == EH_ABSENT)
            continue;
        moments.n--;
        moments.nonzero -= x[game] != 0;
        moments.sum -= x[game];
        moments.squares -= (eh_wide)x[game] * x[game];
        if (y[game] == EH_ABSENT)
            continue;
        products.n--;
        products.unequal -= x[game] != y[game];
        products.x -= x[game];
        products.y -= y[game];
        products.xy -= (eh_wide)x[game] * y[game];
    }
    assert_memory_equal(&moments, &(eh_moments){0}, sizeof moments);
    assert_memory_equal(&products, &(eh_products){0}, sizeof products);
}

TEST(sums_are_exact_for_small_large_and_absent_values)
{
    static const int32_t sizes[] = {1, 840, 1023, 1024, 2047, 32767, 32768, 65536, INT32_MAX};
    static const int counts[] = {1, 7, 65, EH_BLOCK_GAMES};
    eh_block block = eh_block_new(2, EH_BLOCK_GAMES);
    int32_t *x = eh_column(&block, 0);
    int32_t *y = eh_column(&block, 1);
    eh_rng rng = eh_rng_from(1);

    for (int i = 0; i < 4 * EH_COUNT(sizes) * EH_COUNT(sizes); i++) {
        fill(x, sizes[i / 4 % EH_COUNT(sizes)], i & 1, &rng);
        fill(y, sizes[i / 4 / EH_COUNT(sizes)], i & 2, &rng);
        for (int j = 0; j < EH_COUNT(counts); j++) {
            assert_sums_exact(eh_columns_base, x, y, counts[j]);
            assert_sums_exact(EH_BEST(eh_columns), x, y, counts[j]);
        }
    }
    free(block.values);
}

TEST(a_tally_is_the_sum_of_its_games_played_one_by_one)
{
    enum { GAMES = 1500 };
    const eh_cell *cell = make_cell("dogs", "random,random:dud=joker,random",
                                    "card.black_ace.points=1000 card.red_ace.points=-1000");
    const eh_figures *at = &cell->figures;
    const eh_tally *tally = play_cell(cell, GAMES);
    eh_moments *sums = EH_NEW(test_pool, eh_moments, tally->moment_count);
    eh_block block = eh_block_new(at->column_count, 1);
    eh_notable longest = {0};

    for (block.seed = 1, block.count = 1; block.first < GAMES; block.first++) {
        int entries[EH_MAX_PLAYERS];

        assert_true(eh_play_block(NULL, cell, &eh_plain_kernel, &block, NULL, &(eh_error){0}));
        eh_seating_of(cell, block.first, entries);
        for (int seat = 0; seat < cell->players; seat++) {
            assert_int_equal(*eh_column(&block, at->agent_scores + entries[seat]),
                             *eh_column(&block, at->seat_scores + seat));
            assert_int_equal(*eh_column(&block, at->agent_shares + entries[seat]),
                             *eh_column(&block, at->seat_shares + seat));
        }
        for (int figure = 0; figure < at->list.count; figure++)
            eh_moments_count(&sums[figure], *eh_column(&block, figure));
        eh_moments_count(&sums[at->list.count + *eh_column(&block, at->squares) / 8],
                         *eh_column(&block, at->seat_shares));
        if (*eh_column(&block, at->turns) > longest.value)
            longest = (eh_notable){true, *eh_column(&block, at->turns), block.first};
    }
    free(block.values);
    assert_memory_equal(tally->moments, sums, sizeof *sums * (size_t)tally->moment_count);
    assert_int_equal(tally->notable[EH_LONGEST].index, longest.index);
    assert_int_equal(eh_histogram_percentile(&tally->turns, 100), longest.value);
    assert_false(tally->notable[EH_FIRST_UNFINISHED].found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seating_goes_through_every_order_with_rotations_first),
        cmocka_unit_test(fixed_seats_keep_the_line_up),
        cmocka_unit_test(sums_are_exact_for_small_large_and_absent_values),
        cmocka_unit_test(a_tally_is_the_sum_of_its_games_played_one_by_one),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
