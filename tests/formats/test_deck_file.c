#include "core/words.h"
#include "formats/csv.h"
#include "formats/deck_file.h"
#include "support/command.h"

#include <iconv.h>
#include <stdio.h>
#include <string.h>

#define HEADER "card,copies,points,effect\n"

static const char clean[] = HEADER "black_number,38,1,none\nÉpée d’or,2,3,cross\n";

static eh_strings notes;

/* The deck as clean CSV, or else the error without its folder. */
static const char *read_bytes(const char *game, const char *bytes, size_t length)
{
    const char *path = scratch_path("deck.csv");
    FILE *file = fopen(path, "wb");
    eh_error error = {0};
    eh_text csv = {0};

    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    fclose(file);

    eh_sheet_reading reading = {0};
    const eh_deck *deck =
        eh_deck_read(test_pool, make_cell(game, "random", "")->game, path, NULL, &reading, &error);

    notes = (eh_strings){0};
    EH_EACH (doubt, reading.doubts)
        EH_PUSH(test_pool, notes, doubt->text);
    if (!deck) {
        assert_int_equal(error.status, EH_BAD_INPUT);
        return eh_format(test_pool, "%s", strstr(error.message, "deck.csv"));
    }
    eh_csv_deck(&csv, deck);
    return eh_keep(test_pool, &csv);
}

static const char *read_text(const char *text)
{
    return read_bytes("dogs", text, strlen(text));
}

static const char *read_encoded(const char *encoding, const char *mark)
{
    iconv_t converter = iconv_open(encoding, "UTF-8");
    char *from = eh_format(test_pool, "%s%s", mark, clean);
    char bytes[1024];
    char *end = bytes;
    size_t left = strlen(from);
    size_t room = sizeof bytes;

    assert_int_equal(iconv(converter, &from, &left, &end, &room), 0);
    iconv_close(converter);
    return read_bytes("dogs", bytes, (size_t)(end - bytes));
}

TEST(every_usual_encoding_reads_alike)
{
    static const char *const unicode[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};

    for (int i = 0; i < EH_COUNT(unicode); i++) {
        assert_string_equal(read_encoded(unicode[i], ""), clean);
        assert_string_equal(read_encoded(unicode[i], "\ufeff"), clean);
    }
    assert_string_equal(read_encoded("UTF-32LE", "\ufeff"), clean);
    assert_string_equal(read_encoded("WINDOWS-1252", ""), clean);
}

TEST(every_usual_layout_reads_alike)
{
    static const char *const layouts[] = {
        "card,copies,points,effect\r\nblack_number,38,1,none\r\nÉpée d’or,2,3,cross\r\n",
        "card,copies,points,effect\rblack_number,38,1,none\rÉpée d’or,2,3,cross",
        "card;copies;points;effect\nblack_number;38;1;none\nÉpée d’or;2,0;3;cross\n",
        "sep=;\ncard;copies;points;effect\nblack_number;38;1;none\nÉpée d’or;2;3;cross\n",
        "card\tcopies\tpoints\teffect\nblack_number\t38\t1\t\nÉpée d’or\t2\t3\tcross\n",
        ("Cards, third draft,,,\n,,,\n" HEADER
         "\nblack_number,38,1,none\n,,,\nÉpée d’or,2,3,cross\n\n"),
        " CARD , Copies,POINTS,Effect \n Black Number ,38 , 1,NONE\nÉpée\u00a0d’or,2,3, Cross\n",
        "effect,points,qty,name\nnone,1.0,38.00,black-number\ncross,3,2.0,Épée d’or\n",
        ",card,count,points,effect,,\n,black_number,38,1,none,,\n,Épée d’or,2,3,cross,,\n",
        (HEADER "\"black_number\",\"38\",\"1\",\"none\"\n# new, odd, rare, untried\n" HEADER
                "Épée d’or,2,3,cross\n"),
        (HEADER "black_number,38,1,none\nÉpée d’or,2,3,cross\nTotal,40,,\n"),
    };

    for (int i = 0; i < EH_COUNT(layouts); i++)
        assert_string_equal(read_text(layouts[i]), clean);
}

TEST(a_card_of_the_game_keeps_what_the_sheet_leaves_out)
{
    const char *sheet = "Card,Qty\nFire Cross,3\n";

    assert_contains(read_bytes("battlefield", sheet, strlen(sheet)),
                    "\nfire_cross,3,magic,cross,1d12,flat,,\n");
    assert_int_equal(notes.count, 1);
    assert_contains(notes.at[0], "the game's own cards keep their values");
}

TEST(constant_dice_may_have_a_decimal_point)
{
    const char *sheet = "card;copies;damage\nknife;1;4.0\nlaser;1;3,00\n";
    const char *half = "card;copies;damage\nknife;1;4.5\n";

    assert_contains(read_bytes("battlefield", sheet, strlen(sheet)),
                    "melee,4,flat,,\nlaser,1,attack,beam,3,");
    assert_contains(read_bytes("battlefield", half, strlen(half)), "\"4.5\" is not dice");
}

TEST(a_card_may_be_named_like_a_total_or_a_comment)
{
    const char *sheet = HEADER "Sum,4,1,cross\n#1 fan,2,0,none\n";

    assert_string_equal(read_text(sheet), sheet);
}

TEST(extra_columns_are_named_once_and_ignored)
{
    assert_string_equal(read_text("card,Notes,copies,points,effect,Artist\n"
                                  "black_number,\"dull,\nbut \"\"needed\"\"\",38,1,none,Al\n"
                                  ",only a note,,,,\n"
                                  "Épée d’or,5\" wide,2,3,cross,\n"),
                        clean);
    assert_int_equal(notes.count, 1);
    assert_contains(notes.at[0], "ignoring the columns \"Notes\" and \"Artist\"");
}

TEST(a_mistake_is_named_with_its_line_and_cure)
{
    static const char *const cases[][2] = {
        {HEADER "joker,tree,0,none\n", ":2: copies: \"tree\" is not a whole number"},
        {HEADER "joker,2.5,0,none\n", ":2: copies: \"2.5\" is not a whole number"},
        {HEADER "\r\njoker,,0,none\r\n", ":3: copies: the value is empty; use 0 to"},
        {HEADER "joker,1\n", ":2: points: the value is empty"},
        {HEADER "joker,1,0,cros\n", ":2: effect: unknown value \"cros\"; did you mean \"cross\"?"},
        {HEADER "joker,1,0,\n\nJoker,2,0,\n",
         ":4: the card \"joker\" is already on line 2; rename"},
        {HEADER "# ace,1,0,\n", ":2: \"# ace\" could be a card or a comment"},
        {HEADER "#joker,1,0,cross\n", ":2: \"#joker\" could be a card or a comment"},
        {"card;copies\njoker;1,000\n", ":2: copies: \"1,000\" could be in thousands or a decimal"},
        {"card;copies\njoker;1.000\n", ":2: copies: \"1.000\" could mean 1000 or a decimal"},
        {HEADER "joker,1,0,none,7\n", ":2: \"7\" is beyond the last column"},
        {HEADER "\"joker,1,0,none\nace,1,0,none\n", ":2: a cell opens with a quote"},
        {"card,notes,copies\njoker,\"a\nb\",1\nace,,x\n", ":4: copies: \"x\""},
        {"card,copies,pionts\njoker,1,0\n",
         ":1: unknown column \"pionts\"; did you mean \"points\"?"},
        {"card,copies,qty\njoker,1,2\n", ":1: columns \"copies\" and \"qty\" mean the same"},
        {"card,stack\njoker,1\n", ":1: no column says how many"},
        {"joker,1,0,none\n", ":1: there is no header"},
        {HEADER, ":1: there are no cards below the header"},
        {"", ": the file is empty"},
        {"PK\3\4", ": this is a workbook"},
    };

    for (int i = 0; i < EH_COUNT(cases); i++)
        assert_contains(read_text(cases[i][0]), eh_format(test_pool, "deck.csv%s", cases[i][1]));
}

static const char *with_rows(int rows, const char *padding)
{
    eh_text text = {0};

    eh_text_add(&text, HEADER);
    for (int row = 0; row < rows; row++)
        eh_text_add(&text, "c%d%s,1,0,none\n", row, padding);
    return eh_keep(test_pool, &text);
}

TEST(a_file_past_a_limit_is_refused)
{
    const char *padding = eh_format(test_pool, "%0*d", EH_LONGEST_CARD_NAME - 2, 0);

    assert_string_equal(read_text(with_rows(EH_MAX_CARDS, "")), with_rows(EH_MAX_CARDS, ""));
    assert_contains(read_text(with_rows(EH_MAX_CARDS + 1, "")), "has at most 256 rows");
    assert_string_equal(read_text(with_rows(10, padding)), with_rows(10, padding));
    assert_contains(read_text(with_rows(11, padding)), ":12: the card's name is longer than");
    assert_contains(read_text(with_rows(25000, "")), "limit of 100,000 cells");
    assert_contains(read_text(with_rows(6000, padding)), "limit of 1,048,576 bytes");
}

TEST(odd_names_survive_printing_and_reading_again)
{
    const char *printed =
        read_text(HEADER "=1+1,1,0,\n\"a, \"\"b\"\" `c` <script> 5%\",1,0,\n龍,1,0,\n");

    assert_string_equal(printed, HEADER
                        "'=1+1,1,0,none\n\"a, \"\"b\"\" `c` <script> 5%\",1,0,none\n龍,1,0,none\n");
    assert_string_equal(read_text(printed), printed);
}

TEST(the_printed_deck_plays_as_the_built_in_one_and_a_change_to_it_counts)
{
    static const char *const games[] = {"dogs", "battlefield"};

    for (int i = 0; i < EH_COUNT(games); i++) {
        save("own.csv", output_of("describe %s --deck", games[i]));
        assert_true(
            json_equal(at(result_of("run %s --games 20", games[i]), "tallies"),
                       at(result_of("run %s --games 20 --deck own.csv", games[i]), "tallies")));
    }
    assert_int_equal(
        shell("evenhand describe dogs --deck | sed s/joker,1/joker,4/ > four.csv").status, 0);
    assert_true(
        json_equal(at(result_of("run dogs --games 200 --set card.joker.copies=4"), "tallies"),
                   at(result_of("run dogs --games 200 --deck four.csv"), "tallies")));
    assert_refused("run pig --deck four.csv", "four.csv: pig has no cards");
    assert_refused("run dogs --deck missing.csv", "missing.csv: cannot read");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_usual_encoding_reads_alike),
        cmocka_unit_test(every_usual_layout_reads_alike),
        cmocka_unit_test(a_card_of_the_game_keeps_what_the_sheet_leaves_out),
        cmocka_unit_test(constant_dice_may_have_a_decimal_point),
        cmocka_unit_test(a_card_may_be_named_like_a_total_or_a_comment),
        cmocka_unit_test(extra_columns_are_named_once_and_ignored),
        cmocka_unit_test(a_mistake_is_named_with_its_line_and_cure),
        cmocka_unit_test(a_file_past_a_limit_is_refused),
        cmocka_unit_test(odd_names_survive_printing_and_reading_again),
        cmocka_unit_test(the_printed_deck_plays_as_the_built_in_one_and_a_change_to_it_counts),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
