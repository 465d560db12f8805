/* never=, always= and opening=, and the counts of what is offered and taken. */
#include "support/command.h"

#include "catalog/catalog.h"
#include "catalog/recipe.h"
#include "core/words.h"
#include "engine/conform.h"
#include "engine/counters.h"
#include "learn/train.h"

#include <unistd.h>

/* No word of it is English, so only what the options do tells them apart. Each turn a player plays
 * a card, buys one or waits, and may throw one away. */
static const char markt[] =
    "game { cards = { { name = 'Stein', copies = 60, wert = 1 }, { name = 'Gold Mine', copies = "
    "30, "
    "wert = 4 },\n"
    "    { name = 'Gold', copies = 30, wert = 2 }, { name = 'Erbe', copies = 4, wert = 3 },\n"
    "    { name = 'Last', copies = 4, wert = 0 } },\n"
    "  metrics = { minen = 'Minen', gold = 'Gold', weg = 'Weg' } }\n"
    "local function each(verb, list, last)\n"
    "  local options = {}\n"
    "  for _, card in ipairs(list) do options[#options + 1] = { verb, card } end\n"
    "  options[#options + 1] = { last }\n"
    "  return options\n"
    "end\n"
    "function play()\n"
    "  local markt, muell = zone.table('markt'):fill(), zone.table('muell')\n"
    "  for _, p in ipairs(players) do\n"
    "    p.hand = zone.hand(p)\n"
    "    for _, name in ipairs { 'Erbe', 'Last', 'Gold Mine' } do move(markt:cards(name)[1], "
    "p.hand) end\n"
    "  end\n"
    "  for _ = 1, 3 do for _, p in ipairs(players) do\n"
    "    turn()\n"
    "    local card = choose(p, each('spiele', p.hand:kinds(function(c) return c.wert > 0 end), "
    "'nichts'))[2]\n"
    "    if card and use(p, card) then p.score = p.score + card.wert end\n"
    "    card = choose(p, each('kaufe', markt:kinds { copies = 30 }, 'warte'))[2]\n"
    "    if card then move(card, p.hand); tally(card.wert == 4 and 'minen' or 'gold') end\n"
    "    card = choose(p, each('wirf', p.hand:kinds(), 'fertig'), 'Aufraeumen')[2]\n"
    "    if card then move(card, muell); tally('weg', card.wert == 4 and 1 or 0) end\n"
    "  end end\n"
    "end\n";

/* Three picks each, from a shop that never runs out. */
static const char tools[] =
    "game { cards = { { name = 'coin' }, { name = 'tool' }, { name = 'ring' }, { name = 'dust' } } "
    "}\n"
    "function play()\n"
    "  local shop, pays = zone.table('shop'):fill(), { coin = 2, tool = 5, ring = 4, dust = 0 }\n"
    "  for _ = 1, 3 do for _, p in ipairs(players) do\n"
    "    turn()\n"
    "    local card = choose(p, shop)\n"
    "    if use(p, card) then p.score = p.score + pays[card.name] + roll(2) - 1 end\n"
    "  end end\n"
    "end\n";

static int write_games(void **unused)
{
    (void)unused;
    save("markt.lua", markt);
    save("tools.lua", tools);
    save("stubborn.lua", "agent {}\nfunction choose() return 'tool' end\n");
    save("own.lua", "agent { options = { never = 2 } }\n"
                    "function choose(actions) return options.never end\n");
    return chdir(scratch_path("."));
}

static double mean_of(const char *game, const char *agents, const char *figure)
{
    const eh_cell *cell = make_cell(game, agents, "");

    assert_true(eh_train(&(eh_runner){.threads = 1}, &cell, 1, NULL, &(eh_error){0}));
    return measure_of(cell, play_cell(cell, 20), figure).mean;
}

static json_t *restriction_of(const char *game, const char *agent)
{
    return at(result_of("run %s --agents '%s' --games 10", game, agent), "cells/0/restrictions/0");
}

static const char *matched(const char *agent)
{
    json_t *names = at(restriction_of("markt.lua", agent), "matched");
    eh_strings all = {0};

    for (size_t i = 0; i < json_array_size(names); i++)
        EH_PUSH(test_pool, all, json_string_value(json_array_get(names, i)));
    return eh_join(test_pool, all, ", ");
}

TEST(a_bare_card_means_acquiring_it_or_playing_one_that_is_only_dealt)
{
    assert_string_equal(matched("random:never=gold_mine"), "kaufe Gold Mine");
    assert_string_equal(matched("random:never=gold"), "kaufe Gold");
    assert_string_equal(matched("random:never=erbe"), "spiele Erbe");
    assert_refused("run markt.lua --agents random:never=last", "\"wirf Last\"");
    assert_near(mean_of("markt.lua", "random:never=gold mine", "metric.minen"), 0, 0);
    assert_true(mean_of("markt.lua", "random:never=gold mine", "metric.weg") > 0);
    assert_true(mean_of("markt.lua", "random:never=gold mine", "uses.Gold Mine") > 0);
}

TEST(a_pattern_is_a_whole_name_or_words_in_one_and_may_name_the_question)
{
    assert_string_equal(matched("random:never=kaufe gold"), "kaufe Gold");
    assert_string_equal(matched("random:never=KAUFE"), "kaufe Gold Mine, kaufe Gold");
    assert_string_equal(matched("random:never=sp*mine"), "spiele Gold Mine");
    assert_string_equal(matched("random:never=aufraeumen/erbe"), "wirf Erbe");
}

TEST(a_pattern_that_matches_nothing_is_refused_or_warned_of)
{
    assert_refused("run pig --agents greedy:never=hodl", "did you mean \"hold\"?");
    assert_refused("run pig --agents greedy:always=", "always needs a card or an option");
    assert_refused("run dogs --agents greedy:never=joker", "dud=joker");
    assert_refused("run pig --set agent3.never=hold", "the line-up has only 2");
    assert_contains(output_of("run pig --agents 'greedy:never=jump*' --games 10"),
                    "never=jump* changed nothing");
}

TEST(a_ban_yields_where_it_bars_every_option)
{
    json_t *ban = restriction_of("tools.lua", "greedy:never=*");

    assert_int_equal(number_at(ban, "yielded"), 30);
    assert_int_equal(number_at(ban, "applied"), 0);
    assert_near(mean_of("tools.lua", "greedy:never=*", "uses.tool"), 6, 0);
}

TEST(every_agent_takes_its_best_allowed_option)
{
    static const char *const agents[] = {"greedy", "blocker", "mcts:sims=60", "learner:games=400",
                                         "mcts:guide=learner:games=400:sims=20"};

    for (int i = 0; i < EH_COUNT(agents); i++) {
        const char *agent = eh_format(test_pool, "%s:never=tool", agents[i]);

        assert_near(mean_of("tools.lua", agent, "uses.tool"), 0, 0);
        assert_true(mean_of("tools.lua", agent, "uses.ring") > 4.5);
    }
}

TEST(an_opening_is_taken_once_and_the_first_always_comes_first)
{
    assert_near(mean_of("tools.lua", "greedy:opening=dust:opening=coin", "uses.dust"), 2, 0);
    assert_near(mean_of("tools.lua", "greedy:opening=dust:opening=coin", "uses.coin"), 2, 0);
    assert_near(mean_of("tools.lua", "greedy:never=tool:opening=tool", "uses.tool"), 2, 0);
    assert_near(mean_of("tools.lua", "random:noise=1:always=coin:always=tool", "uses.coin"), 6, 0);
}

TEST(a_script_that_asks_for_a_barred_option_gets_another_and_its_own_option_wins)
{
    assert_near(mean_of("tools.lua", "stubborn.lua:never=tool", "uses.tool"), 0, 0);
    assert_near(mean_of("tools.lua", "own.lua:never=3", "uses.ring"), 6, 0);
}

TEST(specialists_keep_to_restrictions_and_conform)
{
    static const char *const cells[][2] = {
        {"battlefield", "blocker:never=laser:always=shotgun,mcts:sims=8:never=laser"},
        {"dogs", "blocker:opening=place b2,mcts:sims=8:never=*1"},
        {"markt.lua", "blocker:never=gold,mcts:sims=8:always=kaufe"}};

    for (int i = 0; i < EH_COUNT(cells); i++)
        assert_int_equal(eh_conform(test_pool, make_cell(cells[i][0], cells[i][1], ""), 1, 1).count,
                         0);
    assert_true(mean_of("battlefield", "greedy", "uses.laser") > 0.5);
    assert_near(mean_of("battlefield", "greedy:never=laser", "uses.laser"), 0, 0);
    assert_true(mean_of("battlefield", "greedy:never=laser,random", "win_share.agent1") > 0.9);
}

static eh_recipe recipe_of(const char *first, const char *second)
{
    eh_recipe recipe = {.name = "test", .package = make_cell("tools.lua", "random", "")->package};

    recipe.trainings = EH_NEW(test_pool, eh_trainings, 1);
    recipe.trainings->pool = test_pool;
    EH_PUSH(test_pool, recipe.agents, first);
    EH_PUSH(test_pool, recipe.agents, second);
    return recipe;
}

TEST(each_side_adapts_a_model_of_its_own_which_can_be_adopted)
{
    eh_recipe recipe = recipe_of("learner:games=400:never=tool", "learner:games=400");

    recipe.adaptations = 2;
    recipe.adapting_games = 64;

    const eh_cell *cell = eh_cell_make(test_pool, &recipe, &(eh_error){0});
    const eh_learner *banned = eh_learner_of(&cell->lineup[0]);
    const eh_training *own = banned->trainings.at[1];
    const eh_training *other = eh_learner_of(&cell->lineup[1])->trainings.at[1];

    assert_int_equal(cell->runs, 2);
    assert_ptr_not_equal(own, banned->trainings.at[0]);
    assert_ptr_equal(own->from, other->from);
    assert_int_equal(own->games, 64);
    /* Each is the pupil against the other, and the ban stays with its side. */
    assert_int_equal(own->cell->lineup[0].restrictions.count, 1);
    assert_int_equal(other->cell->lineup[1].restrictions.count, 1);
    assert_int_equal(other->cell->lineup[0].restrictions.count, 0);
    recipe.agents.at[0] = recipe.agents.at[1];
    recipe.adopted = banned;
    cell = eh_cell_make(test_pool, &recipe, &(eh_error){0});
    assert_ptr_equal(eh_learner_of(&cell->lineup[1])->trainings.at[1]->from, own);
    assert_true(eh_train(&(eh_runner){.threads = 1}, &cell, 1, NULL, &(eh_error){0}));
}

TEST(offers_takes_and_openings_are_counted_for_any_agent)
{
    enum { COIN, TOOL };
    eh_recipe recipe = recipe_of("greedy", "greedy:never=tool");

    recipe.counts_choices = recipe.fixed_seats = true;

    const eh_cell *cell = eh_cell_make(test_pool, &recipe, &(eh_error){0});
    const eh_moments *sums = play_cell(cell, 1)->moments;

    assert_int_equal(cell->repertoire->takings[TOOL], EH_ACQUIRED);
    assert_int_equal(sums[eh_card_counter_column(cell, COIN, EH_CARD_OFFERS)].sum, 6);
    assert_int_equal(sums[eh_card_counter_column(cell, COIN, EH_CARD_TAKES)].sum, 0);
    assert_int_equal(sums[eh_card_counter_column(cell, TOOL, EH_CARD_OFFERS)].sum, 3);
    assert_int_equal(sums[eh_card_counter_column(cell, TOOL, EH_CARD_TAKE_TURNS)].sum, 1 + 3 + 5);
    assert_int_equal(sums[eh_card_counter_column(cell, TOOL, EH_CARD_TAKERS)].sum, 1);
    assert_int_equal(sums[eh_option_counter_column(cell, TOOL, EH_OPENING_PICKS)].sum, 1);
    assert_int_equal(sums[eh_kind_counter_column(cell, 0, EH_OFFERS)].sum, 6);
}

TEST(one_sweep_finds_the_best_opening_and_options_can_be_tuned)
{
    assert_contains(
        output_of("compare tools.lua --agents random --sweep agent1.always=each --games 200"),
        "The best of 4 for agent 1 is always=tool");
    assert_int_equal(
        json_array_size(
            at(result_of("compare tictactoe --agents random --sweep agent1.opening=each --games 2"),
               "cells")),
        1 + 9);
    assert_contains(
        output_of("tune tools.lua --agents greedy --vary agent1.always=each --vary "
                  "agent1.samples=1,2 --goal score.agent1=7..8 --budget 1k --recheck none"),
        "agent1.always=coin");
}

TEST(saved_games_are_not_topped_up_under_another_restriction)
{
    output_of("run tools.lua --agents random:never=tool --games 10 --out saved");
    assert_refused("run tools.lua --agents random:never=ring --games 20 --out saved --resume",
                   "never");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_card_means_acquiring_it_or_playing_one_that_is_only_dealt),
        cmocka_unit_test(a_pattern_is_a_whole_name_or_words_in_one_and_may_name_the_question),
        cmocka_unit_test(a_pattern_that_matches_nothing_is_refused_or_warned_of),
        cmocka_unit_test(a_ban_yields_where_it_bars_every_option),
        cmocka_unit_test(every_agent_takes_its_best_allowed_option),
        cmocka_unit_test(an_opening_is_taken_once_and_the_first_always_comes_first),
        cmocka_unit_test(
            a_script_that_asks_for_a_barred_option_gets_another_and_its_own_option_wins),
        cmocka_unit_test(specialists_keep_to_restrictions_and_conform),
        cmocka_unit_test(each_side_adapts_a_model_of_its_own_which_can_be_adopted),
        cmocka_unit_test(offers_takes_and_openings_are_counted_for_any_agent),
        cmocka_unit_test(one_sweep_finds_the_best_opening_and_options_can_be_tuned),
        cmocka_unit_test(saved_games_are_not_topped_up_under_another_restriction),
    };

    return cmocka_run_group_tests(tests, write_games, NULL);
}
