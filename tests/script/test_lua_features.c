/* What the learner sees of a game in Lua, and what it must not see. */
#include "core/words.h"
#include "engine/features.h"
#include "engine/table.h"
#include "support/command.h"

#include <stdlib.h>
#include <string.h>

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static const char *lines_of(const eh_features *features)
{
    eh_strings lines = {0};

    for (int action = -1, i = 0; action < features->actions; action++)
        for (; i < eh_features_end(features, action); i++)
            EH_PUSH(test_pool, lines,
                    eh_format(test_pool, "[%s%s=%g]",
                              action < 0 ? "" : eh_format(test_pool, "%d. ", action + 1),
                              eh_feature_text(features, features->at[i].name),
                              (double)features->at[i].value));
    if (lines.count)
        qsort((void *)lines.at, (size_t)lines.count, sizeof *lines.at, by_text);
    return eh_join(test_pool, lines, "\n");
}

/* The mover's features in game `index`, after the options whose numbers are the digits of `picks`.
 * An option's own features start with its number. */
static const char *seen_in(const char *script, uint64_t index, const char *picks)
{
    eh_features features = {.spelling = true};
    eh_error error = {0};
    eh_table table;

    save("game.lua", script);

    eh_cell *cell = make_cell(scratch_path("game.lua"), "random", "");
    const eh_game *game = cell->game;

    cell->observed = true;
    assert_true(eh_table_open(&table, cell, NULL, &error));

    eh_streams streams = eh_table_start(&table, 1, index);
    int count = game->actions(&table.context, table.state, table.actions);

    for (; *picks; picks++) {
        game->apply(&table.context, table.state, table.actions[*picks - '1'], &streams.chance);
        count = game->actions(&table.context, table.state, table.actions);
    }
    if (!eh_observe(game, &table.ahead, table.state, table.actions, count, &features))
        fail_msg("%s", error.message);

    const char *lines = lines_of(&features);

    eh_features_free(&features);
    eh_table_close(&table);
    return lines;
}

static int versions_among_deals(const char *script, const char *picks)
{
    eh_strings versions = {0};

    for (uint64_t index = 0; index < 24; index++) {
        const char *seen = seen_in(script, index, picks);
        bool known = false;

        EH_EACH (version, versions)
            known |= strcmp(*version, seen) == 0;
        if (!known)
            EH_PUSH(test_pool, versions, seen);
    }
    return versions.count;
}

#define CARDS                                                                                      \
    "game { cards = { { name = 'ace', cost = 5 }, { name = 'two', cost = 2 }, { name = 'six', "    \
    "cost = 6 } } }\n"

TEST(a_seat_sees_its_cards_the_variables_the_prompt_and_the_options)
{
    const char *seen = seen_in(
        CARDS "local board = { north = 40 }\n"
              "local function shop(p) local purse = 70; return choose(p, { { 'buy', p.hand[1] }, "
              "'pass' }, 'Shop') end\n"
              "function observe(p) return { mood = 90 } end\n"
              "function play()\n"
              "  local p = players[1]\n"
              "  p.hand, p.coins, p.bag, players[2].coins = zone.hand(p), 30, { gems = 50 }, 60\n"
              "  zone.table('row'):fill():deal(p.hand, 3)\n"
              "  board.north = board.north + 1\n"
              "  shop(p)\n"
              "end",
        0, "");

    assert_contains(seen, "[my hand ace=1]");
    assert_contains(seen, "[my hand cost=13]");
    assert_contains(seen, "[my coins:=30]");
    assert_contains(seen, "[next coins:=60]");
    assert_contains(seen, "[my bag: gems=50]");
    assert_contains(seen, "[file board north=41]");
    assert_contains(seen, "[local purse=70]");
    assert_contains(seen, "[own mood=90]");
    assert_contains(seen, "[2. Shop: pass=1]");
    assert_contains(seen, "[1. buy=1]");
}

/* Seat 1 chooses while seat 2 holds one of three cards, which `keep` also puts somewhere else. */
static const char *with_secret(const char *keep)
{
    return eh_format(test_pool,
                     CARDS "local kept\n"
                           "function play()\n"
                           "  local deck, rival = zone.pile('deck'):fill():shuffle(), players[2]\n"
                           "  rival.hand = zone.hand(rival)\n"
                           "  deck:deal(rival.hand)\n"
                           "  local card = rival.hand[1]\n"
                           "  %s\n"
                           "  choose(players[1], { 'stay', 'go' })\n"
                           "  return kept\n"
                           "end",
                     keep);
}

TEST(a_hidden_card_reaches_no_feature_wherever_it_is_kept)
{
    static const char *const places[] = {
        "",
        "kept = card",
        "kept = { top = deck[1], { card } }",
        "kept = { [card] = 3 }",
        "rival.best = card",
        "players[1].notes = { card, deck[2] }",
        "global = card",
        "choose(rival, { card, 'pass' })",
        "choose(rival, { 'go', 'wait' }, 'You hold ' .. card.name)",
        "local offer = {1, 2, card.name} choose(rival, offer) choose(rival, 2)",
    };

    for (int i = 0; i < EH_COUNT(places); i++) {
        const char *picks = strstr(places[i], "offer")    ? "22"
                            : strstr(places[i], "choose") ? "2"
                                                          : "";

        if (versions_among_deals(with_secret(places[i]), picks) != 1)
            fail_msg("the card shows after: %s", places[i]);
    }
    assert_int_equal(versions_among_deals(with_secret("move(card, zone.table('shown'))"), ""), 3);
}

TEST(a_seat_knows_what_it_shuffled_into_its_deck_but_not_the_order)
{
    static const char script[] =
        CARDS "function play()\n"
              "  local row, p = zone.table('row'):fill(), players[1]\n"
              "  p.deck = zone.pile('deck', p)\n"
              "  for i = 3, 1, -1 do if row[i].name ~= 'two' then move(row[i], p.deck) end end\n"
              "  p.deck:shuffle()\n"
              "  choose(p, { 'stay', 'go' })\n"
              "end";
    const char *seen = seen_in(script, 0, "");

    assert_contains(seen, "[my deck ace=1]");
    assert_contains(seen, "[my deck six=1]");
    assert_null(strstr(seen, "my deck two"));
    assert_int_equal(versions_among_deals(script, ""), 1);
}

static const char *with_votes(const char *then)
{
    return eh_format(
        test_pool,
        "game { players = 3 }\n"
        "local harm = 0\n"
        "function play()\n"
        "  local picks = choose_all({ players[2], players[3] }, { 'help', 'harm' })\n"
        "  for _, pick in pairs(picks) do if pick == 'harm' then harm = harm + 1 end end\n"
        "  %s\n"
        "  choose(players[1], { 'trust', 'doubt' })\n"
        "end",
        then);
}

TEST(picks_made_at_the_same_time_show_only_as_the_script_tells_them)
{
    const char *counted = with_votes("");
    const char *stored = with_votes("players[2].vote = picks[players[2]]");

    assert_string_equal(seen_in(counted, 0, "1"), seen_in(counted, 0, "2"));
    assert_string_equal(seen_in(counted, 0, "12"), seen_in(counted, 0, "21"));
    assert_string_not_equal(seen_in(counted, 0, "11"), seen_in(counted, 0, "21"));
    assert_string_not_equal(seen_in(stored, 0, "12"), seen_in(stored, 0, "21"));
}

TEST(a_choice_made_in_the_open_is_seen)
{
    static const char script[] = "game {}\n"
                                 "function play()\n"
                                 "  choose(players[1], { 'left', 'right' })\n"
                                 "  choose(players[2], { 'up', 'down' })\n"
                                 "end";

    assert_contains(seen_in(script, 0, "1"), "left=1]");
    assert_null(strstr(seen_in(script, 0, "2"), "left"));
}

TEST(fractions_and_long_options_stay_apart)
{
    const char *seen = seen_in(
        "game {}\n"
        "local long = ('far '):rep(30)\n"
        "function play() choose(players[1], { 0.25, 0.5, long .. 'left', long .. 'right' }) end",
        0, "");

    assert_contains(seen, "[1. 0.25=1]");
    assert_contains(seen, "[2. 0.5=1]");
    assert_contains(seen, "far right=1]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seat_sees_its_cards_the_variables_the_prompt_and_the_options),
        cmocka_unit_test(a_hidden_card_reaches_no_feature_wherever_it_is_kept),
        cmocka_unit_test(a_seat_knows_what_it_shuffled_into_its_deck_but_not_the_order),
        cmocka_unit_test(picks_made_at_the_same_time_show_only_as_the_script_tells_them),
        cmocka_unit_test(a_choice_made_in_the_open_is_seen),
        cmocka_unit_test(fractions_and_long_options_stay_apart),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
