/* Who each damaging card of Battlefield hits. support/battlefield_table.h explains the pictures. */
#include "core/words.h"
#include "support/battlefield_table.h"

TEST(each_card_rolls_its_printed_dice)
{
    static const struct {
        const char *card;
        int least, most;
    } printed[] = {{"black_blast", 1, 10},   {"white_destruction", 1, 10},    {"fire_cross", 1, 12},
                   {"hail_storm", 2, 12},    {"heat_seeking_missile", 1, 20}, {"laser", 1, 8},
                   {"shotgun", 1, 8},        {"bow_and_arrow", 1, 8},         {"knife", 1, 4},
                   {"power_of_death", 5, 30}};
    const bf_rules *rules = make_cell("battlefield", "random", "")->rules;
    eh_rng chance = eh_rng_from(1);

    assert_int_equal(rules->rows, 21);
    assert_int_equal(rules->deck_size, 21);
    for (int i = 0; i < (int)EH_COUNT(printed); i++) {
        int row = eh_find(EH_NAMES(rules->names, rules->rows), printed[i].card);
        int least = INT32_MAX;
        int most = 0;

        for (int tries = 0; tries < 100000; tries++) {
            int roll = eh_roll(rules->cards[row].damage, &chance);

            least = EH_MIN(least, roll);
            most = EH_MAX(most, roll);
        }
        assert_int_equal(least, printed[i].least);
        assert_int_equal(most, printed[i].most);
    }
}

TEST(black_blast_hits_black_squares_of_every_plane_and_height_and_its_caster)
{
    battle("", "12 / ^ab / o. 3c", "black_blast");
    act_rolling(7, "X1 play black_blast");
    assert_is(health(), "43 50 50 / 43 50 43");
    assert_int_equal(value_of("black_blast"), 14);
    assert_int_equal(measured("friendly_damage"), 7);
    assert_int_equal(measured("damage_across_planes"), 14);
}

TEST(white_destruction_hits_the_other_squares)
{
    battle("size=5 planes=1", "1*.*. *.^*.* .*o*. *.*.* .*.*.", "white_destruction");
    assert_hits_the_stars("X1 play white_destruction");
    battle("", "12 / a^b / o. 3c", "white_destruction");
    act_rolling(10, "X1 play white_destruction");
    assert_is(health(), "50 40 40 / 50 40 50");
}

TEST(fire_cross_runs_four_ways_to_the_edge_or_to_cover)
{
    battle("size=6",
           "..*... "
           "..*... "
           "**1*** "
           "..*... "
           "..*... "
           "..*...",
           "fire_cross");
    assert_hits_the_stars("X1 play fire_cross");
    battle("size=6",
           "...... "
           "..o... "
           ".o1*o. "
           "..*... "
           "..^....",
           "fire_cross");
    assert_hits_the_stars("X1 play fire_cross");
}

TEST(fire_cross_passes_through_friends_and_enemies_with_one_roll)
{
    battle("", "1a2b^.c", "fire_cross");
    act_rolling(12, "X1 play fire_cross");
    assert_is(health(), "50 38 / 38 38 50");
    assert_int_equal(measured("damage_across_planes"), 0);
}

TEST(hail_falls_4_to_6_ahead_despite_cover_and_height)
{
    battle("",
           "....***. "
           "1o^..*^**. "
           "....***.",
           "hail_storm");
    assert_hits_the_stars("X1 play hail_storm, aim east");
    battle("", "** ** .. .. .. ^1.", "hail_storm");
    assert_hits_the_stars("X1 play hail_storm, aim north");
}

TEST(an_aim_off_the_board_is_allowed_and_does_not_wrap_round)
{
    battle("", ". 1", "hail_storm shotgun laser");
    assert_hits_the_stars("X1 play hail_storm, aim west");
    assert_hits_the_stars("X1 play shotgun, aim west");
    assert_hits_the_stars("X1 play laser, aim southwest");
}

TEST(a_missile_finds_the_nearest_enemy_despite_cover_and_height)
{
    battle("", "12o^b.a", "heat_seeking_missile");
    act_rolling(20, "X1 play heat_seeking_missile");
    assert_is(health(), "50 50 / 50 30");
}

TEST(a_missile_counts_5_a_plane_whatever_a_step_costs_and_ties_go_to_the_lower_number)
{
    const char *cases[][2] = {{"1... .... ..b. / a", "50 / 50 47"},
                              {"1... .... ...b / a", "50 / 47 50"},
                              {"1... .... ...a / b", "50 / 47 50"},
                              {"1... .... .... ...a / b", "50 / 50 47"}};

    for (int i = 0; i < (int)EH_COUNT(cases); i++) {
        battle("plane_cost=1", cases[i][0], "heat_seeking_missile");
        act_rolling(3, "X1 play heat_seeking_missile");
        assert_is(health(), cases[i][1]);
    }
}

TEST(a_missile_picks_its_target_before_it_tests_elevation)
{
    battle("card.heat_seeking_missile.elevation=flat", "1^ab", "heat_seeking_missile");
    act("X1 play heat_seeking_missile");
    assert_is(health(), "50 / 50 50");
}

TEST(a_laser_follows_one_diagonal_to_the_edge_or_to_cover)
{
    battle("size=5", "1o... o*... ..*.. ...*. ....*", "laser");
    assert_hits_the_stars("X1 play laser, aim southeast");
    battle("", "..... ...o. ..*.. .1...", "laser");
    assert_hits_the_stars("X1 play laser, aim northeast");
    battle("", ".... .^... ..*. ...1", "laser");
    assert_hits_the_stars("X1 play laser, aim northwest");
    act("X1 play laser");
    assert_is(choices(""), "aim northeast, aim southeast, aim southwest, aim northwest");
}

TEST(a_laser_stops_at_the_first_character_even_one_that_it_cannot_hurt)
{
    battle("", "1.. .2. ..a", "laser");
    act_rolling(8, "X1 play laser, aim southeast");
    assert_is(health(), "50 42 / 50");
    battle("cover=none", "1.. .^a. ..b", "laser");
    act("X1 play laser, aim southeast");
    assert_is(health(), "50 / 50 50");
}

TEST(an_arrow_reaches_5_straight_and_4_diagonally_over_stones_and_characters)
{
    battle("",
           "1o*2**. "
           "*o..... "
           "*.*.... "
           "*..*... "
           "*...*.. "
           "*......",
           "bow_and_arrow");
    assert_hits_the_stars("X1 play bow_and_arrow, aim @");
}

TEST(an_arrow_can_be_aimed_at_land_but_not_over_it_and_hits_only_its_square)
{
    battle("", "1ab^.c ^.^.", "bow_and_arrow");
    act("X1 play bow_and_arrow");
    assert_is(choices(""), "aim 1b1, aim 1c1, aim 1d1, aim 1a2, aim 1b2");
    act_rolling(8, "aim 1c1");
    assert_is(health(), "50 / 50 42 50");
}

TEST(a_shotgun_fills_three_lanes_that_each_stop_at_cover)
{
    battle("",
           "o***. "
           "1*2*. "
           ".***.",
           "shotgun");
    assert_hits_the_stars("X1 play shotgun, aim east");
    battle("",
           ".1. "
           "*o* "
           "*.^. "
           "*..",
           "shotgun");
    assert_hits_the_stars("X1 play shotgun, aim south");
}

TEST(a_knife_reaches_one_of_the_eight_squares_around)
{
    battle("", ".... .*** .*1* .***", "knife");
    assert_hits_the_stars("X1 play knife, aim @");
    battle("", "1a ob", "knife");
    act("X1 play knife");
    assert_is(choices(""), "aim 1b1, aim 1a2, aim 1b2");
    act_rolling(4, "aim 1b2");
    assert_is(health(), "50 / 50 46");
}

TEST(power_of_death_hits_any_one_enemy)
{
    battle("", "12a / . / o^b", "power_of_death");
    act("play power_of_death");
    assert_is(choices(""), "aim Y1, aim Y2");
    act_rolling(17, "aim Y2");
    assert_is(health(), "50 50 / 50 33");
}

/* The heights, of flat, down, up and level, at which the card hurts a diagonal neighbour. */
static const char *heights_hit(const char *settings, const char *card, const char *aim)
{
    const char *pictures[][2] = {
        {"flat", "1. .a"}, {"down", "^1. .a"}, {"up", "1. .^a"}, {"level", "^1. .^a"}};
    eh_strings hit = {0};

    for (int i = 0; i < (int)EH_COUNT(pictures); i++) {
        battle(settings, pictures[i][1], card);
        act(eh_format(test_pool, "X1 play %s%s", card, aim));
        if (value_of(card))
            EH_PUSH(test_pool, hit, pictures[i][0]);
    }
    return eh_join(test_pool, hit, " ");
}

TEST(each_card_hits_at_its_printed_elevation)
{
    assert_is(heights_hit("", "laser", ", aim southeast"), "flat");
    assert_is(heights_hit("", "knife", ", aim 1b2"), "flat");
    assert_is(heights_hit("", "bow_and_arrow", ", aim 1b2"), "flat down");
    assert_is(heights_hit("", "shotgun", ", aim east"), "flat down");
    assert_is(heights_hit("", "heat_seeking_missile", ""), "flat down up level");
    assert_is(heights_hit("", "black_blast", ""), "flat down up level");
    battle("", "^1", "fire_cross");
    assert_hits_the_stars("X1 play fire_cross");
}

TEST(elevation_is_read_in_words_and_in_the_authors_numbers)
{
    const char *cases[][2] = {{"flat", "flat"},      {"0", "flat"},
                              {"down", "down"},      {"-1", "down"},
                              {"up", "up"},          {"+1", "up"},
                              {"1", "up"},           {"down+flat", "flat down"},
                              {"-1,0", "flat down"}, {"+1,0", "flat up"},
                              {"1,0", "flat up"},    {"any", "flat down up level"}};

    for (int i = 0; i < (int)EH_COUNT(cases); i++)
        assert_is(heights_hit(eh_format(test_pool, "card.laser.elevation=%s", cases[i][0]), "laser",
                              ", aim southeast"),
                  cases[i][1]);
}

TEST(with_elevation_level_flat_also_covers_raised_to_raised)
{
    assert_is(heights_hit("elevation=level", "knife", ", aim 1b2"), "flat level");
    assert_is(heights_hit("elevation=level", "shotgun", ", aim east"), "flat down level");
}

TEST(range_changes_how_far_each_shape_reaches)
{
    battle("card.fire_cross.range=2", "1** * *", "fire_cross");
    assert_hits_the_stars("X1 play fire_cross");
    battle("card.laser.range=2", "1 .* ..*", "laser");
    assert_hits_the_stars("X1 play laser, aim southeast");
    battle("card.bow_and_arrow.range=2", "1** ** *", "bow_and_arrow");
    assert_hits_the_stars("X1 play bow_and_arrow, aim @");
    battle("card.shotgun.range=99", "1******* .*******", "shotgun");
    assert_hits_the_stars("X1 play shotgun, aim east");
    battle("card.hail_storm.range=1", "1*** .***", "hail_storm");
    assert_hits_the_stars("X1 play hail_storm, aim east");
}

TEST(a_card_does_what_its_effect_says_whatever_its_name)
{
    battle("size=5 card.knife.effect=cross", "1**** o", "knife");
    assert_hits_the_stars("X1 play knife");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_card_rolls_its_printed_dice),
        cmocka_unit_test(black_blast_hits_black_squares_of_every_plane_and_height_and_its_caster),
        cmocka_unit_test(white_destruction_hits_the_other_squares),
        cmocka_unit_test(fire_cross_runs_four_ways_to_the_edge_or_to_cover),
        cmocka_unit_test(fire_cross_passes_through_friends_and_enemies_with_one_roll),
        cmocka_unit_test(hail_falls_4_to_6_ahead_despite_cover_and_height),
        cmocka_unit_test(an_aim_off_the_board_is_allowed_and_does_not_wrap_round),
        cmocka_unit_test(a_missile_finds_the_nearest_enemy_despite_cover_and_height),
        cmocka_unit_test(
            a_missile_counts_5_a_plane_whatever_a_step_costs_and_ties_go_to_the_lower_number),
        cmocka_unit_test(a_missile_picks_its_target_before_it_tests_elevation),
        cmocka_unit_test(a_laser_follows_one_diagonal_to_the_edge_or_to_cover),
        cmocka_unit_test(a_laser_stops_at_the_first_character_even_one_that_it_cannot_hurt),
        cmocka_unit_test(an_arrow_reaches_5_straight_and_4_diagonally_over_stones_and_characters),
        cmocka_unit_test(an_arrow_can_be_aimed_at_land_but_not_over_it_and_hits_only_its_square),
        cmocka_unit_test(a_shotgun_fills_three_lanes_that_each_stop_at_cover),
        cmocka_unit_test(a_knife_reaches_one_of_the_eight_squares_around),
        cmocka_unit_test(power_of_death_hits_any_one_enemy),
        cmocka_unit_test(each_card_hits_at_its_printed_elevation),
        cmocka_unit_test(elevation_is_read_in_words_and_in_the_authors_numbers),
        cmocka_unit_test(with_elevation_level_flat_also_covers_raised_to_raised),
        cmocka_unit_test(range_changes_how_far_each_shape_reaches),
        cmocka_unit_test(a_card_does_what_its_effect_says_whatever_its_name),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
