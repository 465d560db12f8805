/* Ordinary slips in a script must not give wrong figures in silence. */
#include "support/command.h"

#include <string.h>

#define CARDS                                                                                      \
    "game {cards = {{name = 'Sloop', copies = 4, flag = 'Blue', guns = 1, swift = true},\n"        \
    "               {name = 'Galleon', copies = 4, flag = 'Gold', guns = 3}}}\n"

/* The code is on line 6. */
static void save_game(const char *code)
{
    save("game.lua", eh_format(test_pool,
                               CARDS "function play()\n"
                                     "  local p, sea, port = players[1], zone.pile('sea'):fill(), "
                                     "zone.table('port')\n"
                                     "  turn() choose(p, 2)\n"
                                     "  %s\n"
                                     "  choose(p, 2)\n"
                                     "end\n",
                               code));
}

static outcome check_of(const char *code)
{
    save_game(code);
    return shell("evenhand check game.lua --games 2 --agents random --json");
}

TEST(every_write_to_a_zone_is_an_error_with_its_line)
{
    static const char *const writes[] = {
        "sea[1], sea[2] = sea[2], sea[1]",
        "sea[1], sea[8] = sea[8], sea[1]\n sea:deal(port)",
        "sea[2], sea[7] = sea[7], sea[2]\n sea:shuffle()\n move(sea, port)",
        "sea[3] = sea[4]\n move(sea[1], port, 'bottom')",
        "sea[8] = nil",
        "sea[2] = nil",
        "sea[2] = 'ship'",
        "sea[9] = sea[1]",
        "table.remove(sea)",
        "table.remove(sea, 1)",
        "table.insert(sea, 1, sea[8])",
        "table.move(sea, 1, 2, 3)",
        "table.move(sea:cards(), 1, 2, 3, sea)",
        "table.sort(sea, function(a, b) return a.guns > b.guns end)"};

    for (int i = 0; i < EH_COUNT(writes); i++) {
        save_game(writes[i]);

        outcome run =
            shell("evenhand run game.lua --games 2 --agents %s", i % 2 ? "random" : "greedy");

        assert_int_equal(run.status, 1);
        assert_contains(run.err, "game.lua:6: ");
        assert_contains(run.err, "zone:cards()");
    }
}

TEST(a_list_with_holes_has_the_same_length_in_every_run)
{
    save("holes.lua", "game {metrics = {length = 'Length'}}\n"
                      "function play()\n"
                      "  local row = {1, 2, 3, 4, 5, 6, 7, 8}\n"
                      "  local keys = {'ice', 'fog', 'mud', 'ash', 'oil', {}, {}, players[1]}\n"
                      "  for _ = 1, 4 do row[pick(keys)], row[roll(7)] = 1, nil end\n"
                      "  for _ = 1, 6 do row[pick(keys)] = nil row[pick(keys)] = 1 end\n"
                      "  measure('length', #row)\n"
                      "end\n");
    for (int threads = 2; threads <= 3; threads++)
        assert_same_result(result_of("run holes.lua --games 3k --threads 1"),
                           result_of("run holes.lua --games 3k --threads %d", threads));
}

TEST(garbage_does_not_count_against_the_limit_of_memory)
{
    save("waste.lua", "game {}\n"
                      "function play()\n"
                      "  for i = 1, 900000 do local _ = {i, i} end\n"
                      "  for power = 40, 84 do\n"
                      "    local text = ('x'):rep(2 ^ (power / 4) // 1)\n"
                      "    for _ = 0, 3e6 // #text do local _ = text .. 'y' end\n"
                      "  end\n"
                      "  local list = {}\n"
                      "  for i = 1, 100000 do list[i] = i end\n"
                      "  win(players[#list // 100000])\n"
                      "end\n");
    assert_near(
        number_at(result_of("run waste.lua --games 1"), "cells/0/figures/win_share.seat1/mean"), 1,
        0);
}

TEST(check_names_a_field_that_is_never_written_and_a_filter_that_cannot_match)
{
    static const struct {
        const char *code, *message;
    } slips[] = {
        {"if sea[1].swfit then win(p) end", "did you mean swift?"},
        {"if cards.Sloop.gnus then win(p) end", "did you mean guns?"},
        {"if cards.Galeon then win(p) end", "did you mean Galleon?"},
        {"p.sunk = true if p.snuk then win(p) end", "did you mean sunk?"},
        {"sea[1].manned = true if sea[1].maned then win(p) end", "did you mean manned?"},
        {"if p.cursed then win(p) end", "no player is ever given"},
        {"if p.seat > 9 then local card = sea[1] say(card.swifft) end", "did you mean swift?"},
        {"port:cards {falg = 'Blue'}", "did you mean flag?"},
        {"sea:kinds {flag = 'blue'}", "did you mean Blue?"},
        {"sea:cards {flag = 'Green'}", "no card's flag is"},
        {"sea:kinds('sloop')", "did you mean Sloop?"},
        {"sea:cards 'Raft'", "no card called"},
        {"sea:cards {guns = '3'}", "holds numbers"},
        {"sea:cards {swift = 'yes'}", "holds true or false"},
        {"sea:cards {'Sloop', 'Galleon'}", "it is a list"},
        {"sea:cards(function(c) return c.flag == 'gold' end)", "did you mean Gold?"}};

    for (int i = 0; i < EH_COUNT(slips); i++) {
        outcome checked = check_of(slips[i].code);
        const char *text = text_at(parse(checked.out), "faults/0/text");

        assert_contains(text, "game.lua:6: ");
        assert_contains(text, slips[i].message);
    }
}

TEST(what_is_only_absent_now_and_then_is_no_slip)
{
    outcome checked = check_of(
        "if p.out or p.shield or p.spear or sea[1].gun or p.Gold or p[sea[1].name] then win(p) "
        "end\n"
        "if p.seat > 9 then p.shield, p.next.spear = 1, 2 sea[1].gun = 1 p[sea[1].flag] = 1 end\n"
        "for _, what in ipairs {'pass', 'Sloop'} do sea:cards(what) end\n"
        "sea:cards {guns = sea[1].guns + 1} sea:cards {gun = 1} sea:cards {swift = false}");

    assert_int_equal(checked.status, 0);
    assert_null(strstr(checked.out, "never_written"));
    assert_null(strstr(checked.out, "no_match"));
}

TEST(a_per_cent_sign_or_an_unfit_value_does_not_break_a_replay)
{
    save_game("say('20% off for', p) say('%s gets 10% duty', p) say('%d and %s of %s', 2.5, p)\n"
              "say('%02d%% %.1f', 7, 1) say('a 5%discount,', 3)");

    const char *story = output_of("replay game.lua --agents random");

    assert_contains(story, "20% off for player 1");
    assert_contains(story, "player 1 gets 10% duty");
    assert_contains(story, "2.5 and player 1 of %s");
    assert_contains(story, "07% 1.0");
    assert_contains(story, "a 5%discount, 3");
}

TEST(the_sandbox_and_a_row_are_explained)
{
    static const struct {
        const char *code, *message;
    } slips[] = {{"math.randomseed(os.time())", "the sandbox leaves out os"},
                 {"require 'dice'", "the sandbox leaves out require"},
                 {"use(p, cards.Sloop)", "which is not a card"},
                 {"move(cards.Sloop, port)", "which is not a card"},
                 {"reveal(cards.Sloop)", "which is not a card"}};

    for (int i = 0; i < EH_COUNT(slips); i++) {
        save_game(slips[i].code);
        assert_contains(shell("evenhand run game.lua --games 1").err, slips[i].message);
    }
}

TEST(a_script_may_have_256_rules_of_its_own)
{
    for (int count = 256; count <= 257; count++)
        save(count == 256 ? "many.lua" : "more.lua",
             eh_format(test_pool,
                       "local all = {} for i = 1, %d do all['r' .. i] = i end\n"
                       "game {rules = all} function play() assert(rules.r256 == 256) end",
                       count));
    assert_int_equal(shell("evenhand run many.lua --games 1").status, 0);
    assert_refused("run more.lua", "257 rules, and the limit is 256");
}

/* Run for each of these games, the top level would take many minutes. */
TEST(the_top_level_does_not_run_for_each_game)
{
    save("slow.lua", "game {} local sum = 0 for i = 1, 2e6 do sum = sum + i end\n"
                     "function play() win(players[sum > 0 and 1 or 2]) end");
    assert_near(number_at(result_of("run slow.lua --games 20k --threads 1"),
                          "cells/0/figures/win_share.seat1/mean"),
                1, 0);
}

TEST(the_learner_reads_a_card_from_a_forced_move)
{
    save("tell.lua",
         "game {cards = {{name = 'sun'}, {name = 'moon'}}}\n"
         "function play()\n"
         "  local held = zone.pile('sky'):fill():shuffle():deal(zone.hand(players[2]))\n"
         "  choose(players[2], held.name == 'sun' and {'dawn', 'noon'} or {'dusk', 'night'})\n"
         "  win(players[choose(players[1], {'sun', 'moon'}) == reveal(held).name and 1 or 2])\n"
         "end\n");
    assert_true(number_at(result_of("run tell.lua --agents learner:games=3k --games 200"),
                          "cells/0/figures/win_share.seat1/mean") > 0.95);
}

/* Both play Kuhn's equilibrium in which the first player never bets. */
TEST(kuhn_poker_is_worth_an_eighteenth_of_a_chip_to_the_second_player)
{
    save("kuhn.lua", "function choose(actions, view)\n"
                     "  local rank, third = view.me.hand[1].rank, math.random(3) == 1\n"
                     "  if actions[1].name == 'fold' then\n"
                     "    return (rank == 3 or rank == 2 and third) and 'call' or 'fold'\n"
                     "  end\n"
                     "  return view.seat == 2 and (rank == 3 or rank == 1 and third) and 2 or 1\n"
                     "end\n");

    json_t *cell = first_cell(
        result_of("run '" SOURCE_DIR "/examples/kuhn.lua' --agents kuhn.lua --games 20k"));
    eh_estimate chips = figure_in(cell, "score.seat1");
    eh_estimate wins = figure_in(cell, "win_share.seat1");

    assert_near(chips.mean, -1.0 / 18, 3.5 * chips.se);
    assert_near(wins.mean, 35.0 / 72, 3.5 * wins.se);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_write_to_a_zone_is_an_error_with_its_line),
        cmocka_unit_test(a_list_with_holes_has_the_same_length_in_every_run),
        cmocka_unit_test(garbage_does_not_count_against_the_limit_of_memory),
        cmocka_unit_test(check_names_a_field_that_is_never_written_and_a_filter_that_cannot_match),
        cmocka_unit_test(what_is_only_absent_now_and_then_is_no_slip),
        cmocka_unit_test(a_per_cent_sign_or_an_unfit_value_does_not_break_a_replay),
        cmocka_unit_test(the_sandbox_and_a_row_are_explained),
        cmocka_unit_test(a_script_may_have_256_rules_of_its_own),
        cmocka_unit_test(the_top_level_does_not_run_for_each_game),
        cmocka_unit_test(the_learner_reads_a_card_from_a_forced_move),
        cmocka_unit_test(kuhn_poker_is_worth_an_eighteenth_of_a_chip_to_the_second_player),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
