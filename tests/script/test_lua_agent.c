#include "engine/conform.h"
#include "support/command.h"

#define AGENTS SOURCE_DIR "/examples/agents/"

static const char shop[] =
    "game { roles = {'elf', 'orc'}, cards = {{name = 'axe', cost = 5}, {name = 'bun', cost = 1},\n"
    "  {name = 'cap', cost = 3}, {name = 'gem', cost = 9}, {name = 'orb', cost = 8}} }\n"
    "function play()\n"
    "  local market = zone.table('market'):fill(function(c) return c.cost < 8 end)\n"
    "  local deck = zone.pile('deck'):fill(function(c) return c.cost >= 8 end):shuffle()\n"
    "  for _, p in ipairs(players) do p.hand = zone.hand(p); deck:deal(p.hand); p.gold = 7 end\n"
    "  for _, p in ipairs(players) do\n"
    "    turn()\n"
    "    local options = {'pass', {'steal', p.next.hand[1]}}\n"
    "    for _, c in ipairs(market) do options[#options + 1] = {'buy', c} end\n"
    "    local pick = choose(p, options)\n"
    "    if pick[1] == 'buy' then p.score = pick[2].cost / 2; move(pick[2], deck) end\n"
    "  end\n"
    "end\n";

static int save_shop(void **unused)
{
    (void)unused;
    save("shop.lua", shop);
    return 0;
}

static outcome run_agent(const char *game, const char *source)
{
    save("mine.lua", source);
    return shell("evenhand run %s --agents mine.lua --games 20", game);
}

static void assert_plays(const char *game, const char *source)
{
    outcome run = run_agent(game, source);

    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
}

TEST(the_cheapest_card_is_bought)
{
    json_t *result = result_of("run shop.lua --agents '" AGENTS "cheapest.lua' --games 10");

    assert_near(number_at(result, "cells/0/figures/score.seat1/mean"), 0.5, 0);
    assert_near(number_at(result, "cells/0/figures/score.seat2/mean"), 1.5, 0);
}

TEST(the_view_holds_what_the_seat_sees_and_no_more)
{
    assert_plays("shop.lua",
                 "function choose(actions, view)\n"
                 "  local other = view.players[3 - view.seat]\n"
                 "  assert(view.game == 'shop' and view.turn == view.seat and #view.players == 2)\n"
                 "  assert(view.role == view.me.role and view.role ~= other.role)\n"
                 "  assert(view.me.hand[1].cost >= 8 and other.hand[1] == false)\n"
                 "  assert(view.text:find(view.me.hand[1].name))\n"
                 "  assert(not (view.text:find('gem') and view.text:find('orb')))\n"
                 "  assert(other.gold == 7 and #view.zones == 4 and view.zones[4].owner == 2)\n"
                 "  assert(#view.zones.market == 4 - view.seat)\n"
                 "  assert(view.scores[1] == (view.seat - 1) * 2.5)\n"
                 "  assert(not actions[1].card and not actions[2].card)\n"
                 "  return 3\n"
                 "end\n");
}

TEST(actions_of_a_built_in_game_have_their_cards)
{
    outcome run = run_agent("battlefield",
                            "function choose(actions)\n"
                            "  for _, a in ipairs(actions) do\n"
                            "    assert(a.name:match('play (.*)') == (a.card and a.card.name)\n"
                            "           or a.name:find('^lay'))\n"
                            "    if a.name:find('play hail') then error(a.card.damage) end\n"
                            "  end\n"
                            "  return math.random(#actions)\n"
                            "end\n");

    assert_contains(run.err, "mine.lua:5: 2d6");
}

TEST(options_are_checked_and_reach_the_script)
{
    json_t *result = result_of("run pig --agents '" AGENTS "steady.lua:rolls=5," AGENTS
                               "steady.lua:rolls=40' --games 200");

    assert_true(number_at(result, "cells/0/figures/win_share.agent1/low") > 0.8);
    assert_refused("run pig --agents '" AGENTS "steady.lua:rolls=0'", "rolls");
    assert_refused("run pig --agents '" AGENTS "steady.lua:rols=3'", "did you mean \"rolls\"");
}

TEST(nothing_carries_over_and_nothing_hidden_counts)
{
    const char *games[] = {scratch_path("shop.lua"), "dogs", SOURCE_DIR "/examples/kuhn.lua"};

    save("nosy.lua", "local sum = 0\n"
                     "function choose(actions, view)\n"
                     "  local text = view.text\n"
                     "  for _, zone in ipairs(view.zones) do\n"
                     "    for _, c in ipairs(zone) do text = text .. (c and c.name or '') end\n"
                     "  end\n"
                     "  for _, a in ipairs(actions) do text = text .. (a.card or a).name end\n"
                     "  for i = 1, #text do sum = (sum * 31 + text:byte(i)) % 1000003 end\n"
                     "  return actions[(sum + math.random(9)) % #actions + 1].name\n"
                     "end\n");
    for (int i = 0; i < EH_COUNT(games); i++)
        assert_int_equal(
            eh_conform(test_pool, make_cell(games[i], scratch_path("nosy.lua"), ""), 1, 6).count,
            0);
    assert_same_result(result_of("run shop.lua --agents nosy.lua --games 3000 --threads 1"),
                       result_of("run shop.lua --agents nosy.lua --games 3000 --threads 3"));
}

TEST(an_error_gives_its_line_traceback_and_game)
{
    outcome run = run_agent("pig", "local function f(a) return a.card.cost end\n"
                                   "function choose(actions) return f(actions[1]) + 1 end\n");

    assert_int_equal(run.status, 1);
    assert_contains(run.err, "mine.lua:1: attempt to index");
    assert_contains(run.err, "mine.lua:2: in");
    assert_contains(run.err, "evenhand replay pig --agents mine.lua --seed 1 --index 0");
}

TEST(a_wrong_answer_is_explained)
{
    assert_contains(run_agent("pig", "function choose() end").err, "choose returned nil");
    assert_contains(run_agent("pig", "function choose() return 3 end").err, "from 1 to 2");
    assert_contains(run_agent("pig", "function choose() return 'run' end").err,
                    "\"run\", which is not on offer");
    assert_contains(run_agent("pig", "function choose(_, view)\n"
                                     "  if old then return old.text end old = view return 1 end")
                        .err,
                    "an earlier decision");
}

TEST(a_file_that_is_no_agent_is_refused)
{
    save("empty.lua", "local function choose() end");
    assert_refused("run pig --agents empty.lua", "an agent needs `function choose");
    assert_refused("run pig --agents shop.lua", "no agent but a game");
    assert_refused("run pig --agents missing.lua", "missing.lua");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cheapest_card_is_bought),
        cmocka_unit_test(the_view_holds_what_the_seat_sees_and_no_more),
        cmocka_unit_test(actions_of_a_built_in_game_have_their_cards),
        cmocka_unit_test(options_are_checked_and_reach_the_script),
        cmocka_unit_test(nothing_carries_over_and_nothing_hidden_counts),
        cmocka_unit_test(an_error_gives_its_line_traceback_and_game),
        cmocka_unit_test(a_wrong_answer_is_explained),
        cmocka_unit_test(a_file_that_is_no_agent_is_refused),
    };

    return cmocka_run_group_tests(tests, save_shop, NULL);
}
