/* The small games against their known odds and counts. */
#include "support/check.h"

#include <math.h>
#include <string.h>

enum { MOST_DEPTH = 9, MOST_ACTIONS = 9, MOST_WORDS = 8 };

/* `se` is the known answer's own standard error. */
static void agrees(const eh_cell *cell, const eh_tally *tally, const char *figure, double known,
                   double se)
{
    measure found = measure_of(cell, tally, figure);

    check_near(found.mean, known, 4.5 * hypot(found.se, se), figure, __FILE__, __LINE__);
}

/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it */
static void count_on(const eh_cell *cell, eh_context *context, const void *state, int depth,
                     int64_t *sequences)
{
    eh_action actions[MOST_ACTIONS];
    uint64_t next[MOST_WORDS];

    if (cell->game->mover(context, state) == EH_OVER)
        return;

    int count = cell->game->actions(context, state, actions);

    sequences[0] += count;
    for (int i = 0; i < count && depth > 1; i++) {
        memcpy(next, state, cell->shape.state_size);
        cell->game->apply(context, next, actions[i], NULL);
        count_on(cell, context, next, depth - 1, sequences + 1);
    }
}

static void has_sequences(const char *game, const int64_t *known)
{
    const eh_cell *cell = make_cell(game, "random", "");
    eh_context context = {.rules = cell->rules, .players = 2};
    uint64_t state[MOST_WORDS];
    int64_t sequences[MOST_DEPTH] = {0};

    assert_true(cell->shape.state_size <= sizeof state && cell->shape.max_actions <= MOST_ACTIONS);
    cell->game->start(&context, state, NULL);
    count_on(cell, &context, state, MOST_DEPTH, sequences);
    for (int length = 0; length < MOST_DEPTH; length++)
        assert_int_equal(sequences[length], known[length]);
}

TEST(tictactoe_has_the_known_move_sequences)
{
    has_sequences("tictactoe",
                  (const int64_t[]){9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872});
}

TEST(connect4_has_the_known_move_sequences)
{
    has_sequences("connect4",
                  (const int64_t[]){7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572});
}

TEST(random_tictactoe_has_its_exact_odds)
{
    const eh_cell *cell = make_cell("tictactoe", "random", "");
    const eh_tally *tally = play_cell(cell, 1000000);

    agrees(cell, tally, "score.seat1", 737.0 / 1260, 0);
    agrees(cell, tally, "score.seat2", 121.0 / 420, 0);
    agrees(cell, tally, "tie", 8.0 / 63, 0);
    agrees(cell, tally, "win_share.seat1", 737.0 / 1260 + 4.0 / 63, 0);
    agrees(cell, tally, "turns", 3203.0 / 420, 0);
}

TEST(random_connect4_has_its_known_odds)
{
    const eh_cell *cell = make_cell("connect4", "random", "");
    const eh_tally *tally = play_cell(cell, 1000000);

    agrees(cell, tally, "score.seat1", 0.5560, 0.0002);
    agrees(cell, tally, "score.seat2", 0.4414, 0.0002);
    agrees(cell, tally, "tie", 0.00255, 0.00002);
    agrees(cell, tally, "turns", 21.318, 0.003);
}

TEST(random_pig_has_its_exact_odds)
{
    const eh_cell *cell = make_cell("pig", "random", "");
    const eh_tally *tally = play_cell(cell, 200000);

    agrees(cell, tally, "win_share.seat1", 0.512658, 0);
    agrees(cell, tally, "turns", 70.9428, 0);
}

TEST(greedy_pig_has_the_exact_odds_of_holding_at_20)
{
    const eh_cell *cell = make_cell("pig", "greedy", "");

    agrees(cell, play_cell(cell, 300000), "win_share.seat1", 0.534698, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tictactoe_has_the_known_move_sequences),
        cmocka_unit_test(connect4_has_the_known_move_sequences),
        cmocka_unit_test(random_tictactoe_has_its_exact_odds),
        cmocka_unit_test(random_connect4_has_its_known_odds),
        cmocka_unit_test(random_pig_has_its_exact_odds),
        cmocka_unit_test(greedy_pig_has_the_exact_odds_of_holding_at_20),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
