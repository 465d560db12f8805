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

/* Each use is the first of its zone. */
TEST(a_zone_is_a_plain_list_however_it_is_first_used)
{
    static const char *const uses[] = {
        "#z == n and z[1].cost and z.name == 'market'",
        "rawlen(z) == n",
        "rawget(z, 'name') == 'market'",
        "next(z) == 1",
        "getmetatable(z) == nil",
        "#setmetatable(z, {}) == n",
        "select('#', table.unpack(z)) == n",
        "table.remove(z, 1).name and #z == n - 1",
        "not table.insert(z, 7) and z[n + 1] == 7",
        "not table.sort(z, function(a, b) return a.cost < b.cost end) and z[1].cost <= z[2].cost",
        "pairs(z)() == 1",
        "z == view.zones[1] and view.me.hand == view.zones[2 + view.seat]",
    };

    for (int i = 0; i < EH_COUNT(uses); i++)
        assert_plays("shop.lua", eh_format(test_pool,
                                           "function choose(actions, view)\n"
                                           "  local z, n = view.zones.market, #actions - 2\n"
                                           "  assert(%s)\n  return 1\nend\n",
                                           uses[i]));
}

TEST(a_zone_that_is_kept_stays_as_it_was)
{
    save("drain.lua", "game {cards = {{name = 'a', copies = 6}}}\n"
                      "function play()\n"
                      "  local from, to = zone.table('from'):fill(), zone.table('to')\n"
                      "  while #from > 0 do choose(players[1], 2) from:deal(to) end\n"
                      "end\n");
    assert_plays("drain.lua", "local first\n"
                              "function choose(_, view)\n"
                              "  first = first or view.zones.from\n"
                              "  if #view.zones.from == 1 then\n"
                              "    assert(first[6].name == 'a' and first[5] ~= first[6])\n"
                              "  end\n  return 1\nend\n");
}

TEST(the_view_holds_the_rules_the_cards_and_the_public_tables)
{
    save("roads.csv", "name,length\npass,3\nford,5\n");
    save("camp.lua",
         "game { tables = {roads = 'roads.csv'}, rules = {goal = 7},\n"
         "  cards = {{name = 'axe', cost = 5, copies = 9}} }\n"
         "local bids, ring, face_down = {}, {}\n"
         "function play()\n"
         "  local a, b, deck = players[1], players[2], zone.pile('deck'):fill():shuffle()\n"
         "  for _, p in ipairs(players) do\n"
         "    p.hand, p.track, bids[p] = zone.hand(p), {p.seat, {0.5}}, 10 * p.seat\n"
         "    deck:deal(p.hand, 2).worn = true\n"
         "  end\n"
         "  ring.next, leader, face_down = ring, b, {deck[1], [deck[2]] = 1}\n"
         "  b.legal = {'pass', {'play', b.hand[1]}}\n"
         "  choose(a, {'pass', {'hit', a.hand[2], b, b.hand[1], deck}, {name = 'rest', heals = "
         "2}},\n"
         "         'Act')\n"
         "end\n");
    assert_plays(
        "camp.lua --set goal=9 --set card.axe.cost=4",
        "function choose(actions, view)\n"
        "  local v, other, hit = view.variables, view.players[2], actions[2].parts\n"
        "  assert(view.rules.goal == 9 and view.cards.axe.cost == 4 and view.prompt == 'Act')\n"
        "  assert(#view.tables.roads == 2 and view.tables.roads[2].length == 5)\n"
        "  assert(v.leader == other and view.me.next == other and v.ring.next == v.ring)\n"
        "  assert(other.track[1] == 2 and other.track[2][1] == 0.5 and #other.legal == 0)\n"
        "  for p, bid in pairs(v.bids) do assert(bid == 10 * p.seat) end\n"
        "  assert(v.face_down[1] == false and next(v.face_down, 1) == nil)\n"
        "  local names = ''\n"
        "  for name in pairs(v) do names = names .. name .. ' ' end\n"
        "  assert(names == 'bids face_down leader ring ' and v.bids[view.me] == 10)\n"
        "  assert(actions[1].parts[1] == 'pass' and actions[3].parts.heals == 2)\n"
        "  assert(hit[2].cost == 4 and hit[2].worn and view.me.hand[2].worn and hit[3] == other)\n"
        "  assert(hit[4] == false and hit[5] == view.zones.deck)\n"
        "  return 1\n"
        "end\n");
}

TEST(a_built_in_game_shows_its_rules_cards_and_parts)
{
    assert_plays("battlefield --set card.fire_cross.copies=7",
                 "function choose(actions, view)\n"
                 "  assert(view.cards.fire_cross.copies == 7 and next(view.rules))\n"
                 "  assert(not view.prompt and not next(view.variables))\n"
                 "  for _, a in ipairs(actions) do\n"
                 "    assert(a.parts[1] == a.name:match('%S+'))\n"
                 "    assert(a.parts[1] ~= 'play' or a.parts[2].name == a.card.name)\n"
                 "  end\n"
                 "  return math.random(#actions)\n"
                 "end\n");
}

TEST(what_an_agent_prints_shows_in_a_replay)
{
    save("loud.lua", "print('early')\n"
                     "function choose(actions) print('likes', actions[1], 2) return 1 end");
    assert_contains(shell("evenhand replay shop.lua --agents loud.lua").out,
                    "prints: likes pass 2");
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
        cmocka_unit_test(a_zone_is_a_plain_list_however_it_is_first_used),
        cmocka_unit_test(a_zone_that_is_kept_stays_as_it_was),
        cmocka_unit_test(the_view_holds_the_rules_the_cards_and_the_public_tables),
        cmocka_unit_test(a_built_in_game_shows_its_rules_cards_and_parts),
        cmocka_unit_test(what_an_agent_prints_shows_in_a_replay),
        cmocka_unit_test(actions_of_a_built_in_game_have_their_cards),
        cmocka_unit_test(options_are_checked_and_reach_the_script),
        cmocka_unit_test(nothing_carries_over_and_nothing_hidden_counts),
        cmocka_unit_test(an_error_gives_its_line_traceback_and_game),
        cmocka_unit_test(a_wrong_answer_is_explained),
        cmocka_unit_test(a_file_that_is_no_agent_is_refused),
    };

    return cmocka_run_group_tests(tests, save_shop, NULL);
}
