#include "support/command.h"

static void it_writes_the_starter_as_it_is_in_the_examples(void **state)
{
    (void)state;
    assert_fits_terminal(output_of("new games/first"));
    assert_int_equal(shell("diff -r games/first '%s/examples/starter'", SOURCE_DIR).status, 0);
}

static void the_game_is_named_after_its_folder_and_has_a_fault_to_find(void **state)
{
    (void)state;
    output_of("new bazaar");

    json_t *result = result_of("run bazaar/game.lua --agents greedy:samples=1 --games 500");

    assert_string_equal(text_at(result, "cells/0/game"), "bazaar");
    assert_true(number_at(result, "cells/0/figures/unfinished/mean") == 0);
    assert_true(number_at(result, "cells/0/figures/win_share.seat1/low") > 0.5);
}

static void the_commands_that_it_suggests_can_be_pasted(void **state)
{
    (void)state;
    save("said", output_of("new -- \"-Ann's game\""));
    assert_int_equal(shell("eval \"$(grep 'evenhand batch' said) --dry-run\"").status, 0);
    assert_int_equal(
        shell("eval \"$(grep 'evenhand check' said) --games 2\" | grep 'No fault'").status, 0);
    assert_int_equal(shell("echo quit | eval \"$(grep 'evenhand play' said)\"").status, 0);
}

static void a_file_that_is_there_stays_and_nothing_joins_it(void **state)
{
    (void)state;
    assert_int_equal(shell("mkdir mine").status, 0);
    save("mine/game.lua", "-- a year's work\n");
    assert_refused("new mine", "mine/game.lua is already there");
    assert_string_equal(load("mine/game.lua"), "-- a year's work\n");
    assert_string_equal(shell("ls -A mine").out, "game.lua\n");
}

static void it_needs_one_folder(void **state)
{
    (void)state;
    save("plain", "");
    assert_refused("new", "name a folder");
    assert_refused("new one two", "unexpected \"two\"");
    assert_refused("new mine.lua", "leave out the .lua");
    assert_refused("new plain", "cannot make this folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_writes_the_starter_as_it_is_in_the_examples),
        cmocka_unit_test(the_game_is_named_after_its_folder_and_has_a_fault_to_find),
        cmocka_unit_test(the_commands_that_it_suggests_can_be_pasted),
        cmocka_unit_test(a_file_that_is_there_stays_and_nothing_joins_it),
        cmocka_unit_test(it_needs_one_folder),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
