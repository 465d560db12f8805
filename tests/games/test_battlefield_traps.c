/* Battlefield's traps. support/battlefield_table.h explains the pictures. */
#include "support/battlefield_table.h"

TEST(magic_shield_sends_half_rounded_down_to_any_other_character)
{
    battle("", "1a / 2b", "fire_cross");
    give_traps(2, "magic_shield");
    act_rolling(7, "X1 play fire_cross");
    assert_int_equal(deciding_seat(), 2);
    assert_is(choices(""), "decline, spring");
    act("spring");
    assert_is(choices(""), "divert to X1, divert to X2, divert to Y2");
    act("divert to X2");
    assert_is(health(), "50 47 / 46 50");
    assert_int_equal(value_of("fire_cross"), 4);
    assert_int_equal(value_of("magic_shield"), 3);
    assert_int_equal(deciding_seat(), 1);
}

TEST(a_sprung_trap_guards_that_character_alone_for_the_rest_of_the_turn)
{
    battle("", "1abo / 2", "fire_cross black_blast");
    give_traps(2, "magic_shield");
    act_rolling(8, "X1 play fire_cross, decline, spring, divert to Y1");
    assert_is(health(), "50 50 / 38 46");
    act_rolling(2, "X2 play black_blast, divert to X1");
    assert_is(health(), "47 48 / 38 45");
    assert_int_equal(measured("traps_sprung"), 1);
    battle("", "1ab", "fire_cross");
    give_traps(2, "magic_shield");
    act_rolling(8, "X1 play fire_cross, spring, divert to X1");
    assert_is(health(), "46 / 46 42");
}

TEST(diverted_damage_cannot_be_trapped_again)
{
    battle("card.magic_shield.copies=2", "1a / b", "fire_cross");
    give_traps(2, "magic_shield magic_shield");
    act_rolling(8, "X1 play fire_cross, spring, divert to Y2");
    assert_int_equal(deciding_seat(), 1);
    assert_is(health(), "50 / 46 46");
}

TEST(the_attackers_own_are_hit_first_but_die_only_after_the_whole_card)
{
    battle("", "1a2", "fire_cross");
    give_traps(2, "magic_shield");
    set_hp("X2", 1);
    act_rolling(1, "X1 play fire_cross");
    assert_is(health(), "50 0 / 50");
    act("spring, divert to X2");
    assert_is(health(), "50 dead / 49");
}

TEST(mirror_turns_a_laser_on_its_attacker)
{
    battle("friendly_fire=false", "1. .a", "laser");
    give_traps(2, "mirror");
    set_hp("X1", 6);
    act_rolling(6, "X1 play laser, aim southeast, spring");
    assert_is(health(), "dead / 50");
    assert_is(verdict(), "seat 2");
    assert_int_equal(value_of("mirror"), 6);
    assert_int_equal(value_of("laser"), 0);
}

TEST(ballistic_shield_stops_a_shotgun_for_one_character)
{
    battle("", "1ab", "shotgun");
    give_traps(2, "ballistic_shield");
    act_rolling(5, "X1 play shotgun, aim east, spring");
    assert_is(health(), "50 / 50 45");
    assert_int_equal(value_of("ballistic_shield"), 5);
}

TEST(flare_halves_a_missile_rounded_down)
{
    battle("", "1 / a", "heat_seeking_missile");
    give_traps(2, "flare");
    act_rolling(15, "X1 play heat_seeking_missile, spring");
    assert_is(health(), "50 / 43");
    assert_int_equal(value_of("flare"), 8);
    assert_int_equal(value_of("heat_seeking_missile"), 7);
}

TEST(a_trap_is_offered_only_for_its_own_kind_of_card_and_a_real_hit_on_its_own_side)
{
    const char *cases[][4] = {
        {"1a", "knife", "X1 play knife, aim 1b1", "magic_shield mirror ballistic_shield flare"},
        {"1a", "power_of_death", "play power_of_death, aim Y1", "magic_shield mirror flare"},
        {"1a", "fire_cross", "X1 play fire_cross", "mirror ballistic_shield flare forced_run"},
        {"1a", "shotgun", "X1 play shotgun, aim east", "magic_shield mirror flare"},
        {"1 .a", "laser", "X1 play laser, aim southeast", "magic_shield ballistic_shield flare"},
        {"1^a", "shotgun", "X1 play shotgun, aim east", "ballistic_shield"},
        {"12 / a", "shotgun", "X1 play shotgun, aim east", "ballistic_shield"}};

    for (int i = 0; i < (int)EH_COUNT(cases); i++) {
        battle("", cases[i][0], cases[i][1]);
        give_traps(2, cases[i][3]);
        act(cases[i][2]);
        assert_int_equal(deciding_seat(), 1);
    }
}

/* Seat 1 lays Forced Run, and seat 2 rolls. */
static void lay_forced_run(const char *agents, int roll)
{
    battle_for(agents, "planes=1", "a.1.b.co ......o", "forced_run");
    give(2, "knife teleport");
    set_roll(0);
    act_rolling(roll, "end, lay forced_run, done");
}

TEST(forced_run_needs_a_roll_of_11)
{
    lay_forced_run("random", 10);
    assert_int_equal(deciding_seat(), 2);
    lay_forced_run("random", 11);
    assert_int_equal(deciding_seat(), 1);
    assert_is(choices(""), "decline, force Y1, force Y2, force Y3");
    act("decline");
    assert_true(can("Y1 east") && can("Y2 east"));
}

TEST(under_forced_run_only_the_named_character_moves_but_all_attack)
{
    lay_forced_run("random", 20);
    act("force Y1");
    assert_is(choices(""), "Y1 east, Y1 south, Y1 play teleport, Y1 play knife, Y2 play knife, "
                           "Y3 play knife");
}

TEST(a_forced_character_that_is_walled_in_lets_the_phase_end)
{
    battle("planes=1", "ao1.b o", "forced_run");
    set_roll(0);
    act_rolling(11, "end, lay forced_run, done, force Y1");
    assert_is(choices(""), "end");
}

TEST(a_dud_trap_is_sprung_and_guards_nobody)
{
    battle_for("random,random:dud=magic_shield", "", "1a", "fire_cross");
    give_traps(2, "magic_shield");
    act_rolling(8, "X1 play fire_cross, spring, divert to X1");
    assert_is(health(), "50 / 42");
    assert_int_equal(value_of("magic_shield"), 0);
    battle_for("random,random:dud=mirror", "", "1 .a", "laser");
    give_traps(2, "mirror");
    act_rolling(8, "X1 play laser, aim southeast, spring");
    assert_is(health(), "50 / 42");
    lay_forced_run("random:dud=forced_run,random", 11);
    act("force Y1");
    assert_true(can("Y2 east"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(magic_shield_sends_half_rounded_down_to_any_other_character),
        cmocka_unit_test(a_sprung_trap_guards_that_character_alone_for_the_rest_of_the_turn),
        cmocka_unit_test(diverted_damage_cannot_be_trapped_again),
        cmocka_unit_test(the_attackers_own_are_hit_first_but_die_only_after_the_whole_card),
        cmocka_unit_test(mirror_turns_a_laser_on_its_attacker),
        cmocka_unit_test(ballistic_shield_stops_a_shotgun_for_one_character),
        cmocka_unit_test(flare_halves_a_missile_rounded_down),
        cmocka_unit_test(
            a_trap_is_offered_only_for_its_own_kind_of_card_and_a_real_hit_on_its_own_side),
        cmocka_unit_test(forced_run_needs_a_roll_of_11),
        cmocka_unit_test(under_forced_run_only_the_named_character_moves_but_all_attack),
        cmocka_unit_test(a_forced_character_that_is_walled_in_lets_the_phase_end),
        cmocka_unit_test(a_dud_trap_is_sprung_and_guards_nobody),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
