/* Running out of memory for real, under a limit on the address space. */
#include "support/command.h"

/* Without gnuplot, which would share the limit. */
#define BARE "PATH=$(dirname \"$(command -v evenhand)\") evenhand "
#define LUA_PIG SOURCE_DIR "/examples/pig.lua"

static outcome within(int kibibytes, const char *arguments)
{
    return shell("(ulimit -s 8192 && ulimit -v %d && " BARE "%s)", kibibytes, arguments);
}

/* The least in which the system can load the program, to within 32 KiB. */
static int least_kibibytes(void)
{
    static int enough;

#ifdef EH_SANITIZED
    skip(); /* AddressSanitizer reserves terabytes */
#endif
    if (enough)
        return enough;
    for (int step = enough = 1 << 20; (step /= 2) >= 32;)
        if (within(enough - step, "--version").status == 0)
            enough -= step;
    return enough;
}

static void assert_gave_up(outcome ran, const char *message)
{
    assert_contains(ran.err, message);
    assert_int_equal(ran.status, 1);
    assert_string_equal(
        shell("find . -name '*draft*' -o -name '*.unfinished' -o -name .evenhand-lock").out, "");
}

TEST(a_script_with_no_room_leaves_what_was_saved)
{
    int limit = least_kibibytes() + 100 * 1024; /* for one thread's arena, but not for four */

    assert_int_equal(shell(BARE "run " LUA_PIG " --games 100 --out lua").status, 0);

    const char *result = load("lua/result.json");

    assert_gave_up(within(limit, "run " LUA_PIG " --games 2k --threads 4 --out lua --resume"),
                   "evenhand: out of memory");
    assert_string_equal(load("lua/result.json"), result);

    json_t *more = parse(shell(BARE "run " LUA_PIG " --games 2k --out lua --resume --json").out);

    assert_same_result(more, result_of("run " LUA_PIG " --games 2k"));
    assert_true(number_at(more, "timing/resumed_games") >= 100);
}

TEST(threads_that_cannot_start_leave_no_draft)
{
    int limit = least_kibibytes() + 16 * 1024;

    assert_gave_up(within(limit, "run pig --threads 500 --records rows.csv"), "or threads");
    assert_gave_up(within(limit, "run pig --threads 500 --records rows.csv --out many"),
                   "or threads");
    assert_gave_up(within(limit, "train pig --threads 500 --out many"), "or threads");
    assert_null(load("rows.csv"));
}

/* As the limit rises, memory runs out later: in reading, in play, and in writing the report. */
TEST(wherever_memory_runs_out_the_run_can_be_resumed)
{
    const char *study = "compare dogs --agents blocker --sweep players=2,3,4 --threads 1 --games";
    const char *top_up = eh_format(test_pool, "%s 2k --out sweep --resume --json", study);
    int limit = least_kibibytes();
    outcome ran;

    assert_int_equal(shell(BARE "%s 1k --out sweep", study).status, 0);
    for (; (ran = within(limit, top_up)).status; limit += 32)
        assert_gave_up(ran, "memory");
    assert_true(limit > least_kibibytes());
    assert_same_result(parse(ran.out), result_of("%s 2k", study));
    assert_true(number_at(parse(ran.out), "timing/resumed_games") >= 3000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_with_no_room_leaves_what_was_saved),
        cmocka_unit_test(threads_that_cannot_start_leave_no_draft),
        cmocka_unit_test(wherever_memory_runs_out_the_run_can_be_resumed),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
