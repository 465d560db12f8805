/* Sheets as designers keep them, read by a game in Lua. */
#include "core/words.h"
#include "formats/csv.h"
#include "script/lua/script.h"
#include "support/command.h"

#include <string.h>

typedef struct {
    const char *sheet;
    const char *deck;  /* as it is printed */
    const char *doubt; /* NULL if there is none */
    const char *game;  /* the declaration, and any code; NULL for the plainest */
} example;

static void check(const example *examples, int count)
{
    for (const example *each = examples; each < examples + count; each++) {
        eh_error error = {0};
        eh_text csv = {0};
        eh_text doubts = {0};
        eh_deck deck = {0};

        save("a.csv", each->sheet);

        const eh_game_package *package =
            eh_script_from(test_pool, scratch_path("game.lua"),
                           eh_format(test_pool, "function play() end %s",
                                     each->game ? each->game : "game { cards = 'a.csv' }"),
                           &error);

        assert_string_equal(error.message, "");
        assert_true(eh_deck_of_game(test_pool, package->game, &deck, &error));
        eh_csv_deck(&csv, &deck);
        assert_string_equal(eh_keep(test_pool, &csv), each->deck);
        EH_EACH (reading, eh_script_of(package->game)->readings)
            EH_EACH (doubt, reading->doubts)
                eh_text_add(&doubts, "%s\n", doubt->text);
        if (each->doubt)
            assert_contains(eh_keep(test_pool, &doubts), each->doubt);
        else
            assert_string_equal(eh_keep(test_pool, &doubts), "");
    }
}

#define CHECK(...) check((const example[]){__VA_ARGS__}, EH_COUNT(((const example[]){__VA_ARGS__})))

TEST(the_header_is_found_by_its_words_or_its_shape)
{
    CHECK(
        {"Cards\nUnit;Qty\nelf;2\n", "card,copies,unit\nelf,2,elf\n", "taken from \"Unit\"", NULL},
        {"spell,gives\nfog,Mana\nomen,Cards\nrain,Life\n",
         "card,copies,spell,gives\nfog,1,fog,Mana\nomen,1,omen,Cards\nrain,1,rain,Life\n", "",
         NULL},
        {"unit;cost\nelf;2\nCount;3\n", "card,copies,unit,cost\nelf,1,elf,2\nCount,1,Count,3\n", "",
         NULL},
        {"Draft,May\nname,copies\nelf,2\n", "card,copies\nelf,2\n", "ignoring this row", NULL},
        {"name,copies,Min. Age,Lv.2\nelf,2,7,8\n", "card,copies,min_age,lv_2\nelf,2,7,8\n", NULL,
         NULL});
}

TEST(a_note_that_sounds_like_a_total_is_doubted_once)
{
    save("a.csv", "name,copies\nelf,2\nNote: cards are bridge size,\n");
    save("note.lua", "game { cards = 'a.csv' } function play() end");

    const char *said = shell("evenhand describe note.lua --deck").err;

    assert_contains(said, "as a heading or a note");
    assert_null(strstr(said, "is read as a card"));
}

TEST(names_are_found_chosen_or_made_up)
{
    CHECK({"Title,Qty\nelf,2\n", "card,copies\nelf,2\n", NULL, NULL},
          {"Card,Name,Qty\nC1,elf,2\nC2,orc,3\n", "card,copies,card_id\nelf,2,C1\norc,3,C2\n",
           "not from \"Card\"", NULL},
          {"rank,qty\n5,2\n6,3\n", "card,copies,rank\ncard_1,2,5\ncard_2,3,6\n", "made-up names",
           NULL},
          {"name,qty\nelf,2\n,3\n", "card,copies\nelf,2\ncard_2,3\n", "has no name", NULL},
          {"name,cost\nelf,2\nelf,2\nelf,3\n", "card,copies,cost\nelf,2,2\nelf 2,1,3\n",
           "one more copy", NULL},
          {"A,B,Qty\nelf,2,7\n", "card,copies,qty\nelf,2,7\n", NULL,
           "game { cards = { 'a.csv', name = 'A', copies = 'B' } }"});
}

TEST(copies_are_told_from_serial_numbers_and_values)
{
    static const char *const headings[] = {"Num",    "Number",        "# of copies",
                                           "@count", "#count",        "Duplication",
                                           "amount", "copies_per_set"};

    for (int i = 0; i < EH_COUNT(headings); i++)
        CHECK({eh_format(test_pool, "%s,name\n7,elf\n2,orc\n", headings[i]),
               "card,copies\nelf,7\norc,2\n", "", NULL});
    CHECK({"name,Number\nelf,1\norc,2\n", "card,copies,number\nelf,1,1\norc,1,2\n",
           "\"Number\" looks like a serial", NULL},
          {"name,num\nelf,7\n", "card,copies,num\nelf,1,7\n", "the script reads",
           "game { cards = 'a.csv' } function f(card) return card.num end"},
          {"name,amount,qty\nelf,7,x2\n", "card,copies,amount\nelf,2,7\n", NULL, NULL},
          {"name,Qty 2p,Qty 4p\nelf,2,4\n", "card,copies,qty_2p,qty_4p\nelf,1,2,4\n", "\"Qty 2p\"",
           NULL},
          {"name,qty\nelf,7\n", "card,copies,qty\nelf,1,7\n", NULL,
           "game { cards = { 'a.csv', copies = false } }"});
}

TEST(totals_and_headings_are_no_cards)
{
    static const char *const rows[] = {"Total cards,9,",    "Sub-total,9,",   "Deck size,9,",
                                       "Average cost,,2.5", "Total units,9,", ",9,5",
                                       "Monsters,,"};

    for (int i = 0; i < EH_COUNT(rows); i++)
        CHECK({eh_format(test_pool, "name,qty,cost\nelf,7,2\norc,2,3\n%s\n", rows[i]),
               "card,copies,cost\nelf,7,2\norc,2,3\n", "ignoring", NULL});
    CHECK({"name,qty\nelf,7\norc,2\nTotal War,3\n", "card,copies\nelf,7\norc,2\nTotal War,3\n",
           "may be a row of totals", NULL});
}

TEST(ticks_and_dashes_are_doubted_until_they_are_declared)
{
    static const char *const ticks[][2] = {
        {"x", ""}, {"Y", "N"}, {"1", "0"}, {"WAHR", "FALSCH"}, {"✓", "–"}};

    for (int i = 0; i < EH_COUNT(ticks); i++) {
        const char *sheet = eh_format(test_pool, "card,copies,flies\nelf,2,%s\norc,2,%s\n",
                                      ticks[i][0], ticks[i][1]);

        CHECK({sheet, sheet, "columns = {flies = false}", NULL},
              {sheet, "card,copies,flies\nelf,2,true\norc,2,false\n", NULL,
               "game { cards = 'a.csv', columns = { flies = false } }"});
    }
    CHECK(
        {"card,copies,hp\nelf,2,—\norc,2,9\n", "card,copies,hp\nelf,2,—\norc,2,9\n", "\"—\"", NULL},
        {"card,copies,hp\nelf,2,-\norc,2,\n", "card,copies,hp\nelf,2,4\norc,2,4\n", NULL,
         "game { cards = 'a.csv', columns = { hp = 4 } }"},
        {"card,copies,hp\nelf,2,\norc,2,9\n", "card,copies,hp\nelf,2,0\norc,2,9\n", NULL, NULL});
}

TEST(numbers_that_may_be_misread_are_doubted)
{
    CHECK({"name;qty;hp\nelf;2;1.200\n", "card,copies,hp\nelf,2,1.2\n", "in thousands", NULL},
          {"name,qty,cost\nelf,2,$9\norc,2,$10\n", "card,copies,cost\nelf,2,$9\norc,2,$10\n",
           "with a unit", NULL},
          {"name,qty,hp\nelf,2,1\norc,2,0\n", "card,copies,hp\nelf,2,1\norc,2,0\n", NULL,
           "game { cards = 'a.csv' } function f(card) return 1 + card.hp end"});
}

TEST(several_sheets_join_into_one_card_table)
{
    save("goals.csv", "points,qty\n5,1\n");
    CHECK({"name,qty,cost\nelf,2,3\n",
           "card,copies,cost,points,sheet\nelf,2,3,0,a\ngoals_1,1,0,5,goals\n", NULL,
           "game { cards = { 'a.csv', { 'goals.csv', name = false } } }"});
}

TEST(a_table_is_a_list_of_typed_rows_and_counts_in_the_fingerprint)
{
    save("roads.csv", "Roads of the north\nFrom;To;Length;Toll\nAsh;Elm;3;x\nElm;Oak;;\n");
    save("map.lua", "game { tables = { roads = { 'roads.csv', columns = { toll = false } } } }\n"
                    "local a, b = table.unpack(tables.roads)\n"
                    "function play() print(a.from, a.length + b.length, not b.toll and b.to) end");
    assert_contains(output_of("replay map.lua"), "Ash 3 Oak");
    assert_contains(output_of("describe map.lua"), "2 rows of tables.roads");
    output_of("run map.lua --games 5 --out saved");
    save("roads.csv", "From,To,Length\nAsh,Elm,4\nElm,Oak,1\n");
    assert_refused("run map.lua --games 9 --out saved --resume", "roads.csv");
    save("own.lua", "game {} function play() print(tables == nil and 'free') end");
    assert_contains(output_of("replay own.lua"), "free");
}

TEST(a_doubt_is_repeated_in_the_result_and_on_the_page)
{
    save("a.csv", "name,Num\nelf,7\norc,2\n");
    save("game.lua", "game { cards = 'a.csv' } function play() end");

    json_t *result = result_of("run game.lua --games 5 --out page");

    assert_string_equal(text_at(result, "doubts/0/kind"), "copies");
    assert_string_equal(text_at(result, "doubts/0/column"), "Num");
    assert_contains(load("page/report.html"), "is taken for the number of copies");
    assert_string_equal(text_at(result_of("check game.lua --games 5"), "sheets/0/columns/1/as"),
                        "copies");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_header_is_found_by_its_words_or_its_shape),
        cmocka_unit_test(a_note_that_sounds_like_a_total_is_doubted_once),
        cmocka_unit_test(names_are_found_chosen_or_made_up),
        cmocka_unit_test(copies_are_told_from_serial_numbers_and_values),
        cmocka_unit_test(totals_and_headings_are_no_cards),
        cmocka_unit_test(ticks_and_dashes_are_doubted_until_they_are_declared),
        cmocka_unit_test(numbers_that_may_be_misread_are_doubted),
        cmocka_unit_test(several_sheets_join_into_one_card_table),
        cmocka_unit_test(a_table_is_a_list_of_typed_rows_and_counts_in_the_fingerprint),
        cmocka_unit_test(a_doubt_is_repeated_in_the_result_and_on_the_page),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
