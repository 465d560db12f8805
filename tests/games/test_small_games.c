/* The rules of tic-tac-toe, Connect Four and Pig, on short games. */
#include "games/pig/play.h"
#include "support/check.h"

#include "core/words.h"

#include <string.h>

static eh_table table;
static eh_error error;
static eh_streams streams;

static const eh_game *begin(const char *game, const char *settings)
{
    eh_table_close(&table);
    assert_true(eh_table_open(&table, make_cell(game, "random", settings), NULL, &error));
    streams = eh_table_start(&table, 1, 0);
    return table.cell->game;
}

static int close_table(void **unused)
{
    (void)unused;
    eh_table_close(&table);
    return 0;
}

/* False if no legal action has that text. */
static bool play(const char *move)
{
    const eh_game *game = table.cell->game;
    int count = game->actions(&table.context, table.state, table.actions);

    assert_int_not_equal(game->mover(&table.context, table.state), EH_OVER);
    for (int i = 0; i < count; i++) {
        eh_text text = {0};

        game->action_text(&table.context, table.state, table.actions[i], &text);
        if (strcmp(eh_keep(test_pool, &text), move) == 0) {
            game->apply(&table.context, table.state, table.actions[i], &streams.chance);
            assert_true(game->verify(&table.context, table.state, &error));
            return true;
        }
    }
    return false;
}

static void play_all(const char *verb, const char *places)
{
    eh_strings list = eh_split(test_pool, places, ' ');

    EH_EACH (place, list)
        assert_true(play(eh_format(test_pool, "%s %s", verb, *place)));
}

static const char *position(void)
{
    eh_text text = {0};

    table.cell->game->position_text(&table.context, table.state, EH_SPECTATOR, &text);
    return eh_keep(test_pool, &text);
}

static eh_outcome ending(void)
{
    eh_outcome outcome = {0};

    assert_int_equal(table.cell->game->mover(&table.context, table.state), EH_OVER);
    table.cell->game->outcome(&table.context, table.state, &outcome);
    return outcome;
}

TEST(three_marks_in_a_line_win)
{
    begin("tictactoe", "");
    play_all("mark", "b1 a1 c1 b2 a2 c3");
    assert_contains(position(), " 1 O X X\n 2 X O .\n 3 . . O\n");
    assert_int_equal(ending().share[1], EH_WIN);
    assert_int_equal(table.notes.squares[0], 8 * 1);
}

TEST(a_full_grid_without_a_line_is_a_tie)
{
    begin("tictactoe", "");
    play_all("mark", "a1 b2 c1 b1 b3 a2 c2 c3 a3");
    assert_true(ending().tie);
}

TEST(four_discs_win_in_every_direction_on_every_grid)
{
    static const char *const grids[] = {"", "width=4 height=15", "width=8 height=7",
                                        "width=12 height=4"};
    static const char *const wins[] = {"a b a b a b a", "a a b b c c d", "a b b c c d c d d a d",
                                       "d c c b b a b a a d a"};

    for (int grid = 0; grid < EH_COUNT(grids); grid++) {
        for (int win = 0; win < EH_COUNT(wins); win++) {
            begin("connect4", grids[grid]);
            play_all("drop", wins[win]);
            assert_int_equal(ending().share[0], EH_WIN);
        }
    }
}

TEST(a_full_column_takes_no_disc)
{
    begin("connect4", "width=4 height=4");
    play_all("drop", "c c c c");
    assert_false(play("drop c"));
    assert_contains(position(), " a b c d\n . . O .\n . . X .\n . . O .\n . . X .\n");
    assert_int_equal(table.notes.squares[0], 8 * 2);
}

TEST(a_grid_that_is_too_large_is_refused)
{
    eh_error refusal = {0};

    assert_null(try_cell("connect4", "random", "width=9 height=7", &refusal));
    assert_contains(refusal.message, "height is at most 6");
}

TEST(with_the_goal_in_hand_a_pig_player_must_hold_and_wins)
{
    begin("pig", "goal=30 players=8");
    *(pig_state *)table.state = (pig_state){.banked[7] = 25, .stake = 5, .mover = 7};
    assert_false(play("roll"));
    assert_true(play("hold"));
    assert_int_equal(ending().share[7], EH_WIN);
    assert_contains(position(), "seat 8 has 30");
}

TEST(pig_is_unfinished_if_nobody_ever_rolls)
{
    const eh_game *game = begin("pig", "");

    for (int turn = 0; turn < PIG_MAX_TURNS; turn++)
        game->apply(&table.context, table.state, PIG_HOLD, &streams.chance);
    assert_true(ending().unfinished);
    assert_int_equal(ending().share[0] + ending().share[1], 0);
}

TEST(the_pig_player_nearest_the_goal_has_the_best_prospects)
{
    const eh_game *game = begin("pig", "players=3");
    double values[3];

    *(pig_state *)table.state = (pig_state){.banked = {10, 60, 20}, .stake = 15};
    game->value(&table.context, table.state, values);
    assert_true(values[1] > values[0] && values[0] > values[2]);
    assert_near(values[0] + values[1] + values[2], 1, 1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_marks_in_a_line_win),
        cmocka_unit_test(a_full_grid_without_a_line_is_a_tie),
        cmocka_unit_test(four_discs_win_in_every_direction_on_every_grid),
        cmocka_unit_test(a_full_column_takes_no_disc),
        cmocka_unit_test(a_grid_that_is_too_large_is_refused),
        cmocka_unit_test(with_the_goal_in_hand_a_pig_player_must_hold_and_wins),
        cmocka_unit_test(pig_is_unfinished_if_nobody_ever_rolls),
        cmocka_unit_test(the_pig_player_nearest_the_goal_has_the_best_prospects),
    };

    return cmocka_run_group_tests(tests, NULL, close_table);
}
