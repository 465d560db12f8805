/* Battlefield's rule switches, and the rules and cards that it refuses. */
#include "core/words.h"
#include "support/battlefield_table.h"
#include "support/command.h"

TEST(size_and_planes_bound_the_board)
{
    battle("size=5 planes=1", "a . . . ....1", "");
    assert_is(choices(""), "X1 north, X1 west");
    battle("planes=4", "a / . / 1", "");
    act("X1 up");
    assert_is(choices(""), "X1 east, X1 south, X1 down");
}

TEST(a_random_setup_places_as_many_pieces_as_asked_and_a_character_to_a_plane)
{
    new_battle("setup=random planes=4 characters=4 lands=6 stones=16 hp=999 hand=10", 0);

    const bf_table *table = &battle_state()->table;
    int lands = 0;
    int stones = 0;
    unsigned planes[2] = {0, 0};

    for (int plane = 0; plane < 4; plane++) {
        lands += eh_count_bits(table->land[plane]);
        stones += eh_count_bits(table->stone[plane]);
    }
    for (int character = 0; character < 8; character++)
        planes[character / 4] |= 1U << table->square[character] / 64;
    assert_int_equal(lands, 12);
    assert_int_equal(stones, 32);
    assert_int_equal(planes[0] & planes[1], 15);
    assert_contains(seen_by(1), "Y4 999 HP\n  Hand: 10 face down");
    assert_is(choices(""), "seat 1 starts, seat 2 starts");
}

TEST(with_fewer_planes_than_characters_they_start_on_any_plane)
{
    new_battle("planes=2 lands=0 stones=0", 0);
    act("place 1a1, place 1b1");
    assert_int_equal(choice_count(), 126);
}

TEST(a_character_whose_planes_are_full_goes_on_any_free_square)
{
    new_battle("size=5 planes=2 characters=2 lands=0 stones=12", 0);
    for (int square = 1; square < 25; square++)
        act(eh_format(test_pool, "stone 2%c%d", 'a' + square % 5, 1 + square / 5));
    act("place 1a1, place 2a1");
    assert_int_equal(choice_count(), 24);
}

TEST(first_names_the_seat_that_starts_or_lets_either_win_the_roll)
{
    int deciders = 0;

    for (uint64_t index = 0; index < 16; index++) {
        new_battle("setup=random", index);
        deciders |= deciding_seat();
        new_battle("setup=random first=seat1", index);
        assert_contains(seen_by(1), "Turn 1, seat 1");
        new_battle("setup=random first=seat2", index);
        assert_contains(seen_by(1), "Turn 1, seat 2");
    }
    assert_int_equal(deciders, 1 | 2);
}

TEST(hand_and_draw_set_how_many_cards_come)
{
    battle("must_move=false hand=8 draw=7", "1a", "knife laser");
    act("end, done, end, done");
    assert_int_equal(battle_state()->hand[0].count, 8);
    assert_int_equal(battle_state()->hand[1].count, 7);
}

TEST(move_is_any_dice_and_a_roll_below_0_is_0)
{
    battle("must_move=false move=1d1+41", "1a", "");
    act("end, done");
    assert_int_equal(points_left(), 42);
    battle("must_move=false move=1d2-5", "1a", "");
    act("end, done");
    assert_int_equal(points_left(), 0);
}

TEST(plane_cost_is_the_price_of_a_step_up_or_down)
{
    battle("plane_cost=7", "1a", "");
    act("X1 up");
    assert_int_equal(points_left(), 3);
    battle("plane_cost=11", "1a", "");
    assert_is(choices(""), "X1 south");
}

TEST(a_diagonal_step_costs_1_and_may_cut_a_corner)
{
    battle("diagonal=true planes=1", "1oa o", "");
    assert_is(choices(""), "X1 southeast");
    act("X1 southeast");
    assert_int_equal(points_left(), 9);
}

TEST(without_must_move_the_phase_may_end_at_any_time)
{
    battle("must_move=false", "1a", "");
    assert_true(can("end"));
    act("X1 south");
    assert_true(can("end"));
}

TEST(without_friendly_fire_only_the_blasts_hit_ones_own_who_still_stop_a_beam)
{
    battle("friendly_fire=false", "12a .3. ..b", "fire_cross black_blast");
    act_rolling(5, "X1 play fire_cross");
    assert_is(health(), "50 50 50 / 45 50");
    act_rolling(1, "X2 play black_blast");
    assert_is(health(), "49 50 49 / 44 49");
    battle("friendly_fire=false", "1 .2 ..a", "laser");
    act("X1 play laser, aim southeast");
    assert_is(health(), "50 50 / 50");
}

TEST(high_ground_adds_to_a_raised_characters_attack_card_before_backstab)
{
    battle("high_ground=3", "^1a2 ^3", "shotgun knife white_destruction");
    act_rolling(2, "X1 play shotgun, aim east, X2 play knife, aim 1b1, X3 play white_destruction");
    assert_int_equal(value_of("shotgun"), 5);
    assert_int_equal(value_of("knife"), 2);
    assert_int_equal(value_of("white_destruction"), 2);
    battle("high_ground=3 elevation=level", "^1^a", "backstab knife");
    act_rolling(2, "play backstab, X1 play knife, aim 1b1");
    assert_is(health(), "50 / 25");
}

TEST(with_missile_planes_same_a_missile_sees_only_its_own_plane)
{
    battle("missile_planes=same", "1......b / a", "heat_seeking_missile");
    act_rolling(9, "X1 play heat_seeking_missile");
    assert_is(health(), "50 / 50 41");
    battle("missile_planes=same", "1 / a", "heat_seeking_missile");
    act("X1 play heat_seeking_missile");
    assert_is(health(), "50 / 50");
}

TEST(with_cover_none_nothing_stops_a_line_or_an_arrow)
{
    battle("cover=none size=5", "1o^.** ^. o * *", "fire_cross");
    assert_hits_the_stars("X1 play fire_cross");
    battle("cover=none size=5", "1 .o ..^. ...* ....*", "laser");
    assert_hits_the_stars("X1 play laser, aim southeast");
    battle("cover=none", "1o** .^.**", "shotgun");
    assert_hits_the_stars("X1 play shotgun, aim east");
    battle("cover=none", "1^.a", "bow_and_arrow");
    act_rolling(2, "X1 play bow_and_arrow, aim 1c1");
    assert_is(health(), "50 / 48");
}

TEST(a_game_that_reaches_max_turns_is_unfinished_and_no_tie)
{
    battle("max_turns=2 must_move=false", "1a", "knife");
    act("X1 play knife, aim 1b1, end, done, end, done");
    assert_is(verdict(), "unfinished");

    const char *run = "run battlefield --set max_turns=2 --set hp=999 --games 50";
    json_t *figures = at(result_of("%s", run), "cells/0/figures");

    assert_near(number_at(figures, "unfinished/mean"), 1, 0);
    assert_near(number_at(figures, "tie/mean"), 0, 0);
    assert_near(number_at(figures, "win_share.seat1/mean"), 0, 0);
    assert_near(number_at(figures, "win_share.seat2/mean"), 0, 0);
    assert_near(number_at(figures, "turns/mean"), 2, 0);
    assert_contains(output_of("%s", run), "100% of the games with random players are unfinished");
}

TEST(pieces_must_fit_the_board)
{
    assert_refused("run battlefield --set size=5 --set planes=1 --set stones=10",
                   "need 26 squares and it has 25");
    output_of("run battlefield --set size=5 --set planes=1 --set stones=9 --games 2");
}

TEST(malformed_dice_and_a_move_that_can_pass_100_are_refused)
{
    assert_refused("run battlefield --set move=2d", "\"2d\"");
    assert_refused("run battlefield --set move=1d0", "1d0");
    assert_refused("run battlefield --set move=1d100+1", "100");
    assert_refused("run battlefield --set card.laser.damage=1x8", "\"1x8\"");
    assert_refused("run battlefield --set card.teleport.effect=beam", "needs dice");
}

TEST(an_unknown_effect_is_refused_with_the_nearest_one)
{
    assert_refused("run battlefield --set card.laser.effect=bean",
                   "card.laser.effect: unknown value \"bean\"; did you mean \"beam\"?");
}

TEST(a_type_that_cannot_carry_its_effect_and_an_empty_deck_are_refused)
{
    assert_refused("run battlefield --set card.laser.type=trap", "no trap");
    assert_refused("run battlefield --set card.mirror.type=magic", "a trap");
    assert_refused("run battlefield --set card.laser.type=god", "needs a character");

    const eh_deck *deck = &make_cell("battlefield", "random", "")->deck;
    eh_text none = {0};
    eh_error error = {0};

    for (int row = 0; row < deck->count; row++)
        eh_text_add(&none, " card.%s.copies=0", deck->names[row]);
    assert_null(try_cell("battlefield", "random", eh_keep(test_pool, &none), &error));
    assert_int_equal(error.status, EH_BAD_INPUT);
    assert_contains(error.message, "the deck is empty");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(size_and_planes_bound_the_board),
        cmocka_unit_test(a_random_setup_places_as_many_pieces_as_asked_and_a_character_to_a_plane),
        cmocka_unit_test(with_fewer_planes_than_characters_they_start_on_any_plane),
        cmocka_unit_test(a_character_whose_planes_are_full_goes_on_any_free_square),
        cmocka_unit_test(first_names_the_seat_that_starts_or_lets_either_win_the_roll),
        cmocka_unit_test(hand_and_draw_set_how_many_cards_come),
        cmocka_unit_test(move_is_any_dice_and_a_roll_below_0_is_0),
        cmocka_unit_test(plane_cost_is_the_price_of_a_step_up_or_down),
        cmocka_unit_test(a_diagonal_step_costs_1_and_may_cut_a_corner),
        cmocka_unit_test(without_must_move_the_phase_may_end_at_any_time),
        cmocka_unit_test(without_friendly_fire_only_the_blasts_hit_ones_own_who_still_stop_a_beam),
        cmocka_unit_test(high_ground_adds_to_a_raised_characters_attack_card_before_backstab),
        cmocka_unit_test(with_missile_planes_same_a_missile_sees_only_its_own_plane),
        cmocka_unit_test(with_cover_none_nothing_stops_a_line_or_an_arrow),
        cmocka_unit_test(a_game_that_reaches_max_turns_is_unfinished_and_no_tie),
        cmocka_unit_test(pieces_must_fit_the_board),
        cmocka_unit_test(malformed_dice_and_a_move_that_can_pass_100_are_refused),
        cmocka_unit_test(an_unknown_effect_is_refused_with_the_nearest_one),
        cmocka_unit_test(a_type_that_cannot_carry_its_effect_and_an_empty_deck_are_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
