#include "mpirun.h"

#include <string.h>

static void assert_one_message(outcome ran, int status, const char *message)
{
    const char *first = strstr(ran.err, "evenhand: ");

    assert_contains(ran.err, message);
    assert_non_null(first);
    assert_null(strstr(first + 1, "evenhand: "));
    assert_int_equal(ran.status, status);
}

/* Ranks 0 and 1 work in the folder `near`, and rank 2 in `far`. */
static outcome in_two_folders(const char *arguments)
{
    return shell(MPIRUN "-n 2 -wdir near evenhand-mpi %s : -n 1 -wdir far evenhand-mpi %s",
                 arguments, arguments);
}

static void bad_input_is_refused_once(void **state)
{
    (void)state;
    assert_one_message(on_three_ranks("run dgos"), 2, "did you mean \"dogs\"");
    save("plain", "");
    assert_one_message(on_three_ranks("run dogs --out plain/out"), 2, "plain");
}

static void an_unmet_expectation_is_the_exit_code_of_the_job(void **state)
{
    (void)state;
    assert_one_message(on_three_ranks("run dogs --games 1k --expect turns=..1"), 3, "turns");
}

static void a_rank_with_other_files_is_named(void **state)
{
    (void)state;
    assert_int_equal(shell("mkdir near far && cp " SOURCE_DIR "/examples/pig.lua near && "
                           "evenhand describe dogs --deck >near/deck.csv && "
                           "sed '$d' near/deck.csv >far/deck.csv")
                         .status,
                     0);

    outcome ran = in_two_folders("run pig.lua");

    assert_one_message(ran, 2, "pig.lua: cannot read");
    assert_contains(ran.err, "rank 2 on ");
    assert_int_equal(shell("sed 's/roll(6)/roll(8)/' near/pig.lua >far/pig.lua").status, 0);
    assert_one_message(in_two_folders("run pig.lua"), 2, "the script pig.lua has changed");
    assert_one_message(in_two_folders("run dogs --deck deck.csv"), 2, "kinds of card");
}

static void a_failing_game_gives_the_error_of_one_thread(void **state)
{
    (void)state;
    save("brittle.lua", "game { players = 2 }\n"
                        "function play()\n"
                        "    for player in turns() do\n"
                        "        if roll(100) == 1 then error('snapped') end\n"
                        "        win(player)\n"
                        "    end\n"
                        "end\n");

    outcome alone = shell("evenhand run brittle.lua --threads 1");

    assert_contains(alone.err, "snapped");
    assert_one_message(on_three_ranks("run brittle.lua"), alone.status, alone.err);
}

/* Only rank 0 finds that the disk is full, and the others must follow it to the next file. */
static void a_batch_goes_on_after_one_experiment_fails(void **state)
{
    (void)state;
    save("a.yaml", "study: run\ngame: pig\ngames: 20k\nrecords: /dev/full\n");
    save("b.yaml", "study: run\ngame: dogs\ngames: 5k\n");

    outcome ran = on_three_ranks("batch a.yaml b.yaml --json");

    assert_one_message(ran, 1, "/dev/full");
    assert_same_result(at(parse(ran.out), "experiments/1/result"),
                       at(result_of("batch b.yaml"), "experiments/0/result"));
}

/* The records are a pipe, so the signal goes out only once games have been counted. */
static void assert_stopped_through(int rank)
{
    outcome ran = shell("rm -f rows; mkfifo rows\n"
                        "(head -n 20000; kill $(cat pid%d); cat) <rows >/dev/null &\n" MPIRUN
                        "-n 3 sh -c 'echo $$ >pid$OMPI_COMM_WORLD_RANK; exec evenhand-mpi run dogs "
                        "--games 1e12 --records rows --json'",
                        rank);
    json_t *result = parse(ran.out);
    double games = number_at(result, "cells/0/games");

    assert_int_equal(ran.status, 130);
    assert_true(json_is_false(at(result, "complete")));
    assert_contains(text_at(result, "reason"), "SIGTERM");
    assert_true(json_equal(at(result, "tallies"),
                           at(result_of("run dogs --games %.0f", games), "tallies")));
}

static void a_signal_to_any_rank_stops_all_with_the_games_so_far(void **state)
{
    (void)state;
    assert_stopped_through(0);
    assert_stopped_through(2);
}

/* Rank 1 has room for MPI, but not for its threads' stacks. */
static void a_rank_that_runs_out_of_memory_ends_the_job(void **state)
{
    (void)state;
#ifdef EH_SANITIZED
    skip(); /* AddressSanitizer reserves terabytes */
#endif
    assert_one_message(shell(MPIRUN "-n 1 evenhand-mpi run pig --games 1T : "
                                    "-n 1 sh -c 'ulimit -s 8192; ulimit -v 2000000; "
                                    "exec evenhand-mpi run pig --games 1T --threads 1000'"),
                       1, "out of memory");
}

static void a_launcher_that_connects_nothing_is_refused(void **state)
{
    (void)state;
    assert_one_message(shell(MPIRUN "-n 1 env -u OMPI_COMM_WORLD_SIZE PMI_SIZE=3 PMI_RANK=0 "
                                    "evenhand-mpi run dogs"),
                       2, "MPI did not connect them");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_input_is_refused_once),
        cmocka_unit_test(an_unmet_expectation_is_the_exit_code_of_the_job),
        cmocka_unit_test(a_rank_with_other_files_is_named),
        cmocka_unit_test(a_failing_game_gives_the_error_of_one_thread),
        cmocka_unit_test(a_batch_goes_on_after_one_experiment_fails),
        cmocka_unit_test(a_signal_to_any_rank_stops_all_with_the_games_so_far),
        cmocka_unit_test(a_rank_that_runs_out_of_memory_ends_the_job),
        cmocka_unit_test(a_launcher_that_connects_nothing_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
