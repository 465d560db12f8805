/* A run that is killed at any moment, even as it saves, loses nothing and counts nothing twice. */
#include "core/words.h"
#include "harness/checkpointer.h"
#include "studies/table.h"
#include "support/command.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* The victim saves after every chunk, and dies a random time after a random one of them. */
static struct {
    int chunks;
    long microseconds;
} fuse;

static bool save_and_burn(void *checkpointer)
{
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    struct itimerspec delay = {.it_value = {.tv_nsec = 1000 * fuse.microseconds + 1}};
    timer_t timer;

    if (fuse.chunks-- == 0 && (timer_create(CLOCK_MONOTONIC, &event, &timer) != 0 ||
                               timer_settime(timer, 0, &delay, NULL) != 0))
        _exit(1);
    return eh_checkpointer_save(checkpointer, false);
}

static void be_the_victim(eh_strings words, const char *threads)
{
    eh_plan *plan = eh_plan_start(words.at[0]);
    eh_error error = {0};
    eh_study study;
    eh_checkpointer checkpointer;
    bool good = chdir(scratch_path("")) == 0 && eh_plan_set(plan, "game", words.at[1], &error) &&
                eh_plan_set(plan, "threads", threads, &error) &&
                eh_plan_set(plan, "resume", "true", &error);

    for (int i = 2; good && i < words.count; i += 2)
        good = eh_plan_set(plan, words.at[i] + 2, words.at[i + 1], &error);
    if (good && eh_study_open(&study, eh_study_named(plan->command->name), plan, &error) &&
        eh_checkpointer_open(&checkpointer, &study, &error)) {
        checkpointer.least_worth = 0;
        study.runner.counted = save_and_burn;
        if (eh_study_finish(&study, &error) && !study.interrupted)
            _exit(0);
    }
    fprintf(stderr, "%s\n", error.message);
    _exit(1);
}

/* This process never plays, since OpenMP's threads would not survive a fork. */
static void kill_and_resume(const char *study, const char *more, int kills)
{
    const char *command = eh_format(test_pool, "%s --out killed%s", study, more);
    eh_rng rng = eh_rng_from(7);
    int killed = 0;

    shell("rm -rf killed rows.csv && mkdir killed");
    for (int status = 1; status && killed < kills; killed += status != 0) {
        fuse.chunks = (int)(eh_rng_next(&rng) % 4);
        fuse.microseconds = (long)(eh_rng_next(&rng) % 3000);

        pid_t child = fork();

        if (child == 0)
            be_the_victim(eh_split(test_pool, command, ' '), killed % 2 ? "1" : "3");
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_true(!status || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    }
    assert_true(killed > 0);

    outcome last =
        shell("PATH=$(dirname \"$(command -v evenhand)\") evenhand %s --resume --json", command);
    json_t *resumed = parse(last.out);
    json_t *unbroken = result_of("%s%s", study, more[0] ? " --records whole.csv" : "");

    assert_int_equal(last.status, 0);
    assert_same_result(resumed, unbroken);
    assert_true(number_at(resumed, "timing/resumed_games") > 0);
    assert_near(number_at(resumed, "timing/games"), number_at(unbroken, "timing/games"), 0);
    if (more[0])
        assert_int_equal(shell("cmp rows.csv whole.csv").status, 0);
    assert_string_equal(shell("ls -A . killed | grep -e draft -e unfinished -e lock").out, "");
}

TEST(a_run_and_its_records_survive)
{
    kill_and_resume("run dogs --games 100k", " --records rows.csv", 30);
}

TEST(a_comparison_to_a_precision_survives)
{
    kill_and_resume("compare dogs --sweep width=4,6 --precision 0.015", " --records rows.csv", 15);
}

TEST(a_tournament_survives)
{
    kill_and_resume("tournament dogs --agents random,greedy,blocker --games 3k", "", 10);
}

TEST(a_study_of_cards_survives)
{
    kill_and_resume("cards dogs --only joker --games 2k", "", 10);
}

TEST(a_tuning_survives)
{
    kill_and_resume("tune dogs --agents random --recheck none --vary bonus.seat1=-4..4 "
                    "--goal fair --budget 100k",
                    "", 15);
}

TEST(an_audit_survives)
{
    kill_and_resume("audit tictactoe --effort quick --agents random,greedy", "", 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_and_its_records_survive),
        cmocka_unit_test(a_comparison_to_a_precision_survives),
        cmocka_unit_test(a_tournament_survives),
        cmocka_unit_test(a_study_of_cards_survives),
        cmocka_unit_test(a_tuning_survives),
        cmocka_unit_test(an_audit_survives),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
