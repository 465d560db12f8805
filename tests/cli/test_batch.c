#include "core/words.h"
#include "support/command.h"

#include <string.h>

#define RUN "study: run\ngame: dogs\n"
#define COMPARE "study: compare\ngame: dogs\nagents: random\ngames: 50\n"

static json_t *result_of_file(const char *text)
{
    save("x.yaml", text);
    return at(result_of("batch x.yaml"), "experiments/0/result");
}

static void assert_mistake(const char *text, const char *message)
{
    save("x.yaml", text);
    assert_refused("batch x.yaml", message);
}

TEST(a_file_gives_the_result_of_its_flags)
{
    assert_same_result(
        result_of_file("title: Do specials pay?\nstudy: compare\ngame: dogs\n"
                       "agents: [greedy, random]\ngames: 0.1k\nset: {rounds: 2}\n"
                       "variants:\n  plain: {specials: no}\n  wild:\n    chain: true\n"
                       "    card: {joker: {copies: 4}}\n"
                       "sweep:\n  width: 4..5\n  height: [4, 5]\nmargin: {turns: 2}\n"
                       "figures: [turns, tie]\nseed: 18446744073709551615\n"),
        result_of("compare dogs --title 'Do specials pay?' --agents greedy,random "
                  "--games 100 --set rounds=2 --variant plain:specials=no "
                  "--variant wild:chain=true,card.joker.copies=4 --sweep width=4..5 "
                  "--sweep height=4,5 --margin turns=2 --figure turns --figure tie "
                  "--seed 18446744073709551615"));
}

TEST(every_usual_way_of_typing_reads_alike)
{
    static const char *const ways[] = {
        (COMPARE "variant: a:width=4,chain=true\n"),
        (COMPARE "variants:\n- a: {width: 4, chain: true}\nset:\n# rounds: 2\n"),
        (COMPARE "variants: {a: {set: {width: 4, chain: true}}}"),
        (COMPARE "variants: {a: [width=4, chain: true]}"),
        (COMPARE "variants:\n\u00a0\u00a0a:\n    width: '4'\n    <<: {width: 6, chain: true}\n"),
        ("\ufeff---\r\nVariants: {a: {width: 4, chain: true}}\r\nSTUDY: Compare\r\nGame: dogs # "
         "d\r\n"
         "agents:\r\n  - random\r\ngames: 5e1\r\n---\r\n"),
    };
    json_t *expected = result_of_file(COMPARE "variants:\n  a: {width: 4, chain: true}\n");

    for (int i = 0; i < EH_COUNT(ways); i++)
        assert_same_result(expected, result_of_file(ways[i]));
    assert_int_equal(shell("iconv -f UTF-8 -t UTF-16 x.yaml > y.yaml").status, 0);
    assert_same_result(expected, at(result_of("batch y.yaml"), "experiments/0/result"));
}

TEST(names_and_line_ups_keep_their_commas_and_colons)
{
    save("odd.csv", "card,copies\nblack_number,120\n\"a, b=c\",1\n");

    json_t *result = result_of_file(
        COMPARE "deck: odd.csv\nset: {'card.a, b=c.copies': 7}\n"
                "variants:\n  'x: y, z=1': &v {agents: [random, 'greedy:noise=0.5']}\n"
                "  again: *v\nsweep: {agents: [[greedy, random], greedy]}\n");

    assert_near(number_at(result, "cells/0/deck/1/copies"), 7, 0);
    assert_string_equal(text_at(result, "cells/1/name"), "x: y, z=1");
    assert_string_equal(text_at(result, "cells/2/agents/1"), "greedy:noise=0.5");
    assert_string_equal(text_at(result, "cells/3/agents/1"), "random");
    assert_string_equal(text_at(result, "cells/4/agents/1"), "greedy");
    assert_same_result(result, parse(shell("%s --json", text_at(result, "command")).out));
}

TEST(paths_are_relative_to_the_file)
{
    assert_int_equal(shell("mkdir -p in").status, 0);
    save("in/a.csv", "card,copies\nblack_number,101\n");
    save("in/b.csv", "card,copies\nblack_number,102\n");
    save("in/x.yaml", COMPARE
         "deck: a.csv\nvariants: {b: {deck: b.csv}}\nsweep: {deck: [b.csv]}\nrecords: games.csv\n");

    json_t *result = at(result_of("batch in/x.yaml"), "experiments/0/result");

    assert_near(number_at(result, "cells/0/deck/0/copies"), 101, 0);
    assert_near(number_at(result, "cells/1/deck/0/copies"), 102, 0);
    assert_near(number_at(result, "cells/2/deck/0/copies"), 102, 0);
    assert_non_null(load("in/games.csv"));
}

TEST(a_mistake_is_named_with_its_line_and_cure)
{
    static const char *const cases[][2] = {
        {RUN "gmes: 3\n", ":3: unknown key \"gmes\"; did you mean \"games\"?"},
        {RUN "seed: 3\nseed: 4\n", ":4: duplicate key \"seed\": it is already on line 3"},
        {RUN "seed: 3\nSeed: 4\n", ":4: duplicate key \"Seed\""},
        {RUN "set:\n  width: 4\n  Width: 5\n", ":5: set: duplicate key"},
        {RUN "games:\n", ":3: games: the value is missing"},
        {RUN "games: [1,000]\n", ":3: games: this takes one value, not a list"},
        {RUN "games: many\n", ":3: games: \"many\""},
        {RUN "set:\n  rounds: 2\n  widht: 4\n", ":5: set: unknown rule \"widht\"; did you mean"},
        {RUN "set: {rounds:2}\n", ":3: set: \"rounds:2\" has no value; write KEY: VALUE"},
        {RUN "agents: [gredy]\n", ":3: agents: unknown agent"},
        {RUN "deck: none.csv\n", ":3: deck: none.csv: cannot read"},
        {RUN "sweep: {width: 4..5}\n", ":3: run does not take sweep; that is for compare"},
        {RUN "---\n" RUN, ":3: a second document"},
        {RUN "title: *new*\n", ":3: this is not YAML"},
        {RUN "title: *new\n", ":3: nothing above is marked &new"},
        {RUN "title: !new deck\n", ":3: tags are not read"},
        {RUN "title: \"a\\0b\"\n", ":3: text cannot hold"},
        {RUN "title: \"open\n\nseed: 1\n",
         ":3: this is not YAML (found unexpected end of stream); close the quote"},
        {RUN "set:\n\trounds: 2\n", "indent with spaces, not tabs"},
        {RUN "title: Q: why\n", "put quotes round text that holds a colon"},
        {COMPARE "variants:\n  a:\n  chain: true\n", ":6: variants: \"a\" changes nothing"},
        {COMPARE "variants:\n  a: {}\n  b: {width: 99}\n", ":7: variants: b: "},
        {COMPARE "variants:\n  a:\n    chain: no\n    widht: 4\n", ":8: variants: a: unknown rule"},
        {COMPARE "variants:\n  a:\n    chain: no\n    agents: x\n",
         ":8: variants: a: unknown agent"},
        {COMPARE "variants:\n- name: a\n", ":6: variants: write a variant as NAME: {"},
        {COMPARE "sweep:\n  widht: 4\n  height: 4\n", ":6: sweep: widht=4,height=4: unknown rule"},
        {COMPARE, ": there is nothing to compare"},
        {"game: dogs\n", ":1: the study is missing"},
        {"game: dogs\nstudy: rum\n", ":2: unknown study \"rum\"; did you mean \"run\"?"},
        {"study: run\n", ":1: the game is missing"},
        {"# nothing\n", ":1: the file is empty"},
        {"- run\n", ":1: this is not an experiment"},
    };

    for (int i = 0; i < EH_COUNT(cases); i++)
        assert_mistake(cases[i][0], eh_format(test_pool, "%s%s",
                                              cases[i][1][0] == ':' ? "x.yaml" : "", cases[i][1]));
}

TEST(a_file_past_a_limit_is_refused)
{
    eh_text bomb = {0};
    eh_text ladder = {0};

    eh_text_add(&bomb, "a0: &a0 x\n");
    eh_text_add(&ladder, "a0: &a0 x\n");
    for (int i = 0; i < 20; i++) {
        eh_text_add(&bomb, "a%d: &a%d [*a%d, *a%d, *a%d, *a%d]\n", i + 1, i + 1, i, i, i, i);
        eh_text_add(&ladder, "a%d: &a%d [*a%d]\n", i + 1, i + 1, i);
    }
    assert_mistake(eh_keep(test_pool, &bomb), "the limit of 50,000 keys and values");
    assert_mistake(eh_keep(test_pool, &ladder),
                   "x.yaml:17: this is nested deeper than the limit of 16");
    assert_mistake("set: [[[[[[[[[[[[[[[[[[[[x]]]]]]]]]]]]]]]]]]]]", "nested deeper");
    assert_mistake("set: &a [*a]", "nothing above is marked");
    assert_mistake(eh_format(test_pool, "a: &a %0600000d\nb: *a\n", 0), "or 1 MiB");
    assert_mistake(eh_format(test_pool, RUN "#%01048576d", 0), "limit of 1,048,576 bytes");
    assert_mistake(COMPARE "sweep: {rounds: 1..200, width: 1..200}",
                   "x.yaml:5: sweep: that makes 40001 variants");
}

TEST(all_files_are_checked_before_the_first_game)
{
    save("good.yaml", RUN "games: 5\nrecords: played.csv\n");
    save("bad.yaml", RUN "set: {width: 99}\n");
    save("worse.yaml", RUN "seed: x\n");
    assert_refused("batch good.yaml bad.yaml worse.yaml", "bad.yaml:3");
    assert_refused("batch good.yaml bad.yaml worse.yaml", "worse.yaml:3");
    assert_null(load("played.csv"));
}

TEST(a_dry_run_lists_the_cells_and_writes_nothing)
{
    save("long.yaml",
         "study: compare\ngame: dogs\ngames: 1e9\nsweep: {width: 4..5}\nrecords: dry.csv\n");
    save("fine.yaml", RUN "precision: 0.01\n");

    const char *text = output_of("batch long.yaml fine.yaml --dry-run");
    json_t *dry = result_of("batch long.yaml fine.yaml --dry-run");
    double played = number_at(result_of("run dogs --precision 0.01"), "cells/0/games");

    assert_contains(text, "3 set-ups, 3,000,000,000 games, about");
    assert_contains(text, "width=5");
    assert_fits_terminal(text);
    assert_string_equal(text_at(dry, "experiments/0/cells/1/name"), "width=4");
    assert_in_range(number_at(dry, "experiments/1/games"), played, 1.3 * played);
    assert_null(load("dry.csv"));
}

TEST(the_flags_of_the_batch_win_and_change_no_result)
{
    save("x.yaml", COMPARE "threads: 1\nsweep: {rounds: 1..3}\n");

    json_t *result = at(result_of("batch x.yaml --threads 3"), "experiments/0/result");

    assert_near(number_at(result, "timing/threads"), 3, 0);
    assert_same_result(result, at(result_of("batch x.yaml"), "experiments/0/result"));
}

TEST(each_file_gets_a_folder_and_the_batch_an_index)
{
    save("one.v2.yaml", RUN "games: 20\ntitle: '<script> & \"co\"'\nout: elsewhere\n");
    save("two.yml", "study: tournament\ngame: pig\nagents: [random, greedy]\ngames: 20\n");
    assert_contains(output_of("batch one.v2.yaml two.yml --out all"), "== two.yml (2 of 2)");
    assert_same_result(parse(load("all/two/result.json")),
                       result_of("tournament pig --agents random,greedy --games 20"));
    assert_contains(load("all/index.html"), "href=\"one.v2/report.html\"");
    assert_contains(load("all/index.html"), "&lt;script&gt;");
    assert_non_null(load("all/one.v2/report.html"));
    assert_null(load("elsewhere/result.json"));
}

TEST(clashes_and_unwritable_places_are_found_before_the_first_game)
{
    assert_int_equal(shell("mkdir -p other").status, 0);
    save("first.yaml", RUN "games: 5\nrecords: first.csv\n");
    save("other/First.yaml", RUN);
    save("late.yaml", RUN "records: nowhere/late.csv\n");
    assert_refused("batch first.yaml other/First.yaml --out clash",
                   "would both write to clash/First");
    assert_refused("batch first.yaml first.yaml", "would both write to first.csv");
    assert_contains(shell("evenhand batch first.yaml --out late.yaml/sub").err, "late.yaml");
    assert_contains(shell("evenhand batch first.yaml late.yaml").err,
                    "nowhere/late.csv: cannot write");
    assert_null(load("first.csv"));
}

TEST(an_unmet_expectation_exits_with_3_after_all_have_run)
{
    save("unmet.yaml", RUN "games: 200\nexpect: {turns: 1..2}\n");
    save("met.yaml",
         COMPARE "sweep: {width: 4}\nexpect:\n  turns: [1, 500]\n  width=4:tie: ..90%\n");

    outcome both = shell("evenhand batch unmet.yaml met.yaml --json");

    assert_int_equal(both.status, 3);
    assert_contains(both.err, "unmet.yaml: not every expectation");
    assert_int_equal(json_array_size(at(parse(both.out), "experiments/1/result/expectations")), 3);
    assert_int_equal(shell("evenhand batch met.yaml").status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_gives_the_result_of_its_flags),
        cmocka_unit_test(every_usual_way_of_typing_reads_alike),
        cmocka_unit_test(names_and_line_ups_keep_their_commas_and_colons),
        cmocka_unit_test(paths_are_relative_to_the_file),
        cmocka_unit_test(a_mistake_is_named_with_its_line_and_cure),
        cmocka_unit_test(a_file_past_a_limit_is_refused),
        cmocka_unit_test(all_files_are_checked_before_the_first_game),
        cmocka_unit_test(a_dry_run_lists_the_cells_and_writes_nothing),
        cmocka_unit_test(the_flags_of_the_batch_win_and_change_no_result),
        cmocka_unit_test(each_file_gets_a_folder_and_the_batch_an_index),
        cmocka_unit_test(clashes_and_unwritable_places_are_found_before_the_first_game),
        cmocka_unit_test(an_unmet_expectation_exits_with_3_after_all_have_run),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
