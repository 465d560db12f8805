/* Battlefield's set-up, the order of a turn, and how the game ends. */
#include "support/battlefield_table.h"

#include <string.h>

TEST(the_seats_take_turns_to_place_land_then_stones_then_characters)
{
    const struct {
        const char *action;
        int options;
    } placements[] = {{"land 1a1", 50},  {"land 1b1", 49},  {"stone 1a1", 50}, {"stone 2a1", 49},
                      {"place 1b1", 48}, {"place 2b1", 47}, {"place 2c1", 23}, {"place 1c1", 23}};

    new_battle("size=5 planes=2 characters=2 lands=1 stones=1", 0);
    for (int i = 0; i < (int)EH_COUNT(placements); i++) {
        assert_int_equal(deciding_seat(), 1 + i % 2);
        assert_int_equal(choice_count(), placements[i].options);
        act(placements[i].action);
    }
    assert_is(square_of("X2"), "2c1");
    assert_int_equal(battle_state()->hand[0].count, 5);
    assert_int_equal(battle_state()->hand[1].count, 5);
    assert_is(choices(""), "seat 1 starts, seat 2 starts");
    act("seat 2 starts");
    assert_int_equal(deciding_seat(), 2);
}

TEST(a_step_costs_1_on_a_plane_and_5_between_planes_and_needs_a_free_square)
{
    battle("", ". / .o. ^.1a", "");
    assert_is(choices(""), "X1 west, X1 south, X1 down, X1 up");
    act("X1 west, X1 east");
    assert_int_equal(points_left(), 8);
    act("X1 up");
    assert_is(square_of("X1"), "3b2");
    assert_int_equal(points_left(), 3);
    assert_is(choices(""), "X1 north, X1 west, X1 east, X1 south");
    battle("", "o / 1 / a", "");
    assert_is(choices(""), "X1 east, X1 south");
}

TEST(a_mover_is_retired_when_another_character_steps)
{
    battle("", "1.2.3.a", "knife");
    act("X1 south");
    assert_true(can("X1 play knife"));
    act("X2 south");
    assert_is(choices("X1"), "");
    assert_is(choices("play"), "X2 play knife, X3 play knife");
}

TEST(a_character_attacks_once_before_or_between_its_steps)
{
    battle("", "1a2", "knife fire_cross laser");
    act("X2 play knife, aim 1b1, X1 south, X1 play laser, aim northeast, X1 south, X2 south");
    assert_is(choices("play"), "");
}

TEST(the_phase_ends_only_when_the_mover_has_no_step_that_it_can_pay_for)
{
    battle("", "1.a", "knife");
    set_roll(2);
    assert_false(can("end"));
    act("X1 south");
    assert_false(can("end"));
    act("X1 south");
    assert_is(choices(""), "X1 play knife, end");
}

TEST(a_mover_that_is_walled_in_or_dead_lets_the_phase_end_though_others_could_step)
{
    battle("", "1.2.a / .o o", "");
    set_roll(9);
    act("X1 up");
    assert_true(can("end") && can("X2 south"));
    battle("", ".12.a", "black_blast");
    set_hp("X1", 1);
    act("X1 west, X1 play black_blast");
    assert_true(can("end") && can("X2 south"));
}

TEST(with_no_mover_the_phase_ends_only_if_nobody_can_step)
{
    battle("planes=1", "1o2a o", "");
    assert_is(choices(""), "X2 south");
    battle("planes=1", "1o2a o.o", "");
    assert_is(choices(""), "end");
}

TEST(a_god_card_is_the_turns_only_card_but_steps_and_traps_go_with_it)
{
    battle("", "1a", "power_of_death backstab");
    act("play backstab");
    assert_is(choices("play"), "");
    battle("", "^1a", "power_of_death power_of_creation backstab knife mirror");
    act("X1 up, play power_of_death, aim Y1");
    assert_is(choices("play"), "");
    act("X1 up, end");
    assert_is(choices(""), "lay mirror, done");
}

TEST(copies_of_a_card_are_one_option_and_a_played_card_is_discarded_at_once)
{
    battle("card.knife.copies=2 card.flare.copies=2", "1a", "knife knife flare flare");
    set_roll(0);
    assert_is(choices(""), "X1 play knife, end");
    act("X1 play knife");
    assert_contains(seen_by(2), "Discards: knife\n");
    act("aim 1a2, end");
    assert_is(choices(""), "lay flare, done");
    act("lay flare, lay flare");
    assert_is(choices(""), "done");
    assert_int_equal(uses_of("flare"), 2);
}

static int cards_after_drawing(const char *hand)
{
    battle("must_move=false", "1a", hand);
    act("end, done");
    return battle_state()->hand[0].count;
}

TEST(a_player_draws_two_but_never_past_five)
{
    assert_int_equal(cards_after_drawing(""), 2);
    assert_int_equal(cards_after_drawing("knife laser flare mirror"), 5);
    assert_int_equal(cards_after_drawing("knife laser flare mirror shotgun"), 5);
}

TEST(the_deck_is_refilled_only_when_a_card_must_be_drawn)
{
    battle("must_move=false hand=1", "1a", "knife");
    discard_deck();
    act("end, done");
    assert_int_equal(battle_state()->deck_count, 0);
    act("end, done");
    assert_contains(seen_by(1), "Deck: 19. Discards: none");
}

TEST(the_opponents_traps_sprung_or_not_are_discarded_after_the_draw)
{
    battle("must_move=false", "1a", "shotgun mirror");
    give_traps(2, "ballistic_shield flare");
    discard_deck();
    act("X1 play shotgun, aim east, spring, end, lay mirror, done");
    assert_contains(seen_by(1), "Deck: 16. Discards: ballistic_shield, flare\n");
    assert_contains(seen_by(1), "Traps: mirror");
    assert_contains(seen_by(2), "Traps: 1 face down");
    assert_null(strstr(seen_by(2), "mirror"));
}

TEST(a_new_turn_frees_the_retired_and_restores_attacks)
{
    battle("must_move=false", "1.2.a", "knife laser");
    act_rolling(1, "X1 play knife, aim 1b1, X1 south, X2 south, end, done, end, done");
    assert_true(can("X1 south") && can("X1 play laser"));
}

TEST(the_dead_leave_their_square_and_overkill_counts_as_value)
{
    battle("", "1ab", "knife");
    set_hp("Y1", 1);
    act_rolling(4, "X1 play knife, aim 1b1, X1 east");
    assert_is(health(), "50 / dead 50");
    assert_int_equal(value_of("knife"), 4);
    assert_int_equal(measured("kills"), 1);
}

TEST(the_game_ends_at_once_with_a_sides_last_character_and_that_turn_counts)
{
    battle("hp=4 max_turns=1", "1a", "knife");
    act_rolling(4, "X1 play knife, aim 1b1");
    assert_is(verdict(), "seat 1");
    assert_int_equal(battle_state()->table.turns, 1);
    assert_int_equal(measured("first_mover_won"), 1);
    assert_int_equal(measured("first_kill_won"), 1);
    assert_true(measured("reviver_won") == EH_ABSENT);
}

TEST(it_is_a_tie_if_both_sides_die_of_one_card)
{
    battle("hp=1", "1.a", "black_blast");
    act("X1 play black_blast");
    assert_is(verdict(), "tie");
    assert_int_equal(measured("kills"), 2);
    assert_int_equal(measured("first_mover_won"), 0);
    assert_true(measured("first_kill_won") == EH_ABSENT);
}

TEST(turns_raised_counts_the_turns_that_end_with_ones_own_on_land)
{
    battle("must_move=false", "1^.^2a", "");
    act("X1 east, end, done, end, done");
    assert_int_equal(measured("turns_raised"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_seats_take_turns_to_place_land_then_stones_then_characters),
        cmocka_unit_test(a_step_costs_1_on_a_plane_and_5_between_planes_and_needs_a_free_square),
        cmocka_unit_test(a_mover_is_retired_when_another_character_steps),
        cmocka_unit_test(a_character_attacks_once_before_or_between_its_steps),
        cmocka_unit_test(the_phase_ends_only_when_the_mover_has_no_step_that_it_can_pay_for),
        cmocka_unit_test(
            a_mover_that_is_walled_in_or_dead_lets_the_phase_end_though_others_could_step),
        cmocka_unit_test(with_no_mover_the_phase_ends_only_if_nobody_can_step),
        cmocka_unit_test(a_god_card_is_the_turns_only_card_but_steps_and_traps_go_with_it),
        cmocka_unit_test(copies_of_a_card_are_one_option_and_a_played_card_is_discarded_at_once),
        cmocka_unit_test(a_player_draws_two_but_never_past_five),
        cmocka_unit_test(the_deck_is_refilled_only_when_a_card_must_be_drawn),
        cmocka_unit_test(the_opponents_traps_sprung_or_not_are_discarded_after_the_draw),
        cmocka_unit_test(a_new_turn_frees_the_retired_and_restores_attacks),
        cmocka_unit_test(the_dead_leave_their_square_and_overkill_counts_as_value),
        cmocka_unit_test(the_game_ends_at_once_with_a_sides_last_character_and_that_turn_counts),
        cmocka_unit_test(it_is_a_tie_if_both_sides_die_of_one_card),
        cmocka_unit_test(turns_raised_counts_the_turns_that_end_with_ones_own_on_land),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
