#include "studies/audit/command.h"
#include "studies/table.h"
#include "support/command.h"

#include <math.h>
#include <string.h>

/* A quick audit's few games, and then the remedies of a normal one. */
static json_t *audit_of(const char *script, const char *agents)
{
    const char *const flags[][2] = {
        {"game", scratch_path("game.lua")}, {"agents", agents}, {"effort", "quick"}};
    eh_plan *plan = eh_plan_start("audit");
    eh_error error = {0};
    eh_study study;

    save("game.lua", script);
    for (int i = 0; i < EH_COUNT(flags); i++)
        assert_true(eh_plan_give(plan, eh_plan_key(plan, "", flags[i][0], &error), flags[i][1], "",
                                 &error));
    assert_true(eh_study_open(&study, eh_study_named("audit"), plan, &error));
    ((eh_audit_options *)plan->options)->effort = EH_NORMAL;
    assert_true(eh_study_finish(&study, &error));

    json_t *result = json_of_result(study.result);

    eh_study_close(&study);
    eh_plan_free(plan);
    return result;
}

static const json_t *finding_on(const json_t *result, const char *topic)
{
    const json_t *findings = at(result, "findings");

    for (size_t i = 0; i < json_array_size(findings); i++)
        if (text_is(json_array_get(findings, i), "topic", topic))
            return json_array_get(findings, i);
    fail_msg("no finding on %s", topic);
    return NULL;
}

/* Seat 1 wins 65%, and each step of the head start takes 5 from that. The other rules do nothing,
 * stop the script, or make the seats even by a tie. */
TEST(a_seat_gets_the_smallest_head_start_that_makes_it_fair)
{
    const json_t *finding = finding_on(
        audit_of(
            "game { players = 2, rules = { colour = 4, fragile = 2, truce = false, start = 0 } }\n"
            "function play()\n"
            "  assert(rules.fragile == 2)\n"
            "  if rules.truce then tie() end\n"
            "  win(players[roll(100) <= 65 - 5 * rules.start and 1 or 2])\n"
            "end\n",
            "random"),
        "seats");

    assert_string_equal(text_at(finding, "remedy/flags"), "--set start=3");
    assert_int_equal(number_at(finding, "remedy/settings/start"), 3);
    assert_near(number_at(finding, "remedy/before/mean"), 0.15, 0.02);
    assert_near(number_at(finding, "remedy/after/mean"), 0, 0.02);
    assert_contains(text_at(finding, "remedy/text"), "Try start 3, not 0: seat 1 then wins");
}

TEST(a_change_that_makes_another_game_is_no_remedy_and_the_audit_says_what_it_tried)
{
    const json_t *finding = finding_on(
        audit_of("game { players = 2, rules = { laps = 2 } }\n"
                 "function play()\n"
                 "  for _ = 1, rules.laps do turn() end\n"
                 "  win(players[roll(100) <= (rules.laps > 3 and 50 or 65) and 1 or 2])\n"
                 "end\n",
                 "random"),
        "seats");

    assert_true(json_is_null(at(finding, "remedy")));
    assert_contains(text_at(finding, "tried"), "other values of laps");
    assert_contains(text_at(finding, "tried"), "make a game much longer or shorter");
}

TEST(a_card_is_brought_down_to_its_rivals_and_no_further)
{
    const json_t *finding = finding_on(
        audit_of("game { players = 2, columns = { damage = '1d6' }, cards = {\n"
                 "  { name = 'doom', damage = '8d6' }, { name = 'jab', damage = '1d6' },\n"
                 "  { name = 'hook', damage = '1d6' }, { name = 'kick', damage = '1d6' } } }\n"
                 "function play()\n"
                 "  local deck = zone.pile('deck'):fill():shuffle()\n"
                 "  for _, p in ipairs(players) do\n"
                 "    p.score = roll(20)\n"
                 "    for card = 2 * p.seat - 1, 2 * p.seat do\n"
                 "      local hit = roll(deck[card].damage)\n"
                 "      if use(p, deck[card]) then p.score = p.score + hit end\n"
                 "    end\n"
                 "  end\n"
                 "end\n",
                 "random"),
        "cards");

    assert_int_equal(json_object_size(at(finding, "remedy/settings")), 1);
    assert_contains(text_at(finding, "remedy/flags"), "--set card.doom.damage=");
    assert_true(number_at(finding, "remedy/before/mean") > 0.2);
    assert_near(number_at(finding, "remedy/after/mean"), 0.1, 0.05);
}

/* With less than 12 damage, doom makes the game twice as long. */
TEST(a_card_that_cannot_come_down_all_the_way_is_made_level_with_its_best_rival)
{
    const json_t *finding = finding_on(
        audit_of("local list = { { name = 'doom', damage = 30 }, { name = 'bolt', damage = 12 } }\n"
                 "for i = 1, 6 do list[#list + 1] = { name = 'jab' .. i, damage = 1 } end\n"
                 "game { players = 2, cards = list }\n"
                 "function play()\n"
                 "  local deck = zone.pile('deck'):fill():shuffle()\n"
                 "  for _, p in ipairs(players) do\n"
                 "    for _ = 1, cards.doom.damage < 12 and 2 or 1 do turn() end\n"
                 "    p.score = roll(40)\n"
                 "    for i = 4 * p.seat - 3, 4 * p.seat do\n"
                 "      if use(p, deck[i]) then p.score = p.score + deck[i].damage end\n"
                 "    end\n"
                 "  end\n"
                 "end\n",
                 "random"),
        "cards");

    assert_in_range(number_at(finding, "remedy/settings/card.doom.damage"), 12, 16);
    assert_contains(text_at(finding, "remedy/text"), "level with bolt");
}

/* Once doom is weaker, bolt takes its place. */
TEST(a_change_that_makes_another_card_too_strong_is_no_remedy)
{
    const json_t *finding = finding_on(
        audit_of(
            "local list = { { name = 'doom', damage = 30 }, { name = 'bolt', damage = 1 } }\n"
            "for i = 1, 4 do list[#list + 1] = { name = 'jab' .. i, damage = 1 } end\n"
            "game { players = 2, cards = list }\n"
            "function play()\n"
            "  local deck = zone.pile('deck'):fill():shuffle()\n"
            "  for i, card in ipairs(deck) do\n"
            "    local p = players[i % 2 + 1]\n"
            "    local hit = card.name == 'bolt' and cards.doom.damage < 30 and 30 or card.damage\n"
            "    p.score = p.score + roll(16) + (use(p, card) and hit or 0)\n"
            "  end\n"
            "end\n",
            "random"),
        "cards");

    assert_true(json_is_null(at(finding, "remedy")));
    assert_contains(text_at(finding, "tried"), "bolt becomes too strong");
}

TEST(a_cure_that_uncovers_another_chosen_card_stands_and_names_it)
{
#ifdef EH_SANITIZED
    skip();
#endif
    const json_t *finding = finding_on(
        audit_of("local list = { { name = 'doom', damage = 30 }, { name = 'bolt', damage = 0 } }\n"
                 "for i = 1, 2 do list[#list + 1] = { name = 'jab' .. i, damage = 1 } end\n"
                 "game { players = 2, cards = list }\n"
                 "function play()\n"
                 "  local shop, taken = zone.table('shop'):fill(), {}\n"
                 "  for _, p in ipairs(players) do for _ = 1, 2 do\n"
                 "    turn()\n"
                 "    local card = choose(p, shop:cards(function(c) return taken[c] ~= p end))\n"
                 "    local hit = card.name == 'bolt' and cards.doom.damage < 30 and 30\n"
                 "    taken[card] = p\n"
                 "    if use(p, card) then p.score = p.score + (hit or card.damage) end\n"
                 "  end end\n"
                 "  for _, p in ipairs(players) do p.score = p.score + roll(60) end\n"
                 "end\n",
                 "greedy:samples=1"),
        "cards");

    assert_contains(text_at(finding, "remedy/flags"), "--set card.doom.damage=");
    assert_contains(text_at(finding, "remedy/text"), "turn to bolt, which looks too strong");
}

TEST(a_hopeless_team_gets_an_easier_game)
{
    const json_t *finding =
        finding_on(audit_of("game { players = 1, cooperative = true, rules = { target = 100.0 } }\n"
                            "function play()\n"
                            "  if roll(100) >= rules.target then win() else lose() end\n"
                            "end\n",
                            "random"),
                   "difficulty");

    assert_near(number_at(finding, "remedy/settings/target"), 60, 10);
    assert_near(number_at(finding, "remedy/after/mean"), 0.4, 0.12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seat_gets_the_smallest_head_start_that_makes_it_fair),
        cmocka_unit_test(
            a_change_that_makes_another_game_is_no_remedy_and_the_audit_says_what_it_tried),
        cmocka_unit_test(a_card_is_brought_down_to_its_rivals_and_no_further),
        cmocka_unit_test(
            a_card_that_cannot_come_down_all_the_way_is_made_level_with_its_best_rival),
        cmocka_unit_test(a_change_that_makes_another_card_too_strong_is_no_remedy),
        cmocka_unit_test(a_cure_that_uncovers_another_chosen_card_stands_and_names_it),
        cmocka_unit_test(a_hopeless_team_gets_an_easier_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
