/* Quotas, read from mock /proc and /sys folders. */
#include "platform/quota.h"
#include "support/command.h"

#include <limits.h>

/* `groups` is /proc/self/cgroup, and `making` is run in /sys/fs/cgroup. */
static int quota_with(const char *groups, const char *making)
{
    assert_int_equal(shell("rm -rf proc sys && mkdir -p proc/self sys/fs/cgroup && "
                           "cd sys/fs/cgroup && mkdir -p a/b cpu/a/b && %s",
                           making)
                         .status,
                     0);
    save("proc/self/cgroup", groups);
    return eh_cpu_quota(scratch_path(""));
}

TEST(a_quota_is_rounded_up_to_whole_cores)
{
    assert_int_equal(quota_with("0::/\n", "echo 200000 100000 >cpu.max"), 2);
    assert_int_equal(quota_with("0::/\n", "echo 125000 50000 >cpu.max"), 3);
    assert_int_equal(quota_with("0::/\n", "echo 1000 100000 >cpu.max"), 1);
}

TEST(the_tightest_of_our_group_and_those_above_it_holds)
{
    const char *making = "echo 8 1 >cpu.max; echo 4 1 >a/cpu.max; echo max 1 >a/b/cpu.max";

    assert_int_equal(quota_with("0::/a/b\n", making), 4);
    assert_int_equal(quota_with("0::/elsewhere\n", making), 8);
    assert_int_equal(quota_with("0::/a/b\n", "echo 4 1 >a/cpu.max; echo 3 1 >a/b/cpu.max"), 3);
}

TEST(version_1_goes_by_the_group_of_the_cpu_controller)
{
    const char *making = "cd cpu; echo 50000 | tee a/cpu.cfs_period_us >cpu.cfs_period_us; "
                         "echo 300000 >cpu.cfs_quota_us; echo 100000 >a/cpu.cfs_quota_us";

    assert_int_equal(quota_with("5:cpuset:/\n4:cpu,cpuacct:/a/b\n0::/\n", making), 2);
    assert_int_equal(quota_with("5:cpuset:/a\n4:cpuacct,cpu:/docker/1f:2e\n", making), 6);
}

TEST(what_states_no_limit_is_no_quota)
{
    assert_int_equal(eh_cpu_quota(scratch_path("nowhere")), INT_MAX);
    assert_int_equal(quota_with("0::/\n", "echo max 100000 >cpu.max"), INT_MAX);
    assert_int_equal(quota_with("0::/\n", "echo 100000 0 >cpu.max"), INT_MAX);
    assert_int_equal(quota_with("0::/\n", "echo 1e300 1 >cpu.max"), INT_MAX);
    assert_int_equal(quota_with("nonsense\n0:\n", "echo 1 1 >cpu.max"), INT_MAX);
    assert_int_equal(quota_with("1:cpu:/\n", "echo -1 >cpu/cpu.cfs_quota_us; "
                                             "echo 100000 >cpu/cpu.cfs_period_us"),
                     INT_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quota_is_rounded_up_to_whole_cores),
        cmocka_unit_test(the_tightest_of_our_group_and_those_above_it_holds),
        cmocka_unit_test(version_1_goes_by_the_group_of_the_cpu_controller),
        cmocka_unit_test(what_states_no_limit_is_no_quota),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
