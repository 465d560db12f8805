/* Stopping, resuming and topping up, as a user meets them. */
#include "saved/checkpoint.h"
#include "support/command.h"

#include <string.h>

/* Without gnuplot, which would take most of the time. */
#define QUICK "PATH=$(dirname \"$(command -v evenhand)\") evenhand "
#define ENDLESS "run pig --games 1T"

static json_t *played(const char *arguments)
{
    outcome ran = shell(QUICK "%s --json", arguments);

    if (ran.status)
        fail_msg("%s exited with %d: %s", arguments, ran.status, ran.err);
    return parse(ran.out);
}

/* The handler is in place by the time that rows are written. */
static outcome stopped(const char *arguments, const char *folder, const char *signal)
{
    return shell(QUICK "%s --out %s --records %s.csv --json & "
                       "until [ -s %s.csv.unfinished ]; do sleep 0.01; done; kill -%s $!; wait $!",
                 arguments, folder, folder, folder, signal);
}

/* As if a version with that number had saved it. */
static void stamp(const char *name, int version)
{
    eh_checkpoint saved = {0};
    eh_error error = {0};

    assert_true(eh_checkpoint_read(scratch_path(name), &saved, &error));
    saved.basis.jobs.at->play_version = version;
    assert_true(eh_checkpoint_write(scratch_path(name), &saved, &error));
    eh_checkpoint_free(&saved);
}

TEST(a_finished_run_is_topped_up_without_playing_its_games_again)
{
    assert_near(
        number_at(played("run dogs --games 100k --out up --resume"), "timing/resumed_games"), 0, 0);

    json_t *more = played("run dogs --games 1M --out up --resume");

    assert_same_result(more, result_of("run dogs --games 1M --threads 1"));
    assert_near(number_at(more, "timing/resumed_games"), 1e5, 0);
    assert_near(number_at(more, "timing/games"), 1e6, 0);
    assert_refused("run dogs --games 999k --out up --resume", "it holds 1,000,000 games");
    assert_refused("run dogs --precision 0.1 --out up --resume", "only with --games");
}

TEST(a_shard_resumes_only_its_own_games)
{
    json_t *first = played("run dogs --games 900 --shard 2/3 --out part");
    json_t *again = played("run dogs --games 900 --shard 2/3 --out part --resume");

    assert_same_result(again, first);
    assert_near(number_at(again, "timing/resumed_games"), 300, 0);
    assert_refused("run dogs --games 900 --shard 3/3 --out part --resume", "first game was 300");
    played("run dogs --games 900 --out entire");
    assert_refused("run dogs --games 900 --shard 1/3 --out entire --resume", "it holds 900 games");
}

TEST(a_precision_can_be_made_finer_but_not_coarser)
{
    played("run dogs --precision 0.02 --out fine");
    assert_same_result(played("run dogs --precision 0.02 --out fine --resume"),
                       result_of("run dogs --precision 0.02"));
    assert_same_result(played("run dogs --precision 0.01 --out fine --resume"),
                       result_of("run dogs --precision 0.01"));
    assert_refused("run dogs --precision 0.02 --out fine --resume", "precision of 0.01");
    assert_same_result(played("run dogs --games 20k --out fine --resume"),
                       result_of("run dogs --games 20k"));
}

TEST(a_stopped_run_says_why_and_goes_on_with_each_game_recorded_once)
{
    outcome ran = stopped(ENDLESS, "cut", "TERM");
    json_t *cut = parse(ran.out);
    double games = number_at(cut, "cells/0/games");

    assert_int_equal(ran.status, 130);
    assert_true(json_is_false(at(cut, "complete")));
    assert_string_equal(text_at(cut, "reason"), "stopped by SIGTERM");
    assert_contains(ran.err, "--resume");
    assert_refused(ENDLESS " --out cut", "add --resume");

    json_t *rest = played(eh_format(
        test_pool, "run pig --games %.0f --out cut --records cut.csv --resume", games + 500));

    assert_same_result(rest, result_of("run pig --games %.0f --records whole.csv", games + 500));
    assert_near(number_at(rest, "timing/resumed_games"), games, 0);
    assert_true(number_at(rest, "timing/seconds") > number_at(cut, "timing/seconds"));
    assert_int_equal(shell("cmp cut.csv whole.csv").status, 0);
}

TEST(an_unfinished_run_of_another_study_moves_to_history)
{
    assert_string_equal(text_at(parse(stopped(ENDLESS, "other", "INT").out), "reason"),
                        "stopped by Ctrl-C");

    const char *saved = load("other/checkpoint.jsonl");

    assert_contains(shell(QUICK "run dogs --games 9 --out other").err, "checkpoint-0001.jsonl");
    assert_string_equal(load("other/history/checkpoint-0001.jsonl"), saved);
}

TEST(rows_that_are_not_the_saved_ones_are_refused)
{
    played("run pig --games 50 --out rows --records rows.csv");
    shell("sed 5d rows.csv >edited.csv");
    assert_refused("run pig --games 99 --out rows --records edited.csv --resume",
                   "does not hold the rows");
    assert_refused("run pig --games 99 --out rows --records /dev/null --resume",
                   "does not hold the rows");
    assert_string_equal(shell("ls edited*").out, "edited.csv\n");
    assert_contains(shell(QUICK "run pig --games 60 --out rows --resume").err, "without --records");
    assert_refused("run pig --games 99 --out rows --records rows.csv --resume", "not recorded");
}

TEST(another_game_is_refused_with_the_difference)
{
    played("run dogs --games 50 --out d");

    const char *saved = load("d/checkpoint.jsonl");

    assert_refused("run dogs --out d --resume --set width=4", "rule width was 5 and is now 4");
    assert_refused("run dogs --out d --resume --set card.joker.copies=3", "card.joker.copies");
    assert_refused("run dogs --out d --resume --seed 2", "the seed was 1 and is now 2");
    assert_refused("run dogs --out d --resume --agents greedy", "was random and is now greedy");
    assert_refused("cards dogs --out d --resume", "the study was run and is now cards");
    assert_refused("run dogs --resume", "add --out DIR");
    assert_string_equal(load("d/checkpoint.jsonl"), saved);
    stamp("d/checkpoint.jsonl", 1000);
    assert_refused("run dogs --out d --resume", "plays differently");

    shell("cp '%s/examples/pig.lua' mine.lua", SOURCE_DIR);
    played("run mine.lua --games 5 --out lua");
    shell("echo 'local changed = true' >>mine.lua");
    assert_refused("run mine.lua --out lua --resume", "the script mine.lua has changed");
}

TEST(no_cut_and_no_changed_byte_goes_unnoticed)
{
    played("run tictactoe --games 50 --out bad");

    char *text = eh_format(test_pool, "%s", load("bad/checkpoint.jsonl"));
    size_t length = strlen(text);

    for (size_t i = 0; i < 2 * length; i++) {
        eh_checkpoint saved = {0};
        char was = text[i / 2];

        text[i / 2] = (char)(i % 2 ? was ^ 1 : 0);
        assert_false(eh_checkpoint_parse("it", text, &saved, &(eh_error){0}));
        text[i / 2] = was;
        eh_checkpoint_free(&saved);
    }
    text[length / 2] ^= 1;
    save("bad/checkpoint.jsonl", text);
    assert_refused("run tictactoe --out bad --resume",
                   "checkpoint.jsonl: the checkpoint is damaged");
    text[length / 2] = '\0';
    save("bad/checkpoint.jsonl", text);
    assert_refused("run tictactoe --out bad --resume", "the checkpoint is cut off");
    played("run tictactoe --games 50 --out bad");
    assert_string_equal(load("bad/history/checkpoint-0001.jsonl"), text);
}

TEST(a_full_disk_stops_the_run_and_harms_nothing_saved)
{
    played("run dogs --games 500 --out full --records full.csv");

    const char *saved = load("full/checkpoint.jsonl");
    outcome rows =
        shell("ulimit -f 400; " QUICK "run dogs --games 1T --out full --resume --records full.csv");
    outcome ran = shell("(ulimit -f 2; " QUICK
                        "run dogs --games 1T --out full --resume; echo exit $?) | cat");

    assert_int_equal(rows.status, 1);
    assert_contains(rows.err, "full.csv: cannot write");
    assert_contains(ran.err, "full/checkpoint.jsonl: cannot write");
    assert_contains(ran.out, "incomplete (the checkpoint could not be saved)");
    assert_contains(ran.out, "exit 1\n");
    assert_string_equal(load("full/checkpoint.jsonl"), saved);
    assert_same_result(played("run dogs --games 900 --out full --resume --records full.csv"),
                       result_of("run dogs --games 900 --records whole.csv"));
    assert_int_equal(shell("cmp full.csv whole.csv").status, 0);
}

TEST(a_second_run_is_kept_out_of_the_folder_and_the_records)
{
    outcome ran =
        shell(QUICK ENDLESS " --out busy --records busy.csv & "
                            "until [ -s busy.csv.unfinished ]; do sleep 0.01; done; "
                            "evenhand run dogs --out busy; echo $? >codes; "
                            "evenhand run dogs --out idle --records busy.csv; echo $? >>codes; "
                            "kill $!; wait $!");

    assert_contains(ran.err, "busy: another run is using this folder");
    assert_contains(ran.err, "busy.csv: another run is writing this");
    assert_string_equal(load("codes"), "2\n2\n");
    assert_int_equal(ran.status, 130);
    assert_contains(load("busy/result.json"), "\"evenhand run pig");
}

TEST(a_closed_pipe_ends_the_run_quietly)
{
    outcome ran = shell("trap '' PIPE; evenhand " ENDLESS " --records /dev/stdout | head -1");

    assert_contains(ran.out, "cell,index");
    assert_string_equal(ran.err, "");
}

TEST(a_batch_resumes_each_file_and_checks_all_before_any_game)
{
    save("one.yaml", "study: run\ngame: pig\ngames: 100\n");
    save("two.yaml", "study: run\ngame: dogs\ngames: 100\n");
    played("batch one.yaml two.yaml --out all");
    save("one.yaml", "study: run\ngame: pig\ngames: 300\n");
    save("two.yaml", "study: run\ngame: dogs\ngames: 100\nseed: 5\n");
    assert_refused("batch one.yaml two.yaml --out all --resume", "the seed was 1 and is now 5");
    shell("rm all/two/checkpoint.jsonl");

    json_t *both = played("batch one.yaml two.yaml --out all --resume");

    assert_same_result(at(both, "experiments/0/result"), result_of("run pig --games 300"));
    assert_near(number_at(both, "experiments/0/result/timing/resumed_games"), 100, 0);
    assert_near(number_at(both, "experiments/1/result/timing/resumed_games"), 0, 0);
}

/* The sample is never made again: it stands for the files that users have. */
TEST(a_checkpoint_of_format_1_resumes)
{
    shell("mkdir old && cp '%s/tests/data/formats/checkpoint-1.jsonl' old/checkpoint.jsonl",
          SOURCE_DIR);

    json_t *resumed = played("run tictactoe --games 3000 --out old --resume");

    assert_near(number_at(resumed, "timing/resumed_games"), 1000, 0);
    assert_same_result(resumed, result_of("run tictactoe --games 3000"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_run_is_topped_up_without_playing_its_games_again),
        cmocka_unit_test(a_shard_resumes_only_its_own_games),
        cmocka_unit_test(a_precision_can_be_made_finer_but_not_coarser),
        cmocka_unit_test(a_stopped_run_says_why_and_goes_on_with_each_game_recorded_once),
        cmocka_unit_test(an_unfinished_run_of_another_study_moves_to_history),
        cmocka_unit_test(rows_that_are_not_the_saved_ones_are_refused),
        cmocka_unit_test(another_game_is_refused_with_the_difference),
        cmocka_unit_test(no_cut_and_no_changed_byte_goes_unnoticed),
        cmocka_unit_test(a_full_disk_stops_the_run_and_harms_nothing_saved),
        cmocka_unit_test(a_second_run_is_kept_out_of_the_folder_and_the_records),
        cmocka_unit_test(a_closed_pipe_ends_the_run_quietly),
        cmocka_unit_test(a_batch_resumes_each_file_and_checks_all_before_any_game),
        cmocka_unit_test(a_checkpoint_of_format_1_resumes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
