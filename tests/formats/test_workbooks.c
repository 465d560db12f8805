#include "core/words.h"
#include "files/decode.h"
#include "support/command.h"
#include "support/zipped.h"

#include <string.h>

static const char deck[] = "card,copies,kind,odds,rare,range\n"
                           "Old Mill,2,farm,0.3,true,2024-01-02\n"
                           "Bank,2,farm,2,false,\n";

/* Saves a fuzzer's seed as "book.FORMAT", with one edit, and a game that reads it. */
static void save_book(const char *format, const char *old, const char *new)
{
    const char *parts = eh_read_text(
        test_pool, eh_format(test_pool, SOURCE_DIR "/tests/fuzz/seeds/workbooks/%s", format),
        EH_MEBIBYTE, &(eh_error){0});
    const char *place = strstr(parts, old);

    assert_non_null(place);
    assert_true(save_zipped(
        scratch_path(eh_format(test_pool, "book.%s", format)),
        eh_format(test_pool, "%.*s%s%s", (int)(place - parts), parts, new, place + strlen(old))));
    save("game.lua",
         eh_format(test_pool, "game { cards = 'book.%s' } function play() end", format));
}

static const char *repeated(const char *text, int times)
{
    eh_text all = {0};

    while (times--)
        eh_text_put(&all, text, strlen(text));
    return eh_keep(test_pool, &all);
}

TEST(both_formats_give_the_values_and_name_what_is_odd)
{
    static const char *const formats[] = {"xlsx", "ods"};

    for (int i = 0; i < EH_COUNT(formats); i++) {
        save_book(formats[i], "", "");

        outcome read = shell("evenhand describe game.lua --deck");

        assert_string_equal(read.out, deck);
        assert_contains(read.err, "#Units:3: this row has a date");
        assert_contains(read.err, "#Units:4: this row is hidden");
        assert_contains(read.err, "also, a cell is merged");
    }
}

TEST(a_tab_is_chosen_by_its_name)
{
    save_book("xlsx", "state=\"hidden\"", "");
    assert_refused("describe game.lua", "there are the tabs Goals and Units; name one");
    save("game.lua", "game { cards = { 'book.xlsx', tab = 'Gaols' } } function play() end");
    assert_refused("describe game.lua", "did you mean \"Goals\"");
    save("game.lua",
         "game { cards = { 'book.xlsx', tab = 'units' }, tables = { goals = 'book.xlsx' } }\n"
         "function play() print(tables.goals[1].goal, tables.goals[1].points + 1) end");
    assert_contains(output_of("replay game.lua"), "Rich 6");
    assert_int_equal(
        number_at(result_of("describe game.lua --deck book.xlsx#Units"), "deck/1/copies"), 2);
    assert_refused("run game.lua --deck book.xlsx#Units --records book.xlsx", "book.xlsx");
}

TEST(the_grid_is_told_which_tabs_are_shown_and_filled)
{
    save_book("xlsx", "state=\"hidden\"", "");
    assert_contains(output_of("--cells book.xlsx"), "\"Goals\"");
    assert_null(strstr(output_of("--cells book.xlsx"), "Empty"));
    assert_contains(output_of("--cells book.xlsx#Units"), "this row is hidden");
}

TEST(a_formula_without_a_value_is_refused)
{
    save_book("xlsx", "<c><f>1+1</f><v>2</v></c>", "<c t=\"e\"><f>A0</f><v>#REF!</v></c>");
    assert_refused("describe game.lua", "book.xlsx#Units:3: copies: #REF!");
    save_book("xlsx", "<v>0.30000000000000004</v>", "<f>1/3</f><v/>");
    assert_refused("describe game.lua", "saved without its value");
    save_book("ods", "30 %", "#DIV/0!");
    assert_refused("describe game.lua", "book.ods#Units:3: odds: #DIV/0!");
}

TEST(a_damaged_or_boundless_workbook_is_refused)
{
    const char *const cases[][4] = {
        {"xlsx", "</sheetData>", "", "damaged"},
        {"xlsx", "<v>1</v>", "<v>7</v>", "a cell's text is missing"},
        {"xlsx", "r=\"B4\"", "r=\"B1\"", "a cell is out of place"},
        {"xlsx", "r=\"E4\"", "r=\"ZZZZZZZZZZ4\"", "a cell is out of place"},
        {"xlsx", "xl/a.xml", "xl/z.xml", "xl/a.xml"},
        {"xlsx", "<sst>", "<!DOCTYPE a [<!ENTITY a \"aa\">]><sst>", "declares entities"},
        {"xlsx", "<sst>", repeated("<a>", 200000), "too long or too deep"},
        {"xlsx", "<sst>", eh_format(test_pool, "<sst>%s", repeated("<a/>", 1600000)),
         "1,500,000 XML tags"},
        {"xlsx", "Bank", repeated("a", 400000), "256 KiB in a cell"},
        {"ods", "t:visibility=\"collapse\"", "t:number-rows-repeated=\"99999999999\"",
         "100,000 cells"},
        {"ods", "o:value=\"2\"", "o:value=\"2\" t:number-columns-repeated=\"999999\"",
         "out of place"},
        {"ods", "content.xml", "other.xml", "of another kind"},
    };

    for (int i = 0; i < EH_COUNT(cases); i++) {
        save_book(cases[i][0], cases[i][1], cases[i][2]);
        assert_refused("describe game.lua", cases[i][3]);
    }
    assert_int_equal(shell("head -c 300 book.xlsx > cut.xlsx").status, 0);
    assert_refused("describe dogs --deck cut.xlsx", "does not unzip");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_formats_give_the_values_and_name_what_is_odd),
        cmocka_unit_test(a_tab_is_chosen_by_its_name),
        cmocka_unit_test(the_grid_is_told_which_tabs_are_shown_and_filled),
        cmocka_unit_test(a_formula_without_a_value_is_refused),
        cmocka_unit_test(a_damaged_or_boundless_workbook_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
