/* The expected values are SciPy's (scipy.stats.t and scipy.stats.norm). */
#include "stats/distribution.h"
#include "support/check.h"

TEST(t_tails_agree_with_scipy)
{
    static const double cases[][3] = {
        {0.1, 1, 0.936548965138893},     {2, 1, 0.295167235300866},
        {1.5, 2, 0.272393124891001},     {2.5, 7, 0.0409922185857529},
        {0.5, 30, 0.620723004885127},    {4, 30, 0.000381845636083756},
        {1.96, 999, 0.0502734627338101}, {6, 5000, 2.11209628330538e-09},
        {2, 99999, 0.0455029634845025},  {2, 100000, 0.0455029634575064},
        {7, 1e6, 2.56122411137408e-12},  {3, 1e12, 0.00269979606332667},
    };

    for (int i = 0; i < EH_COUNT(cases); i++) {
        assert_near(eh_t_tails(cases[i][0], cases[i][1]) / cases[i][2], 1, 1e-8);
        assert_near(eh_t_tails(-cases[i][0], cases[i][1]) / cases[i][2], 1, 1e-8);
    }
}

TEST(critical_values_agree_with_scipy)
{
    static const double cases[][3] = {
        {0.05, 1, 12.7062047364321},   {0.05, 2, 4.30265272991128},   {0.05, 9, 2.26215716274099},
        {0.05, 199, 1.9719565442494},  {0.001, 25, 3.72514394948065}, {0.05, 1e5, 1.95998770753461},
        {0.05, 1e9, 1.95996398691233},
    };

    for (int i = 0; i < EH_COUNT(cases); i++)
        assert_near(eh_t_critical(cases[i][0], cases[i][1]), cases[i][2], 1e-8);
    assert_near(eh_t_critical(EH_ALPHA, 1e18), EH_Z, 1e-12);
    assert_near(eh_t_critical(1e-6, 1e18), 4.891638475698591, 1e-9);
}

TEST(normal_tails_agree_with_scipy)
{
    assert_near(eh_normal_tails(0.3), 0.764177155622095, 1e-14);
    assert_near(eh_normal_tails(-1.96), 0.0499957902964409, 1e-14);
    assert_near(eh_normal_tails(10) / 1.52397060483209e-23, 1, 1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(t_tails_agree_with_scipy),
        cmocka_unit_test(critical_values_agree_with_scipy),
        cmocka_unit_test(normal_tails_agree_with_scipy),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
