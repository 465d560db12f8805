#include "mpirun.h"

static void assert_as_on_one_thread(const char *arguments)
{
    json_t *shared = result_on_three_ranks(eh_format(test_pool, "%s --threads 2", arguments));

    assert_int_equal(number_at(shared, "timing/ranks"), 3);
    assert_int_equal(number_at(shared, "timing/threads"), 6);
    assert_same_result(shared, result_of("%s --threads 1", arguments));
}

static void studies_of_a_fixed_size_give_the_same_result(void **state)
{
    (void)state;
    assert_as_on_one_thread("run dogs --games 50k");
    assert_as_on_one_thread("cards dogs --agents random --games 500");
    assert_as_on_one_thread("train pig --games 300 --runs 2");
}

static void adaptive_studies_give_the_same_result(void **state)
{
    (void)state;
    assert_as_on_one_thread("compare dogs --agents random --sweep width=4..5 --precision 0.01");
    assert_as_on_one_thread("tournament pig --agents random,greedy --precision 0.02");
    assert_as_on_one_thread("tune pig --agents random --vary goal=5..12 --goal turns=8 "
                            "--budget 5k --games 200");
    assert_as_on_one_thread("audit tictactoe --agents random,greedy --effort quick");
}

static void a_batch_writes_the_same_records_and_prints_once(void **state)
{
    (void)state;
    save("a.yaml", "study: run\ngame: " SOURCE_DIR "/examples/pig.lua\ngames: 300\n"
                   "set: {goal: 20}\n");
    save("b.yaml", "study: compare\ngame: dogs\nagents: random\ngames: 5k\nrecords: b.csv\n"
                   "sweep: {width: 4..5}\n");

    json_t *alone = result_of("batch a.yaml b.yaml --threads 1");
    const char *records = load("b.csv");

    assert_int_equal(shell("rm b.csv").status, 0);

    json_t *shared = result_on_three_ranks("batch a.yaml b.yaml");

    assert_same_result(at(shared, "experiments/0/result"), at(alone, "experiments/0/result"));
    assert_same_result(at(shared, "experiments/1/result"), at(alone, "experiments/1/result"));
    assert_string_equal(load("b.csv"), records);
}

static void assert_resumes(const char *study, const char *less, const char *more)
{
    assert_int_equal(shell("rm -rf out").status, 0);
    output_of("%s %s --out out", study, less);
    assert_same_result(
        result_on_three_ranks(eh_format(test_pool, "%s %s --out out --resume", study, more)),
        result_of("%s %s", study, more));
}

static void ranks_go_on_from_the_checkpoint_of_one_process(void **state)
{
    (void)state;
    assert_resumes("run pig", "--games 10k", "--games 30k");
    assert_resumes("run pig", "--precision 0.01", "--precision 0.005");
}

static void other_commands_run_once(void **state)
{
    outcome ran = on_three_ranks("new mine");

    (void)state;
    assert_int_equal(ran.status, 0);
    assert_int_equal(shell("rm -r mine").status, 0);
    assert_string_equal(ran.out, output_of("new mine"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(studies_of_a_fixed_size_give_the_same_result),
        cmocka_unit_test(adaptive_studies_give_the_same_result),
        cmocka_unit_test(a_batch_writes_the_same_records_and_prints_once),
        cmocka_unit_test(ranks_go_on_from_the_checkpoint_of_one_process),
        cmocka_unit_test(other_commands_run_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
