/* The rule switches of Ambulance Dogs. support/dogs_table.h says how to read the pictures. */
#include "support/dogs_table.h"

static const char *refusal(const char *settings)
{
    static eh_error error;

    assert_null(try_cell("dogs", "random", settings, &error));
    assert_int_equal(error.status, EH_BAD_INPUT);
    return error.message;
}

TEST(too_many_rounds_are_refused_with_the_cards_that_are_missing)
{
    assert_contains(refusal("rounds=6"), "25 are missing");
    assert_contains(
        refusal("width=8 height=8 card.black_number.copies=0 card.red_number.copies=14"),
        "1 is missing");
}

TEST(a_bonus_needs_its_seat)
{
    assert_contains(refusal("bonus.seat3=1"), "no such seat");
    set_up("bonus.seat1=-2 bonus.seat2=3", "## ##");
    assert_is(points(), "-2 3");
}

TEST(without_specials_no_card_has_an_effect)
{
    set_up("specials=false", "### ### ###");
    play("place b2", "joker");
    assert_is(flipped(), "b2");
    play("place a3", "black_ace");
    assert_int_equal(to_move(), 1);
    assert_is(points(), "0 1");
}

TEST(a_chained_card_has_its_effect_from_its_own_square)
{
    set_up("chain=true", "## ## ## ##");
    play("place a4", "black_face black_face black_number");
    assert_is(flipped(), "a4 a3 a2");
    assert_int_equal(card_notes("black_face").uses, 1);
    assert_int_equal(card_notes("black_face").value, 3);
}

TEST(a_chain_finishes_each_effect_and_goes_on_first_in_first_out)
{
    set_up("chain=true card.black_face.copies=300 card.joker.copies=100", "..#. "
                                                                          "..## "
                                                                          "..## "
                                                                          "..## "
                                                                          "....");
    play("place c4", "joker black_face black_face black_face black_face black_face");
    assert_is(flipped(), "c4 c3 d4 c2 d3 c1 d2");
}

TEST(a_chain_waits_for_an_ace_and_then_goes_on)
{
    set_up("chain=true card.joker.copies=100", "### "
                                               "### "
                                               "...");
    play("place b2", "joker red_ace black_face red_number");
    assert_is(options(), "flip a1, flip c1");
    play("flip a1", "red_number");
    assert_is(flipped(), "a1 c1");
}

TEST(a_line_goes_north_east_south_west_nearest_first_and_over_blanks)
{
    set_up("joker_reach=line", "##### "
                               "##### "
                               "##### "
                               "##.## "
                               "#####");
    play("place c3", "joker");
    assert_is(flipped(), "c3 c2 c1 d3 e3 c5 b3 a3");
}

TEST(a_line_passes_over_a_guarded_card)
{
    set_up("joker_reach=line guard=true", "#B# "
                                          ".##");
    play("place a1", "joker");
    assert_is(flipped(), "a1 c1");
}

TEST(a_guarded_card_is_safe_from_a_direction_and_from_an_ace)
{
    set_up("guard=true", "B# "
                         "##");
    play("place a2", "black_face");
    assert_is(flipped(), "a2");
    set_up("guard=true", "B# "
                         "##");
    play("place a2", "black_ace");
    assert_is(options(), "flip b2");
}

TEST(diagonal_changes_moves_but_not_effects)
{
    set_up("diagonal=true", "1## "
                            "### "
                            "##2");
    assert_is(options(), "move b1, move a2, move b2");
    play("move b2", "red_ace");
    assert_is(options(), "flip b1, flip a2, flip c2, flip b3");
}

TEST(with_restart_first_only_the_starter_flips_the_card_under_the_dog)
{
    set_up("restart=first", "1#. "
                            "..2");
    play("move b1", "red_number");
    assert_is(options(), "flip c2");
    play("flip c2", "red_number");
    assert_is(options(), "move a1, move c1, move b2");
    play("move a1", "red_number");
    assert_is(picture(), "1## "
                         "##2");
}

TEST(with_restart_first_a_card_under_a_stuck_dog_does_not_keep_the_round_going)
{
    set_up("restart=first rounds=1", "1#. "
                                     "..B");
    play("move b1", "red_number");
    assert_int_equal(to_move(), 0);
    assert_int_equal(metric("cards_lost"), 1);
}

TEST(with_restart_first_a_placement_spends_the_first_turn)
{
    set_up("restart=first", "1# "
                            "..");
    play("move b1", "red_number");
    play("place a2", "red_number");
    assert_is(options(), "move a1, move b2");
}

/* Seat 2 of four takes the last turn of round 1. */
static int starter_of_round_2(const char *settings)
{
    set_up(eh_format(test_pool, "players=4 %s", settings), "1#.3 "
                                                           "2#.4");
    play("move b1", "red_number");
    play("move b2", "red_number");
    return to_move();
}

TEST(starter_names_who_opens_a_new_round)
{
    assert_int_equal(starter_of_round_2("starter=next"), 3);
    assert_int_equal(starter_of_round_2("starter=first"), 1);
    assert_int_equal(starter_of_round_2("starter=rotate"), 2);
    assert_int_equal(starter_of_round_2("starter=trailing bonus.seat2=-1"), 2);
}

TEST(a_tie_for_trailing_goes_to_the_seat_that_next_reaches_first)
{
    assert_int_equal(starter_of_round_2("starter=trailing"), 3);
    assert_int_equal(starter_of_round_2("starter=trailing bonus.seat3=1"), 4);
}

TEST(rotate_wraps_round)
{
    set_up("starter=rotate", "1# "
                             "2.");
    play("move b1", "red_number");
    play("flip a2", "red_number");
    play("flip b1", "red_number");
    play("move a1", "red_face");
    play("move b2", "red_number");
    assert_is(picture(), "B# "
                         "#A");
    assert_int_equal(to_move(), 1);
}

TEST(seat_1_opens_the_game_whoever_trails)
{
    set_up("starter=trailing bonus.seat1=5", "## ##");
    assert_int_equal(to_move(), 1);
}

TEST(a_tiebreak_gives_the_win_to_one_of_those_level_at_the_top)
{
    set_up("rounds=1 players=4 bonus.seat2=1 bonus.seat3=1 tiebreak=earlier", "1#. 234");
    play("move b1", "red_number");
    assert_is(shares(), "0 840 0 0");
    set_up("rounds=1 players=4 bonus.seat2=1 bonus.seat3=1 tiebreak=later", "1#. 234");
    play("move b1", "red_number");
    assert_is(shares(), "0 0 840 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(too_many_rounds_are_refused_with_the_cards_that_are_missing),
        cmocka_unit_test(a_bonus_needs_its_seat),
        cmocka_unit_test(without_specials_no_card_has_an_effect),
        cmocka_unit_test(a_chained_card_has_its_effect_from_its_own_square),
        cmocka_unit_test(a_chain_finishes_each_effect_and_goes_on_first_in_first_out),
        cmocka_unit_test(a_chain_waits_for_an_ace_and_then_goes_on),
        cmocka_unit_test(a_line_goes_north_east_south_west_nearest_first_and_over_blanks),
        cmocka_unit_test(a_line_passes_over_a_guarded_card),
        cmocka_unit_test(a_guarded_card_is_safe_from_a_direction_and_from_an_ace),
        cmocka_unit_test(diagonal_changes_moves_but_not_effects),
        cmocka_unit_test(with_restart_first_only_the_starter_flips_the_card_under_the_dog),
        cmocka_unit_test(with_restart_first_a_card_under_a_stuck_dog_does_not_keep_the_round_going),
        cmocka_unit_test(with_restart_first_a_placement_spends_the_first_turn),
        cmocka_unit_test(starter_names_who_opens_a_new_round),
        cmocka_unit_test(a_tie_for_trailing_goes_to_the_seat_that_next_reaches_first),
        cmocka_unit_test(rotate_wraps_round),
        cmocka_unit_test(seat_1_opens_the_game_whoever_trails),
        cmocka_unit_test(a_tiebreak_gives_the_win_to_one_of_those_level_at_the_top),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
