/* The learner of Dogs plays as the general one does with the same model. */
#include "learn/train.h"
#include "support/check.h"
#include "support/kernels.h"

enum { GAMES = 24 };

static eh_cell *trained(const char *agents, const char *settings)
{
    eh_cell *cell = make_cell("dogs", agents, settings);
    eh_runner runner = {.threads = 1};
    eh_error error = {0};

    if (!eh_train(&runner, &(const eh_cell *){cell}, 1, NULL, &error))
        fail_msg("%s", error.message);
    return cell;
}

static void compare_with_general(const eh_cell *cell)
{
    eh_cell general = *cell;

    general.package = &(eh_game_package){.game = cell->game}; /* without specialists */

    const eh_tally *expected = play_cell(&general, GAMES);
    const eh_tally *found = play_cell(cell, GAMES);

    for (int i = 0; i < found->moment_count; i++)
        assert_true(found->moments[i].sum == expected->moments[i].sum &&
                    found->moments[i].squares == expected->moments[i].squares);
    compare_kernels(cell, 0, GAMES);
}

TEST(it_plays_the_same_under_any_rules_and_options)
{
    compare_with_general(trained("learner:games=100:runs=2", ""));
    compare_with_general(trained("learner:games=100", "players=3 restart=first guard=true"));
    compare_with_general(trained("learner:games=50", "players=4 width=8 height=8 diagonal=true"));
    compare_with_general(trained("learner:games=100:noise=0.2,random", "chain=true rounds=2"));
}

TEST(it_plays_the_same_with_a_model_that_lacks_most_features)
{
    compare_with_general(trained("learner:games=1", ""));
}

TEST(it_borrows_the_same_seats)
{
    eh_cell *cell = trained("learner:games=100", "players=3");
    eh_learner learner = *eh_learner_of(cell->lineup);

    learner.borrows = true;
    for (int entry = 0; entry < cell->players; entry++)
        cell->lineup[entry].shared = &learner;
    compare_with_general(cell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_the_same_under_any_rules_and_options),
        cmocka_unit_test(it_plays_the_same_with_a_model_that_lacks_most_features),
        cmocka_unit_test(it_borrows_the_same_seats),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
