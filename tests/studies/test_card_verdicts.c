/* The flags of cards, each on a game that is small enough to know the answer. */
#include "core/words.h"
#include "support/command.h"

#include <string.h>

/* Each player is dealt so many cards, and adds their points to a roll. */
static void save_deal(const char *cards, int hand, int die)
{
    save("deal.lua",
         eh_format(test_pool,
                   "game { players = 2, cards = { %s } }\n"
                   "function play()\n"
                   "    local stock = zone.pile('stock'):fill():shuffle()\n"
                   "    for _, player in ipairs(players) do\n"
                   "        local own = zone.table('own', player)\n"
                   "        player.score = roll(%d)\n"
                   "        for _ = 1, %d do\n"
                   "            local card = stock:deal(own)\n"
                   "            if use(player, card) then\n"
                   "                player.score = player.score + card.points\n"
                   "                if card.points < 50 then credit(card, card.points) end\n"
                   "            end\n"
                   "        end\n"
                   "    end\n"
                   "end\n",
                   cards, die, hand));
}

/* Twice, each player hires from the piles. A card gives its points at once and its rent at the end.
 */
static void save_shop(const char *sheet)
{
    save("shop.csv", sheet);
    save("shop.lua",
         "game { players = 2, cards = 'shop.csv' }\n"
         "function play()\n"
         "    local piles, names = {}, {}\n"
         "    for name in pairs(cards) do\n"
         "        piles[name], names[#names + 1] = zone.table(name):fill(name), name\n"
         "    end\n"
         "    for _, player in ipairs(players) do\n"
         "        player.own, player.score = zone.table('own', player), 0\n"
         "    end\n"
         "    for round = 1, 4 do\n"
         "        local player = players[round % 2 + 1]\n"
         "        turn()\n"
         "        local card = piles[choose(player, names, 'Hire')]:deal(player.own)\n"
         "        if use(player, card) then player.score = player.score + card.points end\n"
         "    end\n"
         "    for _, player in ipairs(players) do\n"
         "        player.score = player.score + roll(12)\n"
         "        for _, card in ipairs(player.own) do\n"
         "            if works(player, card) then player.score = player.score + card.rent end\n"
         "        end\n"
         "    end\n"
         "end\n");
}

static json_t *card_of(const json_t *result, const char *name)
{
    size_t i = 0;
    json_t *card = NULL;

    json_array_foreach (at(result, "cards"), i, card)
        if (text_is(card, "card", name))
            return card;
    fail_msg("no card %s", name);
    return NULL;
}

static const char *flag_on(const json_t *result, const char *name)
{
    const json_t *card = card_of(result, name);

    return json_array_size(at(card, "flags")) ? text_at(card, "flags/0") : "";
}

TEST(strong_cards_that_are_all_alike_get_no_flag_however_many_copies_they_have)
{
    save_deal("{ name = 'oak', points = 4 }, { name = 'elm', points = 4 },"
              "{ name = 'ash', points = 4, copies = 4 }",
              3, 5);

    json_t *all = result_of("cards deal.lua --agents random --games 1500");
    json_t *one = result_of("cards deal.lua --agents random --games 1500 --only ash");

    assert_true(number_at(card_of(all, "oak"), "power/low") > 0.1);
    assert_string_equal(flag_on(all, "oak"), "");
    assert_string_equal(flag_on(all, "elm"), "");
    assert_string_equal(flag_on(all, "ash"), "");
    assert_int_equal(json_array_size(at(one, "cards")), 1);
    assert_true(json_equal(at(one, "cards/0/rivals"), at(card_of(all, "ash"), "rivals")));
}

TEST(a_card_above_its_rivals_is_dominant_even_alone_unless_it_is_a_staple)
{
    save_deal(
        "{ name = 'giant', points = 20, staple = 'no' }, { name = 'elf', points = 1, copies = 3 }",
        2, 9);

    json_t *marked =
        result_of("cards deal.lua --agents random --games 500 --set card.giant.staple=yes");

    assert_string_equal(
        flag_on(result_of("cards deal.lua --agents random --games 500 --only giant"), "giant"),
        "dominant");
    assert_string_equal(flag_on(marked, "giant"), "");
    assert_true(json_is_true(at(card_of(marked, "giant"), "staple")));
}

TEST(a_rare_card_that_wins_outright_is_swingy_and_not_said_to_achieve_nothing)
{
    save_deal("{ name = 'comet', points = 99 }, { name = 'dust', points = 1, copies = 79 }", 1, 6);

    json_t *result = result_of("cards deal.lua --agents random --games 3k");
    json_t *comet = card_of(result, "comet");

    assert_string_equal(flag_on(result, "comet"), "swingy");
    /* With it a player always wins, and with a dud 25 times in 72. */
    assert_near(number_at(comet, "swing/mean"), 47.0 / 72, 4 * number_at(comet, "swing/se"));
    assert_true(json_is_null(at(comet, "achieves_nothing")));
    assert_near(number_at(card_of(result, "dust"), "achieves_nothing/mean"), 0, 0);
}

TEST(twins_are_replaceable_and_what_nobody_takes_is_unused)
{
    save_shop("card,copies,points,rent\nFox,4,6,0\nWolf,4,6,0\nMole,4,1,0\n");

    const char *said =
        output_of("cards shop.lua --agents greedy:samples=1 --games 200 --out twins");
    json_t *result = parse(load("twins/result.json"));

    assert_string_equal(flag_on(result, "Fox"), "replaceable");
    assert_string_equal(text_at(card_of(result, "Wolf"), "stand_in"), "Fox");
    assert_string_equal(flag_on(result, "Mole"), "unused");
    assert_string_equal(text_at(result, "cards/2/card"), "Mole");
    assert_near(number_at(card_of(result, "Mole"), "taken/offers/mean"), 4, 0);
    assert_fits_terminal(said);
    assert_string_equal(output_of("report twins"), said);
}

TEST(a_slow_card_is_unused_by_greedy_players_and_worth_most_to_a_learner)
{
    save_shop("card,copies,points,rent\nPedlar,4,1,0\nLandlord,4,0,5\n");

    json_t *hasty = result_of("cards shop.lua --agents greedy:samples=1 --games 200");
    json_t *trained = result_of("cards shop.lua --agents learner:games=1500 --games 400");
    json_t *best = at(trained, "cards/0");

    assert_string_not_equal(flag_on(hasty, "Landlord"), "dead");
    assert_string_equal(flag_on(hasty, "Pedlar"), "");
    assert_string_equal(text_at(best, "card"), "Landlord");
    assert_string_equal(text_at(best, "flags/0"), "dominant");
    /* Eight points behind, a player wins with 8 of the 144 pairs of rolls. */
    assert_near(number_at(best, "worth/mean"), 0.5 - 8.0 / 144, 4 * number_at(best, "worth/se"));
    assert_true(json_equal(at(best, "worth"),
                           at(result_of("run shop.lua --agents learner:games=1500 --games 400 "
                                        "--expect worth.landlord=0..1"),
                              "cells/0/figures/worth.Landlord")));
}

TEST(a_card_competes_only_with_those_of_its_kind_and_a_like_price)
{
    static const char sheet[] = "card,copies,type,cost,points,rent\n"
                                "Crown,4,land,%d,30,0\nField,4,land,2,1,0\nGuard,4,folk,8,1,0\n";
    static const char command[] =
        "cards shop.lua --agents greedy:samples=1 --games 100 --only Crown";

    save_shop(eh_format(test_pool, sheet, 8));

    json_t *dear = result_of(command);

    assert_true(number_at(dear, "cards/0/worth/low") > 0.3);
    assert_string_equal(flag_on(dear, "Crown"), "");
    save_shop(eh_format(test_pool, sheet, 3));

    json_t *cheap = result_of(command);

    assert_string_equal(flag_on(cheap, "Crown"), "dominant");
    assert_string_equal(text_at(cheap, "cards/0/rivals/bar"), "Field");
}

TEST(a_barred_learner_that_wins_is_adopted_and_the_cards_are_measured_again)
{
    static const char command[] =
        "cards shop.lua --agents learner:model=misled/learner.model --games 300 "
        "--set card.landlord.rent=5";

    /* It has learnt that a Landlord is useless. */
    save_shop("card,copies,points,rent\nPedlar,4,3,0\nLandlord,4,0,0\n");
    output_of("train shop.lua --games 600 --out misled");

    json_t *whole = result_of("%s --out taught", command);

    assert_true(json_is_true(at(card_of(whole, "Pedlar"), "adopted")));
    assert_true(json_array_size(at(whole, "tallies")) > 2);
    assert_same_result(whole, result_of("%s --out taught --resume", command));
    output_of("%s --shard 1/2 --out one", command);
    output_of("%s --shard 2/2 --out two", command);
    assert_same_result(whole, result_of("merge one two"));
}

TEST(one_copy_of_a_pile_is_any_of_them_and_not_the_top_one)
{
    save("pile.lua", "game { players = 2, cards = { { name = 'key', copies = 5 } } }\n"
                     "function play()\n"
                     "    local pile = zone.table('pile'):fill()\n"
                     "    for _, player in ipairs(players) do\n"
                     "        local card = pile:deal(zone.table('own', player))\n"
                     "        player.score = use(player, card) and 1 or 0\n"
                     "    end\n"
                     "end\n");

    json_t *key = at(result_of("cards pile.lua --agents random --games 4k"), "cards/0");

    /* One time in five, a tie becomes a loss. */
    assert_near(number_at(key, "power/mean"), 0.1, 4 * number_at(key, "power/se"));
}

TEST(an_agent_with_its_own_never_gives_power_but_no_worth)
{
    save_shop("card,copies,points,rent\nFox,4,6,0\nMole,4,1,0\n");
    save("own.lua", "agent { options = { never = 0 } }\nfunction choose() return 1 end\n");
    assert_true(
        json_is_null(at(result_of("cards shop.lua --agents own.lua --games 20"), "cards/0/worth")));
    assert_refused("run shop.lua --agents own.lua --expect worth.Fox=0..1", "needs never=CARD");
}

TEST(an_audit_measures_worth_and_names_the_card_in_its_headline)
{
    save_shop("card,copies,points,rent\nGolden Goose,4,20,0\nHen,4,2,0\nDuck,4,2,0\n");

    json_t *result = result_of("audit shop.lua --agents random --effort quick");
    json_t *finding = NULL;
    size_t i = 0;
    int faults = 0;

    json_array_foreach (at(result, "findings"), i, finding) {
        if (!text_is(finding, "topic", "cards") || text_is(finding, "severity", "info"))
            continue;
        faults++;
        assert_string_equal(text_at(finding, "figure"), "worth.Golden Goose");
        assert_contains(text_at(finding, "headline"), "Golden Goose is too strong.");
    }
    assert_int_equal(faults, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strong_cards_that_are_all_alike_get_no_flag_however_many_copies_they_have),
        cmocka_unit_test(a_card_above_its_rivals_is_dominant_even_alone_unless_it_is_a_staple),
        cmocka_unit_test(a_rare_card_that_wins_outright_is_swingy_and_not_said_to_achieve_nothing),
        cmocka_unit_test(twins_are_replaceable_and_what_nobody_takes_is_unused),
        cmocka_unit_test(a_slow_card_is_unused_by_greedy_players_and_worth_most_to_a_learner),
        cmocka_unit_test(a_card_competes_only_with_those_of_its_kind_and_a_like_price),
        cmocka_unit_test(a_barred_learner_that_wins_is_adopted_and_the_cards_are_measured_again),
        cmocka_unit_test(one_copy_of_a_pile_is_any_of_them_and_not_the_top_one),
        cmocka_unit_test(an_agent_with_its_own_never_gives_power_but_no_worth),
        cmocka_unit_test(an_audit_measures_worth_and_names_the_card_in_its_headline),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
