#include "core/words.h"
#include "support/command.h"
#include "support/plugins.h"

#include <string.h>

/* A guessing game, with room for a line before the choice, its options and a line after it. */
static void plant(const char *before, const char *options, const char *after)
{
    save("game.lua",
         eh_format(test_pool,
                   "game { players = {2, 3}, rules = {bonus = false, mode = {'a', 'b'}},\n"
                   "  cards = {{name = 'one', rank = 1, copies = 3},\n"
                   "    {name = 'two', rank = 2, copies = 3}, {name = 'three', rank = 3}} }\n"
                   "function play()\n"
                   "  local deck, shown = zone.pile('deck'):fill():shuffle(), zone.table('shown')\n"
                   "  for p in turns() do\n"
                   "    local card = deck:top()\n"
                   "    %s\n"
                   "    local guess = choose(p, %s)\n"
                   "    %s\n"
                   "    move(card, shown) use(p, card)\n"
                   "    if guess == card.rank then p.score = p.score + 1 end\n"
                   "    if rules.bonus and rules.mode == 'b' then p.score = p.score + 1 end\n"
                   "    if #deck == 1 then return end\n"
                   "  end\n"
                   "end\n",
                   before, options, after));
}

static json_t *checked(const char *arguments, int status)
{
    outcome check = shell("evenhand check %s --games 3 --json", arguments);

    if (check.status != status)
        fail_msg("exit %d: %s%s", check.status, check.out, check.err);
    return parse(check.out);
}

static json_t *assert_fault(const char *arguments, const char *kind, const char *words)
{
    json_t *fault = at(checked(arguments, 2), "faults/0");

    assert_string_equal(text_at(fault, "kind"), kind);
    assert_contains(text_at(fault, "text"), words);
    return fault;
}

static const char *notes_of(const char *arguments)
{
    json_t *notes = at(checked(arguments, 0), "notes");
    eh_strings kinds = {0};

    for (size_t i = 0; i < json_array_size(notes); i++)
        EH_PUSH(test_pool, kinds, text_at(json_array_get(notes, i), "kind"));
    return eh_join(test_pool, kinds, " ");
}

TEST(a_sound_game_passes_in_every_setup)
{
    plant("say('%s waits for %s', p, card)", "3", "");

    json_t *check = checked("game.lua", 0);
    const char *names[] = {"baseline", "players=3", "bonus=true", "mode=b", "baseline"};

    for (int i = 0; i < EH_COUNT(names); i++)
        assert_string_equal(text_at(check, eh_format(test_pool, "setups/%d/name", i)), names[i]);
    assert_string_equal(text_at(check, "setups/4/agents/0"), "greedy");
    assert_true(number_at(check, "swaps") > 50);
    assert_int_equal(json_array_size(at(check, "notes")), 0);
}

TEST(a_hidden_card_leaks_through_the_story)
{
    plant("say('next is ' .. card.name)", "3", "");
    assert_fault("game.lua", "leak", "the story");
}

TEST(a_hidden_card_leaks_through_an_option)
{
    plant("", "{'pass', card.rank}", "");
    assert_fault("game.lua", "leak", "the options");
}

TEST(a_hidden_card_leaks_through_a_field_or_show)
{
    plant("p.coming = card.rank", "3", "");
    assert_fault("game.lua", "leak", "coming");
    plant("show = function() return card.name end", "3", "");
    assert_fault("game.lua", "leak", "is shown");
}

TEST(a_hidden_card_leaks_through_a_variable)
{
    plant("local rank = card.rank", "3", "if guess == rank then p.score = p.score + 1 end");
    assert_fault("game.lua", "leak", "a variable");
}

TEST(a_value_that_only_the_learner_would_read_is_a_note_until_one_plays)
{
    plant("local rank = card.rank", "3", "");
    assert_contains(notes_of("game.lua"), "learner_leak");
    assert_fault("game.lua --agents learner:games=2", "leak", "local rank");
}

TEST(a_card_that_the_mover_has_seen_is_no_leak)
{
    plant("local rank = reveal(card).rank", "{'pass', rank}", "p.score = p.score + rank");
    checked("game.lua", 0);
}

/* Secret picks, cards passed unseen among like ones, and a question that is answered in public. */
TEST(what_the_rules_do_with_hidden_cards_is_no_leak)
{
    save("game.lua",
         "game { players = 3, cards = {{name = 'a', rank = 1, copies = 6},\n"
         "  {name = 'b', rank = 2, copies = 6}, {name = 'c', rank = 3, copies = 6}} }\n"
         "function play()\n"
         "  local deck, shown = zone.pile('deck'):fill():shuffle(), zone.table('shown')\n"
         "  for _, p in ipairs(players) do p.hand = zone.hand(p); deck:deal(p.hand, 5) end\n"
         "  for _ = 1, 2 do\n"
         "    turn()\n"
         "    local passed = choose_all(players, function(p) return p.hand end)\n"
         "    for _, p in ipairs(players) do move(passed[p], p.next.hand) end\n"
         "    for _, p in ipairs(players) do\n"
         "      local found = p.next.hand:cards(choose(p, {'a', 'b', 'c'}))[1]\n"
         "      say(found and 'Here it is' or 'Go fish')\n"
         "      if found then p.score = p.score + move(found, shown).rank end\n"
         "    end\n"
         "  end\n"
         "end\n");
    assert_true(number_at(result_of("check game.lua --agents random --games 30"), "swaps") > 100);
}

TEST(a_fault_in_one_setup_comes_with_a_replay_that_shows_it)
{
    plant("", "#players == 3 and #deck == 2 and {} or 3", "");

    json_t *fault = assert_fault("game.lua --seed 7", "actions", "game.lua:9: player 3 is offered");

    assert_string_equal(text_at(fault, "replay"),
                        "evenhand replay game.lua --set players=3 --seed 7 --index 0");
    assert_contains(shell("%s", text_at(fault, "replay")).err, "offered no choice");
    checked("game.lua --players 2", 0);
}

TEST(an_error_is_found_with_its_line_and_the_story_raises_none)
{
    plant("say('%d apples', 'many')", "3", "");
    assert_contains(output_of("replay game.lua"), "many apples");
    plant("say(('%d'):format('many'))", "3", "");
    assert_fault("game.lua", "error", "game.lua:8:");
    assert_fits_terminal(shell("evenhand check game.lua").out);
}

TEST(a_game_that_never_ends_is_a_fault)
{
    save("game.lua", "game {} function play() for p in turns() do choose(p, 2) end end");
    assert_fault("game.lua", "endless", "10,000 turns");
    save("game.lua", "game {} function play() while true do choose(players[1], 2) end end");
    assert_fault("game.lua", "endless", "one turn has taken");
}

TEST(a_rule_that_is_never_read_is_a_fault)
{
    save("game.lua", "game {rules = {goal = 3, go = 1}} -- rules.go\n"
                     "function play() turn() players[1].score = rules.goal end");
    assert_fault("game.lua", "unread_rule", "never reads go,");
}

TEST(oddities_are_notes)
{
    save("game.lua", "game {rules = {rare = 1}, cards = {{name = 'ace'}}}\n"
                     "function play() if choose(players[1], 2) == 3 then say(rules.rare) end end");
    assert_string_equal(notes_of("game.lua"), "unused_cards unread_rule no_turns no_guidance");
    save("game.lua", "game {} function play() turn() players[1].score = roll() end");
    assert_string_equal(notes_of("game.lua"), "no_choice");
}

TEST(a_plug_in_that_is_not_repeatable_is_a_fault)
{
    build_plugin_with(
        "fickle",
        "static void fickle(eh_context *context, const void *state, int32_t *list)\n"
        "{ static int calls; twentyone.scores(context, state, list); *list += calls++; }",
        "game.scores = fickle");
    assert_fault("fickle.so", "repeat", "The same seed");
}

TEST(an_agent_is_checked_too)
{
    save("mine.lua", "function choose() return 'fly' end");
    assert_contains(text_at(assert_fault("pig --agents mine.lua,random", "error", "fly"), "replay"),
                    "--agents mine.lua,random");
}

TEST(wrong_input_is_refused)
{
    assert_refused("check", "name a game");
    assert_refused("check dogs --set widht=4", "did you mean \"width\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_game_passes_in_every_setup),
        cmocka_unit_test(a_hidden_card_leaks_through_the_story),
        cmocka_unit_test(a_hidden_card_leaks_through_an_option),
        cmocka_unit_test(a_hidden_card_leaks_through_a_field_or_show),
        cmocka_unit_test(a_hidden_card_leaks_through_a_variable),
        cmocka_unit_test(a_value_that_only_the_learner_would_read_is_a_note_until_one_plays),
        cmocka_unit_test(a_card_that_the_mover_has_seen_is_no_leak),
        cmocka_unit_test(what_the_rules_do_with_hidden_cards_is_no_leak),
        cmocka_unit_test(a_fault_in_one_setup_comes_with_a_replay_that_shows_it),
        cmocka_unit_test(an_error_is_found_with_its_line_and_the_story_raises_none),
        cmocka_unit_test(a_game_that_never_ends_is_a_fault),
        cmocka_unit_test(a_rule_that_is_never_read_is_a_fault),
        cmocka_unit_test(oddities_are_notes),
        cmocka_unit_test(a_plug_in_that_is_not_repeatable_is_a_fault),
        cmocka_unit_test(an_agent_is_checked_too),
        cmocka_unit_test(wrong_input_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
