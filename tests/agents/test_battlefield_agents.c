/* The Battlefield planners: their turns in set positions, their use of the deck, and their
 * strength. */
#include "agents/battlefield/danger.h"
#include "agents/battlefield/strikes.h"
#include "engine/table.h"
#include "games/battlefield/play.h"
#include "support/check.h"

enum { SEEDS = 8, X1 = 0, X2, X3, Y1 = BF_SIDE, Y2 };

static const char *const both[] = {"greedy", "blocker"};
static eh_table table;
static eh_error error;
static eh_streams streams;
static bf_state *state;

/* The agents take turns at a position, and ties and dice differ from seed to seed. */
#define AGENT(index) both[(index) % 2]

static int close_table(void **unused)
{
    (void)unused;
    eh_table_close(&table);
    return 0;
}

static void start(uint64_t seed, const char *agents, const char *settings)
{
    const eh_cell *cell = make_cell("battlefield", agents, settings);

    eh_table_close(&table);
    assert_true(eh_table_open(&table, cell, cell->package->specialists, &error));
    streams = eh_table_start(&table, seed, 0);
    state = table.state;
}

static int row_of(const char *name)
{
    const bf_rules *rules = table.cell->rules;

    for (int row = 0; row < rules->rows; row++)
        if (!strcmp(rules->names[row], name))
            return row;
    fail_msg("there is no card %s", name);
    return 0;
}

static void deal(bf_cards *cards, const char *name)
{
    state->piles[row_of(name)].deck--;
    state->deck_count--;
    bf_cards_add(cards, row_of(name));
}

static void put(const char *piece, int square)
{
    bf_table *open = &state->table;
    int character = BF_SIDE * (piece[0] == 'Y') + piece[1] - '1';

    bf_toggle(piece[0] == '^' ? open->land : open->free, square);
    if (piece[0] == '(')
        bf_toggle(open->stone, square);
    if (piece[0] == 'X' || piece[0] == 'Y') {
        open->square[character] = (uint8_t)square;
        open->hp[character] = 50;
        open->alive |= (uint8_t)(1U << character);
    }
}

/* Seat 1 has rolled `points`. A word is a piece and its square (X1:1a1, ^^:1a1 for land, ():1a1 for
 * a stone) or a card in seat 1's hand. Characters left out died at 1a1. */
static void set_up(int seed, const char *agents, const char *settings, int points,
                   const char *words)
{
    start((uint64_t)seed, agents, settings);
    for (char *word = strtok(eh_format(test_pool, "%s", words), " "); word;
         word = strtok(NULL, " ")) {
        if (word[2] == ':')
            put(word, 64 * (word[3] - '1') + word[4] - 'a' + 8 * (word[5] - '1'));
        else
            deal(&state->hand[0], word);
    }
    state->table.roll = state->table.points = (int16_t)points;
    state->table.first_mover = 0;
    bf_ask(&state->table, BF_ACT, 0);
}

static void move(void)
{
    int count = bf_actions(&table.context, state, table.actions);
    eh_action action = eh_table_decide(&table, state->table.decider, count, &streams.choice);

    assert_int_equal(error.status, 0);
    bf_apply(&table.context, state, action, &streams.chance);
}

static void play_turn(void)
{
    for (int turn = state->table.turns; state->table.turns == turn;)
        move();
}

static eh_card_notes notes_of(const char *name)
{
    return table.notes.cards[row_of(name)];
}

static const char *square_of(int character)
{
    return eh_format(test_pool, "%s", bf_square_name(state->table.square[character]).text);
}

TEST(both_climb_and_walk_round_stones_to_where_a_weapon_hits)
{
    static const char *const weapons[] = {"fire_cross",    "hail_storm", "laser",
                                          "bow_and_arrow", "shotgun",    "knife"};

    for (int i = 0; i < EH_COUNT(weapons); i++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            set_up(seed, AGENT(seed), "", 20, "X1:1h3 Y1:2b2 ():2c2 ():2c3");
            deal(&state->hand[0], weapons[i]);
            play_turn();
            assert_true(state->table.hp[Y1] < 50);
            assert_int_equal(state->table.hp[X1], 50);
        }
    }
}

TEST(both_read_a_cards_range_and_elevation)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        set_up(seed, AGENT(seed), "card.shotgun.range=7", 0, "X1:1a2 Y1:1h2 shotgun");
        play_turn();
        assert_true(state->table.hp[Y1] < 50);
        set_up(seed, AGENT(seed), "card.knife.elevation=up", 9,
               "X1:1d4 Y1:1d5 ^^:1g4 Y2:1g4 knife");
        play_turn();
        assert_true(state->table.hp[Y2] < 50);
    }
}

TEST(one_attack_goes_to_the_card_with_the_bigger_dice_unless_it_is_a_dud)
{
    static const struct {
        const char *option, *settings, *played;
    } cases[] = {
        {"", "", "shotgun"}, {"", "card.knife.damage=3d6", "knife"}, {":dud=shotgun", "", "knife"}};

    for (int i = 0; i < EH_COUNT(cases); i++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            set_up(seed, eh_format(test_pool, "%s%s,random", AGENT(seed), cases[i].option),
                   cases[i].settings, 0, "X1:1d4 Y1:1d5 knife shotgun");
            play_turn();
            assert_int_equal(notes_of(cases[i].played).successes, 1);
        }
    }
}

TEST(backstab_and_an_extra_attack_come_before_the_blows_they_help)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        set_up(seed, AGENT(seed), "card.knife.damage=2", 10, "X1:1d2 Y1:1d5 knife backstab");
        play_turn();
        assert_int_equal(state->table.hp[Y1], 40);
        set_up(seed, AGENT(seed), "card.shotgun.damage=5 card.fire_cross.damage=7", 10,
               "X1:1d2 Y1:1d5 shotgun fire_cross all_out_attack");
        play_turn();
        assert_int_equal(state->table.hp[Y1], 38);
    }
}

TEST(both_step_off_the_colour_before_their_own_blast)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        set_up(seed, AGENT(seed), "", 6, "X1:1c3 X2:2c3 X3:3c3 Y1:1h8 black_blast");
        play_turn();
        assert_true(state->table.hp[Y1] < 50);
        assert_int_equal(table.notes.metrics[BF_FRIENDLY_DAMAGE], 0);
    }
}

TEST(a_blast_is_not_cast_by_one_whom_the_steps_of_its_friends_would_retire)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        set_up(seed, AGENT(seed), "", 6, "X1:1c4 X2:2c3 Y1:1h8 black_blast");
        state->table.stepper = X1;
        play_turn();
        assert_true(state->table.hp[Y1] < 50);
        assert_int_equal(table.notes.metrics[BF_FRIENDLY_DAMAGE], 0);
    }
}

TEST(god_cards_finish_an_enemy_raise_the_dead_and_take_land)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        set_up(seed, AGENT(seed), "", 0, "X1:1d4 Y1:2d4 power_of_life power_of_death");
        state->table.hp[Y1] = 5;
        play_turn();
        assert_int_equal(bf_winner(&state->table), 0);
        set_up(seed, AGENT(seed), "", 0, "X1:1d4 Y1:2d4 power_of_life");
        play_turn();
        assert_int_equal(notes_of("power_of_life").value, 25);
        set_up(seed, AGENT(seed), "", 0, "X1:1d4 Y1:2d4 ^^:2d4 ^^:3a1 power_of_creation");
        play_turn();
        assert_true(bf_is_raised(&state->table, X1) && !bf_is_raised(&state->table, Y1));
    }
}

TEST(a_teleport_brings_a_weapon_into_reach)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        set_up(seed, AGENT(seed), "", 4, "X1:1a2 Y1:3g7 teleport all_out_attack fire_cross");
        play_turn();
        assert_true(state->table.hp[Y1] < 50);
    }
}

TEST(a_moved_stone_goes_on_an_enemys_grave)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        set_up(seed, AGENT(seed), "characters=2", 0, "X1:1d4 X2:3d4 Y1:2d4 ():1h8 telekinesis");
        play_turn();
        assert_true(bf_holds(state->table.stone, state->table.square[Y2]));
    }
}

TEST(a_full_hand_is_cleared_for_the_draw_without_hurting_friends)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        set_up(seed, AGENT(seed), "", 0,
               "X1:1d4 X2:1d5 Y1:3d4 knife laser shotgun bow_and_arrow hail_storm");
        play_turn();
        assert_int_equal(state->discard_count, 2);
        assert_int_equal(table.notes.metrics[BF_FRIENDLY_DAMAGE], 0);
    }
}

TEST(a_magic_shield_sends_its_half_to_an_enemy_and_not_to_a_dying_friend)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        set_up(seed, AGENT(seed), "card.black_blast.damage=20", 0,
               "X1:1a2 Y1:1c3 Y2:2c3 black_blast");
        deal(&state->traps[1], "magic_shield");
        state->table.hp[Y1] = 1;
        bf_apply(&table.context, state, bf_action(BF_PLAY, X1, row_of("black_blast")),
                 &streams.chance);
        bf_apply(&table.context, state, bf_action(BF_PASS, 0, 0), &streams.chance);
        play_turn();
        assert_int_equal(state->table.hp[Y2], 40);
        assert_int_equal(state->table.hp[X1], 40);
    }
}

TEST(a_forced_run_names_the_enemy_furthest_from_a_target)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        set_up(seed, AGENT(seed), "", 12, "X1:1d4 X2:3d4 Y1:1d6");
        deal(&state->traps[1], "forced_run");
        bf_ask(&state->table, BF_MAY_FORCE, 1);
        move();
        assert_int_equal(state->table.forced, X2);
    }
}

/* Seat 2 holds this card, and seat 1 can tell: all the others are discarded. */
static void threaten_with(const char *name)
{
    deal(&state->hand[1], name);
    for (int row = 0; row < table.cell->deck.count; row++)
        for (; state->piles[row].deck; state->piles[row].deck--, state->deck_count--)
            bf_discard(state, row);
}

TEST(blocker_ends_on_land_or_behind_cover_as_the_threat_requires)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        set_up(seed, "blocker", "characters=1 planes=1", 4, "X1:1d4 Y1:1d7 ^^:1f2");
        threaten_with("bow_and_arrow");
        play_turn();
        assert_string_equal(square_of(X1), "1f2");
        set_up(seed, "blocker", "characters=1 planes=1", 3,
               "X1:1c3 Y1:1d7 ():1e4 ():1e2 ():1g2 ():1g4");
        threaten_with("laser");
        play_turn();
        assert_string_equal(square_of(X1), "1f3");
    }
}

TEST(blocker_stones_the_land_that_only_an_enemy_needs)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        set_up(seed, "blocker", "characters=1", 0,
               "X1:1d4 ^^:1d4 Y1:1g7 ^^:1g5 ():1a8 telekinesis");
        play_turn();
        assert_true(state->table.stone[0] & state->table.land[0]);
    }
}

TEST(blocker_starts_on_land_with_its_stones_in_the_way_of_hail)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        start((uint64_t)seed, "blocker", "");
        while (state->table.phase <= BF_PLACE_CHARACTER)
            move();

        const bf_rules *rules = table.cell->rules;
        const bf_card *hail = &rules->cards[row_of("hail_storm")];
        int raised = 0;
        int sheltered = 0;

        EH_EACH_BIT (character, state->table.alive) {
            int square = state->table.square[character];
            bf_board from = 0;

            for (int direction = 0; direction < BF_DIAGONAL; direction++)
                from |= bf_area(rules, &state->table, hail, square, direction);
            raised += bf_is_raised(&state->table, character);
            sheltered +=
                bf_is_raised(&state->table, character) && !(from & state->table.free[square >> 6]);
        }
        assert_int_equal(raised, 4);
        assert_true(sheltered >= 2);
    }
}

/* A card succeeds when it hurts an enemy, is sprung, takes effect or helps an attack. */
TEST(in_self_play_every_card_is_used_and_succeeds)
{
    enum { GAMES = 100 };

    for (int agent = 0; agent < EH_COUNT(both); agent++) {
        eh_card_notes totals[EH_MAX_CARDS] = {0};

        start(1, both[agent], "");
        for (uint64_t game = 0; game < GAMES; game++) {
            for (streams = eh_table_start(&table, 1, game); state->table.decider != EH_OVER;)
                move();
            for (int row = 0; row < table.cell->deck.count; row++) {
                totals[row].uses += table.notes.cards[row].uses;
                totals[row].successes += table.notes.cards[row].successes;
            }
        }
        for (int row = 0; row < table.cell->deck.count; row++)
            if (totals[row].uses < GAMES / 2 || totals[row].successes < GAMES / 10)
                fail_msg("%s used %s %d times, %d with success", both[agent],
                         ((const bf_rules *)table.cell->rules)->names[row], (int)totals[row].uses,
                         (int)totals[row].successes);
    }
}

static measure figure(const char *name, const char *agents, const char *settings, uint64_t games)
{
    const eh_cell *cell = make_cell("battlefield", agents, settings);

    return measure_of(cell, play_cell(cell, games), name);
}

TEST(a_card_is_known_by_its_effect_and_not_by_its_name)
{
    static const char swapped[] = "card.knife.effect=beam card.knife.damage=1d8 "
                                  "card.laser.effect=melee card.laser.damage=1d4";

    for (int agent = 0; agent < EH_COUNT(both); agent++) {
        measure printed = figure("value.knife", both[agent], "", 200);
        measure renamed = figure("value.laser", both[agent], swapped, 200);

        assert_true(printed.mean > 10);
        assert_near(renamed.mean, printed.mean, 3.2 * (printed.se + renamed.se));
    }
}

TEST(both_reach_their_floors)
{
    assert_true(figure("win_share.agent1", "greedy,random", "", 1000).mean >= 0.99);
    assert_true(figure("win_share.agent1", "blocker,greedy", "", 2000).mean >= 0.80);
}

static const char *const switches[] = {
    "",
    "size=5 planes=1",
    "size=5 planes=1 stones=9 lands=6 diagonal=true",
    "size=6 planes=4 characters=4 plane_cost=1 setup=random",
    "size=7 characters=1 lands=0 stones=0 first=seat2",
    "hand=10 draw=10 must_move=false friendly_fire=false",
    "hand=2 move=1d4-2 plane_cost=20 hp=9",
    "move=100 hp=20 elevation=level high_ground=5 missile_planes=same cover=none",
    "card.black_blast.type=god card.power_of_death.type=magic card.backstab.type=attack",
    "card.all_out_attack.type=magic card.power_of_life.type=special card.mirror.copies=5",
};

/* Made afresh, so that no earlier plan decides it. */
static eh_action choice_with(eh_rng choice)
{
    int count = bf_actions(&table.context, state, table.actions);

    eh_table_seat(&table);
    return eh_table_decide(&table, state->table.decider, count, &choice);
}

/* Plays a game, putting each decision again with the hidden cards dealt anew. Returns its phases.
 */
static unsigned play_without_peeking(void)
{
    size_t size = table.cell->shape.state_size;
    void *real = eh_pool_take(test_pool, 1, size);
    eh_rng dealer = eh_rng_from(1);
    unsigned phases = 0;

    for (; state->table.decider != EH_OVER; move()) {
        eh_action action = choice_with(streams.choice);

        phases |= 1U << state->table.phase;
        memcpy(real, state, size);
        bf_resample(&table.ahead, state, state->table.decider, &dealer);
        assert_int_equal(choice_with(streams.choice), action);
        memcpy(state, real, size);
    }
    return phases;
}

TEST(under_every_switch_they_play_legally_and_never_peek)
{
    static const char *const lineups[] = {
        "greedy", "blocker",
        "blocker:noise=0.1:dud=teleport:dud=mirror,greedy:dud=all_out_attack:dud=black_blast"};

    for (int lineup = 0; lineup < EH_COUNT(lineups); lineup++) {
        unsigned phases = 0;

        for (int i = 0; i < EH_COUNT(switches); i++) {
            start((uint64_t)i, lineups[lineup], switches[i]);
            phases |= play_without_peeking();
        }
        assert_int_equal(phases, (1U << BF_ENDED) - 1);
    }
}

/* Returns how many strikes there were to check. */
static int check_short_cuts(void)
{
    bf_strikes strikes;
    bf_mind mind;
    int checked = 0;

    bf_mind_open(&mind, &table.ahead, state, BF_GREEDY, 1);
    bf_find_strikes(&mind, mind.table, &strikes);
    for (const bf_errand *at = strikes.errand; at < strikes.errand + strikes.count; at++) {
        const bf_card *card = &mind.rules->cards[at->card];
        int caster = at->character;

        if (!bf_has_lines(card))
            continue;
        assert_near(at->value,
                    bf_value_from(&mind, card, caster, at->square) - BF_STEP_PRICE * at->cost, 0);
        assert_near(bf_value_here(&mind, at->card, caster),
                    bf_value_from(&mind, card, caster, mind.table->square[caster]), 0);
        checked++;
    }
    return checked;
}

TEST(a_weapon_is_worth_what_trying_every_aim_gives)
{
    for (int i = 0; i < EH_COUNT(switches); i++) {
        int checked = 0;

        for (uint64_t seed = 0; seed < SEEDS; seed++)
            for (start(seed, "greedy,random", switches[i]); state->table.decider != EH_OVER; move())
                checked += state->table.phase == BF_ACT ? check_short_cuts() : 0;
        assert_true(checked > 0);
    }
}

TEST(under_every_switch_they_finish_their_games_and_beat_random)
{
    for (int i = 0; i < 2 * EH_COUNT(switches); i++) {
        const char *match = eh_format(test_pool, "%s,random", AGENT(i));
        measure share = figure("win_share.agent1", match, switches[i / 2], 40);
        measure unfinished = figure("unfinished", AGENT(i), switches[i / 2], 20);

        if (share.mean < 0.75 || unfinished.mean > 0)
            fail_msg("%s takes %.2f and leaves %.2f unfinished with %s", AGENT(i), share.mean,
                     unfinished.mean, switches[i / 2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_climb_and_walk_round_stones_to_where_a_weapon_hits),
        cmocka_unit_test(both_read_a_cards_range_and_elevation),
        cmocka_unit_test(one_attack_goes_to_the_card_with_the_bigger_dice_unless_it_is_a_dud),
        cmocka_unit_test(backstab_and_an_extra_attack_come_before_the_blows_they_help),
        cmocka_unit_test(both_step_off_the_colour_before_their_own_blast),
        cmocka_unit_test(a_blast_is_not_cast_by_one_whom_the_steps_of_its_friends_would_retire),
        cmocka_unit_test(god_cards_finish_an_enemy_raise_the_dead_and_take_land),
        cmocka_unit_test(a_teleport_brings_a_weapon_into_reach),
        cmocka_unit_test(a_moved_stone_goes_on_an_enemys_grave),
        cmocka_unit_test(a_full_hand_is_cleared_for_the_draw_without_hurting_friends),
        cmocka_unit_test(a_magic_shield_sends_its_half_to_an_enemy_and_not_to_a_dying_friend),
        cmocka_unit_test(a_forced_run_names_the_enemy_furthest_from_a_target),
        cmocka_unit_test(blocker_ends_on_land_or_behind_cover_as_the_threat_requires),
        cmocka_unit_test(blocker_stones_the_land_that_only_an_enemy_needs),
        cmocka_unit_test(blocker_starts_on_land_with_its_stones_in_the_way_of_hail),
        cmocka_unit_test(in_self_play_every_card_is_used_and_succeeds),
        cmocka_unit_test(a_card_is_known_by_its_effect_and_not_by_its_name),
        cmocka_unit_test(both_reach_their_floors),
        cmocka_unit_test(under_every_switch_they_play_legally_and_never_peek),
        cmocka_unit_test(a_weapon_is_worth_what_trying_every_aim_gives),
        cmocka_unit_test(under_every_switch_they_finish_their_games_and_beat_random),
    };

    return cmocka_run_group_tests(tests, NULL, close_table);
}
