#include "core/words.h"
#include "engine/conform.h"
#include "support/command.h"
#include "support/plugins.h"

static int build_examples(void **unused)
{
    (void)unused;
    build_plugin("twentyone", "#include \"examples/c/twentyone.c\"\n");
    build_plugin("rollout", "#include \"examples/c/rollout.c\"\n");
    return 0;
}

/* With a target of 2, a player keeps 1 after roll, 1, stand (1/24), and 2 by a 2 or two 1s. */
TEST(the_example_game_gives_its_exact_figures)
{
    double on_one = 1.0 / 12;
    double on_two = 1.0 / 12 + on_one / 12;
    double bust = 1 - (1 + on_one + on_two) / 2;
    json_t *result = result_of("run twentyone.so --set target=2 --games 100k");
    json_t *score = at(result, "cells/0/figures/score.seat1");
    json_t *busts = at(result, "cells/0/figures/metric.busts");

    assert_near(number_at(score, "mean"), on_one / 2 + on_two, 4.5 * number_at(score, "se"));
    assert_near(number_at(busts, "mean"), 2 * bust, 4.5 * number_at(busts, "se"));
}

TEST(the_examples_conform)
{
    const char *lineup = eh_format(test_pool, "%s:tries=1,random", scratch_path("rollout.so"));
    const char *games[] = {scratch_path("twentyone.so"), "tictactoe"};

    for (int i = 0; i < EH_COUNT(games); i++)
        assert_int_equal(eh_conform(test_pool, make_cell(games[i], lineup, ""), 1, 50).count, 0);
}

TEST(a_built_in_game_plays_the_same_as_a_plug_in)
{
    build_plugin("pig", "#include <evenhand/plugin.h>\n#include \"games/pig/pig.c\"\n"
                        "EH_PLUGIN_GAME(&eh_pig);\n");
    assert_true(json_equal(at(result_of("run pig.so --games 2000"), "cells/0/figures"),
                           at(result_of("run pig --games 2000"), "cells/0/figures")));
}

TEST(an_agent_reads_its_options_and_plays_the_same_on_any_threads)
{
    const char *run = "run tictactoe --agents rollout.so:tries=8,rollout.so:tries=1 --games 2000";
    json_t *result = result_of("%s --threads 1", run);

    assert_string_equal(text_at(result, "cells/0/agents/0"), "rollout.so:tries=8");
    assert_true(number_at(result, "cells/0/figures/win_share.agent1/low") > 0.5);
    assert_same_result(result, result_of("%s --threads 3", run));
    assert_refused("run pig --agents rollout.so:tris=2", "did you mean \"tries\"");
}

TEST(no_specialist_stands_in_for_a_plug_in_of_its_name)
{
    build_plugin("holds",
                 "#include <evenhand/plugin.h>\n"
                 "static int first(void *memory, const eh_decision *decision) { return 0; }\n"
                 "static const eh_agent agent = {.name = \"greedy\", .choose = first};\n"
                 "EH_PLUGIN_AGENT(&agent);\n");
    assert_near(number_at(result_of("run pig --agents holds.so,random --games 100"),
                          "cells/0/figures/score.agent1/mean"),
                0, 0);
}

TEST(an_agent_prepares_its_data_once_for_all_threads)
{
    build_plugin(
        "ready",
        "#include <evenhand/plugin.h>\n#include <stdio.h>\n"
        "static int first = 0;\n"
        "static void *prepare(const eh_agent_setup *s, eh_error *e) { fputs(\"made \", stderr); "
        "return &first; }\n"
        "static void release(void *shared) { fputs(shared == &first ? \"freed\" : \"?\", stderr); "
        "}\n"
        "static void *start(const eh_agent_setup *s, eh_error *e) { return (void *)s->shared; }\n"
        "static void stop(void *memory) {}\n"
        "static int choose(void *memory, const eh_decision *d) { return *(int *)memory; }\n"
        "static const eh_agent agent = {.name = \"ready\", .open = start, .close = stop, .choose = "
        "choose, .prepare = prepare, .release = release};\n"
        "EH_PLUGIN_AGENT(&agent);\n");

    outcome ran = shell("evenhand run pig --agents ready.so,random --games 5k --threads 3");

    assert_int_equal(ran.status, 0);
    assert_string_equal(ran.err, "made freed");
}

TEST(every_function_for_plug_ins_resolves)
{
    build_plugin(
        "calls",
        "#include \"examples/c/twentyone.c\"\n"
        "const void *all[] = {eh_error_set, eh_error_place, eh_text_add, eh_text_put,\n"
        "eh_text_string, eh_text_clear, eh_text_free, eh_sample, eh_view, eh_stopping};\n");
    assert_contains(output_of("describe calls.so"), "Twenty-one");
    build_plugin("inside", "#include \"examples/c/twentyone.c\"\n"
                           "void eh_pool_free(void);\nconst void *private = eh_pool_free;\n");
    assert_refused("run inside.so", "eh_pool_free; this Evenhand has no such public function");
}

TEST(a_result_has_the_fingerprint_of_each_file)
{
    const char *run = "run copy.so --agents rollout.so,random --games 1";

    assert_int_equal(shell("cp twentyone.so copy.so").status, 0);

    json_t *before = at(result_of("%s", run), "cells/0/sources");

    assert_string_equal(text_at(before, "game"),
                        text_at(result_of("run twentyone.so --games 1"), "cells/0/sources/game"));
    assert_true(json_is_null(at(before, "agents/1")));
    assert_int_equal(shell("echo >>copy.so").status, 0);

    json_t *after = at(result_of("%s", run), "cells/0/sources");

    assert_string_not_equal(text_at(before, "game"), text_at(after, "game"));
    assert_string_equal(text_at(before, "agents/0"), text_at(after, "agents/0"));
}

TEST(a_library_that_changes_under_a_program_is_refused)
{
    eh_error error = {0};

    assert_int_equal(shell("cp twentyone.so moving.so").status, 0);
    make_cell(scratch_path("moving.so"), "random", "");
    build_changed_plugin("moving", "game.max_players = 3");
    assert_null(try_cell(scratch_path("moving.so"), "random", "", &error));
    assert_contains(error.message, "it has changed since it was loaded");
}

TEST(paths_in_an_experiment_are_relative_to_it)
{
    assert_int_equal(
        shell("mkdir lab && cp twentyone.so lab/g.so && cp rollout.so lab/a.so").status, 0);
    save("lab/compare.yaml",
         "study: compare\ngame: g.so\nagents: [a.so:tries=1, random]\ngames: 9\n"
         "variants:\n  more: {agents: [random, 'a.so:tries=2']}\n"
         "sweep:\n  agents: [a.so, 'random:noise=0.5']\n");
    save("lab/duel.yaml",
         "study: tournament\ngame: g.so\nagents: random\nchallenger: a.so\ngames: 9\n");
    save("lab/tune.yaml", "study: tune\ngame: g.so\nagents: random\nvary: {target: 5..6}\n"
                          "goal: fair\nbudget: 2000\nrecheck: a.so:tries=1\n");

    const char *out = output_of("batch lab/compare.yaml --json");

    assert_contains(out, "\"lab/a.so:tries=1\"");
    assert_contains(out, "\"lab/a.so:tries=2\"");
    assert_contains(out, "\"lab/a.so\"");
    assert_contains(output_of("batch lab/duel.yaml --json"), "\"lab/a.so\"");
    assert_contains(output_of("batch lab/tune.yaml --json"), "lab/a.so:tries=1");
    assert_int_equal(shell("mv lab a,b").status, 0);
    assert_refused("batch a,b/duel.yaml", "cannot hold a comma");
}

TEST(a_file_that_is_no_plug_in_is_refused)
{
    build_plugin("plain", "int answer = 42;\n");
    assert_int_equal(
        shell("head -c 3000 twentyone.so >cut.so && echo hi >text.so && mkdir folder.so").status,
        0);
    assert_refused("run none.so", "none.so: cannot read it: No such file");
    assert_refused("run folder.so", "not an ordinary file");
    assert_refused("run text.so", "not a shared library");
    assert_refused("run cut.so", "cut short");
    assert_refused("run plain.so", "end its source with EH_PLUGIN_GAME");
    assert_refused("run plugin.c", "build it first");
    assert_refused("run rollout.so", "no game but an agent");
    assert_refused("run pig --agents twentyone.so", "no agent but a game");
}

TEST(a_later_interface_is_refused)
{
    build_changed_plugin("later", "plugin.version = EH_INTERFACE + 1");
    assert_refused("run later.so", "upgrade Evenhand");
}

TEST(members_that_a_plug_in_did_not_know_are_zero)
{
    build_changed_plugin("earlier",
                         "plugin.game_size = offsetof(eh_game, verify); game.verify = (void *)1");

    const eh_game *game = make_cell(scratch_path("earlier.so"), "random", "")->game;

    assert_null(game->verify);
    assert_non_null(game->position_text);
}

TEST(what_a_plug_in_declares_is_checked)
{
    build_changed_plugin("lame", "game.apply = 0");
    assert_refused("run lame.so", "lame.so: the function \"apply\" is missing");
    build_changed_plugin(
        "shapeless", "_Bool idle(const eh_setup *, void *, eh_shape *, eh_error *);"
                     "game.prepare = idle; }\n"
                     "_Bool idle(const eh_setup *a, void *b, eh_shape *c, eh_error *d) { return 1");
    assert_refused("run shapeless.so", "twentyone: prepare: state_size is 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_game_gives_its_exact_figures),
        cmocka_unit_test(the_examples_conform),
        cmocka_unit_test(a_built_in_game_plays_the_same_as_a_plug_in),
        cmocka_unit_test(an_agent_reads_its_options_and_plays_the_same_on_any_threads),
        cmocka_unit_test(no_specialist_stands_in_for_a_plug_in_of_its_name),
        cmocka_unit_test(an_agent_prepares_its_data_once_for_all_threads),
        cmocka_unit_test(every_function_for_plug_ins_resolves),
        cmocka_unit_test(a_result_has_the_fingerprint_of_each_file),
        cmocka_unit_test(a_library_that_changes_under_a_program_is_refused),
        cmocka_unit_test(paths_in_an_experiment_are_relative_to_it),
        cmocka_unit_test(a_file_that_is_no_plug_in_is_refused),
        cmocka_unit_test(a_later_interface_is_refused),
        cmocka_unit_test(members_that_a_plug_in_did_not_know_are_zero),
        cmocka_unit_test(what_a_plug_in_declares_is_checked),
    };

    return cmocka_run_group_tests(tests, build_examples, NULL);
}
