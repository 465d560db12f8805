/* --out and report, as a designer uses them. */
#include "formats/printing.h"
#include "support/command.h"

#include <string.h>

#define RUN "run dogs --games 300"
#define COMPARE "compare dogs --agents random --games 300"
#define NO_GNUPLOT "PATH=/nowhere " EVENHAND_BINARY " "

static int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* Drawing takes most of the time, so only the tests about plots have a gnuplot. */
static outcome plotless(const char *arguments)
{
    outcome done = shell(NO_GNUPLOT "%s", arguments);

    if (done.status)
        fail_msg("%s: %s", arguments, done.err);
    return done;
}

static void assert_in_order(const char *text, const char *const *parts, int count)
{
    for (int i = 0; i < count; i++) {
        assert_contains(text, parts[i]);
        text = strstr(text, parts[i]);
    }
}

TEST(the_stored_result_is_the_printed_one)
{
    const char *printed = plotless(RUN " --json --out new/deep/er/").out;

    assert_string_equal(load("new/deep/er/result.json"), printed);
    assert_null(load("new/deep/er/comparisons.csv"));
}

TEST(a_page_has_conclusions_then_plots_and_tables_then_rules_and_the_command)
{
    static const char *const parts[] = {"<h1>First try</h1>",
                                        "<li>",
                                        "Who wins</h2>",
                                        "<table>",
                                        "<svg",
                                        "Rules used</h2>",
                                        "<td>width</td><td>4</td><td>not the default</td>",
                                        "Deck used</h2>",
                                        "<td>joker</td>",
                                        "<pre>evenhand run dogs --set width=4 --games 300"};

    assert_string_equal(shell("evenhand " RUN " --set width=4 --title 'First try' --out page").err,
                        "");

    const char *page = load("page/report.html");

    assert_in_order(page, parts, EH_COUNT(parts));
    assert_int_equal(count_of(page, " src="), 0);
    assert_int_equal(count_of(page, "href=\""), count_of(page, "href=\"#"));
}

TEST(the_table_has_a_row_for_each_cell_and_figure_with_what_was_varied)
{
    json_t *result = parse(
        plotless(COMPARE " --sweep width=4,6 --variant j:card.joker.copies=3 --json --out t").out);
    const char *csv = load("t/figures.csv");
    const json_t *turns = at(result, "cells/2/figures/turns");
    int figures = (int)json_object_size(at(result, "cells/0/figures"));

    assert_int_equal(count_of(csv, "\n"), 1 + 4 * figures);
    assert_contains(csv, "cell,figure,mean,se,low,high,n,rough,game,players,agents,"
                         "set.card.joker.copies,set.width\nbaseline,");
    assert_contains(csv, eh_format(test_pool,
                                   "\nwidth=4,turns,%.15g,%.15g,%.15g,%.15g,300,false,dogs,2,"
                                   "\"random,random\",1,4\n",
                                   number_at(turns, "mean"), number_at(turns, "se"),
                                   number_at(turns, "low"), number_at(turns, "high")));
    assert_int_equal(count_of(csv, ",1,5\n"), figures);
    assert_int_equal(count_of(csv, ",3,5\n"), figures);

    const json_t *first = at(result, "comparisons/0");

    csv = load("t/comparisons.csv");
    assert_int_equal(count_of(csv, "\n"), 1 + json_array_size(at(result, "comparisons")));
    assert_contains(csv, eh_format(test_pool, "verdict\nj,baseline,%s,%.15g,",
                                   text_at(first, "figure"), number_at(first, "difference/mean")));
}

TEST(each_deck_file_gets_its_table_and_is_named_in_the_rows)
{
    save("wild.csv", "card,copies,points,effect\n=Plain,60,1,none\n");
    plotless(COMPARE " --variant w:deck=wild.csv --out decks");
    assert_contains(load("decks/figures.csv"), ",set.deck");
    assert_contains(load("decks/figures.csv"), ",wild.csv");
    assert_contains(load("decks/report.html"), "<td>joker</td>");
    assert_contains(load("decks/report.html"), "<td>=Plain</td><td>60</td>");
}

TEST(report_makes_the_same_files_and_tables_from_the_result_alone)
{
    const char *printed = output_of(COMPARE " --sweep width=4,6 --out first");

    save("alone.json", load("first/result.json"));
    assert_string_equal(output_of("report alone.json --out second"), printed);
    assert_string_equal(shell("diff -r -x 'checkpoint*' first second 2>&1").out, "");
    assert_string_equal(output_of("report first"), printed);
}

TEST(a_result_may_be_saved_as_windows_saves_text)
{
    save("plain.json", output_of(RUN " --title caf\u00e9 --json"));
    shell("iconv -f UTF-8 -t UTF-16 plain.json > wide.json");
    assert_string_equal(output_of("report wide.json"), output_of("report plain.json"));
}

TEST(only_the_result_tells_how_a_run_was_played)
{
    plotless(RUN " --threads 1 --out one");
    plotless(RUN " --threads 3 --kernel plain --out three");
    assert_string_equal(shell("diff -r -x result.json -x 'checkpoint*' one three 2>&1").out, "");
}

TEST(each_replaced_result_moves_to_history)
{
    const char *first = plotless(RUN " --json --out h").out;
    const char *second = plotless(RUN " --seed 2 --json --out h").out;
    const char *third = plotless(RUN " --seed 3 --json --out h").out;

    plotless("report h --out h");
    assert_string_equal(shell("ls h/history").out, "result-0001.json\nresult-0002.json\n");
    assert_string_equal(load("h/history/result-0001.json"), first);
    assert_string_equal(load("h/history/result-0002.json"), second);

    shell("rm h/history/result-0001.json");
    plotless(RUN " --out h");
    assert_string_equal(load("h/history/result-0003.json"), third);
}

TEST(runs_that_share_a_folder_lose_no_result)
{
    shell("for seed in 1 2 3 4; do " NO_GNUPLOT RUN
          " --seed $seed --out all && echo \"  \\\"seed\\\": \\\"$seed\\\",\" >>accepted & done; "
          "wait");
    assert_string_equal(shell("grep -rh '^  \"seed\"' all | sort").out, shell("sort accepted").out);
    assert_contains(load("accepted"), "seed");
}

TEST(our_old_files_go_and_the_users_stay)
{
    output_of(COMPARE " --variant w:width=4 --plots png,pdf --out mixed");
    assert_int_equal(shell("ls mixed/*.png && ls mixed/*.pdf").status, 0);
    save("mixed/mine.svg", "mine");
    output_of("run pig --games 300 --out mixed");
    output_of("run pig --games 300 --out clean");
    assert_string_equal(shell("diff -r -x result.json -x 'checkpoint*' mixed clean 2>&1").out,
                        "Only in mixed: history\nOnly in mixed: mine.svg\n");
    assert_string_equal(shell("ls mixed/history").out, "result-0001.json\n");
}

TEST(a_file_that_the_user_wrote_or_edited_is_never_lost)
{
    shell("mkdir own");
    save("own/report.html", "my page");
    assert_contains(plotless(COMPARE " --variant w:width=4 --out own").err,
                    "Your own own/report.html is now own/history/report-0001.html.");
    save("own/figures.csv", "my sums");
    save("own/comparisons.csv", "my notes");
    plotless(RUN " --out own");
    assert_string_equal(load("own/history/report-0001.html"), "my page");
    assert_string_equal(load("own/history/figures-0001.csv"), "my sums");
    assert_string_equal(load("own/comparisons.csv"), "my notes");
}

TEST(a_folder_that_cannot_be_written_is_refused_before_play)
{
    save("plain", "a file");
    shell("mkdir -p odd/result.json blocked && touch blocked/history");
    assert_refused("run dogs --games 1e12 --out plain/x", "plain/x: cannot write to this folder");
    assert_refused("run dogs --games 1e12 --out odd", "odd/result.json: this is not a file");
    assert_refused("run dogs --games 1e12 --out blocked", "blocked/history: cannot write");
    assert_refused(RUN " --plots png", "add --out DIR");
    assert_refused(RUN " --out unmade --plots gif", "unknown format \"gif\"");
    assert_refused(RUN " --out unmade --set widht=4", "widht");
    assert_int_not_equal(shell("test -e unmade").status, 0);
}

TEST(a_write_that_fails_leaves_the_folder_as_it_was)
{
    plotless(RUN " --out full");
    shell("cp -R full before");

    outcome failed = shell("ulimit -f 8; " NO_GNUPLOT RUN " --seed 2 --out full");

    assert_int_equal(failed.status, 1);
    assert_contains(failed.err, "full/result.json: cannot write");
    assert_contains(failed.out, "Who wins");
    assert_string_equal(shell("diff -r -x 'checkpoint*' full before 2>&1").out, "");
}

TEST(without_gnuplot_one_message_says_how_to_get_it)
{
    const char *said = plotless(RUN " --out bare").err;

    assert_int_equal(count_of(said, "\n"), 1);
    assert_contains(said, "apt install gnuplot");
    assert_contains(load("bare/figures.csv"), "baseline,turns,");
    assert_contains(load("bare/report.html"), "Who wins");
    assert_int_equal(count_of(load("bare/report.html"), "<figure>"), 0);
}

TEST(a_users_text_stays_text)
{
    const char *name = "=1+1 \"q\" `id` <script>a</script> 5% a_b & \u00e9\u72ac";
    const char *in_html =
        "=1+1 &quot;q&quot; `id` &lt;script&gt;a&lt;/script&gt; 5% a_b &amp; \u00e9\u72ac";

    output_of(COMPARE " --title '%s' --variant '%s:width=4' --out text", name, name);

    const char *page = load("text/report.html");

    assert_contains(page, eh_format(test_pool, "<title>%s</title>", in_html));
    assert_contains(page, eh_format(test_pool, "<td>%s</td>", in_html));
    assert_int_equal(count_of(page, "<script>a"), 0);
    assert_contains(load("text/figures.csv"),
                    "\n\"'=1+1 \"\"q\"\" `id` <script>a</script> 5% a_b & \u00e9\u72ac\",turns,");
    assert_contains(load("text/comparisons.csv"), "\n\"'=1+1 \"\"q\"\"");
}

TEST(a_batch_has_an_index_of_its_conclusions)
{
    save("a #1.yaml", "title: Is <b> fair?\nstudy: run\ngame: pig\ngames: 300\n");
    save("b.yaml", "study: run\ngame: dogs\ngames: 300\n");
    assert_int_equal(count_of(plotless("batch 'a #1.yaml' b.yaml --out night").err, "apt "), 1);

    static const char *const parts[] = {"<a href=\"a%20%231/report.html\">Is &lt;b&gt; fair?</a>",
                                        "<li>", "<a href=\"b/report.html\">b</a>", "<li>"};

    assert_in_order(load("night/index.html"), parts, EH_COUNT(parts));
    assert_non_null(load("night/a #1/report.html"));
    assert_int_equal(count_of(load("night/index.html"), "<svg"), 0);
}

TEST(the_index_shows_each_answer_with_its_plot)
{
    save("one.yaml", "study: run\ngame: tictactoe\nagents: [greedy, random]\ngames: 100\n");
    output_of("batch one.yaml --out plotted");

    const char *index = load("plotted/index.html");

    assert_int_equal(count_of(index, "<svg role"), 1);
    assert_int_equal(count_of(index, " role="), 1);
    assert_contains(index, "<title>Win share by agent</title>");
    assert_contains(index, "<li>Agent 1, greedy, wins");
}

static void assert_damage_refused(const char *path, const char *key, json_t *value,
                                  const char *message)
{
    json_t *result = parse(load("sound.json"));
    eh_text text = {0};

    eh_put(path ? at(result, path) : result, key, value);
    eh_json_print(&text, result);
    save("damaged.json", eh_keep(test_pool, &text));
    assert_refused("report damaged.json --out never", message);
}

TEST(a_damaged_or_foreign_result_is_refused)
{
    save("sound.json", output_of(COMPARE " --variant w:width=4 --json"));
    save("cut.json", eh_format(test_pool, "%.3000s", load("sound.json")));
    save("foreign.json", "{\"name\": \"a package\"}");
    assert_refused("report", "name a result");
    assert_refused("report missing.json", "missing.json: cannot read");
    assert_refused("report cut.json", "the result is cut off");
    assert_refused("report foreign.json", "this is not a result");
    assert_damage_refused(NULL, "study", json_string("seance"), "knows no study \"seance\"");
    assert_damage_refused(NULL, "study", json_string("AUDIT"), "knows no study \"AUDIT\"");
    assert_damage_refused("cells/1/figures", "turns", json_string("many"),
                          "cells[1].figures.turns is not an object");
    assert_damage_refused("cells/0", "players", json_integer(99),
                          "cells[0] has players and agents that do not");
    assert_damage_refused("cells/0", "games", json_null(), "cells[0].games is not a count");
    assert_damage_refused("comparisons/0", "difference", json_null(),
                          "comparisons[0].difference is not");
    assert_damage_refused("cells/0", "fairness", json_null(), "cells[0].fairness is not an object");
    assert_damage_refused(NULL, "comparisons", json_array(), "a cell that lacks its comparisons");
    save("sound.json", output_of("tournament pig --agents random,greedy --games 50 --json"));
    output_of("report sound.json");
    assert_damage_refused(NULL, "ratings", json_array(), "lacks some of its ratings");
    assert_int_not_equal(shell("test -e never").status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_result_is_the_printed_one),
        cmocka_unit_test(a_page_has_conclusions_then_plots_and_tables_then_rules_and_the_command),
        cmocka_unit_test(the_table_has_a_row_for_each_cell_and_figure_with_what_was_varied),
        cmocka_unit_test(each_deck_file_gets_its_table_and_is_named_in_the_rows),
        cmocka_unit_test(report_makes_the_same_files_and_tables_from_the_result_alone),
        cmocka_unit_test(a_result_may_be_saved_as_windows_saves_text),
        cmocka_unit_test(only_the_result_tells_how_a_run_was_played),
        cmocka_unit_test(each_replaced_result_moves_to_history),
        cmocka_unit_test(runs_that_share_a_folder_lose_no_result),
        cmocka_unit_test(our_old_files_go_and_the_users_stay),
        cmocka_unit_test(a_file_that_the_user_wrote_or_edited_is_never_lost),
        cmocka_unit_test(a_folder_that_cannot_be_written_is_refused_before_play),
        cmocka_unit_test(a_write_that_fails_leaves_the_folder_as_it_was),
        cmocka_unit_test(without_gnuplot_one_message_says_how_to_get_it),
        cmocka_unit_test(a_users_text_stays_text),
        cmocka_unit_test(a_batch_has_an_index_of_its_conclusions),
        cmocka_unit_test(the_index_shows_each_answer_with_its_plot),
        cmocka_unit_test(a_damaged_or_foreign_result_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
