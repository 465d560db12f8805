/* No edit of a built-in card is silently ignored, and what was added since the release leaves older
 * files as they were. */
#include "core/setting.h"
#include "core/words.h"
#include "engine/conform.h"
#include "support/battlefield_table.h"
#include "support/command.h"

#include <math.h>
#include <string.h>

/* Values that differ in meaning from any printed one, and from each other. */
static eh_strings trials_of(const eh_setting *column)
{
    if (strstr(column->choices ? column->choices : "", "missile"))
        return eh_split(test_pool, "cross teleport divert decoy", ' ');
    if (column->type == EH_CHOICE)
        return eh_setting_choices(test_pool, column);
    return eh_split(test_pool, column->type == EH_DICE ? "9d6" : "2", ' ');
}

static bool play_alike(const eh_cell *a, const eh_tally *first, const eh_cell *b, uint64_t games)
{
    const eh_tally *second = play_cell(b, games);

    EH_EACH (figure, a->figures.list)
        if (fabs(measure_of(a, first, figure->id.name).mean -
                 measure_of(b, second, figure->id.name).mean) > 0)
            return false;
    return true;
}

static bool is_noted(const char *game, const char *edit)
{
    return strstr(shell("evenhand run %s --set %s --games 1", game, edit).err, "does nothing") !=
           NULL;
}

/* Each edit is refused, changes the games, or gets a note. */
static void walk_cells(const char *game, const char *rules, uint64_t games)
{
    const eh_cell *usual = make_cell(game, "random", rules);
    const eh_tally *few = play_cell(usual, games);
    const eh_tally *many = play_cell(usual, 20 * games);
    const eh_deck *deck = &usual->deck;
    int ignored = 0;

    for (int cell = 0; cell < deck->count * deck->column_count; cell++) {
        const eh_setting *column = &deck->columns[cell % deck->column_count];
        eh_strings trials = trials_of(column);

        EH_EACH (value, trials) {
            const char *edit =
                eh_format(test_pool, "card.%s.%s=%s", deck->names[cell / deck->column_count],
                          column->name, *value);
            eh_error error = {0};
            const eh_cell *edited =
                try_cell(game, "random", eh_format(test_pool, "%s %s", rules, edit), &error);

            if (!edited) {
                assert_int_equal(error.status, EH_BAD_INPUT);
            } else if (strcmp(*value, deck->cells[cell].text) != 0 &&
                       play_alike(usual, few, edited, games) && !is_noted(game, edit) &&
                       play_alike(usual, many, edited, 20 * games)) {
                print_error("%s changes nothing\n", edit);
                ignored++;
            }
        }
    }
    assert_int_equal(ignored, 0);
}

TEST(every_cell_of_battlefield_works_or_is_refused)
{
    walk_cells("battlefield", "size=6 planes=2 lands=6 stones=2 hp=30", 10);
}

TEST(every_cell_of_dogs_works)
{
    walk_cells("dogs", "width=4", 20);
}

TEST(an_idle_edit_is_refused_wherever_it_is_made)
{
    const char *reason = "card.mirror.range=2 does nothing: only a lob";

    assert_refused("run battlefield --set card.mirror.range=2", reason);
    assert_refused("compare battlefield --variant far:card.mirror.range=2", reason);
    assert_refused("compare battlefield --sweep card.mirror.range=2..3", reason);
    /* The new effect needs a new type, so that edit is not in vain. */
    output_of(
        "run battlefield --games 1 --set card.mirror.type=attack,card.mirror.effect=teleport");
    assert_contains(
        output_of("tune battlefield --vary card.mirror.range=2..3 --goal turns=9..12 --games 10"),
        "does nothing");
}

static const char *notes_of(const char *arguments)
{
    outcome ran = shell("evenhand %s --agents random --games 2", arguments);

    assert_int_equal(ran.status, 0);
    return ran.err;
}

TEST(an_edit_that_other_rules_make_idle_gets_a_note)
{
    assert_contains(notes_of("run dogs --set specials=false,card.joker.effect=north"),
                    "card.joker.effect=north does nothing: with specials=false");
    assert_contains(notes_of("run dogs --set card.joker.copies=0,card.joker.points=5"),
                    "no copies");
    assert_contains(notes_of("run battlefield --set lands=0,card.laser.elevation=any"), "lands=0");
    assert_contains(
        notes_of(
            "compare battlefield --set card.laser.damage=9 --sweep card.laser.effect=teleport"),
        "card.laser.damage=9 does nothing");
}

TEST(a_deck_of_the_release_loads_whatever_its_idle_cells_hold)
{
    save("bare.csv", "card,copies,type,effect,damage,elevation,range\nlaser,9,,missile,1d8,,\n");
    assert_string_equal(notes_of("run battlefield --deck bare.csv"), "");
    assert_contains(output_of("describe battlefield --deck bare.csv"), " any\n");
    save("near.csv", "card,copies,effect,damage,planes\nknife,9,melee,1d8,2\n");
    assert_contains(notes_of("run battlefield --deck near.csv"), "\"planes\"");
    save("odd.csv",
         "card,copies,effect,damage,range,Plane\nknife,9,melee,1d8,1,Current\nx,1,beam,1d8,,top\n");

    const char *notes = notes_of("run battlefield --deck odd.csv");

    assert_contains(notes, "card.knife.range=1 does nothing");
    assert_contains(notes, "ignoring \"top\"");
}

TEST(an_added_rule_or_column_is_a_change_only_away_from_its_default)
{
    const char *old =
        eh_shell_word(test_pool, SOURCE_DIR "/tests/data/released/saved/battlefield/result.json");
    const char *run = "run battlefield --agents blocker,mcts:sims=200 --games 1 --json";

    save("same.json", output_of("%s --set card.laser.plane=current", run));
    save("other.json", output_of("%s --set card.laser.plane=all,missile_cover=true", run));
    assert_int_equal(json_array_size(at(result_of("diff %s same.json", old), "cells/0/changes")),
                     0);
    assert_int_equal(json_array_size(at(result_of("diff %s other.json", old), "cells/0/changes")),
                     2);
}

static const char *after_missile(const char *settings, const char *picture)
{
    battle(settings, picture, "heat_seeking_missile");
    act_rolling(7, "X1 play heat_seeking_missile");
    return health();
}

TEST(a_missile_flies_as_far_as_its_range_and_plane_allow)
{
    assert_is(after_missile("card.heat_seeking_missile.range=2", "1.a"), "50 / 43");
    assert_is(after_missile("card.heat_seeking_missile.range=2", "1..a"), "50 / 50");
    assert_is(after_missile("card.heat_seeking_missile.range=10", "1 / . / a"), "50 / 43");
    assert_is(after_missile("card.heat_seeking_missile.plane=current", "1......b / a"),
              "50 / 50 43");
}

TEST(with_missile_cover_a_missile_needs_a_shortest_way_that_is_clear)
{
    assert_is(after_missile("", "1oa"), "50 / 43");
    assert_is(after_missile("missile_cover=true", "1oa"), "50 / 50");
    assert_is(after_missile("missile_cover=true", "1o .a"), "50 / 43");
    assert_is(after_missile("missile_cover=true", "1o ^.a"), "50 / 50");
    assert_is(after_missile("missile_cover=true", "1 / o / a"), "50 / 50");
    assert_is(after_missile("missile_cover=true", "^1.^a"), "50 / 43");
}

TEST(a_line_on_all_planes_meets_the_cover_of_each)
{
    battle("card.fire_cross.plane=all", "1.a / ..b / .oc", "fire_cross");
    act_rolling(5, "X1 play fire_cross");
    assert_is(health(), "50 / 45 45 50");
}

TEST(a_revive_gives_back_its_damage)
{
    battle("must_move=false card.power_of_life.damage=10", "12a", "knife power_of_life");
    set_hp("X2", 1);
    act("X1 play knife, aim 1b1");
    act("end, done, end, done");
    act("play power_of_life, revive X2");
    assert_is(health(), "50 10 / 50");
}

TEST(the_agents_cope_with_every_cell_that_newly_works)
{
    static const char settings[] =
        "hp=12 card.black_blast.plane=current card.fire_cross.plane=all card.knife.plane=all "
        "card.bow_and_arrow.plane=all card.teleport.plane=current card.telekinesis.plane=any "
        "card.power_of_death.type=magic card.power_of_death.plane=current "
        "card.power_of_life.damage=2d6 card.heat_seeking_missile.range=3 missile_cover=true";
    static const char *const agents[] = {"random", "greedy", "blocker", "mcts:sims=20"};

    for (int i = 0; i < EH_COUNT(agents); i++) {
        eh_faults faults =
            eh_conform(test_pool, make_cell("battlefield", agents[i], settings), 1, 1);

        if (faults.count)
            fail_msg("%s: %s", agents[i], faults.at[0].text);
    }

    const eh_cell *cell = make_cell("battlefield", "greedy,random", settings);

    assert_true(measure_of(cell, play_cell(cell, 40), "win_share.agent1").mean > 0.9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_of_battlefield_works_or_is_refused),
        cmocka_unit_test(every_cell_of_dogs_works),
        cmocka_unit_test(an_idle_edit_is_refused_wherever_it_is_made),
        cmocka_unit_test(an_edit_that_other_rules_make_idle_gets_a_note),
        cmocka_unit_test(a_deck_of_the_release_loads_whatever_its_idle_cells_hold),
        cmocka_unit_test(an_added_rule_or_column_is_a_change_only_away_from_its_default),
        cmocka_unit_test(a_missile_flies_as_far_as_its_range_and_plane_allow),
        cmocka_unit_test(with_missile_cover_a_missile_needs_a_shortest_way_that_is_clear),
        cmocka_unit_test(a_line_on_all_planes_meets_the_cover_of_each),
        cmocka_unit_test(a_revive_gives_back_its_damage),
        cmocka_unit_test(the_agents_cope_with_every_cell_that_newly_works),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
