/* Battlefield's cards that deal no damage, and duds. */
#include "support/battlefield_table.h"

TEST(teleport_is_a_step_to_any_free_square_for_one_point)
{
    battle("", "12oa", "teleport");
    act("X2 south, X1 play teleport");
    assert_int_equal(choice_count(), 3 * 64 - 4);
    act("to 3h8");
    assert_is(square_of("X1"), "3h8");
    assert_int_equal(points_left(), 8);
    assert_is(choices("X2"), "");
}

TEST(teleport_needs_a_point_and_never_keeps_the_phase_from_ending)
{
    battle("planes=1", "1oa o", "teleport");
    assert_is(choices(""), "X1 play teleport, end");
    set_roll(0);
    assert_is(choices(""), "end");
}

TEST(telekinesis_moves_a_stone_within_the_casters_plane)
{
    battle("", "1o.a / o / 2", "telekinesis");
    assert_is(choices("play"), "X1 play telekinesis");
    act("X1 play telekinesis");
    assert_is(choices(""), "lift 1b1");
    act("lift 1b1");
    assert_int_equal(choice_count(), 64 - 3);
    assert_false(can("to 1b1"));
    act("to 1a2");
    assert_is(choices("X1"), "X1 east");
}

TEST(all_out_attack_costs_half_the_roll_and_gives_everyone_one_more_attack)
{
    battle("card.knife.copies=4", "1a2", "all_out_attack knife knife knife knife");
    set_roll(7);
    act("X1 play knife, aim 1b1");
    assert_false(can("X1 play knife"));
    act("play all_out_attack");
    assert_int_equal(points_left(), 4);
    act("X1 play knife, aim 1b1, X2 play knife, aim 1b1");
    assert_is(choices("play"), "X2 play knife");
}

TEST(all_out_attack_needs_its_points_and_comes_once_a_turn)
{
    battle("card.all_out_attack.copies=2", "1.a", "all_out_attack all_out_attack");
    act("play all_out_attack");
    assert_is(choices("play"), "");
    battle("", "1.a", "all_out_attack");
    act("X1 up");
    assert_true(can("play all_out_attack"));
    act("X1 south");
    assert_false(can("play all_out_attack"));
}

TEST(backstab_makes_only_the_next_melee_card_five_times_as_strong_and_does_not_stack)
{
    battle("card.backstab.copies=2 card.knife.copies=2", "1a2 3",
           "backstab backstab laser knife knife");
    act_rolling(3, "play backstab, play backstab, X3 play laser, aim northeast");
    assert_is(health(), "50 50 50 / 47");
    act_rolling(3, "X1 play knife, aim 1b1");
    assert_is(health(), "50 50 50 / 32");
    act_rolling(3, "X2 play knife, aim 1b1");
    assert_int_equal(value_of("knife"), 18);
    assert_int_equal(value_of("backstab"), 0);
}

TEST(backstab_is_lost_with_a_miss_or_with_the_turn)
{
    battle("card.knife.copies=2", "1a2", "backstab knife knife");
    act_rolling(3, "play backstab, X1 play knife, aim 1a2, X2 play knife, aim 1b1");
    assert_is(health(), "50 50 / 47");
    battle("must_move=false", "1a", "backstab");
    give(2, "knife");
    act_rolling(3, "play backstab, end, done, Y1 play knife, aim 1a1");
    assert_is(health(), "47 / 50");
}

TEST(power_of_creation_moves_land_from_under_one_character_to_under_another)
{
    battle("", "^1a / ^o", "power_of_creation");
    act("play power_of_creation");
    assert_is(choices(""), "lift 1a1, lift 2a1");
    act("lift 1a1");
    assert_int_equal(choice_count(), 3 * 64 - 2);
    act("to 1b1");
    assert_contains(seen_by(1), "1 X1^Y1");
    battle("lands=0", "1a", "power_of_creation");
    assert_is(choices("play"), "");
}

/* X2 dies at 1c1 in seat 2's turn, and seat 1 then holds Power of Life. */
static void lose_x2(const char *agents, const char *settings)
{
    battle_for(agents, settings, "1.2a ...b", "power_of_life");
    give(2, "knife");
    set_hp("X2", 1);
    set_roll(0);
    assert_is(choices("play"), "");
    act_rolling(1, "end, done, Y1 play knife, aim 1c1");
}

TEST(power_of_life_returns_a_character_where_it_died_with_half_its_hp)
{
    lose_x2("random", "hp=51");
    act("Y1 east, end, done, play power_of_life");
    assert_is(choices(""), "revive X2");
    act("revive X2");
    assert_is(health(), "51 25 / 51 51");
    assert_is(square_of("X2"), "1c1");
    assert_int_equal(value_of("power_of_life"), 25);
    lose_x2("random", "hp=1");
    act("Y1 east, end, done, play power_of_life, revive X2");
    assert_is(health(), "1 1 / 1 1");
}

TEST(power_of_life_needs_that_square_free)
{
    lose_x2("random", "");
    act("Y1 west, end, done");
    assert_false(can("play power_of_life"));
}

TEST(a_dud_attack_is_aimed_and_spends_the_attack_but_hurts_nobody)
{
    battle_for("random:dud=shotgun,random", "", "1a2", "shotgun knife");
    give_traps(2, "ballistic_shield");
    act("X1 play shotgun, aim east");
    assert_is(health(), "50 50 / 50");
    assert_is(choices("play"), "X2 play knife");
    assert_int_equal(uses_of("shotgun"), 1);
    assert_int_equal(value_of("shotgun"), 0);
}

TEST(a_card_is_a_dud_only_for_the_seat_that_has_it_as_one)
{
    battle_for("random,random:dud=shotgun", "", "1a", "shotgun");
    act_rolling(5, "X1 play shotgun, aim east");
    assert_is(health(), "50 / 45");
}

TEST(duds_keep_their_costs_and_decisions_and_change_nothing_else)
{
    battle_for("random:dud=teleport", "", "1a", "teleport");
    act("X1 play teleport, to 2c3");
    assert_is(square_of("X1"), "1a1");
    assert_int_equal(points_left(), 9);
    battle_for("random:dud=telekinesis", "", "1oa", "telekinesis");
    act("X1 play telekinesis, lift 1b1, to 1a2");
    assert_is(choices(""), "X1 south, X1 up");
    battle_for("random:dud=all_out_attack", "", "1a", "all_out_attack knife laser");
    act("play all_out_attack, X1 play knife, aim 1b1");
    assert_int_equal(points_left(), 5);
    assert_is(choices("play"), "");
    battle_for("random:dud=backstab", "", "1a", "backstab knife");
    act_rolling(3, "play backstab, X1 play knife, aim 1b1");
    assert_is(health(), "50 / 47");
    battle_for("random:dud=power_of_creation", "", "^1a", "power_of_creation knife");
    act("play power_of_creation, lift 1a1, to 1b1");
    assert_contains(seen_by(1), "1^X1 Y1");
    assert_is(choices("play"), "");
    lose_x2("random:dud=power_of_life", "");
    act("Y1 east, end, done, play power_of_life, revive X2");
    assert_is(health(), "50 dead / 50 50");
    assert_int_equal(value_of("power_of_life"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(teleport_is_a_step_to_any_free_square_for_one_point),
        cmocka_unit_test(teleport_needs_a_point_and_never_keeps_the_phase_from_ending),
        cmocka_unit_test(telekinesis_moves_a_stone_within_the_casters_plane),
        cmocka_unit_test(all_out_attack_costs_half_the_roll_and_gives_everyone_one_more_attack),
        cmocka_unit_test(all_out_attack_needs_its_points_and_comes_once_a_turn),
        cmocka_unit_test(
            backstab_makes_only_the_next_melee_card_five_times_as_strong_and_does_not_stack),
        cmocka_unit_test(backstab_is_lost_with_a_miss_or_with_the_turn),
        cmocka_unit_test(power_of_creation_moves_land_from_under_one_character_to_under_another),
        cmocka_unit_test(power_of_life_returns_a_character_where_it_died_with_half_its_hp),
        cmocka_unit_test(power_of_life_needs_that_square_free),
        cmocka_unit_test(a_dud_attack_is_aimed_and_spends_the_attack_but_hurts_nobody),
        cmocka_unit_test(a_card_is_a_dud_only_for_the_seat_that_has_it_as_one),
        cmocka_unit_test(duds_keep_their_costs_and_decisions_and_change_nothing_else),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
