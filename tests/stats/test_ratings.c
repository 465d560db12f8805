#include "stats/ratings.h"
#include "support/check.h"

#include <math.h>
#include <stdlib.h>

enum { AGENTS = 4, PAIRINGS = 6, SEEDS = 1000 };

static eh_ratings duel(double share, uint64_t games, int players)
{
    eh_pairing *pairing = EH_NEW(test_pool, eh_pairing, 1);
    double *variance = EH_NEW(test_pool, double, 1);

    *pairing = (eh_pairing){0, 1, share};
    *variance = games > 1 ? share * (1 - share) / (double)(games - 1) : (double)NAN;
    return eh_ratings_fit(test_pool, (eh_league){2, players, games, pairing, 1, variance});
}

TEST(ten_to_one_is_a_lead_of_400)
{
    eh_ratings two = duel(10.0 / 11, 1000000000, 2);
    eh_ratings four = duel(10.0 / 13, 1000000000, 4);
    eh_ratings fair = duel(1.0 / 3, 1000000000, 3);

    assert_near(eh_elo(&two, 0).mean, 200, 1e-5);
    assert_near(eh_elo(&two, 1).mean, -200, 1e-5);
    assert_near(eh_elo_gap(&four, 0, 1).difference.mean, 400, 1e-5);
    assert_near(eh_elo(&fair, 0).mean, 0, 1e-5);
    /* The log of the odds has a variance of 1 / npq. */
    assert_near(eh_elo_gap(&two, 0, 1).difference.se, 400 / M_LN10 / sqrt(1e9 * 10 / 121), 1e-8);
    assert_false(two.unbounded);
}

/* The expected values are from SciPy's root finder, on the likelihood's equations. */
TEST(ratings_that_fit_badly_agree_with_scipy)
{
    static const eh_pairing pairings[] = {{0, 1, 0.5}, {0, 2, 0.62}, {1, 0, 0.2},
                                          {1, 2, 0.3}, {2, 0, 0.1},  {2, 1, 0.45}};
    static const double covariance[PAIRINGS * PAIRINGS] = {0};
    eh_ratings ratings =
        eh_ratings_fit(test_pool, (eh_league){3, 3, 100, pairings, PAIRINGS, covariance});

    assert_near(eh_elo(&ratings, 0).mean, 112.113127428, 1e-8);
    assert_near(eh_elo(&ratings, 1).mean, -61.517803508, 1e-8);
}

TEST(a_clean_sweep_stays_finite_and_is_marked)
{
    static const uint64_t sizes[] = {1, 2, 100, 1000000, EH_MAX_GAMES};

    for (int i = 0; i < EH_COUNT(sizes); i++) {
        eh_ratings ratings = duel(1, sizes[i], 2);
        eh_estimate gap = eh_elo_gap(&ratings, 0, 1).difference;

        assert_near(gap.mean, 400 * log10(2 * (double)sizes[i] + 1), 1e-6);
        assert_true(gap.se > 200 && gap.se < 400 && gap.rough);
        assert_true((gap.low > 0) == (sizes[i] >= 100));
    }
}

/* With `shared` luck, one number decides game i of every pairing, as a common seed can. */
static eh_ratings simulate(eh_pool *pool, const double *elo, int games, bool shared,
                           unsigned short *seed)
{
    eh_pairing *pairings = EH_NEW(pool, eh_pairing, PAIRINGS);
    double *covariance = eh_pool_take(pool, PAIRINGS, sizeof(double[PAIRINGS]));
    double chance[PAIRINGS];
    int count = 0;

    for (int a = 0; a < AGENTS; a++) {
        for (int b = a + 1; b < AGENTS; b++) {
            chance[count] = 1 / (1 + pow(10, (elo[b] - elo[a]) / 400));
            pairings[count++] = (eh_pairing){a, b, 0};
        }
    }
    for (int game = 0; game < games; game++) {
        double luck = erand48(seed);
        bool won[PAIRINGS];

        for (int i = 0; i < PAIRINGS; i++) {
            won[i] = (shared ? luck : erand48(seed)) < chance[i];
            pairings[i].share += won[i];
        }
        for (int i = 0; i < PAIRINGS * PAIRINGS; i++)
            covariance[i] += won[i / PAIRINGS] && won[i % PAIRINGS];
    }
    for (int i = 0; i < PAIRINGS; i++)
        pairings[i].share /= games;
    for (int i = 0; i < PAIRINGS * PAIRINGS; i++)
        covariance[i] =
            (covariance[i] / games - pairings[i / PAIRINGS].share * pairings[i % PAIRINGS].share) /
            (games - 1);
    return eh_ratings_fit(pool,
                          (eh_league){AGENTS, 2, (uint64_t)games, pairings, PAIRINGS, covariance});
}

static double coverage(const double *elo, int games, bool shared)
{
    unsigned short seed[3] = {1, 2, 3};
    int covered = 0;

    for (int run = 0; run < SEEDS; run++) {
        eh_pool pool = {0};
        eh_ratings ratings = simulate(&pool, elo, games, shared, seed);
        double sum = 0;

        for (int agent = 0; agent < AGENTS; agent++) {
            eh_estimate rating = eh_elo(&ratings, agent);

            covered += rating.low <= elo[agent] && elo[agent] <= rating.high;
            sum += rating.mean;
        }
        assert_near(sum, 0, 1e-9);
        eh_pool_free(&pool);
    }

    return (double)covered / (SEEDS * AGENTS);
}

/* Three standard errors of a rate of 95% over 1,000 seeds are 0.021. */
TEST(intervals_cover_known_ratings_at_the_stated_rate)
{
    static const double close[] = {150, 50, -20, -180};
    static const double one_far_ahead[] = {750, -150, -250, -350};

    assert_near(coverage(close, 400, false), 0.95, 0.021);
    assert_near(coverage(close, 400, true), 0.95, 0.021);
    assert_true(coverage(close, 20, false) > 0.929);
    assert_true(coverage(one_far_ahead, 100, false) > 0.929);
    assert_true(coverage(one_far_ahead, 400, true) > 0.929);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_to_one_is_a_lead_of_400),
        cmocka_unit_test(ratings_that_fit_badly_agree_with_scipy),
        cmocka_unit_test(a_clean_sweep_stays_finite_and_is_marked),
        cmocka_unit_test(intervals_cover_known_ratings_at_the_stated_rate),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
