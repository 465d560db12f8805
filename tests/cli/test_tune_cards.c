#include "support/command.h"

#include <string.h>

#define EVEN "--agents random --recheck none --goal even.cards --vary card.*.damage "

/* Each player scores a die and three cards. */
static void save_game(const char *cards)
{
    char text[800];

    snprintf(text, sizeof text,
             "game { players = 2, cards = %s }\n"
             "function play()\n"
             "  local deck, out = zone.pile('deck'):fill():shuffle(), zone.table('out')\n"
             "  for _, p in ipairs(players) do\n"
             "    turn()\n"
             "    p.score = roll(20)\n"
             "    for _ = 1, 3 do\n"
             "      local card = deck:deal(out)\n"
             "      if use(p, card) then p.score = p.score + card.damage end\n"
             "    end\n"
             "  end\n"
             "end\n",
             cards);
    save("hits.lua", text);
}

TEST(only_the_cards_out_of_line_change_and_the_sheet_keeps_all_else)
{
    save("my hits.csv", "Version 3\nName;Qty;Damage;Text\n# Spells\n"
                        "Fire Ball;1;16;\"Hot; \"\"very\"\"\nhot\"\nJab;1;5;Quick\nHook;1;5;\n"
                        "Kick;1;5;\nSlap; 1 ;5;\nRest;2;0;Zzz\n");
    save_game("'my hits.csv'");
    assert_contains(output_of("tune hits.lua " EVEN "--budget 60k --out even"),
                    "tuned-my-hits.csv");

    json_t *result = parse(load("even/result.json"));
    int damage = (int)number_at(result, "best/changes/card.Fire Ball.damage");
    char sheet[200];

    assert_int_equal(json_object_size(at(result, "best/changes")), 1);
    assert_in_range(damage, 4, 6);
    assert_int_equal(json_array_size(at(result, "goals/0/cards")), 5);
    assert_true(number_at(result, "search/spent") <= 60000);
    assert_near(number_at(result, "search/spent"), number_at(result, "timing/games"), 0);
    snprintf(sheet, sizeof sheet,
             "Version 3\nName;Qty;Damage;Text\n# Spells\n"
             "Fire Ball;1;%d;\"Hot; \"\"very\"\"\nhot\"\nJab;1;5;Quick\nHook;1;5;\n"
             "Kick;1;5;\nSlap; 1 ;5;\nRest;2;0;Zzz\n",
             damage);
    assert_string_equal(load("even/tuned-my-hits.csv"), sheet);
}

TEST(a_card_that_has_a_row_for_each_copy_changes_in_all_of_them)
{
    save("rows.csv", "name,damage\nJab,1\nHook,5\nJab,1\nKick,2\nSlap,2\nPoke,2\n");
    save_game("'rows.csv'");
    output_of("tune hits.lua --agents random --recheck none --vary card.jab.damage=3 --vary "
              "card.hook.copies=2 --goal turns=2 --games 20 --set card.kick.damage=4 --out rows");
    assert_string_equal(load("rows/tuned-rows.csv"),
                        "name,damage,copies\nJab,3,2\nHook,5,2\nJab,3,2\nKick,4,1\nSlap,2,1\n"
                        "Poke,2,1\n");
}

TEST(a_key_without_values_takes_round_ones_near_its_own)
{
    const char *tune = "tune battlefield --agents greedy --recheck none --games 2 --goal turns=1..";
    json_t *result = result_of("%s --vary card.power_of_death.damage --budget 1k", tune);

    assert_string_equal(text_at(result, "best/flags"), "");
    assert_string_equal(text_at(result, "profiles/0/points/0/value"), "1d3");
    /* Ten cards deal damage, and a key that is named outright overrides the pattern. */
    result =
        result_of("%s --vary card.*.damage=1d8 --vary card.knife.damage=1d6 --budget 1k", tune);
    assert_int_equal(json_object_size(at(result, "best/settings")), 10);
    assert_near(number_at(result, "search/size"), 64, 0);
    assert_string_equal(text_at(result, "best/settings/card.knife.damage"), "1d6");
}

/* Without the sword's damage nobody wins for a long time. */
TEST(a_card_is_not_evened_at_the_price_of_another_game)
{
    save("race.lua", "game { players = 2, cards = { { name = 'sword', damage = 30 },\n"
                     "  { name = 'pin', damage = 1 }, { name = 'nail', damage = 1 }, { name = "
                     "'tack', damage = 1 } } }\n"
                     "function play()\n"
                     "  local deck = zone.table('deck'):fill()\n"
                     "  for p in turns() do\n"
                     "    local card = deck[roll(#deck)]\n"
                     "    if use(p, card) then p.score = p.score + card.damage end\n"
                     "    if p.score >= 30 then win(p) end\n"
                     "  end\n"
                     "end\n");

    json_t *result = result_of("tune race.lua " EVEN "--budget 30k");

    assert_string_equal(text_at(result, "best/held/0/card"), "sword");
    assert_string_equal(text_at(result, "best/held/0/figure"), "turns");
    assert_true(number_at(result, "best/figures/turns/mean") <
                1.3 * number_at(result, "cells/0/figures/turns/mean"));
}

TEST(mistakes_are_refused)
{
    static const char *const cases[][2] = {
        {"tune battlefield --goal even.cards --vary card.*.damge", "did you mean \"damage\"?"},
        {"tune battlefield --goal even.cards --vary card.zz*.damage", "stands for no number"},
        {"tune battlefield --goal even.cards=3 --vary card.*.damage", "takes no value"},
        {"tune battlefield --goal even.cards --vary card.*.damage --budget 9k", "is too small"},
        {"tune battlefield --goal fair --vary hp --vary hp", "given twice"},
        {"tune battlefield --goal fair --vary hpp", "did you mean \"hp\"?"},
        {"tune pig --goal even.cards --vary goal", "has no cards"},
        {"tune pig --goal fair --vary card.*.cost", "has no cards"},
    };

    for (int i = 0; i < EH_COUNT(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_cards_out_of_line_change_and_the_sheet_keeps_all_else),
        cmocka_unit_test(a_card_that_has_a_row_for_each_copy_changes_in_all_of_them),
        cmocka_unit_test(a_key_without_values_takes_round_ones_near_its_own),
        cmocka_unit_test(a_card_is_not_evened_at_the_price_of_another_game),
        cmocka_unit_test(mistakes_are_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
