/* A model is the same however it was made, and is safe to store. */
#include "support/command.h"

#include <string.h>

#define KUHN "'" SOURCE_DIR "/examples/kuhn.lua'"

static void succeeds(const char *line)
{
    outcome ran = shell("%s", line);

    if (ran.status != 0)
        fail_msg("%s exited with %d: %s%s", line, ran.status, ran.out, ran.err);
}

static double games_trained(const json_t *result)
{
    return number_in(at(result, "timing"), "training_games") > 0
               ? number_at(result, "timing/training_games")
               : 0;
}

TEST(threads_do_not_change_a_model)
{
    succeeds(
        "export XDG_CACHE_HOME=/dev/null; t() { evenhand train " KUHN " --games 600 \"$@\"; }\n"
        "t --threads 1 --out one && t --threads 3 --out three && t --seed 2 --out other && "
        "cmp one/learner.model three/learner.model && ! cmp one/learner.model other/learner.model");
    assert_same_result(parse(load("one/result.json")), parse(load("three/result.json")));
}

TEST(a_training_that_is_killed_resumes_to_the_same_model)
{
    succeeds("export XDG_CACHE_HOME=/dev/null; a='train pig --set goal=20 --games 12k'\n"
             "evenhand $a --out whole || exit\n"
             "for signal in INT KILL; do\n"
             "  env --default-signal evenhand $a --out cut --resume --threads 1 & \n"
             "  while [ ! -d cut ] && kill -0 $!; do sleep 0.01; done\n"
             "  sleep 0.05; kill -$signal $!; wait $!\n"
             "done\n"
             "evenhand $a --out cut --resume && cmp whole/learner.model cut/learner.model");
    assert_same_result(parse(load("whole/result.json")), parse(load("cut/result.json")));
}

TEST(the_cache_changes_only_the_time_taken)
{
    static const char run[] = "run pig --agents learner:games=300,greedy --games 200";
    json_t *first = result_of("%s", run);
    json_t *cached = result_of("%s", run);

    assert_int_equal(games_trained(first), 300);
    assert_int_equal(games_trained(cached), 0);
    assert_same_result(first, cached);
    succeeds(
        "for f in cache/evenhand/*; do printf XXXX | dd of=$f bs=1 seek=900 conv=notrunc; done");

    json_t *damaged = result_of("%s", run);

    assert_int_equal(games_trained(damaged), 300);
    assert_same_result(first, damaged);
    assert_same_result(first, parse(shell("XDG_CACHE_HOME=/dev/null evenhand %s --json", run).out));
}

TEST(all_that_decides_a_model_is_in_its_key)
{
    static const char *const changes[] = {"", ":seed=2", " --set goal=9", " --players 3"};

    succeeds("cp '" SOURCE_DIR "/examples/pig.lua' pig.lua");
    for (int i = 0; i < EH_COUNT(changes); i++)
        assert_int_equal(games_trained(result_of(
                             "run pig.lua --games 2 --agents learner:games=20%s", changes[i])),
                         20);
    assert_int_equal(games_trained(result_of(
                         "run pig.lua --games 4 --seed 5 --agents learner:games=20:noise=0.1")),
                     0);
    succeeds("echo 'local spare = 1' >>pig.lua");
    assert_int_equal(games_trained(result_of("run pig.lua --games 2 --agents learner:games=20")),
                     20);
}

TEST(a_model_from_a_file_plays_as_its_training_did)
{
    output_of("train pig --games 500 --out pig");
    assert_true(json_equal(
        at(result_of("run pig --agents learner:model=pig/learner.model,greedy --games 200"),
           "tallies"),
        at(result_of("run pig --agents learner:games=500,greedy --games 200"), "tallies")));
}

TEST(a_model_survives_a_new_card_and_learns_it)
{
    static const char game[] =
        "game { cards = { %s { name = 'tin', worth = 1 }, { name = 'gold', worth = 5 } } }\n"
        "function play()\n"
        "  local row = zone.table('row'):fill()\n"
        "  for _, p in ipairs(players) do p.score = choose(p, row).worth end\n"
        "end";

    save("mine.lua", eh_format(test_pool, game, ""));
    output_of("train mine.lua --games 1k --out old");
    save("mine.lua", eh_format(test_pool, game, "{ name = 'mud', worth = 0 },"));

    outcome ran =
        shell("evenhand run mine.lua --agents learner:model=old/learner.model --games 200 --json");

    assert_contains(ran.err, "has never met 33% of the options");
    assert_true(number_at(parse(ran.out), "cells/0/figures/score.seat1/mean") > 4.9);
    output_of("train mine.lua --games 200 --from old/learner.model --out new");
    assert_string_equal(
        shell("evenhand run mine.lua --agents learner:model=new/learner.model --games 2").err, "");
}

TEST(a_damaged_or_foreign_model_is_refused_with_the_cause)
{
    output_of("train pig --games 20 --out good");
    succeeds(
        "m=good/learner.model; head -c 999 $m >cut.model; : >empty.model; echo hello >text.model; "
        "cp $m bent.model; printf XXXX | dd of=bent.model bs=1 seek=900 conv=notrunc; "
        "sed 's/$/\\r/' $m >sent.model");
    assert_refused("run pig --agents learner:model=cut.model",
                   "cut.model: the model is damaged or cut off");
    assert_refused("run pig --agents learner:model=bent.model", "checksum");
    assert_refused("run pig --agents learner:model=sent.model", "sent as text");
    assert_refused("run pig --agents learner:model=empty.model", "empty");
    assert_refused("train pig --from text.model", "not a model");
    assert_refused("run pig --agents learner:model=none.model", "none.model");
    assert_refused("run connect4 --agents learner:model=good/learner.model", "trained on Pig");
    assert_refused("run pig --agents learner:model=good/learner.model:runs=2", "one training");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_do_not_change_a_model),
        cmocka_unit_test(a_training_that_is_killed_resumes_to_the_same_model),
        cmocka_unit_test(the_cache_changes_only_the_time_taken),
        cmocka_unit_test(all_that_decides_a_model_is_in_its_key),
        cmocka_unit_test(a_model_from_a_file_plays_as_its_training_did),
        cmocka_unit_test(a_model_survives_a_new_card_and_learns_it),
        cmocka_unit_test(a_damaged_or_foreign_model_is_refused_with_the_cause),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
