/* Games at the limits: 2,000 rows of cards and 64 roles. */
#include "core/words.h"
#include "support/command.h"

/* The last row is worth a point, and is half of the cards. All the others are worth none. */
static void write_cube(int rows)
{
    eh_strings lines = {0};

    EH_PUSH(test_pool, lines, "card,copies,points");
    for (int row = 1; row < rows; row++)
        EH_PUSH(test_pool, lines, eh_format(test_pool, "c%d,%d,0", row, row <= 10));
    EH_PUSH(test_pool, lines, "best,10,1\n");
    save("cube.csv", eh_join(test_pool, lines, "\n"));
    save("cube.lua", "game { players = 2, cards = 'cube.csv' }\n"
                     "function play()\n"
                     "    local deck = zone.pile('deck'):fill():shuffle()\n"
                     "    for _, player in ipairs(players) do\n"
                     "        player.hand = zone.hand(player)\n"
                     "        deck:deal(player.hand, 1)\n"
                     "        local card = choose(player, player.hand:cards())\n"
                     "        if use(player, card) then player.score = card.points end\n"
                     "    end\n"
                     "end\n");
}

TEST(the_last_of_2000_rows_is_played_and_measured)
{
    write_cube(2000);

    eh_estimate uses = figure_in(first_cell(result_of("run cube.lua --games 400")), "uses.best");
    json_t *card =
        at(result_of("cards cube.lua --agents random --games 400 --only best"), "cards/0");

    assert_near(uses.mean, 1, 4 * uses.se);
    assert_string_equal(text_at(card, "card"), "best");
    /* Half of the time it is held, and then it makes a loss a tie, or a tie a win. */
    assert_near(number_at(card, "total_power/mean"), 0.25, 4 * number_at(card, "total_power/se"));
}

TEST(one_row_more_is_refused)
{
    write_cube(2001);
    assert_refused("run cube.lua", "at most 2000 rows");
}

static void write_roles(int count)
{
    save("roles.lua", eh_format(test_pool,
                                "local names = {}\n"
                                "for i = 1, %d do names[i] = 'r' .. i end\n"
                                "game { players = 2, roles = names }\n"
                                "function play()\n"
                                "    for _, player in ipairs(players) do\n"
                                "        player.score = tonumber(player.role:sub(2))\n"
                                "    end\n"
                                "end\n",
                                count));
}

TEST(each_of_64_roles_meets_every_other)
{
    write_roles(64);

    json_t *cell = first_cell(result_of("run roles.lua --games 8064"));

    assert_near(figure_in(cell, "win_share.role.r64").mean, 1, 0);
    assert_near(figure_in(cell, "win_share.role.r22").mean, 21.0 / 63, 1e-9);
    write_roles(65);
    assert_refused("run roles.lua", "64");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_of_2000_rows_is_played_and_measured),
        cmocka_unit_test(one_row_more_is_refused),
        cmocka_unit_test(each_of_64_roles_meets_every_other),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
