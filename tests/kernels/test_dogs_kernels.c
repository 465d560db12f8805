/* Every kernel of Ambulance Dogs gives the plain loop's records. */
#include "catalog/recipe.h"
#include "core/isa.h"
#include "core/words.h"
#include "support/check.h"
#include "support/kernels.h"

#include <stdlib.h>

static const char *const line_ups[] = {"random,random", "random,random,random",
                                       "random,random,random,random"};

static const char *const rows[] = {"black_number", "red_number", "black_face", "red_face",
                                   "black_ace",    "red_ace",    "joker"};

enum { USUAL_ROWS = EH_COUNT(rows) };

static const char *row_name(int row)
{
    return row < USUAL_ROWS ? rows[row] : eh_format(test_pool, "extra%d", row - USUAL_ROWS);
}

/* Rows beyond the usual ones start as copies of the joker. */
static const eh_cell *cell_of(int row_count, const char *agents, const char *settings)
{
    const eh_cell *usual = make_cell("dogs", "random", "");
    eh_deck deck = eh_deck_copy(test_pool, &usual->deck, row_count - USUAL_ROWS);
    eh_recipe recipe = {.name = eh_format(test_pool, "%s %s", agents, settings),
                        .package = usual->package,
                        .deck = &deck,
                        .agents = eh_split(test_pool, agents, ',')};
    eh_strings pairs = eh_split(test_pool, settings, ' ');
    eh_error error = {0};

    for (; deck.count < row_count; deck.count++) {
        deck.names[deck.count] = row_name(deck.count);
        for (int column = 0; column < deck.column_count; column++)
            eh_deck_row(&deck, deck.count)[column] = eh_deck_row(&deck, USUAL_ROWS - 1)[column];
    }
    EH_EACH (pair, pairs) {
        eh_change change = {.place = ""};

        if (eh_split_pair(test_pool, *pair, &change.key, &change.value))
            EH_PUSH(test_pool, recipe.changes, change);
    }

    const eh_cell *cell = eh_cell_make(test_pool, &recipe, &error);

    if (!cell)
        fail_msg("%s", error.message);
    return cell;
}

static eh_kernel_level level_for(const char *agents, const char *settings, eh_kernel_level ceiling)
{
    return eh_kernel_for(make_cell("dogs", agents, settings), ceiling)->level;
}

static const char *const vector_settings[] = {
    "",
    "specials=false",
    "joker_reach=line card.joker.copies=20",
    "restart=first",
    "starter=first",
    "starter=rotate",
    "starter=trailing",
    "guard=true",
    "chain=true",
    "chain=true joker_reach=line width=8 height=4 card.joker.copies=131",
    "diagonal=true",
    "tiebreak=earlier",
    "tiebreak=later",
    "bonus.seat1=-3 bonus.seat2=2",
    "rounds=1",
    "width=2 height=2",
    "width=8 height=4",
    "width=4 height=8 joker_reach=line card.joker.copies=20",
    "card.black_number.copies=168",
    "card.black_face.effect=east card.red_face.effect=west",
    /* Large gains and losses in one round, and long games. */
    "width=8 height=4 card.joker.copies=131 card.joker.points=1000 card.red_ace.points=-1000",
    "width=8 height=4 card.joker.copies=131 card.joker.points=-1000 card.red_ace.points=1000",
    "width=3 height=5 specials=false diagonal=true card.black_number.copies=168",
    "card.black_number.copies=1000",
    /* Grids of more than one word. */
    "width=6 height=6",
    "width=5 height=7 diagonal=true",
    "width=8 height=8",
    "width=8 height=8 chain=true joker_reach=line card.joker.copies=131",
    "width=7 height=7 chain=true card.joker.copies=131",
};

/* A deck of this many cards, a thousand to a row. */
static const eh_cell *cell_with_cards(int cards)
{
    int row_count = (cards + 999) / 1000;
    eh_text text = {0};

    for (int row = 0; row < row_count; row++)
        eh_text_add(&text, " card.%s.copies=%d card.%s.points=1000", row_name(row),
                    EH_MIN(1000, cards - 1000 * row), row_name(row));
    return cell_of(row_count, "random", eh_keep(test_pool, &text));
}

TEST(kernels_agree_under_each_switch)
{
    for (int i = 0; i < EH_COUNT(line_ups); i++)
        for (int j = 0; j < EH_COUNT(vector_settings); j++)
            compare_kernels(cell_of(USUAL_ROWS, line_ups[i], vector_settings[j]), 0, 200);
}

TEST(kernels_agree_on_the_largest_decks)
{
    compare_kernels(cell_with_cards(65535), 0, 3);
    compare_kernels(cell_with_cards(65536), 0, 1);
    compare_kernels(cell_of(EH_MAX_CARDS, "random,random:dud=extra248:dud=red_ace", "chain=true"),
                    0, 40);
}

TEST(kernels_agree_for_any_number_of_rows)
{
    for (int row_count = USUAL_ROWS; row_count <= 44; row_count++)
        compare_kernels(
            cell_of(row_count, "random", "card.joker.points=-1000 card.red_ace.points=1000"), 0,
            40);
}

TEST(kernels_agree_when_one_card_is_worth_a_whole_grid_of_points)
{
    for (int row = 0; row < 2; row++) {
        for (int points = -1000; points <= 1000; points += 2000) {
            eh_text text = {0};

            eh_text_add(&text, "width=8 height=4 chain=true joker_reach=line");
            for (int card = 0; card < USUAL_ROWS; card++)
                eh_text_add(&text, " card.%s.copies=%d card.%s.points=%d card.%s.effect=cross",
                            rows[card], card == row ? 255 : 0, rows[card], points, rows[card]);
            compare_kernels(cell_of(USUAL_ROWS, "random", eh_keep(test_pool, &text)), 0, 40);
        }
    }
}

TEST(kernels_agree_for_any_block_size_and_first_game)
{
    static const int counts[] = {1, 2, 7, 9, 17, 31, 33, 63, 64, 65, 1023, EH_BLOCK_GAMES};
    static const uint64_t firsts[] = {1, UINT32_MAX - 3, (UINT64_C(1) << 62) - 5};

    for (int i = 0; i < EH_COUNT(counts); i++)
        for (int j = 0; j < EH_COUNT(firsts); j++)
            compare_kernels(
                cell_of(USUAL_ROWS, j ? "random,random:dud=black_ace,random" : line_ups[0], ""),
                firsts[j], counts[i]);
}

static void add_one_of(eh_text *text, const char *key, const char *choices, eh_rng *rng)
{
    eh_strings list = eh_split(test_pool, choices, '|');

    eh_text_add(text, " %s=%s", key, list.at[eh_rng_below(rng, list.count)]);
}

static const char *any_settings(int row_count, const char *heights, const char *points, eh_rng *rng)
{
    static const char *const switches[][2] = {
        {"width", "2|3|4|5|6|7|8"},
        {"chain", "false|true"},
        {"joker_reach", "adjacent|line"},
        {"restart", "all|first"},
        {"starter", "next|first|rotate|trailing"},
        {"guard", "false|true"},
        {"diagonal", "false|true"},
        {"bonus.seat2", "0|0|1|-99"},
        {"tiebreak", "shared|earlier|later"},
    };
    eh_text text = {0};

    for (int i = 0; i < EH_COUNT(switches); i++)
        add_one_of(&text, switches[i][0], switches[i][1], rng);
    add_one_of(&text, "height", heights, rng);
    for (int row = 0; row < row_count; row++) {
        const char *name = row_name(row);

        /* The third row alone fills any of these grids. */
        add_one_of(&text, eh_format(test_pool, "card.%s.copies", name),
                   row == 2 ? "64|75" : "0|1|5|12|30", rng);
        add_one_of(&text, eh_format(test_pool, "card.%s.points", name), points, rng);
        add_one_of(&text, eh_format(test_pool, "card.%s.effect", name),
                   "none|north|east|south|west|choose|cross", rng);
    }
    return eh_keep(test_pool, &text);
}

static const char *any_line_up(int row_count, const char *agents, eh_rng *rng)
{
    eh_strings names = eh_split(test_pool, agents, '|');
    int players = 2 + eh_rng_below(rng, 3);
    int most_duds = eh_rng_below(rng, 4);
    eh_text text = {0};

    for (int entry = 0; entry < players; entry++) {
        eh_text_add(&text, "%s%s", entry ? "," : "", names.at[eh_rng_below(rng, names.count)]);
        for (int duds = eh_rng_below(rng, most_duds + 1); duds > 0; duds--)
            eh_text_add(&text, ":dud=%s", row_name(eh_rng_below(rng, row_count)));
    }
    return eh_keep(test_pool, &text);
}

TEST(kernels_agree_on_random_rules_decks_and_duds)
{
    eh_rng rng = eh_rng_from(1);

    for (int trial = 0; trial < 600; trial++) {
        int row_count = USUAL_ROWS + eh_rng_below(&rng, 13);
        const char *settings =
            any_settings(row_count, "2|3|4|5|6|7|8", "0|0|1|1|-1|3|1000|-1000", &rng);
        const char *agents = any_line_up(row_count, "random", &rng);

        compare_kernels(cell_of(row_count, agents, settings), eh_rng_next(&rng), 41);
    }
}

TEST(kernels_agree_on_greedy_and_blocker_under_each_switch)
{
    static const char *const skilled[] = {"greedy,greedy", "blocker,blocker",
                                          "blocker,greedy,random",
                                          "blocker,greedy,blocker,blocker"};

    for (int i = 0; i < EH_COUNT(skilled); i++)
        for (int j = 0; j < EH_COUNT(vector_settings); j++)
            compare_kernels(cell_of(USUAL_ROWS, skilled[i], vector_settings[j]), 0, 20);
}

TEST(kernels_agree_on_greedy_and_blocker_under_chain)
{
    static const char *const skilled[] = {"greedy,greedy", "blocker:dud=red_ace,greedy:noise=0.3",
                                          "greedy:dud=joker,blocker,random,blocker"};
    static const char *const settings[] = {
        "",
        "guard=true diagonal=true",
        "card.black_number.points=-3 card.joker.copies=20",
        "width=4 height=8 card.red_number.effect=east card.black_number.effect=west",
        "width=8 height=4 card.red_number.effect=choose",
    };

    for (int i = 0; i < EH_COUNT(skilled); i++)
        for (int j = 0; j < EH_COUNT(settings); j++)
            compare_kernels(
                cell_of(USUAL_ROWS, skilled[i], eh_format(test_pool, "chain=true %s", settings[j])),
                0, 70);
}

TEST(kernels_agree_on_greedy_and_blocker_with_random_rules_decks_and_duds)
{
    eh_rng rng = eh_rng_from(2);

    for (int trial = 0; trial < 300; trial++) {
        int row_count = USUAL_ROWS + eh_rng_below(&rng, 10);
        const char *settings =
            any_settings(row_count, "2|3|4|5", trial % 4 ? "0|0|1|1|-1|3" : "0|9|-9|40|1000", &rng);
        const char *agents = any_line_up(
            row_count, "random|greedy|blocker|greedy:noise=0.7|blocker:noise=0.2|blocker:noise=1",
            &rng);

        compare_kernels(cell_of(row_count, agents, settings), eh_rng_next(&rng), 9);
    }
}

static eh_kernel_level scalar_level(void)
{
    return eh_pdep_is_slow() ? EH_KERNEL_INLINED : EH_KERNEL_BMI2;
}

TEST(a_vector_kernel_takes_the_agents_that_it_can_match)
{
    const eh_kernel_level vector = EH_KERNEL_AVX2;

    if (!eh_kernel_runs_here(vector))
        skip();
    assert_int_equal(level_for("greedy,blocker:dud=joker,random", "guard=true", vector), vector);
    assert_int_equal(level_for("greedy", "card.black_number.points=1000", vector), vector);
    assert_int_equal(level_for("blocker", "card.black_number.points=1000", vector), scalar_level());
    assert_int_equal(level_for("greedy", "chain=true", vector), vector);
    assert_int_equal(level_for("blocker", "chain=true joker_reach=line", vector), scalar_level());
    assert_int_equal(level_for("greedy", "width=6 height=6", vector), scalar_level());
    assert_int_equal(level_for("greedy", "card.black_number.copies=169", vector), scalar_level());
    assert_int_equal(level_for("greedy,greedy:noise=0.1", "", vector), vector);
    assert_int_equal(level_for("greedy,mcts", "", vector), scalar_level());
}

TEST(a_vector_kernel_takes_what_fits_its_lanes_and_no_more)
{
    if (!eh_kernel_runs_here(EH_KERNEL_AVX2))
        skip();
    for (eh_kernel_level level = EH_KERNEL_AVX2; level < EH_KERNEL_LEVELS; level++) {
        if (!eh_kernel_runs_here(level))
            continue;
        for (int i = 0; i < EH_COUNT(line_ups); i++)
            for (int j = 0; j < EH_COUNT(vector_settings); j++)
                assert_int_equal(level_for(line_ups[i], vector_settings[j], level), level);

        assert_int_equal(level_for("random:dud=joker,random:noise=0.5", "", level), level);
        assert_int_equal(eh_kernel_for(cell_of(EH_MAX_CARDS, "random", ""), level)->level, level);
        assert_int_equal(eh_kernel_for(cell_with_cards(65535), level)->level, level);
        assert_int_equal(eh_kernel_for(cell_with_cards(65536), level)->level, scalar_level());
    }
}

TEST(a_stopped_kernel_plays_no_game)
{
    const eh_cell *cell = make_cell("dogs", line_ups[0], "");
    eh_block block = eh_block_new(cell->figures.column_count, 100);
    atomic_bool stop = true;

    block.count = 100;
    for (eh_kernel_level level = EH_KERNEL_PLAIN; level < EH_KERNEL_LEVELS; level++) {
        eh_error error = {0};
        eh_table table;

        assert_true(eh_table_open(&table, cell, NULL, &error));
        table.stop = &stop;
        assert_int_equal(eh_kernel_for(cell, level)->play(&table, &block), 0);
        eh_table_close(&table);
    }
    free(block.values);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kernels_agree_under_each_switch),
        cmocka_unit_test(kernels_agree_on_the_largest_decks),
        cmocka_unit_test(kernels_agree_for_any_number_of_rows),
        cmocka_unit_test(kernels_agree_when_one_card_is_worth_a_whole_grid_of_points),
        cmocka_unit_test(kernels_agree_for_any_block_size_and_first_game),
        cmocka_unit_test(kernels_agree_on_random_rules_decks_and_duds),
        cmocka_unit_test(kernels_agree_on_greedy_and_blocker_under_each_switch),
        cmocka_unit_test(kernels_agree_on_greedy_and_blocker_under_chain),
        cmocka_unit_test(kernels_agree_on_greedy_and_blocker_with_random_rules_decks_and_duds),
        cmocka_unit_test(a_vector_kernel_takes_the_agents_that_it_can_match),
        cmocka_unit_test(a_vector_kernel_takes_what_fits_its_lanes_and_no_more),
        cmocka_unit_test(a_stopped_kernel_plays_no_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
