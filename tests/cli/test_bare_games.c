/* What the reports say of a game in Lua that leaves out what is optional. */
#include "core/words.h"
#include "support/command.h"

#include <string.h>

/* Each player draws a card, and scores its points if `condition` holds. */
static void save_draw(const char *condition)
{
    eh_pool pool = {0};

    save("draw.lua",
         eh_format(&pool,
                   "game { cards = { { name = 'ace', points = 9 }, { name = 'two', points = 2 },\n"
                   "                 { name = 'six', points = 6 } } }\n"
                   "function play()\n"
                   "    local deck = zone.pile('deck'):fill():shuffle()\n"
                   "    for _, player in ipairs(players) do\n"
                   "        local card = deck:deal(zone.hand(player))\n"
                   "        if %s then player.score = card.points end\n"
                   "    end\n"
                   "end\n",
                   condition));
    eh_pool_free(&pool);
}

TEST(cards_are_not_judged_in_a_game_that_never_asks_about_them)
{
    save_draw("true");

    const char *said = output_of("cards draw.lua --agents random --games 1k --out bare");
    json_t *result = parse(load("bare/result.json"));

    assert_contains(said, "The cards cannot be measured");
    assert_fits_terminal(said);
    assert_null(strstr(said, "Dead"));
    assert_null(strstr(said, "Power"));
    assert_string_equal(text_at(result, "cards/2/flags/0"), "unmeasured");
    assert_string_equal(text_at(result, "cards/2/total_verdict"), "withheld");
    assert_contains(output_of("cards draw.lua --agents random --games 200 --remove"),
                    "the whole deck");
}

TEST(nor_does_the_audit_judge_them)
{
    save_draw("true");

    const char *said = output_of("audit draw.lua --agents random --effort quick --out audited");
    const char *stored = load("audited/result.json");

    assert_contains(said, "The cards cannot be measured");
    assert_null(strstr(stored, "\"dead\""));
    assert_null(strstr(stored, "\"weak\""));
    assert_contains(output_of("report audited"), "The cards cannot be measured");
}

TEST(a_game_that_credits_nothing_has_no_value_a_use)
{
    save_draw("use(player, card)");

    const char *said = output_of("run draw.lua --games 1k --out valueless");

    assert_contains(said, "Uses a game\nace");
    assert_non_null(load("valueless/card-uses.gp"));
    assert_null(load("valueless/card-value.gp"));
}

TEST(works_alone_is_enough_to_measure_a_card)
{
    save_draw("works(player, card)");

    json_t *result = result_of("cards draw.lua --agents random --games 1k");

    assert_string_equal(text_at(result, "cards/0/card"), "ace");
    assert_string_equal(text_at(result, "cards/0/flags/0"), "dominant");
}

TEST(one_card_that_is_never_asked_about_is_pointed_out)
{
    save_draw("card.name == 'six' or use(player, card)");
    assert_contains(output_of("cards draw.lua --agents random --games 1k"),
                    "No use of six was counted");
    output_of("audit draw.lua --agents random --effort quick --out one");
    assert_contains(load("one/result.json"), "No use of six was counted");
}

TEST(a_slip_is_named_in_the_authors_terms)
{
    const char *cases[][2] = {
        {"card.Points > 0", "that column is read as card.points"},
        {"use(card)", "such as players[1], and not a card"},
        {"use(player, deck)", "a card from a zone is needed here, and not a zone"},
        {"deck.deal(deck)", "and not nil; call a zone's functions with a colon"},
    };

    for (int i = 0; i < EH_COUNT(cases); i++) {
        save_draw(cases[i][0]);
        assert_contains(shell("evenhand run draw.lua --games 2").err, cases[i][1]);
    }
    save_draw("card.Tapped == nil and card.tapped == nil");
    assert_true(
        number_at(result_of("run draw.lua --games 2"), "cells/0/figures/score.seat1/mean") >= 2);
}

TEST(a_game_without_a_title_is_named_once)
{
    save("solo.lua", "game { players = 1 } function play() lose() end");
    assert_contains(output_of("describe solo.lua"), "solo, for 1 player\n\nRules");
    assert_contains(output_of("describe pig"), "Pig (pig), for 2");
}

TEST(a_loss_without_a_name_is_just_a_loss)
{
    save("solo.lua", "game { players = 1 } function play() lose() end");

    const char *said = output_of("run solo.lua --games 100");

    assert_contains(said, "Games lost  ");
    assert_null(strstr(said, "\"lost\""));
    assert_contains(output_of("replay solo.lua"), "the game is lost.");
    assert_null(strstr(output_of("audit solo.lua --agents random --effort quick"), "\"lost\""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_are_not_judged_in_a_game_that_never_asks_about_them),
        cmocka_unit_test(nor_does_the_audit_judge_them),
        cmocka_unit_test(works_alone_is_enough_to_measure_a_card),
        cmocka_unit_test(one_card_that_is_never_asked_about_is_pointed_out),
        cmocka_unit_test(a_slip_is_named_in_the_authors_terms),
        cmocka_unit_test(a_game_without_a_title_is_named_once),
        cmocka_unit_test(a_loss_without_a_name_is_just_a_loss),
        cmocka_unit_test(a_game_that_credits_nothing_has_no_value_a_use),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
