/* The games in examples/ give the known answers, conform, and reward skill. */
#include "core/words.h"
#include "engine/conform.h"
#include "support/command.h"

#include <math.h>
#include <string.h>

static const struct {
    const char *file, *players;
} examples[] = {{"tictactoe.lua", "2"}, {"pig.lua", "2"},      {"kuhn.lua", "2"},
                {"snakes.lua", "4"},    {"eights.lua", "3"},   {"dogs.lua", "2"},
                {"tug.lua", "4"},       {"lifeboat.lua", "2"}, {"duel/game.lua", "2"}};

typedef struct {
    const eh_cell *cell;
    const eh_tally *tally;
} run;

static const char *path_of(const char *file)
{
    return eh_format(test_pool, "%s/examples/%s", SOURCE_DIR, file);
}

static const char *word_for(const char *file)
{
    return eh_shell_word(test_pool, path_of(file));
}

static run play(const char *file, const char *agents, const char *settings, uint64_t games)
{
    const eh_cell *cell = make_cell(path_of(file), agents, settings);

    return (run){cell, play_cell(cell, games)};
}

static measure figure(run played, const char *name)
{
    return measure_of(played.cell, played.tally, name);
}

#define assert_figure(played, name, exact)                                                         \
    assert_near(figure(played, name).mean, exact, 4.5 * figure(played, name).se)

static void assert_above(run played, const char *name, double bound)
{
    measure found = figure(played, name);

    if (!(found.mean - 3 * found.se > bound))
        fail_msg("%s is %g with an error of %g: not clearly above %g", name, found.mean, found.se,
                 bound);
}

TEST(tic_tac_toe_gives_its_exact_figures)
{
    run played = play("tictactoe.lua", "random", "", 20000);

    assert_figure(played, "win_share.seat1", 737.0 / 1260 + 4.0 / 63);
    assert_figure(played, "win_share.seat2", 121.0 / 420 + 4.0 / 63);
    assert_figure(played, "tie", 8.0 / 63);
    assert_figure(played, "turns", 3203.0 / 420);
}

TEST(pig_gives_its_exact_figures)
{
    run played = play("pig.lua", "random", "", 5000);

    assert_figure(played, "win_share.seat1", 0.512658);
    assert_figure(played, "turns", 70.9428);
}

TEST(kuhn_poker_gives_its_exact_figures)
{
    run played = play("kuhn.lua", "random", "", 30000);

    assert_figure(played, "win_share.seat1", 17.0 / 32);
    assert_figure(played, "score.seat1", 1.0 / 8);
}

TEST(snakes_and_ladders_gives_its_exact_figures)
{
    run stay = play("snakes.lua", "random", "players=1", 8000);
    run win = play("snakes.lua", "random", "players=1 overshoot=win", 8000);
    run bounce = play("snakes.lua", "random", "players=1 overshoot=bounce", 8000);
    run race = play("snakes.lua", "random", "", 8000);

    assert_figure(stay, "turns", 39.225122);
    assert_figure(win, "turns", 35.834938);
    assert_figure(bounce, "turns", 43.324597);
    assert_figure(race, "win_share.seat1", 0.507912);
}

TEST(dogs_gives_the_figures_of_the_built_in_game)
{
    for (int players = 2; players <= 4; players++) {
        const char *settings = eh_format(test_pool, "players=%d", players);
        run lua = play("dogs.lua", "random", settings, 800);
        const eh_cell *cell = make_cell("dogs", "random", settings);
        run built_in = {cell, play_cell(cell, 20000)};

        EH_EACH (each, lua.cell->figures.list) {
            measure ours = figure(lua, each->id.name);
            measure theirs = figure(built_in, each->id.name);

            check_near(ours.mean, theirs.mean, 4.5 * hypot(ours.se, theirs.se), each->id.name,
                       __FILE__, __LINE__);
        }
    }
}

TEST(any_number_of_threads_gives_the_same_result)
{
    for (int i = 0; i < EH_COUNT(examples); i++) {
        const char *command = eh_format(
            test_pool, "run %s --players %s --games 30 --agents greedy:samples=1:noise=0.8",
            word_for(examples[i].file), examples[i].players);

        assert_same_result(result_of("%s --threads 1", command),
                           result_of("%s --threads 3", command));
    }
}

static void assert_conforms(const char *file, const char *players, const char *agent, int games)
{
    const eh_cell *cell =
        make_cell(path_of(file), agent, eh_format(test_pool, "players=%s", players));
    eh_faults faults = eh_conform(test_pool, cell, 1, (uint64_t)games);

    if (faults.count)
        fail_msg("%s with %s: %s", file, agent, faults.at[0].text);
}

TEST(every_example_conforms_with_every_agent)
{
    static const char *const agents[] = {"greedy:samples=1", "blocker:samples=1", "mcts:sims=4"};

    for (int i = 0; i < EH_COUNT(examples); i++) {
        assert_conforms(examples[i].file, examples[i].players, "random", 3);
        for (int agent = 0; agent < EH_COUNT(agents); agent++)
            assert_conforms(examples[i].file, examples[i].players, agents[agent], 1);
    }
}

TEST(a_search_cannot_tell_the_other_card_in_kuhn_poker)
{
    assert_conforms("kuhn.lua", "2", "mcts:sims=50", 30);
}

TEST(the_lifeboat_is_won_with_skill_and_lost_in_both_ways)
{
    run played = play("lifeboat.lua", "greedy:samples=2", "", 150);

    assert_above(played, "won", figure(play("lifeboat.lua", "random", "", 500), "won").mean);
    assert_above(played, "lost.sunk", 0);
    assert_above(played, "lost.nightfall", 0);
}

TEST(partners_in_the_tug_of_war_win_together)
{
    run played = play("tug.lua", "random", "", 2000);

    assert_near(figure(played, "win_share.seat1").mean, figure(played, "win_share.seat3").mean, 0);
    assert_figure(played, "win_share.seat1", 0.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tic_tac_toe_gives_its_exact_figures),
        cmocka_unit_test(pig_gives_its_exact_figures),
        cmocka_unit_test(kuhn_poker_gives_its_exact_figures),
        cmocka_unit_test(snakes_and_ladders_gives_its_exact_figures),
        cmocka_unit_test(dogs_gives_the_figures_of_the_built_in_game),
        cmocka_unit_test(any_number_of_threads_gives_the_same_result),
        cmocka_unit_test(every_example_conforms_with_every_agent),
        cmocka_unit_test(a_search_cannot_tell_the_other_card_in_kuhn_poker),
        cmocka_unit_test(the_lifeboat_is_won_with_skill_and_lost_in_both_ways),
        cmocka_unit_test(partners_in_the_tug_of_war_win_together),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
