/* What holds for any rules and deck of Battlefield: it conforms, and it keeps its secrets. */
#include "core/words.h"
#include "engine/conform.h"
#include "games/battlefield/cards.h"
#include "support/check.h"
#include "support/kernels.h"

#include <string.h>

static const char *one_of(const char *words, eh_rng *rng)
{
    eh_strings all = eh_split(test_pool, words, ' ');

    return all.at[eh_rng_below(rng, all.count)];
}

static void add_random_card(eh_text *text, const char *card, eh_rng *rng)
{
    static const char *const kinds[][2] = {
        {"attack magic", "cross hail missile beam lob spread melee teleport move_stone"},
        {"attack magic special god",
         "black_squares white_squares drain extra_attack backstab move_land revive"},
        {"trap", "divert reflect block decoy forced_run"}};
    const char *const *kind = kinds[eh_rng_below(rng, EH_COUNT(kinds))];
    const char *const columns[][2] = {{"type", kind[0]},
                                      {"effect", kind[1]},
                                      {"copies", "0 1 2 5 30"},
                                      {"damage", "1d2-2 1d4 3d6+2 10d100"},
                                      {"elevation", "flat down up down+flat any"},
                                      {"range", "1 2 4 7 99"},
                                      {"plane", "current any all"}};

    /* Of a trap only the first three are read, and each idle edit costs another try. */
    for (int i = 0; i < (strcmp(kind[0], "trap") == 0 ? 3 : (int)EH_COUNT(columns)); i++)
        eh_text_add(text, " card.%s.%s=%s", card, columns[i][0], one_of(columns[i][1], rng));
}

static const char *random_settings(const bf_rules *printed, eh_rng *rng)
{
    static const char *const rules[][2] = {{"size", "5 5 6 7 8"},
                                           {"planes", "1 2 3 4"},
                                           {"characters", "1 2 3 4"},
                                           {"hp", "1 5 20 50 999"},
                                           {"lands", "0 1 2 6"},
                                           {"stones", "0 1 8 9 11 16"},
                                           {"hand", "1 2 5 10"},
                                           {"draw", "1 2 10"},
                                           {"move", "1d20 1d20 2d6+3 1d4-2 1d100"},
                                           {"plane_cost", "1 5 20"},
                                           {"max_turns", "1 8 16 16"},
                                           {"setup", "players random"},
                                           {"first", "roll seat1 seat2"},
                                           {"diagonal", "false true"},
                                           {"must_move", "false true"},
                                           {"friendly_fire", "false true"},
                                           {"elevation", "ground level"},
                                           {"high_ground", "0 3 20"},
                                           {"missile_planes", "any same"},
                                           {"cover", "lines none"},
                                           {"missile_cover", "false true"}};
    int changed_in_4 = eh_rng_below(rng, 5);
    eh_text text = {0};

    assert_int_equal(EH_COUNT(rules), eh_battlefield.rule_count);
    for (int i = 0; i < (int)EH_COUNT(rules); i++)
        eh_text_add(&text, " %s=%s", rules[i][0], one_of(rules[i][1], rng));
    for (int row = 0; row < printed->rows; row++)
        if (eh_rng_below(rng, 4) < changed_in_4)
            add_random_card(&text, printed->names[row], rng);
    return eh_keep(test_pool, &text);
}

/* Leaves out each setting that is refused for doing nothing. NULL if the board is too small. */
static const eh_cell *working_cell(const char *agents, const char **settings)
{
    for (;;) {
        eh_error error = {0};
        const eh_cell *cell = try_cell("battlefield", agents, *settings, &error);

        if (cell || strstr(error.message, "do not fit the board"))
            return cell;
        assert_contains(error.message, " does nothing");

        const char *key =
            eh_format(test_pool, " %.*s=", (int)strcspn(error.message, "="), error.message);
        const char *idle = strstr(*settings, key);

        if (!idle) {
            fail_msg("%s, but it was not set", error.message);
            return NULL;
        }
        *settings = eh_format(test_pool, "%.*s%s", (int)(idle - *settings), *settings,
                              idle + 1 + strcspn(idle + 1, " "));
    }
}

/* Seat 1 has one dud. */
static void check_random_cells(const char *first, const char *second, uint64_t seed, int cells)
{
    const bf_rules *printed = make_cell("battlefield", "random", "")->rules;
    eh_rng rng = eh_rng_from(seed);

    while (cells) {
        const char *settings = random_settings(printed, &rng);
        const char *agents = eh_format(test_pool, "%s:dud=%s,%s", first,
                                       printed->names[eh_rng_below(&rng, printed->rows)], second);
        const eh_cell *cell = working_cell(agents, &settings);

        if (!cell)
            continue;

        eh_faults faults = eh_conform(test_pool, cell, seed, 1);

        if (faults.count)
            fail_msg("%s Cell %d: %s with%s", faults.at[0].text, cells, agents, settings);
        cells--;
    }
}

TEST(any_rules_and_deck_conform_under_random_play)
{
    check_random_cells("random", "random", 1, SAMPLE_OF(60));
}

TEST(any_rules_and_deck_conform_under_greedy_and_blocker)
{
    check_random_cells("greedy", "blocker", 2, SAMPLE_OF(25));
    check_random_cells("blocker", "greedy", 3, SAMPLE_OF(25));
}

TEST(kernels_agree_on_any_rules_and_deck)
{
    const bf_rules *printed = make_cell("battlefield", "random", "")->rules;
    eh_rng rng = eh_rng_from(4);

    for (int cells = 0; cells < SAMPLE_OF(150);) {
        const char *agents = cells % 10 ? "random" : "random,blocker";
        const char *settings = random_settings(printed, &rng);
        const eh_cell *cell = working_cell(agents, &settings);

        if (cell)
            compare_kernels(cell, (uint64_t)cells++, 8);
    }
}

TEST(kernels_agree_where_a_step_changes_which_cards_can_be_played)
{
    static const char *const settings[] = {
        "stones=1 plane_cost=1 card.telekinesis.copies=9",
        "planes=2 characters=4 stones=16 diagonal=true plane_cost=1 card.telekinesis.copies=9",
        "planes=1 stones=4 hp=3 card.power_of_life.type=magic card.power_of_life.copies=9",
        "card.teleport.copies=9 card.all_out_attack.copies=9",
    };

    for (int i = 0; i < EH_COUNT(settings); i++)
        compare_kernels(make_cell("battlefield", "random",
                                  eh_format(test_pool, "size=5 max_turns=60 %s", settings[i])),
                        0, 60);
}

/* Swaps each of the cards for one from the deck, a trap if `laid`. This must not use `resample`,
 * which is under test. */
static void swap_with_deck(const bf_rules *rules, bf_state *state, bf_cards *cards, bool laid,
                           eh_rng *rng)
{
    bf_cards old = *cards;

    *cards = (bf_cards){0};
    for (int place = 0; place < old.count; place++) {
        int row = eh_rng_below(rng, rules->rows);

        state->piles[old.card[place]].deck++;
        while (!state->piles[row].deck || (laid && rules->cards[row].type != BF_TRAP))
            row = (row + 1) % rules->rows;
        state->piles[row].deck--;
        bf_cards_add(cards, row);
    }
}

static void change_secrets(eh_table *table, bf_state *state, int seat, eh_rng *rng)
{
    eh_error error = {0};

    swap_with_deck(table->cell->rules, state, &state->hand[!seat], false, rng);
    swap_with_deck(table->cell->rules, state, &state->traps[!seat], true, rng);
    assert_true(eh_battlefield.verify(&table->ahead, state, &error));
}

static void assert_same_view(eh_table *real, eh_table *twin, int seat)
{
    eh_text texts[2] = {{0}, {0}};

    eh_battlefield.position_text(&real->ahead, real->state, seat, &texts[0]);
    eh_battlefield.position_text(&twin->ahead, twin->state, seat, &texts[1]);
    assert_string_equal(eh_keep(test_pool, &texts[0]), eh_keep(test_pool, &texts[1]));
}

static void assert_same_sample(eh_table *real, eh_table *twin, int seat, bf_state *samples[2],
                               eh_rng rng)
{
    size_t size = real->cell->shape.state_size;
    eh_rng same = rng;

    eh_battlefield.resample(&real->ahead, memcpy(samples[0], real->state, size), seat, &rng);
    eh_battlefield.resample(&twin->ahead, memcpy(samples[1], twin->state, size), seat, &same);
    assert_memory_equal(samples[0], samples[1], size);
}

/* Plays a game at `real`. At `twin`, the same players meet each decision with other secrets.
 * Returns a bit for each phase in which a real choice was tried with secrets that differed. */
static unsigned play_with_twin(eh_table *real, eh_table *twin, uint64_t index)
{
    size_t size = real->cell->shape.state_size;
    bf_state *samples[2] = {eh_pool_take(test_pool, 1, size), eh_pool_take(test_pool, 1, size)};
    const bf_state *state = real->state;
    eh_streams streams = eh_table_start(real, 1, index);
    eh_rng rng = eh_rng_from(index);
    unsigned phases = 0;

    eh_table_start(twin, 1, index);
    while (state->table.decider != EH_OVER) {
        int seat = eh_battlefield.mover(&real->context, state);
        int count = eh_battlefield.actions(&real->context, state, real->actions);
        eh_rng same = streams.choice;

        change_secrets(twin, memcpy(twin->state, state, size), seat, &rng);
        phases |= (unsigned)(count > 1 && memcmp(twin->state, state, size) != 0)
                  << state->table.phase;
        assert_same_sample(real, twin, seat, samples, rng);
        if (state->table.phase != BF_ACT)
            assert_same_view(real, twin, seat);
        assert_int_equal(eh_battlefield.actions(&twin->context, twin->state, twin->actions), count);
        assert_memory_equal(twin->actions, real->actions, (size_t)count * sizeof(eh_action));

        eh_action action = eh_table_decide(real, seat, count, &streams.choice);

        assert_int_equal(eh_table_decide(twin, seat, count, &same), action);
        eh_battlefield.apply(&real->context, real->state, action, &streams.chance);
    }
    return phases;
}

/* Nothing is secret before the deal, which follows the placements. */
static void check_secrets(const char *agent)
{
    const eh_cell *cell = make_cell("battlefield", agent, "size=6 max_turns=40");
    eh_error error = {0};
    eh_table real = {0};
    eh_table twin = {0};
    unsigned phases = 0;

    assert_true(eh_table_open(&real, cell, cell->package->specialists, &error));
    assert_true(eh_table_open(&twin, cell, cell->package->specialists, &error));
    for (uint64_t index = 0; index < 10; index++)
        phases |= play_with_twin(&real, &twin, index);
    eh_table_close(&real);
    eh_table_close(&twin);
    assert_int_equal(phases, (1U << BF_ENDED) - (1U << BF_WHO_STARTS));
}

TEST(states_that_differ_only_in_secrets_resample_to_the_same_bytes_in_every_phase)
{
    check_secrets("random");
}

TEST(secrets_never_change_what_greedy_chooses)
{
    check_secrets("greedy");
}

TEST(secrets_never_change_what_blocker_chooses)
{
    check_secrets("blocker");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_rules_and_deck_conform_under_random_play),
        cmocka_unit_test(any_rules_and_deck_conform_under_greedy_and_blocker),
        cmocka_unit_test(kernels_agree_on_any_rules_and_deck),
        cmocka_unit_test(kernels_agree_where_a_step_changes_which_cards_can_be_played),
        cmocka_unit_test(
            states_that_differ_only_in_secrets_resample_to_the_same_bytes_in_every_phase),
        cmocka_unit_test(secrets_never_change_what_greedy_chooses),
        cmocka_unit_test(secrets_never_change_what_blocker_chooses),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
