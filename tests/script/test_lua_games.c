/* The rules that scripts rely on. A script's own `assert` fails its run, and so the test. */
#include "engine/conform.h"
#include "support/command.h"

#include <math.h>
#include <string.h>

#define THREE_CARDS                                                                                \
    "cards = {{name = 'low', rank = 1}, {name = 'mid', rank = 2}, {name = 'top', rank = 3}}"

static json_t *figures_of(const char *script, const char *flags)
{
    save("game.lua", script);
    return at(result_of("run game.lua %s", flags), "cells/0/figures");
}

static void assert_figure(const json_t *figures, const char *name, double expected)
{
    eh_estimate found = estimate_in(figures, name);

    assert_near(found.mean, expected, 4 * found.se + 1e-12);
}

static void assert_fails(const char *script, int status, const char *message)
{
    save("game.lua", script);

    outcome run = shell("evenhand run game.lua --games 1");

    assert_contains(run.err, message);
    assert_int_equal(run.status, status);
    assert_string_equal(run.out, "");
}

static void assert_conforms(const char *agents)
{
    eh_faults faults = eh_conform(test_pool, make_cell(scratch_path("game.lua"), agents, ""), 1, 6);

    if (faults.count)
        fail_msg("%s", faults.at[0].text);
}

TEST(an_error_gives_file_line_traceback_and_the_command_that_shows_it)
{
    save("game.lua", "game {}\nlocal function deep()\n  return nil + 1\nend\n"
                     "function play()\n  choose(players[1], {'go', 'on'})\n  if roll(6) == 6 then "
                     "deep() end\nend\n");

    outcome run = shell("evenhand run game.lua --seed 3");
    const char *command = strstr(run.err, "evenhand replay");

    assert_int_equal(run.status, 1);
    assert_contains(run.err, "game.lua:3: attempt to perform arithmetic");
    assert_contains(run.err, "game.lua:3: in function deep\n  game.lua:7: in");
    assert_non_null(command);
    run = shell("%.*s", (int)strcspn(command, "\n"), command);
    assert_contains(run.out, "rolls 6");
    assert_contains(run.err, "game.lua:3:");
}

TEST(mistakes_in_the_file_are_refused_before_play)
{
    assert_fails("game {}\nfunction play(\n", 2, "game.lua:3: ");
    assert_fails("function play() end", 2, "has no game{}");
    assert_fails("game {}", 2, "function play()");
    assert_fails("game {plyers = 2}", 2, "did you mean \"players\"");
    assert_fails("game {players = {3, 2}}", 2, "the most players");
    assert_fails("game {rules = {goal = {0, min = 1}}}", 2, "the default of the rule goal");
    assert_fails("game {rules = {goal = 1}}\nlocal goal = rules.goal", 2,
                 "game.lua:2: this works only");
    assert_fails("game {}\nlocal die = math.random(6)", 2, "no chance before play");
    assert_fails("game {cards = '../cards.csv'}", 2, "in the game's folder");
    assert_fails("game {} function play() end function validate() return 'too few' end", 2,
                 "too few");
    assert_fails("\x1bLua", 2, "binary chunk");
}

TEST(mistakes_in_play_say_what_to_do)
{
    static const struct {
        const char *play, *message;
    } mistakes[] = {
        {"choose(players[1], {})", "player 1 is offered no choice"},
        {"choose(1, {'a'})", "a player is needed"},
        {"choose(players[1], {{name = 'go', to = 1}, {name = 'go', to = 2}})", "both read \"go\""},
        {"choose(players[1], {{to = 1}})", "an option needs a name"},
        {"local x = rules.gaol", "did you mean \"goal\""},
        {"tally('rols')", "did you mean \"rolls\""},
        {"players[2].score = nil", "score of player 2 is nil"},
        {"players[1].score = 1e7", "within two million"},
        {"lose()", "player.out"},
        {"local d = zone.pile('d'):fill() table.remove(d) d:shuffle()", "only through move()"},
        {"table.insert(zone.pile('d'), 1)", "only through move()"},
        {"zone.pile('d'):fill('lwo')", "no row"},
        {"move(zone.pile('d'):top(), zone.table('t'))", "was the zone empty?"},
        {"for _ in pairs({[{}] = 1, [{}] = 2}) do end", "no order that repeats"},
        {"setmetatable({}, {__gc = print})", "cannot use __gc"},
        {"local function f() return 1 + f() end f()", "game.lua:2:"},
        {"while true do choose(players[1], 2) end", "the game never ends"},
        {"local t = {} while true do t[#t + 1] = {} end",
         "game.lua:2: the script needs more than the limit of 64 MiB"},
    };

    for (int i = 0; i < EH_COUNT(mistakes); i++)
        assert_fails(eh_format(test_pool,
                               "game {rules = {goal = 1}, metrics = {rolls = 'Rolls'}, " THREE_CARDS
                               "}\nfunction play() %s end",
                               mistakes[i].play),
                     1, mistakes[i].message);
}

TEST(endless_work_is_stopped)
{
    save("loop.lua", "game {}\nfunction play()\n  while true do end\nend");
    save("match.lua", "game {}\nfunction play()\n  ('a'):rep(99):find(('a*'):rep(99) .. 'b')\nend");

    outcome run = shell("evenhand run loop.lua --games 1 & evenhand run match.lua --games 1; wait");

    assert_contains(run.err, "loop.lua:3: the script has run for 2 seconds");
    assert_contains(run.err, "match.lua:3: one call of the library has passed the limit");
}

TEST(a_script_has_no_files_processes_or_loader)
{
    assert_figure(
        figures_of(
            "game {} function play()\n"
            "assert(not (io or os or package or require or dofile or loadfile or load or debug or\n"
            "  coroutine or pcall or xpcall or collectgarbage or rawset or _G or ('').dump))\n"
            "win(players[1]) end",
            "--games 2"),
        "win_share.seat1", 1);
}

TEST(nothing_carries_over_from_one_game_to_the_next)
{
    json_t *figures =
        figures_of("game {} local games = 0\n"
                   "function play() games = games + 1; seen = (seen or 0) + 1\n"
                   "  string.mark = (string.mark or 0) + 1\n"
                   "  players[1].score = players[1].score + games + seen + string.mark end",
                   "--games 50");

    assert_near(number_at(figures, "score.seat1/mean"), 3, 0);
}

TEST(keys_sorts_and_random_numbers_are_the_same_in_every_run)
{
    save("game.lua",
         "game {} function play()\n"
         "  local t, order = {z = 1, b = 1, [10] = 1, a = 1, [2] = 1, [true] = 1, [players[2]] = "
         "1}, {}\n"
         "  for key in pairs(t) do order[#order + 1] = tostring(key) end\n"
         "  assert(table.concat(order, ' ') == '2 10 a b z true player 2')\n"
         "  assert(next(t) == 2 and next(t, 10) == 'a' and next(t, players[2]) == nil and not "
         "next({}))\n"
         "  local list = {} for i = 1, math.random(300) do list[i] = {math.random(5), i} end\n"
         "  table.sort(list, function(a, b) return a[1] > b[1] end)\n"
         "  for i = 2, #list do local a, b = list[i - 1], list[i]\n"
         "    assert(a[1] > b[1] or a[1] == b[1] and a[2] < b[2]) end\n"
         "  math.randomseed(1)\n"
         "  players[1].score, players[2].score = math.random(), math.random(-3, 4) end");

    json_t *result = result_of("run game.lua --games 400 --threads 1");

    assert_same_result(result, result_of("run game.lua --games 400 --threads 3"));
    assert_figure(at(result, "cells/0/figures"), "score.seat1", 0.5);
    assert_figure(at(result, "cells/0/figures"), "score.seat2", 0.5);
}

TEST(zones_keep_their_cards_in_order)
{
    assert_figure(
        figures_of(
            "game {" THREE_CARDS "} function play()\n"
            "  local function names(z) local t = {} for i, c in ipairs(z) do t[i] = c.name end "
            "return table.concat(t, ' ') end\n"
            "  local deck, hand, spare = zone.pile('deck'):fill(), zone.hand(players[1]), "
            "zone.table('spare')\n"
            "  assert(deck:top().name == 'top' and deck:sum('rank') == 6 and cards.mid.rank == 2)\n"
            "  assert(deck:deal(hand, 2).name == 'top' and names(hand) == 'mid top' and "
            "where(hand[1]) == hand)\n"
            "  move(hand[2], deck, 'bottom') assert(names(deck) == 'top low')\n"
            "  move(deck:cards(function(c) return c.rank > 2 end), spare) assert(names(deck) == "
            "'low')\n"
            "  deck:deal(hand, 9, spare) assert(names(hand) == 'mid low top' and #spare == 0 and "
            "not deck:deal(hand))\n"
            "  hand:fill({rank = 1}) assert(#hand:cards('low') == 2 and #hand:kinds() == 3)\n"
            "  move(hand, spare) assert(#hand == 0 and names(spare) == 'mid low top low')\n"
            "  win(players[2]) end",
            "--games 2"),
        "win_share.seat2", 1);
}

TEST(like_cards_are_one_option_only_in_a_hand)
{
    static const char script[] =
        "game {cards = {{name = 'many', copies = 3}, {name = 'one'}}}\n"
        "function play() local from = %s:fill()\n"
        "  win(choose(players[1], from).name == 'one' and players[1] or players[2]) end";

    assert_figure(figures_of(eh_format(test_pool, script, "zone.hand(players[1])"), "--games 2k"),
                  "win_share.seat1", 0.5);
    assert_figure(figures_of(eh_format(test_pool, script, "zone.table('row')"), "--games 2k"),
                  "win_share.seat1", 0.25);
    assert_conforms("greedy");
}

/* Seat 1 wins by naming the card that the set-up leaves in `secret`. */
static void assert_guesses(const char *setup, double chance)
{
    static const char script[] =
        "game {" THREE_CARDS "} function play()\n"
        "  local me, you = players[1], players[2]\n"
        "  local deck, mine, yours = zone.pile('deck'):fill(), zone.hand(me), zone.hand(you)\n"
        "  local aside, open, secret = zone.pile('aside'), zone.table('open')\n"
        "  %s\n"
        "  local guess = choose(me, {'low', 'mid', 'top'})\n"
        "  win(guess == secret[1].name and me or you) end";

    assert_figure(figures_of(eh_format(test_pool, script, setup),
                             "--games 400 --seats fixed --agents greedy,random"),
                  "win_share.seat1", chance);
    assert_conforms("mcts:sims=20,blocker");
}

TEST(agents_know_just_what_their_seat_has_seen)
{
    assert_guesses("deck:shuffle():deal(yours) secret = yours", 1.0 / 3);
    assert_guesses("deck:shuffle():deal(yours) deck:deal(mine) secret = yours", 0.5);
    assert_guesses("deck:shuffle():deal(yours) reveal(yours, me) secret = yours", 1);
    assert_guesses("deck:shuffle():deal(yours) reveal(deck, you) secret = yours", 1.0 / 3);
    assert_guesses("deck:shuffle():deal(open) move(open, yours) secret = yours", 1);
    assert_guesses("deck:shuffle():deal(open, 2) move(open, aside) secret = aside:shuffle()", 0.5);
    assert_guesses("deck:shuffle():deal(open) move(open, deck) secret = deck:shuffle()", 1.0 / 3);
    /* Both cards of the other hand are known, but not which of them it laid face down. */
    assert_guesses("deck:shuffle():deal(open, 2) move(open, yours) move(choose(you, yours), aside) "
                   "secret = aside",
                   0.5);
}

TEST(nobody_sees_a_simultaneous_choice)
{
    static const char script[] =
        "game {} function play() turn()\n"
        "  local picks = choose_all(players, function() return {'heads', 'tails'} end)\n"
        "  win(picks[players[1]] == picks[players[2]] and players[2] or players[1]) end";

    assert_figure(figures_of(script, "--games 400 --seats fixed --agents random,greedy"),
                  "win_share.seat2", 0.5);
    assert_figure(figures_of(script, "--games 400 --seats fixed --agents random,mcts:sims=20"),
                  "win_share.seat2", 0.5);
    assert_conforms("mcts:sims=20,blocker");
}

TEST(a_look_ahead_and_evaluate_leave_the_real_game_alone)
{
    json_t *figures = figures_of("game {metrics = {moves = 'Moves'}} local looked = 0\n"
                                 "function play() for p in turns() do tally('moves')\n"
                                 "  local gain = choose(p, 3) p.score = p.score + gain + looked\n"
                                 "  if p.score >= 9 then return p end end end\n"
                                 "function evaluate(p) looked = looked + 0.001 return p.score end",
                                 "--games 4 --agents blocker");

    assert_near(number_at(figures, "score.seat1/mean"), 9, 0);
    assert_near(number_at(figures, "metric.moves/mean"), 5, 0);
    assert_near(number_at(figures, "turns/mean"), 5, 0);
}

TEST(no_agent_favours_the_first_of_equal_options)
{
    static const char *const agents[] = {"greedy", "blocker", "mcts:sims=8"};

    for (int i = 0; i < EH_COUNT(agents); i++)
        assert_figure(
            figures_of("game {metrics = {first = {rate = true}}} function play()\n"
                       "  measure('first', choose(players[1], 3) == 1) win(pick(players)) end",
                       eh_format(test_pool, "--games 300 --agents %s", agents[i])),
            "metric.first", 1.0 / 3);
}

TEST(games_end_in_every_way)
{
    json_t *figures = figures_of(
        "game {players = 4, teams = 2} function play() win(players[3]) end", "--games 1");

    assert_near(number_at(figures, "tie/mean"), 0, 0);
    assert_near(number_at(figures, "win_share.seat1/mean"), 1, 0);
    assert_near(number_at(figures, "win_share.seat2/mean"), 0, 0);
    figures = figures_of(
        "game {players = 3} function play() players[1].out = true\n"
        "  for p in turns() do assert(p.seat > 1) p.score = 1 if p.seat == 3 then break end end\n"
        "  players[1].score = 5 end",
        "--games 1");
    assert_near(number_at(figures, "win_share.seat3/mean"), 0.5, 0);
    assert_near(number_at(figures, "turns/mean"), 2, 0);
    figures = figures_of("game {} function play() for _ in turns() do end end",
                         "--games 1 --set max_turns=7");
    assert_near(number_at(figures, "unfinished/mean"), 1, 0);
    assert_near(number_at(figures, "turns/mean"), 7, 0);
    figures = figures_of("game {players = 1, losses = {'time', 'fire'}}\n"
                         "function play() if roll(4) == 1 then lose('fire') end win() end",
                         "--games 2k");
    assert_figure(figures, "won", 0.75);
    assert_figure(figures, "lost.fire", 0.25);
    assert_figure(figures, "lost.time", 0);
}

TEST(cards_come_from_a_spreadsheet_and_have_power)
{
    save("cards.csv",
         "My cards\r\nName;Qty;Victory Points;Rare\r\nGem;2;2,5;yes\r\nRock;2;;no\r\n");
    save("game.lua", "game {cards = 'cards.csv'} function play()\n"
                     "  assert(cards.Gem.rare == true and cards.Gem.copies == 2)\n"
                     "  for _, p in ipairs(players) do p.score = roll(2) - 1\n"
                     "    local card = zone.pile('deck', p):fill():shuffle():top()\n"
                     "    if use(p, card) then p.score = p.score + credit(card, "
                     "card.victory_points) end end end\n"
                     "function blank(card) return card.victory_points == 0 end");

    json_t *result = result_of("cards game.lua --games 8k --agents random");
    json_t *gem = at(result, "cards/0");

    /* A gem turns a loss into an even game, or an even game into a win. */
    assert_figure(gem, "total_power", 0.25);
    assert_figure(gem, "power", 0.125);
    assert_figure(gem, "value_per_use", 2.5);
    assert_string_equal(text_at(result, "cards/1/flags/0"), "blank");
    assert_near(number_at(result, "cards/1/achieves_nothing/mean"), 1, 0);

    save("cards.csv", "card,cost\na,1\nb,2\nc,tree\nd,4\n");
    assert_refused("run game.lua", "cards.csv:4: cost: \"tree\" is not a number");
}

TEST(a_story_and_a_view_name_no_hidden_card)
{
    save("game.lua", "game {" THREE_CARDS "} function play()\n"
                     "  local deck = zone.pile('deck'):fill('top'):fill('top'):shuffle()\n"
                     "  say('%s draws %s', players[2], deck:deal(zone.hand(players[2])))\n"
                     "  choose(players[1], {'a', 'b'}, 'Which?') end");

    outcome run = shell("echo quit | evenhand play game.lua --agents human,random");

    assert_contains(run.out, "player 2 draws a card");
    assert_contains(run.out, "player 2's hand: 1 unseen");
    assert_contains(run.out, "Which?");
    assert_null(strstr(run.out, "top"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_gives_file_line_traceback_and_the_command_that_shows_it),
        cmocka_unit_test(mistakes_in_the_file_are_refused_before_play),
        cmocka_unit_test(mistakes_in_play_say_what_to_do),
        cmocka_unit_test(endless_work_is_stopped),
        cmocka_unit_test(a_script_has_no_files_processes_or_loader),
        cmocka_unit_test(nothing_carries_over_from_one_game_to_the_next),
        cmocka_unit_test(keys_sorts_and_random_numbers_are_the_same_in_every_run),
        cmocka_unit_test(zones_keep_their_cards_in_order),
        cmocka_unit_test(like_cards_are_one_option_only_in_a_hand),
        cmocka_unit_test(agents_know_just_what_their_seat_has_seen),
        cmocka_unit_test(nobody_sees_a_simultaneous_choice),
        cmocka_unit_test(a_look_ahead_and_evaluate_leave_the_real_game_alone),
        cmocka_unit_test(no_agent_favours_the_first_of_equal_options),
        cmocka_unit_test(games_end_in_every_way),
        cmocka_unit_test(cards_come_from_a_spreadsheet_and_have_power),
        cmocka_unit_test(a_story_and_a_view_name_no_hidden_card),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
