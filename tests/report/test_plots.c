/* Plots, drawn by the real gnuplot and read back by xmllint and pdftotext. */
#include "core/words.h"
#include "page/draw/lettering.h"
#include "page/gnuplot.h"
#include "report/report.h"
#include "support/command.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const eh_plot_kind kinds[] = {EH_INTERVALS, EH_BARS, EH_CURVES, EH_HEAT};

static eh_estimate about(double mean, double arm)
{
    return (eh_estimate){
        .mean = mean, .se = arm / 2, .low = mean - arm, .high = mean + arm, .n = 999};
}

static const char *folder(const char *name)
{
    assert_int_equal(shell("mkdir -p ./%s", eh_shell_word(test_pool, name)).status, 0);
    return scratch_path(name);
}

static void draw(eh_page *page, const char *name, unsigned formats)
{
    eh_error error = {0};

    if (!eh_draw_plots(page, folder(name), formats, &error))
        fail_msg("%s", error.message);
}

/* What an XML parser finds in the labels, with a line break after each. */
static const char *labels_in(const char *file)
{
    outcome read = shell("sed 's|</text>|\\n&|g' %s | xmllint --xpath 'string(/*/*[2])' -", file);

    assert_string_equal(read.err, "");
    assert_int_equal(read.status, 0);
    return read.out;
}

static int times_in(const char *text, const char *part)
{
    int times = 0;

    for (; (text = strstr(text, part)); text += strlen(part))
        times++;
    return times;
}

static const eh_plot *plot_named(const eh_page *page, const char *name)
{
    EH_EACH (part, page->parts)
        if ((*part)->plot && strcmp((*part)->plot->name, name) == 0)
            return (*part)->plot;
    return NULL;
}

/* With `text` in every place that takes one. */
static void add_worded(eh_page *page, eh_plot_kind kind, const char *text)
{
    eh_plot *plot = eh_plot_add(page, (eh_plot){.kind = kind,
                                                .name = "plot",
                                                .title = text,
                                                .subtitle = text,
                                                .x_label = text,
                                                .y_label = text,
                                                .value_label = text,
                                                .reference = 1,
                                                .reference_label = text});

    EH_PUSH(&page->pool, plot->points, (eh_point){text, text, text, 1, about(2, 0.5), .y = 0});
}

TEST(a_users_text_is_shown_as_it_is_and_runs_nothing)
{
    static const char *const texts[] = {"`touch ran`",  "\"1\" 'a' \\",        "<script>",
                                        "%s %n 5%",     "a_b^c {/x}",          "@name $1 #2",
                                        "=1+1; ~a",     "\u00e9 \u6f22\u5b57", "&#x41; &lt;",
                                        "\\U+221E \\n", "]]> id='a'"};

    for (int i = 0; i < EH_COUNT(texts); i++) {
        const char *line = eh_format(test_pool, "%s\n", texts[i]);
        eh_page page = {0};

        add_worded(&page, EH_INTERVALS, texts[i]);
        add_worded(&page, EH_HEAT, texts[i]);
        draw(&page, "text", 0);
        assert_int_equal(times_in(labels_in("text/plot.svg"), line), 7);
        assert_int_equal(times_in(labels_in("text/plot-2.svg"), line), 6);
        assert_string_equal(shell("xmllint --xpath 'string(/*/*[1])' text/plot.svg").out, line);
        assert_null(strstr(plot_named(&page, "plot")->svg, "<script"));
        eh_pool_free(&page.pool);
    }
    assert_null(load("text/ran"));
}

TEST(bytes_that_xml_forbids_leave_a_well_formed_picture)
{
    eh_page page = {0};

    add_worded(&page, EH_CURVES, "a\x01\n\xff\xef\xbf\xbfz");
    draw(&page, "bytes", 0);
    assert_contains(labels_in("bytes/plot.svg"), "a ??z\n");
    eh_pool_free(&page.pool);
}

TEST(each_format_is_the_same_each_time_in_a_folder_of_any_name)
{
    static const char text[] = "`id` <b>\u00e9_1 5% &amp;";
    eh_page page = {0};

    add_worded(&page, EH_BARS, text);
    draw(&page, "once", EH_PNG | EH_PDF);
    draw(&page, "-it's `a` \"b\"", EH_PNG | EH_PDF);
    assert_int_equal(shell("diff -r once ./-it*").status, 0);
    assert_string_equal(shell("ls once").out, "plot.dat\nplot.gp\nplot.pdf\nplot.png\nplot.svg\n");
    assert_true(eh_starts_with(load("once/plot.png"), "\x89PNG"));
    assert_contains(shell("pdftotext once/plot.pdf -").out, text);
    assert_null(strstr(shell("pdfinfo once/plot.pdf").out, "CreationDate"));
    eh_pool_free(&page.pool);
}

TEST(a_kept_script_draws_its_plot_again_from_the_kept_data)
{
    eh_page page = {0};

    add_worded(&page, EH_HEAT, "Mine");
    draw(&page, "kept", 0);
    assert_contains(labels_in("kept/plot.svg"), "2.0\n");
    assert_int_equal(
        shell("cd kept && sed -i 's/ 2 1.5/ 1.7 1.5/' plot.dat && gnuplot -d plot.gp").status, 0);
    assert_contains(load("kept/plot.svg"), ">1.7<");
    eh_pool_free(&page.pool);
}

TEST(every_kind_is_drawn_with_no_points_gaps_equal_values_or_extreme_ones)
{
    const eh_estimate pairs[][2] = {{about(NAN, NAN), about(NAN, NAN)},
                                    {about(0, 0), about(0, 0)},
                                    {about(3, NAN), about(NAN, 1)},
                                    {about(1e15, 1), about(1e15, 1)},
                                    {about(1e-12, 0), about(-1e300, INFINITY)}};
    eh_page page = {0};

    for (int kind = 0; kind < EH_COUNT(kinds); kind++) {
        eh_plot bare = {.kind = kinds[kind], .name = "odd"};

        eh_plot_add(&page, bare);
        for (int i = 0; i < EH_COUNT(pairs); i++) {
            eh_plot *plot = eh_plot_add(&page, bare);

            EH_PUSH(&page.pool, plot->points, (eh_point){.row = "a", .value = pairs[i][0]});
            EH_PUSH(&page.pool, plot->points, (eh_point){.row = "b", .x = 1, .value = pairs[i][1]});
        }
    }
    draw(&page, "odd", 0);
    assert_string_equal(shell("xmllint --noout odd/*.svg && ls odd/*.svg | grep -c .").out, "24\n");
    eh_pool_free(&page.pool);
}

TEST(a_square_without_games_shows_a_dash_and_an_unsure_one_its_interval)
{
    eh_page page = {0};
    eh_plot *plot = eh_plot_add(&page, (eh_plot){.kind = EH_HEAT, .name = "gap"});

    EH_PUSH(&page.pool, plot->points, (eh_point){.column = "a", .value = about(NAN, NAN)});
    EH_PUSH(&page.pool, plot->points, (eh_point){.column = "b", .value = about(2.5, NAN)});
    EH_PUSH(&page.pool, plot->points, (eh_point){.column = "c", .value = about(7.5, 0.5)});
    draw(&page, "gap", 0);
    assert_contains(labels_in("gap/gap.svg"), "\n-\n2.5\n7.5\n");
    assert_contains(plot->svg, "\u00b10.5");
    assert_int_equal(times_in(plot->svg, "\u00b1"), 1);
    assert_null(strstr(plot->svg, "NaN"));
    eh_pool_free(&page.pool);
}

/* Of the nth dot in the picture. */
static double x_of_dot(const char *svg, int n)
{
    static const char mark[] = "gpPt6' transform='translate(";

    for (int i = 0; i < n; i++) {
        svg = strstr(svg, mark);
        assert_non_null(svg);
        svg += strlen(mark);
    }
    return strtod(svg, NULL);
}

static double x_of_label(const char *svg, const char *text)
{
    const char *at = strstr(svg, eh_format(test_pool, "<text>%s</text>", text));

    assert_non_null(at);
    while (!eh_starts_with(at, "translate("))
        at--;
    return strtod(at + strlen("translate("), NULL);
}

TEST(a_dot_stands_over_its_value_on_the_axis)
{
    eh_page page = {0};
    eh_plot *plot = eh_plot_add(&page, (eh_plot){.name = "dots", .percent = true});

    EH_PUSH(&page.pool, plot->points, (eh_point){.row = "a", .value = about(0.4, 0.1)});
    EH_PUSH(&page.pool, plot->points, (eh_point){.row = "b", .value = about(0.6, 0.1)});
    draw(&page, "dots", 0);
    assert_near(x_of_dot(plot->svg, 1), x_of_label(plot->svg, "40"), 0.1);
    assert_near(x_of_dot(plot->svg, 2), x_of_label(plot->svg, "60"), 0.1);
    assert_contains(load("dots/dots.dat"), " 60 50 70 0 \"b\"");
    assert_string_equal(load("dots/dots.svg"), plot->svg);
    assert_int_equal(times_in(plot->svg, " id="),
                     times_in(plot->svg, " id='dots-") + times_in(plot->svg, " id=\"dots-"));
    eh_pool_free(&page.pool);
}

static const char *wrapped(const char *text, int most)
{
    return eh_join(test_pool, eh_lettering_lines(test_pool, text, 10, 60, most), "|");
}

TEST(long_labels_break_between_words_and_then_anywhere)
{
    assert_string_equal(wrapped("one good dog", 9), "one good|dog");
    assert_string_equal(wrapped("heat_seeker", 9), "heat_|seeker");
    assert_string_equal(wrapped("aaaaaaaaaaaa", 9), "aaaaaaaaa|aaa");
    assert_string_equal(wrapped("\u6f22\u6f22\u6f22\u6f22\u6f22\u5b57", 9),
                        "\u6f22\u6f22\u6f22\u6f22\u6f22|\u5b57");
    assert_string_equal(wrapped("one good dog", 1), "one good\u2026");
}

/* Draws one plot with only this folder on the PATH. */
static bool draw_with(const char *programs, const char *name, eh_error *error)
{
    const char *path = eh_format(test_pool, "%s", getenv("PATH"));
    const char *place = folder(name);
    eh_page page = {0};

    add_worded(&page, EH_BARS, "Bars");
    setenv("PATH", scratch_path(programs), 1);

    bool well = eh_draw_plots(&page, place, EH_PNG, error);
    bool drawn = plot_named(&page, "plot")->svg != NULL;

    setenv("PATH", path, 1);
    eh_pool_free(&page.pool);
    assert_false(drawn);
    return well;
}

TEST(without_gnuplot_the_script_and_data_are_still_written)
{
    assert_true(eh_has_gnuplot());
    assert_true(draw_with("nowhere", "none", &(eh_error){0}));
    assert_string_equal(shell("ls none").out, "plot.dat\nplot.gp\n");
}

TEST(a_gnuplot_that_fails_is_quoted_and_leaves_no_half_picture)
{
    eh_error error = {0};

    folder("bin");
    save("bin/gnuplot", "#!/bin/sh\necho '<svg'; echo 'no cairo' >&2; exit 1\n");
    assert_int_equal(shell("chmod +x bin/gnuplot").status, 0);
    assert_false(draw_with("bin", "half", &error));
    assert_contains(error.message, "half/plot.svg: gnuplot could not draw it (no cairo)");
    assert_string_equal(shell("ls half").out, "plot.dat\nplot.gp\n");
}

TEST(the_plots_of_a_run_show_the_numbers_of_its_result)
{
    json_t *result = result_of("run dogs --agents greedy,random --set width=4 --games 2000");
    const json_t *cell = at(result, "cells/0");
    eh_page page = {0};
    double games = 0;
    double turns = 0;

    report_on(&page, result);
    draw(&page, "run", 0);
    assert_string_equal(shell("cd run && echo *.svg").out,
                        "agents.svg board.svg card-uses.svg card-value.svg course.svg decided.svg "
                        "length.svg seats.svg\n");
    assert_near(plot_named(&page, "seats")->points.at[1].value.low,
                number_at(cell, "figures/win_share.seat2/low"), 0);
    assert_near(plot_named(&page, "agents")->points.at[0].value.mean,
                number_at(cell, "figures/win_share.agent1/mean"), 0);

    const eh_plot *length = plot_named(&page, "length");

    EH_EACH (bar, length->points) {
        games += bar->value.mean;
        turns += bar->value.mean * bar->x;
    }
    assert_near(games, 1, 1e-9);
    assert_near(turns, number_at(cell, "figures/turns/mean"), (length->bar_width - 1) / 2 + 1e-9);

    const eh_plot *board = plot_named(&page, "board");

    assert_string_equal(board->points.at[6].column, "c");
    assert_string_equal(board->points.at[6].row, "2");
    assert_near(board->points.at[6].value.mean, number_at(cell, "maps/0/squares/6/mean"), 0);
    assert_near(board->reference, number_at(cell, "figures/win_share.seat1/mean"), 1e-9);
    assert_contains(board->subtitle, "the stronger one picks it");

    const eh_plot *cards = plot_named(&page, "card-value");

    assert_string_equal(cards->points.at[0].row, "black_ace");
    assert_string_equal(cards->points.at[cards->points.count - 1].row, "red_face");
    eh_pool_free(&page.pool);
}

TEST(seats_do_not_look_fair_because_nobody_wins)
{
    eh_page page = {0};

    report_on(&page, result_of("run battlefield --games 200 --set max_turns=5"));
    assert_null(plot_named(&page, "seats")->reference_label);
    assert_near(plot_named(&page, "seats")->margin, 0, 0);
    assert_contains(plot_named(&page, "seats")->subtitle, "unfinished");
    eh_pool_free(&page.pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_users_text_is_shown_as_it_is_and_runs_nothing),
        cmocka_unit_test(bytes_that_xml_forbids_leave_a_well_formed_picture),
        cmocka_unit_test(each_format_is_the_same_each_time_in_a_folder_of_any_name),
        cmocka_unit_test(a_kept_script_draws_its_plot_again_from_the_kept_data),
        cmocka_unit_test(every_kind_is_drawn_with_no_points_gaps_equal_values_or_extreme_ones),
        cmocka_unit_test(a_square_without_games_shows_a_dash_and_an_unsure_one_its_interval),
        cmocka_unit_test(a_dot_stands_over_its_value_on_the_axis),
        cmocka_unit_test(long_labels_break_between_words_and_then_anywhere),
        cmocka_unit_test(without_gnuplot_the_script_and_data_are_still_written),
        cmocka_unit_test(a_gnuplot_that_fails_is_quoted_and_leaves_no_half_picture),
        cmocka_unit_test(the_plots_of_a_run_show_the_numbers_of_its_result),
        cmocka_unit_test(seats_do_not_look_fair_because_nobody_wins),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
