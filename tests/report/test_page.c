/* A page's parts in each medium, and the words for amounts. */
#include "core/words.h"
#include "page/colours.h"
#include "page/draw/canvas.h"
#include "support/command.h"

#include <string.h>

static const char *shown(eh_page *page, void (*lay_out)(const eh_page *, eh_text *))
{
    eh_text text = {0};

    lay_out(page, &text);
    return eh_keep(test_pool, &text);
}

static const char *amount(double mean, double arm, unsigned style)
{
    return eh_amount_words(test_pool,
                           (eh_estimate){mean, arm / 2, mean - arm, mean + arm, 999, false}, style);
}

TEST(an_amount_has_few_digits_and_an_interval_only_where_it_matters)
{
    assert_string_equal(amount(4.194, 0.003, EH_RANGE_IF_WIDE), "4.2");
    assert_string_equal(amount(4.194, 1.5, EH_RANGE_IF_WIDE), "4.2 (2.7 to 5.7)");
    assert_string_equal(amount(0.571, 0.01, EH_PERCENT | EH_RANGE_IF_WIDE), "57%");
    assert_string_equal(amount(0.571, 0.05, EH_PERCENT | EH_RANGE_IF_WIDE), "57% (52 to 62)");
    assert_string_equal(amount(0.5093, 0.001, EH_PERCENT | EH_WITH_RANGE), "50.9% (50.8 to 51.0)");
    assert_string_equal(amount(-0.057, 0.006, EH_IN_100 | EH_SIGNED), "-5.7 in 100");
    assert_string_equal(amount(NAN, NAN, EH_PERCENT), "-");
}

TEST(what_is_not_all_or_nothing_does_not_read_so)
{
    assert_string_equal(amount(0.9996, 0.01, EH_PERCENT), "99.96%");
    assert_string_equal(amount(0.002, 0.01, EH_PERCENT), "0.2%");
    assert_string_equal(amount(1, 0.01, EH_PERCENT), "100%");
    assert_string_equal(amount(0.0003, 0.0001, EH_IN_100), "0.03 in 100");
}

TEST(a_scorecards_lines_hang_under_their_headline_and_detail_waits_to_be_asked_for)
{
    eh_page page = {0};

    eh_say_graded(&page, "Cards", "FIX", EH_TONE_BAD, "Ogre is too strong.");
    eh_say(&page, EH_LINE, "Try cost 7.");
    eh_say(&page, EH_COMMAND, "--set card.ogre.cost=7");
    eh_say_graded(&page, "Length", "good", EH_TONE_GOOD, "18 turns.");
    eh_say(&page, EH_PARAGRAPH, "Ask for more.")->brief_only = true;
    eh_say(&page, EH_HEADING, "Cards");
    eh_say(&page, EH_PARAGRAPH, "The proof.")->detail = true;
    assert_string_equal(shown(&page, eh_page_for_terminal),
                        "Cards   FIX   Ogre is too strong.\n"
                        "              Try cost 7.\n"
                        "                --set card.ogre.cost=7\n"
                        "Length  good  18 turns.\n\nAsk for more.\n");
    page.in_full = true;
    assert_contains(shown(&page, eh_page_for_terminal), "18 turns.\n\nCards\nThe proof.\n");
    assert_contains(shown(&page, eh_page_for_browser), "href=\"#part-1\">Cards</a>");
    assert_null(strstr(shown(&page, eh_page_for_browser), "Ask for more"));
    eh_pool_free(&page.pool);
}

TEST(bars_share_a_scale_from_zero_and_only_a_table_that_sorts_brings_a_script)
{
    eh_page page = {0};
    eh_part *grid = eh_grid(&page, "lbR", "Card|Worth|Damage");

    EH_ROW(&page, grid, "</script>", "+1,500 \u00b1 9", "2d6+1");
    EH_ROW(&page, grid, "b", "about -500", "");
    EH_ROW(&page, grid, "c", "-", "");
    assert_null(strstr(shown(&page, eh_page_for_browser), "script>"));
    assert_null(strstr(shown(&page, eh_page_for_terminal), "Damage"));
    grid->sortable = true;

    const char *html = shown(&page, eh_page_for_browser);

    assert_contains(html, "data-number=\"1500\" style=\"--from:25%;--to:100%\"");
    assert_contains(html, "data-number=\"-500\" style=\"--from:0%;--to:25%;");
    assert_contains(html, "<td class=\"r b\">-</td>");
    assert_contains(html, "data-number=\"8\">2d6+1<");
    assert_string_equal(strstr(html, "</script>"), "</script>\n</body>\n</html>\n");
    eh_pool_free(&page.pool);
}

static const char *script_of(eh_page *page, eh_point first, eh_point second)
{
    eh_plot *plot = eh_plot_add(page, (eh_plot){.name = "plot"});
    eh_text script = {0};
    eh_text data = {0};

    EH_PUSH(&page->pool, plot->points, first);
    EH_PUSH(&page->pool, plot->points, second);
    eh_plot_script(plot, &script, &data);
    eh_text_free(&data);
    return eh_keep(test_pool, &script);
}

TEST(an_agent_has_one_colour_as_a_series_or_a_row_in_any_order)
{
    eh_page page = {.agents = eh_split(test_pool, "greedy:noise=0.1,greedy,mine.lua", ',')};
    const char *greedy = eh_agent_colour(eh_split(test_pool, "greedy", ','), "greedy");
    const char *noisy = eh_agent_colour(page.agents, "greedy:noise=0.1");

    assert_string_not_equal(greedy, noisy);
    assert_string_not_equal(eh_agent_colour(page.agents, "mine.lua"), noisy);
    assert_string_equal(eh_agent_colour(eh_split(test_pool, "random,greedy:samples=1", ','),
                                        "greedy against random"),
                        greedy);
    assert_null(eh_agent_colour(page.agents, "greedy_goblin"));
    assert_contains(
        script_of(&page, (eh_point){.series = "greedy"}, (eh_point){.series = "greedy:noise=0.1"}),
        eh_format(test_pool, "\"%s %s\"", greedy, noisy));
    assert_contains(script_of(&page, (eh_point){.row = "Agent 1: greedy:noise=0.1"},
                              (eh_point){.row = "2 greedy players"}),
                    eh_format(test_pool, "\"%s %s\"", noisy, greedy));
    for (int n = 0; n < 20; n++)
        assert_string_not_equal(eh_series_colour(page.agents, n), greedy);
    eh_pool_free(&page.pool);
}

TEST(a_card_is_named_as_its_sheet_has_it_but_in_what_is_to_be_typed)
{
    save("deck.csv",
         "card,copies,points,effect\nBlack Number,60,1,none\nJOKER,4,0,cross\nmy_own,2,3,none\n");

    json_t *result = result_of("run dogs --deck deck.csv --set card.joker.copies=5 --games 50");
    eh_page page = {.in_full = true};

    report_on(&page, result);

    const char *text = shown(&page, eh_page_for_terminal);

    assert_non_null(at(result, "cells/0/figures/uses.black_number"));
    assert_contains(text, "\nBlack Number  ");
    assert_contains(text, "\nJOKER  ");
    assert_contains(text, "\nmy_own  ");
    assert_contains(text, " card.joker.copies=5");
    eh_pool_free(&page.pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_amount_has_few_digits_and_an_interval_only_where_it_matters),
        cmocka_unit_test(what_is_not_all_or_nothing_does_not_read_so),
        cmocka_unit_test(
            a_scorecards_lines_hang_under_their_headline_and_detail_waits_to_be_asked_for),
        cmocka_unit_test(bars_share_a_scale_from_zero_and_only_a_table_that_sorts_brings_a_script),
        cmocka_unit_test(an_agent_has_one_colour_as_a_series_or_a_row_in_any_order),
        cmocka_unit_test(a_card_is_named_as_its_sheet_has_it_but_in_what_is_to_be_typed),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
