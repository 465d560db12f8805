/* The general greedy and blocker, on built-in games and on toys that each pose one problem. */
#include "agents/agents.h"
#include "support/check.h"

#include <string.h>

enum { WORDS = 200 };

typedef struct {
    int32_t score[EH_MAX_PLAYERS];
    int turns, steps, first, secret;
} toy_state;

/* A toy has a turn for each player. `move` says whether the turn is over. */
static struct toy {
    int players, width;
    bool (*move)(eh_context *context, toy_state *state, int action, eh_rng *chance);
    bool hides;
    int steps;
} toy;

static eh_error error;

static int toy_turns(eh_context *context, const void *state)
{
    (void)context;
    return ((const toy_state *)state)->turns;
}

static int toy_mover(eh_context *context, const void *state)
{
    return context->error->status ? EH_OVER : toy_turns(context, state) % context->players;
}

static int toy_actions(eh_context *context, const void *state, eh_action *actions)
{
    (void)context;
    (void)state;
    for (int action = 0; action < toy.width; action++)
        actions[action] = (eh_action)action;
    return toy.width;
}

static void toy_apply(eh_context *context, void *memory, eh_action action, eh_rng *chance)
{
    toy_state *state = memory;

    toy.steps++;
    state->turns += toy.move(context, state, (int)action, chance);
    if (!state->steps++)
        state->first = (int)action;
}

static void toy_scores(eh_context *context, const void *state, int32_t *scores)
{
    memcpy(scores, ((const toy_state *)state)->score, (size_t)context->players * sizeof *scores);
}

static void toy_resample(eh_context *context, void *state, int seat, eh_rng *rng)
{
    (void)context;
    (void)seat;
    ((toy_state *)state)->secret = eh_rng_below(rng, toy.width);
}

/* How many of `words` first decisions of the toy go to `action`. */
static int times_chosen(const eh_agent *agent, int samples, int action, int words)
{
    eh_game game = {.mover = toy_mover,
                    .actions = toy_actions,
                    .apply = toy_apply,
                    .turns = toy_turns,
                    .scores = toy_scores,
                    .resample = toy.hides ? toy_resample : NULL};
    eh_value option = {.whole = samples};
    eh_cell cell = {.game = &game,
                    .players = toy.players,
                    .shape = {.state_size = sizeof(toy_state), .max_actions = toy.width}};
    eh_rng choice = eh_rng_from(1);
    eh_table table;
    int times = 0;

    for (int seat = 0; seat < toy.players; seat++)
        cell.lineup[seat] = (eh_player){.agent = agent, .options = &option};
    error.status = EH_OK;
    assert_true(eh_table_open(&table, &cell, NULL, &error));
    toy_actions(&table.ahead, table.state, table.actions);
    while (words--)
        times += eh_table_decide(&table, 0, toy.width, &choice) == (eh_action)action;
    eh_table_close(&table);
    return times;
}

/* The toys share one signature, and each needs only part of it. */
#define MOVE(name)                                                                                 \
    static bool name(eh_context *context __attribute__((unused)),                                  \
                     toy_state *state __attribute__((unused)), int action __attribute__((unused)), \
                     eh_rng *chance __attribute__((unused)))

MOVE(pass)
{
    return true;
}

TEST(without_chance_or_secrets_one_sample_suffices_and_ties_are_random)
{
    toy = (struct toy){.players = 2, .width = 4, .move = pass};
    assert_in_range(times_chosen(&eh_greedy_agent, 16, 3, WORDS), 23, 77);
    assert_int_equal(toy.steps, 4 * WORDS);
}

MOVE(small_edge_on_a_big_die)
{
    state->score[0] += action + eh_rng_below(chance, 1000);
    return true;
}

TEST(all_actions_meet_the_same_luck_even_in_a_solo_game)
{
    toy = (struct toy){.players = 1, .width = 3, .move = small_edge_on_a_big_die};
    assert_int_equal(times_chosen(&eh_greedy_agent, 2, 2, WORDS), WORDS);
    assert_int_equal(times_chosen(&eh_blocker_agent, 2, 2, WORDS), WORDS);
}

/* Action 0 takes a point now; action 1 opens a second step, in which action 2 takes five. */
MOVE(two_steps)
{
    state->score[0] += state->steps ? 5 * (action == 2) : action == 0;
    return state->steps || action != 1;
}

TEST(greedy_finishes_its_turn_sensibly)
{
    toy = (struct toy){.players = 2, .width = 8, .move = two_steps};
    assert_int_equal(times_chosen(&eh_greedy_agent, 16, 1, WORDS), WORDS);
}

/* After action 0 the rival takes 4 points. After any other it takes 8 for a guess, which is right
 * one time in eight: better for seat 1, unless the rival is thought to foresee the answer. */
MOVE(guess)
{
    if (state->turns) {
        int answer = toy.hides ? state->secret : eh_rng_below(chance, toy.width);

        state->score[1] += state->first == 0 ? 4 : 8 * (action == answer);
    }
    return true;
}

TEST(blocker_does_not_think_that_rivals_foresee_dice_or_see_secrets)
{
    for (int hides = 0; hides < 2; hides++) {
        toy = (struct toy){.players = 2, .width = 8, .move = guess, .hides = hides};
        assert_int_equal(times_chosen(&eh_blocker_agent, 64, 0, 20), 0);
    }
}

/* One score for all. Action 0 takes a point; action 1 lets the next player take five. */
MOVE(cooperate)
{
    for (int seat = 0; seat < toy.players; seat++)
        state->score[seat] += state->turns ? 5 * (state->first == 1 && action == 2) : action == 0;
    return true;
}

TEST(partners_raise_a_shared_score_and_blocker_counts_on_their_help)
{
    toy = (struct toy){.players = 3, .width = 3, .move = cooperate};
    assert_int_equal(times_chosen(&eh_greedy_agent, 16, 0, WORDS), WORDS);
    assert_int_equal(times_chosen(&eh_blocker_agent, 16, 1, WORDS), WORDS);
}

MOVE(endless_turn)
{
    return false;
}

TEST(wide_games_and_endless_turns_have_a_bounded_cost)
{
    toy = (struct toy){.players = 8, .width = 500, .move = endless_turn};
    times_chosen(&eh_greedy_agent, 16, 0, 1);
    assert_in_range(toy.steps, 500, 500 * 32 * 9);
    toy = (struct toy){.players = 8, .width = 500, .move = small_edge_on_a_big_die};
    times_chosen(&eh_blocker_agent, 16, 0, 1);
    assert_in_range(toy.steps, 500, 500 * 8 * 9);
}

MOVE(fail_at_the_fifth_step)
{
    if (toy.steps == 5)
        eh_error_set(context->error, EH_FAILED, "the toy broke");
    return true;
}

TEST(a_failure_ends_the_look_ahead)
{
    toy = (struct toy){.players = 2, .width = 8, .move = fail_at_the_fifth_step};
    times_chosen(&eh_blocker_agent, 16, 0, 1);
    assert_int_equal(toy.steps, 5);
    assert_contains(error.message, "the toy broke");
}

static measure share(const char *game, const char *agents, uint64_t games)
{
    eh_cell *cell = make_cell(game, agents, "");

    cell->package = &(eh_game_package){.game = cell->game}; /* without specialists */
    return measure_of(cell, play_cell(cell, games), "win_share.agent1");
}

TEST(each_general_agent_beats_the_one_below_it)
{
    static const char *const matches[][2] = {
        {"tictactoe", "greedy,random"}, {"tictactoe", "blocker,greedy"},
        {"connect4", "greedy,random"},  {"connect4", "blocker,greedy"},
        {"pig", "greedy,random"},       {"dogs", "greedy,random"}};

    for (int i = 0; i < EH_COUNT(matches); i++) {
        measure found = share(matches[i][0], matches[i][1], 600);

        if (found.mean - 4.5 * found.se < 0.5)
            fail_msg("%s in %s: only %.3f", matches[i][1], matches[i][0], found.mean);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_chance_or_secrets_one_sample_suffices_and_ties_are_random),
        cmocka_unit_test(all_actions_meet_the_same_luck_even_in_a_solo_game),
        cmocka_unit_test(greedy_finishes_its_turn_sensibly),
        cmocka_unit_test(blocker_does_not_think_that_rivals_foresee_dice_or_see_secrets),
        cmocka_unit_test(partners_raise_a_shared_score_and_blocker_counts_on_their_help),
        cmocka_unit_test(wide_games_and_endless_turns_have_a_bounded_cost),
        cmocka_unit_test(a_failure_ends_the_look_ahead),
        cmocka_unit_test(each_general_agent_beats_the_one_below_it),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
