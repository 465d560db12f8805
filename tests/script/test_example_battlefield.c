/* examples/battlefield is the built-in game, and takes the manual's new effects. */
#include "core/words.h"
#include "engine/conform.h"
#include "support/command.h"

#include <math.h>
#include <string.h>

static const char script[] = SOURCE_DIR "/examples/battlefield/game.lua";

/* Short games on a crowded board, in which every card soon matters. */
#define SMALL "size=5 planes=2 stones=3 hp=14 move=1d12 setup=random "

static void assert_agrees(const char *settings, uint64_t games)
{
    const eh_cell *lua = make_cell(script, "random", settings);
    const eh_cell *built_in = make_cell("battlefield", "random", settings);
    const eh_tally *few = play_cell(lua, games);
    const eh_tally *many = play_cell(built_in, 20 * games);

    assert_int_equal(lua->figures.list.count, built_in->figures.list.count);
    EH_EACH (each, built_in->figures.list) {
        measure ours = measure_of(lua, few, each->id.name);
        measure theirs = measure_of(built_in, many, each->id.name);

        /* A rare figure's spread shows only among the many games. */
        check_near(ours.mean, theirs.mean,
                   4.5 * hypot(fmax(ours.se, sqrt(20) * theirs.se), theirs.se), each->id.name,
                   __FILE__, __LINE__);
    }
}

TEST(it_gives_the_figures_of_the_built_in_game)
{
    assert_agrees(SMALL, 80);
    assert_agrees(SMALL "missile_cover=true friendly_fire=false card.fire_cross.plane=all "
                        "card.heat_seeking_missile.range=4 card.power_of_life.damage=1d4",
                  50);
}

TEST(it_has_the_switches_of_the_built_in_game)
{
    const eh_cell *lua = make_cell(script, "random", "");
    const eh_cell *built_in = make_cell("battlefield", "random", "");

    assert_int_equal(lua->game->rule_count, built_in->game->rule_count);
    for (int rule = 0; rule < built_in->game->rule_count; rule++) {
        int twin = eh_find(EH_NAMES(lua->game->rules, lua->game->rule_count),
                           built_in->game->rules[rule].name);

        assert_true(twin >= 0);
        assert_string_equal(lua->settings[twin].text, built_in->settings[rule].text);
    }
}

static json_t *sums_with(const char *flags)
{
    return json_object_get(
        result_of(
            "run %s --games 12 --set size=5,planes=2,stones=3,hp=14,move=1d12,setup=random %s",
            eh_shell_word(test_pool, script), flags),
        "tallies");
}

TEST(it_reads_the_empty_cells_of_the_built_in_games_table_as_that_does)
{
    eh_strings rows = eh_split(test_pool, output_of("describe battlefield --deck"), '\n');
    eh_text bare = {0};

    save("exported.csv", eh_join(test_pool, rows, "\n"));
    EH_EACH (row, rows) {
        eh_strings cells = eh_split(test_pool, *row, ',');

        if (cells.count > 4)
            eh_text_add(&bare, "%s,%s,%s\n", cells.at[0], cells.at[3], cells.at[4]);
    }
    save("bare.csv", eh_keep(test_pool, &bare));

    json_t *own = sums_with("");

    assert_true(json_equal(own, sums_with("--deck exported.csv")));
    assert_true(json_equal(own, sums_with("--deck bare.csv")));
    save("harmless.csv", "card,effect,damage\nknife,melee,\n");
    assert_contains(
        shell("evenhand run %s --deck harmless.csv", eh_shell_word(test_pool, script)).err,
        "card knife: give it damage");
}

static const char *block_of(const char *page, const char *language)
{
    const char *start = strstr(page, eh_format(test_pool, "```%s\n", language));

    assert_non_null(start);
    start = strchr(start, '\n') + 1;
    return eh_format(test_pool, "%.*s", (int)(strstr(start, "```") - start), start);
}

TEST(the_manuals_healing_and_mine_work_as_they_are_written)
{
    const char *page =
        shell("cat %s", eh_shell_word(test_pool, SOURCE_DIR "/docs/games/battlefield.md")).out;
    const char *small = "--set size=5,planes=1,characters=2,stones=2,hp=20,move=1d6";

    output_of("new mine --from battlefield");
    output_of("batch mine/experiment.yaml --dry-run");

    const char *game = load("mine/game.lua");
    const char *end = strchr(strstr(game, "\neffects.forced_run") + 1, '\n') + 1;

    save("mine/game.lua",
         eh_format(test_pool, "%.*s%s%s", (int)(end - game), game, block_of(page, "lua"), end));
    save("mine/cards.csv",
         eh_format(test_pool, "%s%s", load("mine/cards.csv"), block_of(page, "csv")));

    json_t *cell = first_cell(result_of("run mine/game.lua --agents random --games 30 %s", small));

    assert_true(figure_in(cell, "value.first_aid").mean > 1);
    assert_true(figure_in(cell, "value.land_mine").mean > 1);

    const eh_cell *played = make_cell(scratch_path("mine/game.lua"), "random",
                                      "size=5 planes=1 characters=2 stones=2 hp=8 move=1d4");
    eh_faults faults = eh_conform(test_pool, played, 1, 1);

    if (faults.count)
        fail_msg("%s", faults.at[0].text);
}

TEST(dogs_is_a_game_to_start_from_too)
{
    output_of("new dogs --from dogs");
    assert_contains(output_of("describe dogs/game.lua"), "Ambulance Dogs");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_figures_of_the_built_in_game),
        cmocka_unit_test(it_has_the_switches_of_the_built_in_game),
        cmocka_unit_test(it_reads_the_empty_cells_of_the_built_in_games_table_as_that_does),
        cmocka_unit_test(the_manuals_healing_and_mine_work_as_they_are_written),
        cmocka_unit_test(dogs_is_a_game_to_start_from_too),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
