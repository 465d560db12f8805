#include "support/check.h"

#include "core/bits.h"

TEST(splitmix_gives_the_published_outputs)
{
    uint64_t state = UINT64_C(1477776061723855037);

    assert_int_equal(eh_splitmix(&state), UINT64_C(1985237415132408290));
    assert_int_equal(eh_splitmix(&state), UINT64_C(2979275885539914483));
    assert_int_equal(eh_splitmix(&state), UINT64_C(13511426838097143398));
}

TEST(xoshiro128_plus_plus_gives_the_published_outputs)
{
    static const uint32_t outputs[] = {641,        1573767,    3222811527, 3517856514, 836907274,
                                       4247214768, 3867114732, 1355841295, 495546011,  621204420};
    eh_rng rng = {{1, 2, 3, 4}};

    for (int i = 0; i < EH_COUNT(outputs); i++)
        assert_int_equal(eh_rng_next(&rng), outputs[i]);
}

TEST(scaling_cuts_the_words_into_equal_parts)
{
    assert_int_equal(eh_scale(0, 3), 0);
    assert_int_equal(eh_scale(0x55555555, 3), 0);
    assert_int_equal(eh_scale(0x55555556, 3), 1);
    assert_int_equal(eh_scale(UINT32_MAX, 3), 2);
    assert_int_equal(eh_scale(UINT32_MAX, INT32_MAX), INT32_MAX - 1);
}

TEST(dice_have_their_odds_and_never_fall_below_zero)
{
    enum { ROLLS = 360000 };
    static const int ways[] = {6, 4, 5, 6, 5, 4, 3, 2, 1}; /* of 2d6-4 */
    int seen[EH_COUNT(ways)] = {0};
    eh_rng rng = eh_rng_from(1);

    for (int i = 0; i < ROLLS; i++) {
        int total = eh_roll((eh_dice){2, 6, -4}, &rng);

        assert_in_range(total, 0, 8);
        seen[total]++;
    }
    for (int total = 0; total < EH_COUNT(ways); total++)
        assert_near((double)seen[total] / ROLLS, ways[total] / 36.0, 0.003);
}

TEST(no_two_games_or_seeds_share_a_stream)
{
    enum { SEEDS = 4, GAMES = 200 };
    uint64_t starts[2 * SEEDS * GAMES];
    int count = 0;

    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (uint64_t index = 0; index < GAMES; index++) {
            eh_streams streams = eh_streams_of(seed, index);

            starts[count++] = (uint64_t)streams.chance.word[0] << 32 | streams.chance.word[1];
            starts[count++] = (uint64_t)streams.choice.word[0] << 32 | streams.choice.word[1];
        }
    }
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            assert_true(starts[i] != starts[j]);
}

TEST(a_forced_pick_takes_no_word)
{
    eh_rng rng = {{1, 2, 3, 4}};

    assert_int_equal(eh_pick_bit(eh_bit(63), &rng), 63);
    assert_int_equal(eh_rng_next(&rng), 641);
}

TEST(the_members_of_a_set_come_lowest_first)
{
    uint64_t set = eh_bit(0) | eh_bit(31) | eh_bit(63);
    uint32_t members[64];

    assert_int_equal(eh_count_bits(UINT64_MAX), 64);
    assert_int_equal(eh_list_bits(set, members), 3);
    assert_memory_equal(members, ((uint32_t[]){0, 31, 63}), sizeof(uint32_t[3]));
    assert_int_equal(eh_nth_bit(set, 1), 31);
    assert_int_equal(eh_last_bit(set), 63);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(splitmix_gives_the_published_outputs),
        cmocka_unit_test(xoshiro128_plus_plus_gives_the_published_outputs),
        cmocka_unit_test(scaling_cuts_the_words_into_equal_parts),
        cmocka_unit_test(dice_have_their_odds_and_never_fall_below_zero),
        cmocka_unit_test(no_two_games_or_seeds_share_a_stream),
        cmocka_unit_test(a_forced_pick_takes_no_word),
        cmocka_unit_test(the_members_of_a_set_come_lowest_first),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
