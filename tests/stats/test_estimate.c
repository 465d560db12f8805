#include "analysis/contrast.h"
#include "stats/verdict.h"
#include "support/check.h"

#include <math.h>

static eh_estimate rate(uint64_t hits, uint64_t n)
{
    return eh_share_estimate(&(eh_moments){n, hits, hits, hits}, 1);
}

TEST(wilson_intervals_are_the_published_ones)
{
    static const double cases[][4] = {{81, 263, 0.255289, 0.366210},
                                      {15, 148, 0.062386, 0.160487},
                                      {0, 20, 0, 0.161125},
                                      {1, 29, 0.006113, 0.171755}};

    for (int i = 0; i < EH_COUNT(cases); i++) {
        eh_estimate estimate = rate((uint64_t)cases[i][0], (uint64_t)cases[i][1]);

        assert_near(estimate.low, cases[i][2], 1e-6);
        assert_near(estimate.high, cases[i][3], 1e-6);
    }
}

TEST(a_rate_never_has_an_interval_of_no_width)
{
    for (uint64_t n = 1; n <= EH_MAX_GAMES; n *= 10) {
        assert_true(rate(0, n).low == 0 && rate(0, n).high > 0);
        assert_true(rate(n, n).high == 1 && rate(n, n).low < 1);
    }
}

/* The expected values are SciPy's and NumPy's. */
TEST(means_ratios_and_paired_differences_match_a_worked_example)
{
    static const int xs[] = {3, 0, 7, 2, 0, 9, 4};
    static const int ys[] = {1, 0, 3, 1, 1, 4, 2};
    eh_moments x = {0};
    eh_moments y = {0};
    eh_products xy = {0};

    for (int i = 0; i < EH_COUNT(xs); i++) {
        eh_moments_count(&x, xs[i]);
        eh_moments_count(&y, ys[i]);
        eh_products_add(&xy, &(eh_products){1, xs[i] != ys[i], xs[i], ys[i], xs[i] * ys[i]});
    }
    assert_near(eh_mean_estimate(&x, 1).low, 0.41893238590191517, 1e-8);
    assert_near(eh_mean_estimate(&x, 1).high, 6.723924756955228, 1e-8);
    assert_near(eh_mean_estimate(&x, 10).se, 0.12883570722351128, 1e-12);
    assert_true(eh_mean_estimate(&x, 1).rough);
    assert_near(eh_ratio_estimate(&x, 1, &y, 1, &xy).mean, 25.0 / 12, 1e-12);
    assert_near(eh_ratio_estimate(&x, 1, &y, 1, &xy).se, 0.22452510468485448, 1e-12);

    double se = sqrt(eh_variance(&x) + eh_variance(&y) - 2 * eh_covariance(&x, &y, &xy));

    assert_near(eh_test_of_means(13.0 / 7, se, 7).p, 0.059252627660253625, 1e-10);
}

TEST(a_small_spread_survives_huge_values_and_counts)
{
    /* Half of the games give 2^31 - 1 and half give 2^31 - 3: the standard deviation is 1. */
    eh_wide half = EH_MAX_GAMES / 2;
    eh_wide a = INT32_MAX;
    eh_wide b = a - 2;
    eh_moments moments = {EH_MAX_GAMES, EH_MAX_GAMES, half * (a + b), half * (a * a + b * b)};

    assert_near(eh_spread(&moments, 1), 1, 1e-12);
    assert_near(eh_mean_estimate(&moments, 1).mean, (double)a - 1, 1e-6);
}

TEST(holm_adjusts_in_order_and_skips_what_is_not_defined)
{
    static const double ps[] = {0.01, 0.04, 0.03, 0.005, NAN};
    static const double adjusted[] = {0.03, 0.06, 0.06, 0.02};
    static const eh_verdict verdicts[] = {EH_LOWER, EH_UNDECIDED, EH_UNDECIDED, EH_LOWER};
    eh_test tests[EH_COUNT(ps)];
    eh_test *family[EH_COUNT(ps)];

    for (int i = 0; i < EH_COUNT(ps); i++) {
        tests[i] = (eh_test){{.mean = -1, .low = -2, .high = -0.1}, ps[i], .margin = 0.5};
        family[i] = &tests[i];
    }
    eh_judge(family, EH_COUNT(ps));
    for (int i = 0; i < EH_COUNT(adjusted); i++) {
        assert_near(tests[i].p_adjusted, adjusted[i], 1e-15);
        assert_int_equal(tests[i].verdict, verdicts[i]);
    }
    assert_int_equal(tests[4].verdict, EH_UNDECIDED);
    tests[0].margin = 2;
    eh_judge(family, 1);
    assert_int_equal(tests[0].verdict, EH_EQUIVALENT);
}

/* Of 1,500 runs, 95% should cover; 3.5 standard errors of that count are 2 points. */
TEST(intervals_cover_the_exact_odds_of_tic_tac_toe)
{
    enum { RUNS = 1500 };
    static const struct {
        const char *figure;
        double exact;
        double most; /* shared wins vary less than Wilson assumes, so he covers more often */
    } truths[] = {{"win_share.seat1", 737.0 / 1260 + 4.0 / 63, 0.985},
                  {"tie", 8.0 / 63, 0.97},
                  {"turns", 3203.0 / 420, 0.97}};
    const eh_cell *cell = make_cell("tictactoe", "random", "");
    eh_runner runner = {.threads = 1, .ceiling = EH_KERNEL_AVX512};
    int covered[EH_COUNT(truths)] = {0};

    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        eh_job job = {.seed = seed, .cells = {&cell, 1, 1}, .goal = 500};

        assert_true(eh_runner_play(&runner, (eh_job *[]){&job}, 1, &(eh_error){0}));
        for (int i = 0; i < EH_COUNT(truths); i++) {
            eh_term term = {0, eh_figure_column(&cell->figures, truths[i].figure)};
            eh_estimate estimate = eh_term_estimate(&job, term);

            covered[i] += estimate.low <= truths[i].exact && truths[i].exact <= estimate.high;
        }
        eh_totals_free(&job.totals);
    }
    for (int i = 0; i < EH_COUNT(truths); i++)
        assert_in_range(covered[i], (int)(0.93 * RUNS), (int)(truths[i].most * RUNS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wilson_intervals_are_the_published_ones),
        cmocka_unit_test(a_rate_never_has_an_interval_of_no_width),
        cmocka_unit_test(means_ratios_and_paired_differences_match_a_worked_example),
        cmocka_unit_test(a_small_spread_survives_huge_values_and_counts),
        cmocka_unit_test(holm_adjusts_in_order_and_skips_what_is_not_defined),
        cmocka_unit_test(intervals_cover_the_exact_odds_of_tic_tac_toe),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
