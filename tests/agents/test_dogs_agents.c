/* The Dogs specialists: their choices in set positions, and their strength. */
#include "agents/dogs/gain.h"
#include "support/check.h"

#include <math.h>

enum { WORDS = 200 };

static eh_table table;
static eh_error error;

static int close_table(void **unused)
{
    (void)unused;
    eh_table_close(&table);
    return 0;
}

/* Seat 1 is to move. In `rows`, # is a card, a digit is a dog, and / ends a row. */
static dogs_state *set_up(const char *agents, const char *settings, const char *rows)
{
    const eh_cell *cell = make_cell("dogs", agents, settings);

    eh_table_close(&table);
    assert_true(eh_table_open(&table, cell, cell->package->specialists, &error));
    eh_table_start(&table, 1, 0);

    dogs_state *state = table.state;

    state->cards = 0;
    for (int square = 0; *rows; rows++) {
        if (*rows == '#')
            state->cards |= eh_bit(square);
        if (*rows == '1' || *rows == '2')
            state->dog[*rows - '1'] = eh_bit(square);
        square = *rows == '/' ? square / 8 * 8 + 8 : square + 1;
    }
    state->options = dogs_turn_squares(cell->rules, state, 0, false);
    return state;
}

/* Every square that seat 1 ever picks. */
static const char *picks(void)
{
    int count = dogs_actions(&table.ahead, table.state, table.actions);
    eh_rng choice = eh_rng_from(1);
    dogs_board picked = 0;
    eh_text text = {0};

    for (int word = 0; word < WORDS; word++)
        picked |= eh_bit((int)eh_table_decide(&table, 0, count, &choice));
    EH_EACH_BIT (square, picked)
        eh_text_add(&text, "%s%s", text.length ? " " : "", dogs_square_name(square));
    return eh_keep(test_pool, &text);
}

#define HARMFUL "card.black_number.points=-1 card.black_face.points=-1 card.black_ace.points=-1"

TEST(greedy_moves_next_to_cards_unless_they_cost_points)
{
    set_up("greedy", "", "#..../#1#../#..../...../....2");
    assert_string_equal(picks(), "a2");
    set_up("greedy", HARMFUL, "#..../#1#../#..../...../....2");
    assert_string_equal(picks(), "c2");
}

TEST(greedy_breaks_ties_at_random)
{
    set_up("greedy", "", ".#.../#1#../...../...../....2");
    assert_string_equal(picks(), "b1 a2 c2");
}

TEST(greedy_knows_its_duds)
{
    set_up("greedy:dud=red_face,random", "", "#..../#1#../..#../...../....2");
    assert_string_equal(picks(), "a2");
    set_up("greedy:dud=black_face,random", "", "#..../#1#../..#../...../....2");
    assert_string_equal(picks(), "c2");
}

TEST(greedy_counts_the_cards_seen)
{
    dogs_state *state = set_up("greedy", "", "#..../#1#../..#../...../....2");

    for (int card = 3; card < DOGS_ROW_GROUP; card++)
        state->upto[card] -= 10; /* red faces, which flip southwards */
    state->unseen -= 10;
    assert_string_equal(picks(), "a2");
}

TEST(under_chain_greedy_chooses_the_card_that_can_flip_more)
{
    dogs_state *state = set_up("greedy", "chain=true", "#..../#1#../#..../...../....2");

    state->choosing = true;
    assert_string_equal(picks(), "a2");
}

/* Plays one turn many times, with the agent in seat 1 making any later choice. */
static void gain_is_the_mean_of_play(dogs_state *state, int square)
{
    enum { TURNS = 100000 };
    size_t size = table.cell->shape.state_size;
    void *start = memcpy(eh_pool_take(test_pool, 1, size), state, size);
    eh_rng rng = eh_rng_from(1);
    double sum = 0;
    double squares = 0;
    double gain;
    dogs_odds odds;

    dogs_count_cards(&table.ahead, state, &odds);
    dogs_gains(table.cell->rules, state, &odds, &(eh_action){(eh_action)square}, 1, &gain);

    double expected = ((double)odds.points + gain / (state->unseen - 1)) / state->unseen;

    for (int turn = 0; turn < TURNS; turn++) {
        memcpy(state, start, size);
        dogs_apply(&table.ahead, state, (eh_action)square, &rng);
        while (state->choosing) {
            int count = dogs_actions(&table.ahead, state, table.actions);

            dogs_apply(&table.ahead, state, eh_table_decide(&table, 0, count, &rng), &rng);
        }
        sum += state->score[0];
        squares += state->score[0] * state->score[0];
    }
    assert_near(sum / TURNS, expected, 4.5 * sqrt(squares - sum * sum / TURNS) / TURNS);
}

TEST(the_expected_gain_is_what_play_gives)
{
    static const char *const rules[] = {"",
                                        "guard=true",
                                        "joker_reach=line card.joker.copies=30",
                                        "card.red_face.points=-7",
                                        "chain=true",
                                        "specials=false"};

    for (int i = 0; i < EH_COUNT(rules); i++) {
        dogs_state *state =
            set_up("greedy:dud=black_ace,random", rules[i], "#####/##2##/#1###/#####/#####");

        state->cards |= state->dog[0] | state->dog[1];
        gain_is_the_mean_of_play(state, 8 * 2 + 2);
    }
}

static void compare_chains(const dogs_rules *rules, const dogs_state *state, int count)
{
    double slow[DOGS_SQUARES] = {0};
    double quick[DOGS_SQUARES] = {0};
    dogs_board flippable = dogs_unguarded(rules, state);
    dogs_odds odds;

    dogs_count_cards(&table.ahead, state, &odds);
    EH_THIS(dogs_chain_gains)(rules, &odds, flippable, state->choosing, table.actions, count, slow);
    EH_THIS(dogs_short_chain_gains)(&odds, flippable, state->choosing, table.actions, count, quick);
    for (int i = 0; i < count; i++)
        assert_near(quick[i], slow[i], 0);
}

TEST(both_ways_of_valuing_a_chain_agree_exactly)
{
    static const char *const rules[] = {
        "", HARMFUL, "guard=true diagonal=true", "width=8 height=8 card.joker.copies=60",
        ("width=8 height=3 card.red_number.effect=east card.black_number.effect=west " HARMFUL)};

    for (int i = 0; i < EH_COUNT(rules); i++) {
        dogs_state *state = set_up("random:dud=red_ace,random",
                                   eh_format(test_pool, "chain=true %s", rules[i]), "");

        for (uint64_t game = 0; game < 50; game++) {
            eh_streams streams = eh_table_start(&table, 1, game);

            while (state->mover != EH_OVER) {
                compare_chains(table.cell->rules, state,
                               dogs_actions(&table.ahead, state, table.actions));
                dogs_apply(&table.ahead, state, dogs_pick(NULL, state, &streams.choice),
                           &streams.chance);
            }
        }
    }
}

TEST(blocker_shuts_the_door_on_a_rival_unless_cards_cost_points)
{
    set_up("blocker", "", "2#.../.#1#./.#.../####./####.");
    assert_string_equal(picks(), "b2");
    set_up("blocker", HARMFUL, "2#.../.#1#./.#.../####./####.");
    assert_string_equal(picks(), "d2");
}

TEST(blocker_sees_diagonal_moves)
{
    set_up("blocker", "", "....2/...../##1#./....#/...##");
    assert_string_equal(picks(), "b3");
    set_up("blocker", "diagonal=true", "....2/...../##1#./....#/...##");
    assert_string_equal(picks(), "d3");
}

static measure share(const char *agents, const char *settings, uint64_t games)
{
    const eh_cell *cell = make_cell("dogs", agents, settings);

    return measure_of(cell, play_cell(cell, games), "win_share.agent1");
}

TEST(two_players_reach_their_floors)
{
    assert_true(share("greedy,random", "", 20000).mean >= 0.70);
    assert_true(share("blocker,random", "", 20000).mean >= 0.92);
    assert_true(share("blocker,greedy", "", 20000).mean >= 0.80);
}

TEST(three_and_four_players_keep_their_strength)
{
    static const struct {
        const char *agents;
        double least;
    } matches[] = {
        {"greedy,random,random", 0.516},  {"greedy,random,random,random", 0.396},
        {"blocker,random,random", 0.745}, {"blocker,random,random,random", 0.576},
        {"blocker,greedy,greedy", 0.542}, {"blocker,greedy,greedy,greedy", 0.380},
    };

    for (int i = 0; i < EH_COUNT(matches); i++) {
        measure found = share(matches[i].agents, "", 9600);

        assert_true(found.mean + 4.5 * found.se >= matches[i].least);
    }
}

TEST(blocker_beats_greedy_under_every_switch)
{
    static const char *const rules[] = {
        "specials=false", "chain=true",    "joker_reach=line", "restart=first", "starter=trailing",
        "guard=true",     "diagonal=true", "width=8 height=8", "width=2",       HARMFUL};

    for (int i = 0; i < EH_COUNT(rules); i++) {
        measure found = share("blocker,greedy", rules[i], 2000);

        if (found.mean - 4.5 * found.se < 0.5)
            fail_msg("blocker takes only %.3f with %s", found.mean, rules[i]);
    }
}

TEST(between_blockers_seat_2_is_ahead)
{
    const eh_cell *cell = make_cell("dogs", "blocker", "");
    measure found = measure_of(cell, play_cell(cell, 10000), "win_share.seat2");

    assert_true(found.mean - 4.5 * found.se > 0.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(greedy_moves_next_to_cards_unless_they_cost_points),
        cmocka_unit_test(greedy_breaks_ties_at_random),
        cmocka_unit_test(greedy_knows_its_duds),
        cmocka_unit_test(greedy_counts_the_cards_seen),
        cmocka_unit_test(under_chain_greedy_chooses_the_card_that_can_flip_more),
        cmocka_unit_test(the_expected_gain_is_what_play_gives),
        cmocka_unit_test(both_ways_of_valuing_a_chain_agree_exactly),
        cmocka_unit_test(blocker_shuts_the_door_on_a_rival_unless_cards_cost_points),
        cmocka_unit_test(blocker_sees_diagonal_moves),
        cmocka_unit_test(two_players_reach_their_floors),
        cmocka_unit_test(three_and_four_players_keep_their_strength),
        cmocka_unit_test(blocker_beats_greedy_under_every_switch),
        cmocka_unit_test(between_blockers_seat_2_is_ahead),
    };

    return cmocka_run_group_tests(tests, NULL, close_table);
}
