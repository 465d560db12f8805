#include "core/words.h"
#include "support/command.h"

#include <evenhand/evenhand.h>
#include <stdlib.h>
#include <string.h>

TEST(threads_and_kernels_change_nothing_outside_timing)
{
    static const char *const runs[] = {"dogs --games 3", "dogs --games 20003 --players 3",
                                       "dogs --agents blocker,greedy:noise=0.1 --games 301",
                                       "pig --precision 0.02", "connect4 --games 5003 --seed 0"};

    for (int i = 0; i < EH_COUNT(runs); i++) {
        json_t *first = result_of("run %s --threads 1", runs[i]);

        assert_same_result(first, result_of("run %s --threads 2", runs[i]));
        assert_same_result(first, result_of("run %s --threads 7", runs[i]));
        for (int level = 0; level < EH_KERNEL_LEVELS; level++)
            if (eh_kernel_runs_here((eh_kernel_level)level))
                assert_same_result(
                    first, result_of("run %s --kernel %s", runs[i], eh_kernel_names[level]));
    }
    assert_same_result(result_of("run dogs --games 1,000,003 --threads 1"),
                       result_of("run dogs --games 1000003 --threads 7"));
}

TEST(the_result_says_what_was_played_and_how_to_repeat_it)
{
    json_t *result = result_of("run dogs --agents greedy --players 3 --games 0.3k --set width=4 "
                               "--set card.joker.copies=4 --seed 18446744073709551615");

    assert_string_equal(text_at(result, "seed"), "18446744073709551615");
    assert_near(number_at(result, "cells/0/games"), 300, 0);
    assert_near(number_at(result, "cells/0/rules/width"), 4, 0);
    assert_near(number_at(result, "cells/0/deck/6/copies"), 4, 0);
    assert_near(number_at(result, "cells/0/facts/rounds/value"), 6, 0);
    assert_string_equal(text_at(result, "cells/0/agents/2"), "greedy");
    assert_int_equal(json_object_size(at(result, "cells/0/changes")), 2);
    assert_same_result(result, parse(shell("%s --json", text_at(result, "command")).out));
}

TEST(a_value_that_starts_like_a_flag_can_be_repeated)
{
    save("--deck.csv", output_of("describe dogs --deck"));
    save("-pig.lua", shell("cat '%s/examples/pig.lua'", SOURCE_DIR).out);

    json_t *result = result_of("run dogs --games 9 --title=-h --deck=--deck.csv");
    json_t *script = parse(output_of("run --games 9 --json -- -pig.lua"));

    assert_same_result(result, parse(shell("%s --json", text_at(result, "command")).out));
    assert_int_equal(shell("%s", text_at(result, "cells/0/notable/0/command")).status, 0);
    assert_int_equal(shell("%s", text_at(script, "command")).status, 0);
    assert_int_equal(shell("%s", text_at(script, "cells/0/notable/0/command")).status, 0);
}

TEST(the_usual_count_of_games_depends_on_the_agents)
{
    assert_near(number_at(result_of("run tictactoe"), "cells/0/games"), 100000, 0);
    assert_near(number_at(result_of("run pig --agents greedy"), "cells/0/games"), 10000, 0);
}

TEST(precision_stops_soon_after_every_share_is_known_that_well)
{
    json_t *cell = at(result_of("run connect4 --precision 0.005"), "cells/0");

    assert_true(eh_half_width(estimate_in(at(cell, "figures"), "win_share.seat1")) <= 0.005);
    assert_true(eh_half_width(estimate_in(at(cell, "figures"), "win_share.agent2")) <= 0.005);
    assert_in_range(number_in(cell, "games"), 38000, 44000);
}

TEST(one_game_gives_wide_intervals_and_no_nan)
{
    json_t *figures = at(result_of("run dogs --games 1"), "cells/0/figures");
    const char *table = output_of("run dogs --games 1");

    assert_true(number_at(figures, "unfinished/high") > 0.79);
    assert_true(number_at(figures, "tie/high") - number_at(figures, "tie/low") > 0.79);
    assert_true(json_is_null(at(figures, "turns/low")));
    assert_null(strstr(table, "nan"));
    assert_contains(table, "No seat is shown to be favoured");
}

TEST(records_hold_each_game_in_order_and_add_up_to_the_result)
{
    json_t *result = result_of("run dogs --agents greedy,random,random --games 3001 --threads 3 "
                               "--records games.csv");
    eh_strings rows = eh_split(test_pool, load("games.csv"), '\n');
    eh_strings header = eh_split(test_pool, rows.at[0], ',');
    double *sums = EH_NEW(test_pool, double, header.count);

    assert_int_equal(rows.count, 1 + 3001 + 1);
    assert_contains(rows.at[0], "cell,index,agent.seat1,agent.seat2,agent.seat3,win_share.seat1,");
    assert_contains(rows.at[1], "baseline,0,greedy,random,random,");
    assert_contains(rows.at[2], "baseline,1,random,random,greedy,");
    for (int game = 0; game < 3001; game++) {
        eh_strings fields = eh_split(test_pool, rows.at[1 + game], ',');

        assert_int_equal(fields.count, header.count);
        assert_int_equal(strtol(fields.at[1], NULL, 10), game);
        for (int column = 5; column < header.count; column++)
            sums[column] += strtod(fields.at[column], NULL);
    }
    for (int column = 5; column < header.count; column++)
        assert_near(number_at(at(at(result, "cells/0/figures"), header.at[column]), "mean"),
                    sums[column] / 3001, 1e-9);
}

TEST(the_table_names_who_is_favoured_within_80_columns)
{
    const char *random = output_of("run tictactoe --games 100k");
    const char *mixed = output_of("run dogs --agents blocker:noise=0.01:dud=red_number:dud=joker,"
                                  "random,random,random --games 480 --set card.joker.points=1000");

    assert_contains(random, "Seat 1 wins 6");
    assert_contains(random, "where a fair share is 50%");
    assert_contains(random, "skilled play can differ. Try --agents learner.");
    assert_contains(mixed, "Rules: card.joker.points=1000");
    assert_null(strstr(mixed, "skilled play can differ"));
    assert_fits_terminal(random);
    assert_fits_terminal(mixed);
    assert_contains(output_of("run pig --agents greedy,random --seats fixed --games 99"),
                    "seats were fixed");
}

TEST(bad_input_exits_2_with_the_place_and_the_cure)
{
    static const char *const cases[][2] = {
        {"rnu dogs", "unknown command \"rnu\"; did you mean \"run\"?"},
        {"run", "name a game"},
        {"run dgos", "did you mean \"dogs\"?"},
        {"run dogs --gmaes 5", "did you mean \"--games\"?"},
        {"run dogs --games", "--games: its value is missing"},
        {"run dogs --games 0", "--games: 0 is out of range"},
        {"run dogs --games 1e30", "out of range"},
        {"run dogs --games 1.5", "not a whole number"},
        {"run dogs --games 5 --precision 0.1", "give only one"},
        {"run dogs --precision nan", "not a number"},
        {"run dogs --seed 18446744073709551616", "--seed: 18446744073709551616 is out of range"},
        {"run dogs --seed -1", "out of range"},
        {"run dogs --threads 0", "--threads: 0 is out of range"},
        {"run dogs --kernel avx3", "did you mean \"avx2\"?"},
        {"run dogs --agents blokcer", "did you mean \"blocker\"?"},
        {"run dogs --agents random,", "empty"},
        {"run dogs --agents greedy:nose=1", "did you mean \"noise\"?"},
        {"run dogs --agents greedy:noise=2", "noise: 2 is out of range; use 0 to 1"},
        {"run dogs --agents random:dud=jocker", "did you mean \"joker\"?"},
        {"run dogs --agents random,random --players 3", "2 agents, but there are 3 players"},
        {"run tictactoe --agents random,random,random", "is for 2 players"},
        {"run dogs --players 5", "use 2 to 4"},
        {"run dogs width=4", "needs --set"},
        {"run dogs --set width", "KEY=VALUE"},
        {"run dogs --set widht=4", "unknown rule \"widht\"; did you mean \"width\"?"},
        {"run dogs --set width=9", "--set: width: 9 is out of range; use 2 to 8"},
        {"run dogs --set width=4294967301", "out of range"},
        {"run dogs --set card.jocker.copies=2", "did you mean \"joker\"?"},
        {"run dogs --set card.joker.copys=2", "did you mean \"copies\"?"},
        {"run dogs --set rounds=6", "25 are missing"},
        {"run pig --set card.a.copies=1", "no cards"},
        {"list --games 5", "list does not take --games"},
        {"batch --games 4", "for run, compare, tournament, cards, tune, train and check; write it "
                            "in the experiment file"},
        {"list --shard 1/2", "for run, compare, tournament, cards and batch"},
    };

    for (int i = 0; i < EH_COUNT(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

TEST(a_failed_write_exits_1_and_keeps_the_old_file)
{
    assert_int_equal(shell("evenhand run pig --games 9 >/dev/full").status, 1);
    assert_int_equal(shell("evenhand run pig --games 9 --records /dev/full").status, 1);
    assert_int_equal(shell("evenhand run pig --games 1T --records missing/a.csv").status, 1);
    save("kept.csv", "old");

    outcome ran = shell("ulimit -f 8; evenhand run pig --games 1T --records kept.csv");

    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "kept.csv: cannot write");
    assert_string_equal(shell("cat kept.csv*").out, "old");
}

TEST(an_interrupted_run_prints_what_it_has_and_exits_130)
{
    outcome ran = shell("evenhand run pig --games 1T --json --records cut.csv & "
                        "until [ -s cut.csv.draft0 ]; do sleep 0.01; done; kill -INT $!; wait $!");
    json_t *result = parse(ran.out);

    assert_int_equal(ran.status, 130);
    assert_true(json_is_false(at(result, "complete")));
    assert_near(strtod(shell("wc -l <cut.csv").out, NULL), number_at(result, "cells/0/games") + 1,
                0);
}

TEST(every_command_has_help_with_examples)
{
    static const char *const commands[] = {"",     "run",      "replay", "play",
                                           "list", "describe", "bench"};

    for (int i = 0; i < EH_COUNT(commands); i++) {
        assert_contains(output_of("%s --help", commands[i]), "Examples\n  evenhand ");
        assert_fits_terminal(output_of("%s --help", commands[i]));
    }
    assert_string_equal(output_of("--version"), "evenhand " EH_VERSION "\n");
    assert_contains(output_of("list"), "Ambulance Dogs");
    assert_fits_terminal(output_of("list"));
    assert_contains(output_of("describe dogs"), "joker_reach");
    assert_contains(output_of("describe dogs"), "black_face    18      1       north\n");
    assert_fits_terminal(output_of("describe dogs"));
    assert_string_equal(text_at(result_of("describe dogs"), "agent"), "blocker");
    assert_contains(output_of("describe dogs --deck --set card.joker.points=-2"),
                    "\njoker,1,-2,cross\n");
}

TEST(the_signature_of_the_benchmark_changes_only_with_play)
{
    json_t *usual = result_of("bench dogs --agents random --seconds 0.001");
    json_t *again = result_of("bench dogs --agents random --seconds 0.002");
    json_t *changed = result_of("bench dogs --agents random --seconds 0.001 --set guard=true");

    assert_string_equal(text_at(usual, "rows/0/kernel"), "plain");
    assert_string_equal(text_at(usual, "rows/1/signature"), text_at(usual, "rows/0/signature"));
    assert_string_equal(text_at(usual, "signature"), text_at(again, "signature"));
    assert_string_not_equal(text_at(usual, "signature"), text_at(changed, "signature"));
}

TEST(the_benchmark_counts_simulations_only_where_there_is_a_search)
{
    static const char *const idle[] = {"greedy", "mcts:sims=20:noise=1", "mcts:sims=20,random"};
    const char *command = "bench dogs --seconds 0.001 --set rounds=1 --agents";

    assert_contains(output_of("%s mcts:sims=20", command), "Simulations/s");
    assert_true(json_number_value(at(result_of("%s mcts:sims=20", command),
                                     "rows/0/simulations_per_second")) > 0);
    for (int i = 0; i < EH_COUNT(idle); i++)
        assert_null(json_object_get(at(result_of("%s %s", command, idle[i]), "rows/0"),
                                    "simulations_per_second"));
}

TEST(the_benchmark_shows_lua_beside_c)
{
    json_t *rows = at(result_of("bench pig --agents random --seconds 0.001"), "rows");

    assert_string_equal(text_at(rows, "0/game"), "pig");
    assert_string_equal(text_at(json_array_get(rows, json_array_size(rows) - 1), "game"),
                        "pig.lua");
}

TEST(the_benchmark_times_a_training_only_where_there_is_a_learner)
{
    json_t *row = NULL;
    size_t index = 0;
    int trainings = 0;

    json_array_foreach (at(result_of("bench tictactoe --seconds 0.001"), "rows"), index, row) {
        if (number_in(row, "training_games_per_second") > 0) {
            assert_contains(text_in(row, "agents"), "learner");
            trainings++;
        }
    }
    assert_int_equal(trainings, 1);
}

TEST(an_embedding_program_gets_the_same_result)
{
    eh_plan *plan = eh_plan_start("run");
    eh_error error = {0};
    eh_text json = {0};

    assert_true(eh_plan_set(plan, "game", "pig", &error));
    assert_true(eh_plan_set(plan, "games", "1k", &error));
    assert_false(eh_plan_set(plan, "sead", "2", &error));
    assert_contains(error.message, "did you mean \"seed\"?");
    assert_true(eh_plan_run(plan, &json, &error));
    assert_same_result(parse(json.data), result_of("run pig --games 1000"));
    eh_text_free(&json);
    eh_plan_free(plan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_and_kernels_change_nothing_outside_timing),
        cmocka_unit_test(the_result_says_what_was_played_and_how_to_repeat_it),
        cmocka_unit_test(a_value_that_starts_like_a_flag_can_be_repeated),
        cmocka_unit_test(the_usual_count_of_games_depends_on_the_agents),
        cmocka_unit_test(precision_stops_soon_after_every_share_is_known_that_well),
        cmocka_unit_test(one_game_gives_wide_intervals_and_no_nan),
        cmocka_unit_test(records_hold_each_game_in_order_and_add_up_to_the_result),
        cmocka_unit_test(the_table_names_who_is_favoured_within_80_columns),
        cmocka_unit_test(bad_input_exits_2_with_the_place_and_the_cure),
        cmocka_unit_test(a_failed_write_exits_1_and_keeps_the_old_file),
        cmocka_unit_test(an_interrupted_run_prints_what_it_has_and_exits_130),
        cmocka_unit_test(every_command_has_help_with_examples),
        cmocka_unit_test(the_signature_of_the_benchmark_changes_only_with_play),
        cmocka_unit_test(the_benchmark_counts_simulations_only_where_there_is_a_search),
        cmocka_unit_test(the_benchmark_shows_lua_beside_c),
        cmocka_unit_test(the_benchmark_times_a_training_only_where_there_is_a_learner),
        cmocka_unit_test(an_embedding_program_gets_the_same_result),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
