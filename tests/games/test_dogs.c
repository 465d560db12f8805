/* The default rules of Ambulance Dogs. support/dogs_table.h says how to read the pictures. */
#include "support/dogs_table.h"

TEST(the_deck_has_62_black_cards_62_red_and_a_joker_for_five_rounds)
{
    const eh_cell *cell = make_cell("dogs", "random", "");
    int copies[2] = {0};

    for (int card = 0; card < cell->deck.count; card++)
        copies[eh_deck_row(&cell->deck, card)[1].whole] += eh_deck_row(&cell->deck, card)[0].whole;
    assert_int_equal(copies[1], 62);
    assert_int_equal(copies[0], 62 + 1);
    assert_is(cell->shape.facts[0].name, "rounds");
    assert_int_equal(cell->shape.facts[0].value, 5);
}

TEST(a_dog_is_placed_on_any_card_without_a_dog_and_flips_it)
{
    set_up("", "#.# "
               "B##");
    assert_is(options(), "place a1, place c1, place b2, place c2");
    play("place c2", "black_number");
    assert_is(picture(), "#.# "
                         "B#1");
    assert_is(points(), "1 0");
    assert_int_equal(opening_square(), 5);
}

TEST(a_dog_steps_orthogonally_onto_a_card_without_a_dog)
{
    set_up("", "### "
               ".1B "
               "###");
    assert_is(options(), "move b1, move b3");
    play("move b3", "red_number");
    assert_is(picture(), "### "
                         "..B "
                         "#1#");
    assert_is(points(), "0 0");
    assert_int_equal(to_move(), 2);
}

TEST(a_dog_does_not_wrap_round_the_edge)
{
    set_up("", "#######1 "
               "#######2");
    assert_is(options(), "move g1");
}

TEST(flipping_the_card_under_the_dog_is_the_whole_turn)
{
    set_up("", "A# "
               "#2");
    assert_is(options(), "flip a1");
    play("flip a1", "black_number");
    assert_is(picture(), "1# "
                         "#2");
    assert_int_equal(to_move(), 2);
}

TEST(a_direction_flips_the_next_card_that_way)
{
    static const char *const cases[][2] = {{"card.red_face.effect=north", "b2 b1"},
                                           {"card.red_face.effect=east", "b2 c2"},
                                           {"", "b2 b3"},
                                           {"card.red_face.effect=west", "b2 a2"}};

    for (int i = 0; i < EH_COUNT(cases); i++) {
        set_up(cases[i][0], "### ### ###");
        play("place b2", "red_face black_number");
        assert_is(flipped(), cases[i][1]);
        assert_is(points(), "1 0");
    }
}

TEST(a_direction_stops_at_a_blank_square_and_at_the_edge)
{
    set_up("", "## "
               ".# "
               "##");
    play("place a3", "black_face");
    assert_is(flipped(), "a3");
    play("place b1", "black_face");
    assert_is(flipped(), "b1");
}

TEST(an_ace_must_flip_a_neighbour_if_there_is_one)
{
    set_up("", "### "
               "1#B "
               "#.#");
    play("move b2", "red_ace");
    assert_int_equal(to_move(), 1);
    assert_is(options(), "flip b1, flip c2");
    play("flip b1", "black_number");
    assert_is(picture(), "#.# "
                         ".1B "
                         "#.#");
    assert_is(points(), "1 0");
    assert_int_equal(turns(), 1);
}

TEST(an_ace_without_a_neighbour_ends_the_turn)
{
    set_up("", "1#. "
               "#.B");
    play("move b1", "black_ace");
    assert_int_equal(to_move(), 2);
}

TEST(the_joker_flips_its_four_neighbours_even_under_a_dog)
{
    set_up("", "#### "
               "##B# "
               "####");
    play("place b2", "joker");
    assert_is(flipped(), "b2 b1 c2 b3 a2");
    assert_is(picture(), "#.## "
                         ".12# "
                         "#.##");
}

TEST(a_card_flipped_by_an_effect_scores_but_has_no_effect)
{
    set_up("", "## ## ##");
    play("place a3", "black_face black_face");
    assert_is(flipped(), "a3 a2");
    assert_is(points(), "2 0");
}

TEST(points_may_be_negative)
{
    set_up("card.red_number.points=-7", "## ##");
    play("place a1", "red_number");
    assert_is(points(), "-7 0");
}

TEST(a_stuck_player_is_skipped_and_that_is_not_a_turn)
{
    set_up("players=3", "1##.2 "
                        "3##..");
    play("move b1", "red_number");
    assert_int_equal(to_move(), 3);
    assert_int_equal(turns(), 1);
    assert_int_equal(metric("turns_sat_out"), 1);
}

TEST(when_no_dog_can_move_the_next_grid_is_dealt_under_the_dogs)
{
    set_up("players=3", "1#.# "
                        "2.3.");
    play("move b1", "red_number");
    assert_is(picture(), "#A## "
                         "B#C#");
    assert_int_equal(to_move(), 2);
    assert_is(options(), "flip a2");
    play("flip a2", "red_number");
    assert_is(options(), "flip c2");
}

TEST(a_dog_that_found_no_square_is_placed_in_a_later_round)
{
    set_up("", "1# "
               "..");
    play("move b1", "red_number");
    assert_is(options(), "place a1, place a2, place b2");
}

TEST(the_game_ends_with_the_last_round_and_most_points_wins)
{
    set_up("rounds=1", "1#.# "
                       "2...");
    play("move b1", "black_number");
    assert_is(shares(), "840 0");
    assert_int_equal(metric("cards_flipped"), 1);
    assert_int_equal(metric("cards_lost"), 1);
}

TEST(players_level_at_the_top_share_the_win)
{
    set_up("rounds=1 players=3 bonus.seat3=1", "1# 23");
    play("move b1", "black_number");
    assert_is(shares(), "420 0 420 tie");
    assert_int_equal(metric("winning_margin"), 0);
}

TEST(a_turn_counts_for_its_first_card)
{
    set_up("", "## ## ##");
    play("place a1", "red_face black_number");
    assert_int_equal(card_notes("red_face").uses, 1);
    assert_int_equal(card_notes("red_face").value, 1);
    assert_int_equal(card_notes("black_number").uses, 0);
    assert_int_equal(card_notes("black_number").value, 0);
    play("place b3", "red_face");
    assert_int_equal(card_notes("red_face").uses, 2);
    assert_int_equal(card_notes("red_face").successes, 1);
    assert_int_equal(card_notes("red_face").users, 3);
}

TEST(cards_never_dealt_are_not_lost)
{
    const eh_cell *cell = make_cell("dogs", "random", "width=7 height=6");
    const eh_tally *tally = play_cell(cell, 100);

    assert_near(measure_of(cell, tally, "metric.cards_flipped").mean +
                    measure_of(cell, tally, "metric.cards_lost").mean,
                2 * 42, 1e-9);
}

TEST(a_turn_has_a_real_choice_if_any_of_its_decisions_has)
{
    set_up("", "1###. "
               ".#.#2");
    play("move b1", "red_ace");
    play("flip b2", "red_number");
    assert_int_equal(metric("turns_with_choice"), 1);
    play("move d2", "red_number");
    assert_int_equal(metric("turns_with_choice"), 1);
}

TEST(the_lead_changes_when_another_seat_leads_alone)
{
    set_up("", "1#### "
               "2####");
    play("move b1", "black_number");
    play("move b2", "black_number");
    play("move c1", "red_number");
    assert_int_equal(metric("lead_changes"), 0);
    play("move c2", "black_number");
    assert_int_equal(metric("lead_changes"), 1);
}

TEST(the_winning_margin_is_over_the_runner_up)
{
    set_up("rounds=1 players=3 bonus.seat2=9 bonus.seat3=5", "1# 23");
    play("move b1", "black_number");
    assert_int_equal(metric("winning_margin"), 4);
}

TEST(a_dud_has_no_points_and_no_effect_but_counts_as_used)
{
    set_up_for("random:dud=black_face,random", "", "## ## ##");
    play("place a3", "black_face");
    assert_is(flipped(), "a3");
    assert_int_equal(card_notes("black_face").uses, 1);
    play("place b3", "black_face red_number");
    assert_is(flipped(), "b3 b2");
    assert_is(points(), "0 1");
}

TEST(a_dud_is_a_dud_when_an_effect_flips_it)
{
    set_up_for("random:dud=black_face", "chain=true card.black_face.effect=south", "## ## ##");
    play("place a1", "red_face black_face");
    assert_is(flipped(), "a1 a2");
    assert_is(points(), "0 0");
}

TEST(a_dud_ace_still_asks_but_flips_nothing)
{
    set_up_for("random:dud=black_ace", "", "## ##");
    play("place a1", "black_ace");
    assert_is(options(), "flip b1, flip a2");
    play("flip b1", "");
    assert_is(picture(), "1# ##");
    assert_int_equal(to_move(), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_deck_has_62_black_cards_62_red_and_a_joker_for_five_rounds),
        cmocka_unit_test(a_dog_is_placed_on_any_card_without_a_dog_and_flips_it),
        cmocka_unit_test(a_dog_steps_orthogonally_onto_a_card_without_a_dog),
        cmocka_unit_test(a_dog_does_not_wrap_round_the_edge),
        cmocka_unit_test(flipping_the_card_under_the_dog_is_the_whole_turn),
        cmocka_unit_test(a_direction_flips_the_next_card_that_way),
        cmocka_unit_test(a_direction_stops_at_a_blank_square_and_at_the_edge),
        cmocka_unit_test(an_ace_must_flip_a_neighbour_if_there_is_one),
        cmocka_unit_test(an_ace_without_a_neighbour_ends_the_turn),
        cmocka_unit_test(the_joker_flips_its_four_neighbours_even_under_a_dog),
        cmocka_unit_test(a_card_flipped_by_an_effect_scores_but_has_no_effect),
        cmocka_unit_test(points_may_be_negative),
        cmocka_unit_test(a_stuck_player_is_skipped_and_that_is_not_a_turn),
        cmocka_unit_test(when_no_dog_can_move_the_next_grid_is_dealt_under_the_dogs),
        cmocka_unit_test(a_dog_that_found_no_square_is_placed_in_a_later_round),
        cmocka_unit_test(the_game_ends_with_the_last_round_and_most_points_wins),
        cmocka_unit_test(players_level_at_the_top_share_the_win),
        cmocka_unit_test(a_turn_counts_for_its_first_card),
        cmocka_unit_test(cards_never_dealt_are_not_lost),
        cmocka_unit_test(a_turn_has_a_real_choice_if_any_of_its_decisions_has),
        cmocka_unit_test(the_lead_changes_when_another_seat_leads_alone),
        cmocka_unit_test(the_winning_margin_is_over_the_runner_up),
        cmocka_unit_test(a_dud_has_no_points_and_no_effect_but_counts_as_used),
        cmocka_unit_test(a_dud_is_a_dud_when_an_effect_flips_it),
        cmocka_unit_test(a_dud_ace_still_asks_but_flips_nothing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
