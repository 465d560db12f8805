#include "catalog/catalog.h"
#include "core/words.h"
#include "studies/cards/pairs.h"
#include "support/command.h"

#include <math.h>
#include <string.h>

/* A game in one move. Each player rolls a large die, and adds what their cards give: a key and a
 * lock give a bonus together, a cake or a pie gives one, and only the winner plays the crown. */
enum { KEY, LOCK, CAKE, PIE, CROWN, CARDS, BONUS = 150 };

typedef struct {
    int32_t scores[2], over;
} duel;

static bool prepare(const eh_setup *setup, void *rules, eh_shape *shape, eh_error *error)
{
    (void)setup, (void)rules, (void)error;
    *shape = (eh_shape){.state_size = sizeof(duel), .max_actions = 1};
    return true;
}

static void start(eh_context *context, void *memory, eh_rng *chance)
{
    duel *state = memory;

    for (int seat = 0; seat < 2; seat++) {
        bool works[CARDS];

        for (int card = 0; card < CROWN; card++) {
            works[card] = !eh_is_dud(context, card, seat);
            eh_note_use(context->notes, card, seat);
        }
        state->scores[seat] = eh_rng_below(chance, 1000) + BONUS * (works[KEY] && works[LOCK]) +
                              BONUS * (works[CAKE] || works[PIE]);
    }
    eh_note_use(context->notes, CROWN, state->scores[1] > state->scores[0]);
    state->over = false;
}

static int mover(eh_context *context, const void *state)
{
    (void)context;
    return ((const duel *)state)->over ? EH_OVER : 0;
}

static int actions(eh_context *context, const void *state, eh_action *list)
{
    (void)context, (void)state;
    list[0] = 0;
    return 1;
}

static void apply(eh_context *context, void *state, eh_action action, eh_rng *chance)
{
    (void)context, (void)action, (void)chance;
    ((duel *)state)->over = true;
}

static int turns(eh_context *context, const void *state)
{
    (void)context;
    return ((const duel *)state)->over;
}

static void scores(eh_context *context, const void *state, int32_t *list)
{
    (void)context;
    memcpy(list, ((const duel *)state)->scores, sizeof(int32_t[2]));
}

static void ending(eh_context *context, const void *memory, eh_outcome *result)
{
    const duel *state = memory;

    (void)context;
    eh_outcome_share(result, 2, 1U << (state->scores[1] > state->scores[0]));
}

static const eh_game duel_game = {
    .name = "duel",
    .min_players = 2,
    .max_players = 2,
    .usual_players = 2,
    .columns = &(eh_setting){"copies", EH_WHOLE, "1", 0, 1, "", ""},
    .column_count = 1,
    .cards = (const char *const[]){"key", "1", "lock", "1", "cake", "1", "pie", "1", "crown", "1"},
    .card_count = CARDS,
    .prepare = prepare,
    .start = start,
    .mover = mover,
    .actions = actions,
    .apply = apply,
    .turns = turns,
    .scores = scores,
    .outcome = ending,
};

static json_t *duel_result(void)
{
    static const eh_game_package package = {.game = &duel_game};
    static json_t *result;
    eh_recipe recipe = {.name = "baseline", .package = &package};
    eh_job job = {.seed = 1, .goal = 20000};
    eh_card_pairs pairs = {0};
    eh_error error = {0};

    if (result)
        return result;
    EH_PUSH(test_pool, recipe.agents, "random");

    const eh_cell *cell = eh_card_powers_cell(test_pool, recipe, (eh_changes){0}, &error);

    assert_non_null(cell);

    eh_card_powers trial = eh_card_powers_open(test_pool, &job, eh_job_add(test_pool, &job, cell));

    assert_true(eh_card_pairs_open(test_pool, &trial, &pairs, &error));
    eh_sort_pairs(&job);
    assert_true(eh_runner_play(&(eh_runner){.threads = 1}, &(eh_job *){&job}, 1, &error));
    result = eh_to_json(eh_cards_addition.schema,
                        &(eh_cards_result){.cards = eh_card_verdicts_of(test_pool, &trial),
                                           .pairs = eh_pair_verdicts_of(test_pool, &trial, pairs)});
    eh_totals_free(&job.totals);
    return result;
}

static json_t *card_of(const json_t *result, const char *name)
{
    size_t i = 0;
    json_t *card = NULL;

    json_array_foreach (at(result, "cards"), i, card)
        if (text_is(card, "card", name))
            return card;
    fail_msg("no card %s", name);
    return NULL;
}

static void assert_agrees(const json_t *card, const char *key, double points, double se)
{
    eh_estimate found = estimate_in(card, key);

    assert_near(100 * found.mean, points, 4 * hypot(100 * found.se, se));
}

TEST(a_useless_card_that_only_the_leader_plays_looks_good_and_has_no_power)
{
    json_t *crown = card_of(duel_result(), "crown");

    assert_near(number_at(crown, "observed/with/mean"), 1, 0);
    assert_near(number_at(crown, "observed/without/mean"), 0, 0);
    assert_near(number_at(crown, "power/mean"), 0, 0);
    assert_string_equal(text_at(crown, "flags/0"), "dead");
    assert_true(json_is_null(at(crown, "achieves_nothing")));
}

/* Without the bonus, a player wins with probability 0.85^2 / 2. */
TEST(power_and_pairs_have_their_exact_values)
{
    json_t *result = duel_result();
    double short_one = 0.85 * 0.85 / 2;
    double excess = -log(short_one / (1 - short_one));

    assert_agrees(card_of(result, "key"), "power", 100 * (0.5 - short_one), 0);
    assert_agrees(card_of(result, "cake"), "power", 0, 0);
    for (int i = 0; i < 2; i++) {
        json_t *pair = json_array_get(at(result, "pairs"), (size_t)i);
        bool locked = strcmp(text_at(pair, "cards/0"), "key") == 0;

        assert_string_equal(text_at(pair, "cards/1"), locked ? "lock" : "pie");
        assert_string_equal(text_at(pair, "kind"), locked ? "synergy" : "overlap");
        assert_near(number_at(pair, "difference/mean"), locked ? -excess : excess,
                    4 * number_at(pair, "difference/se"));
    }
    for (size_t i = 2; i < json_array_size(at(result, "pairs")); i++)
        assert_near(number_at(json_array_get(at(result, "pairs"), i), "difference/mean"), 0, 0);
}

/* The figures are those of a separate prototype, with their errors. */
TEST(power_between_random_players_agrees_with_the_reference)
{
    json_t *dogs = result_of("cards dogs --agents random --games %d "
                             "--only black_number,black_face,red_number,joker",
                             SAMPLE_OF(60000));
    json_t *field = result_of("cards battlefield --agents random --games %d "
                              "--only power_of_death,black_blast,knife",
                              SAMPLE_OF(1600));

    assert_agrees(card_of(dogs, "black_number"), "power", 1.69, 0.02);
    assert_agrees(card_of(dogs, "black_number"), "total_power", 48.80, 0.11);
    assert_agrees(card_of(dogs, "black_face"), "power", 1.83, 0.04);
    assert_agrees(card_of(dogs, "black_face"), "total_power", 32.24, 0.12);
    assert_agrees(card_of(dogs, "joker"), "power", -2.22, 0.06);
    assert_agrees(card_of(field, "power_of_death"), "power", 24.65, 0.38);
    assert_agrees(card_of(field, "black_blast"), "power", -0.62, 0.39);
    assert_agrees(card_of(field, "knife"), "power", -0.03, 0.05);

    assert_near(number_at(card_of(dogs, "red_number"), "total_power/mean"), 0, 0);
    assert_string_equal(text_at(card_of(dogs, "red_number"), "flags/0"), "blank");
    assert_string_equal(text_at(card_of(dogs, "joker"), "flags/0"), "harmful");
    assert_true(json_is_true(at(card_of(dogs, "black_number"), "near_ceiling")));
    assert_true(json_is_false(at(card_of(dogs, "black_face"), "near_ceiling")));
    assert_near(number_at(card_of(dogs, "red_number"), "achieves_nothing/mean"), 1, 0);
}

TEST(a_card_made_far_too_strong_ranks_first)
{
    json_t *result = result_of("cards dogs --games 1k --set card.joker.points=30 --kernel plain");

    assert_string_equal(text_at(result, "cards/0/card"), "joker");
    assert_string_equal(text_at(result, "cards/0/flags/0"), "dominant");
    assert_int_equal(json_array_size(at(result, "cards")), 7);
}

TEST(a_card_without_power_that_sets_the_length_is_not_dead)
{
    json_t *card =
        card_of(result_of("cards dogs --games 4k --agents random --only red_face"), "red_face");

    assert_string_equal(text_at(card, "length/verdict"), "lower");
    assert_true(json_array_size(at(card, "flags")) == 0 ||
                strcmp(text_at(card, "flags/0"), "dead") != 0);
}

TEST(a_copy_set_apart_keeps_the_duds_of_the_line_up)
{
    json_t *card = card_of(result_of("cards dogs --games 500 --only black_face,red_ace "
                                     "--agents random:dud=black_face,random:dud=joker"),
                           "black_face");

    assert_near(number_at(card, "power/mean"), 0, 0);
    assert_near(number_at(card, "power/se"), 0, 0);
}

TEST(power_is_the_same_figure_in_every_study)
{
    /* The vector kernel for cards of many points is very slow under the sanitizers. */
    static const char sweep[] = "--sweep card.black_ace.points=1,9 --kernel plain";
    json_t *cards = result_of("cards dogs --games 4k --only black_ace %s", sweep);
    json_t *run = result_of("run dogs --games 4k --agents blocker --expect power.black_ace=-1..1");
    json_t *swept = result_of("compare dogs --games 4k --figure 'Power.Black Ace' %s", sweep);

    assert_true(json_equal(at(cards, "cards/0/power"), at(run, "cells/0/figures/power.black_ace")));
    assert_true(json_equal(at(cards, "cells/2/figures/power.black_ace"),
                           at(swept, "cells/2/figures/power.black_ace")));
    assert_true(number_at(swept, "cells/2/figures/power.black_ace/low") >
                number_at(swept, "cells/1/figures/power.black_ace/high"));
    assert_int_equal(json_array_size(at(swept, "cells")), 3);
    assert_int_equal(shell("evenhand run dogs --games 5k --expect power.joker=0.01..1").status, 3);
}

TEST(a_removed_card_leaves_a_blank_only_where_the_deck_size_is_a_rule)
{
    json_t *dogs = result_of("cards dogs --games 50 --remove --only joker");
    json_t *field = result_of("cards battlefield --games 5 --agents random --remove --only knife");

    assert_string_equal(text_at(dogs, "cells/1/name"), "without joker");
    assert_string_equal(text_at(dogs, "cells/1/deck/6/effect"), "none");
    assert_near(number_at(dogs, "cells/1/facts/rounds/value"), 5, 0);
    assert_near(number_at(field, "cells/1/figures/uses.knife/mean"), 0, 0);
}

TEST(no_card_is_judged_when_games_do_not_finish)
{
    json_t *result =
        result_of("cards battlefield --games 300 --agents random --set max_turns=2 --only knife");

    assert_string_equal(text_at(result, "cards/0/verdict"), "withheld");
    assert_int_equal(json_array_size(at(result, "cards/0/flags")), 0);
}

TEST(watching_changes_no_game_and_agrees_with_what_dogs_notes)
{
    static const char flags[] = "dogs --games 600 --agents blocker,random,random";
    json_t *plain = at(result_of("run %s", flags), "cells/0/figures");
    json_t *seen = at(result_of("run %s --expect flow.choices=0..", flags), "cells/0/figures");
    const char *name = NULL;
    json_t *figure = NULL;

    json_object_foreach (plain, name, figure)
        assert_true(json_equal(figure, json_object_get(seen, name)));
    assert_near(number_at(seen, "flow.sat_out/mean"), number_at(seen, "metric.turns_sat_out/mean"),
                1e-9);
    assert_near(number_at(seen, "flow.lead_changes/mean"),
                number_at(seen, "metric.lead_changes/mean"), 1e-9);
    assert_near(number_at(seen, "turns/mean") - number_at(seen, "flow.idle_turns/mean"),
                number_at(seen, "metric.turns_with_choice/mean"), 1e-9);
    assert_true(number_at(seen, "flow.early_leader/high") <
                number_at(seen, "flow.late_leader/low"));
}

TEST(the_report_fits_and_is_made_again_from_the_result)
{
    const char *text =
        output_of("cards dogs --games 2k --pairs --remove --only joker,black_face --out out");

    assert_fits_terminal(text);
    assert_contains(load("out/report.html"), "a correlation");
    assert_contains(load("out/cards.csv"), "\nblack_face,,power,");
    assert_non_null(load("out/pairs.svg"));
    assert_string_equal(output_of("report out/result.json"), text);
}

TEST(mistakes_are_refused)
{
    assert_refused("cards pig", "pig has no cards");
    assert_refused("cards dogs --only jokr", "did you mean \"joker\"");
    assert_refused("cards dogs --only joker,", "name is empty");
    assert_refused("cards dogs --only joker --pairs", "needs two cards");
    assert_refused("cards dogs --only joker --set card.joker.copies=0", "no copy of joker");
    assert_refused("run dogs --expect power.jokr=0..1", "did you mean \"power.joker\"");
    assert_refused("tournament dogs --expect power.joker=0..1", "does not measure");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_useless_card_that_only_the_leader_plays_looks_good_and_has_no_power),
        cmocka_unit_test(power_and_pairs_have_their_exact_values),
        cmocka_unit_test(power_between_random_players_agrees_with_the_reference),
        cmocka_unit_test(a_card_made_far_too_strong_ranks_first),
        cmocka_unit_test(a_card_without_power_that_sets_the_length_is_not_dead),
        cmocka_unit_test(a_copy_set_apart_keeps_the_duds_of_the_line_up),
        cmocka_unit_test(power_is_the_same_figure_in_every_study),
        cmocka_unit_test(a_removed_card_leaves_a_blank_only_where_the_deck_size_is_a_rule),
        cmocka_unit_test(no_card_is_judged_when_games_do_not_finish),
        cmocka_unit_test(watching_changes_no_game_and_agrees_with_what_dogs_notes),
        cmocka_unit_test(the_report_fits_and_is_made_again_from_the_result),
        cmocka_unit_test(mistakes_are_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
