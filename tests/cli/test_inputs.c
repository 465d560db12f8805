/* What is read stays as it is, and an edit to it is named. */
#include "support/command.h"

#include <string.h>

static const char script[] = "game { players = 2, cards = 'cards.csv',\n"
                             "       rules = { bonus = 1, idle = 1 } }\n"
                             "function play()\n"
                             "    local deck = zone.pile('deck'):fill():shuffle()\n"
                             "    for _, player in ipairs(players) do\n"
                             "        player.hand = zone.hand(player)\n"
                             "        deck:deal(player.hand, 2)\n"
                             "        local card = choose(player, player.hand:cards())\n"
                             "        if use(player, card) then\n"
                             "            player.score = card.points + rules.bonus\n"
                             "        end\n"
                             "    end\n"
                             "end\n";
static const char deck[] = "card,copies,points,weight\nlow,4,1,5\nhigh,4,3,6\n";

static int write_game(void **unused __attribute__((unused)))
{
    shell("rm -rf g out history && mkdir g");
    save("g/game.lua", script);
    save("g/cards.csv", deck);
    return 0;
}

TEST(records_replace_no_input)
{
    save("other.csv", deck);
    save("study.yaml", "study: run\ngame: g/game.lua\ngames: 10\nrecords: study.yaml\n");
    shell("ln -sf g/cards.csv link.csv");
    assert_refused("run g/game.lua --records g/cards.csv", "would replace g/cards.csv");
    assert_refused("run g/game.lua --records ./g/../g/game.lua", "would replace g/game.lua");
    assert_refused("run g/game.lua --records link.csv", "would replace g/cards.csv");
    assert_refused("run g/game.lua --deck other.csv --records other.csv", "replace other.csv");
    assert_refused("batch study.yaml", "would replace study.yaml");
    assert_refused("run g/game.lua --out out --records out/result.json", "--out writes");
    assert_string_equal(load("g/cards.csv"), deck);
    assert_string_equal(load("g/game.lua"), script);
}

TEST(a_folder_of_results_displaces_no_input)
{
    save("cards.json", output_of("cards g/game.lua --games 100 --agents random --json"));
    assert_refused("cards g/game.lua --games 100 --out g", "would replace g/cards.csv");
    assert_refused("report cards.json --out g", "would replace g/cards.csv");
    assert_string_equal(load("g/cards.csv"), deck);
}

TEST(earlier_records_are_kept_with_a_note)
{
    output_of("run g/game.lua --games 10 --records rows.csv");

    const char *first = load("rows.csv");
    outcome again = shell("evenhand run g/game.lua --games 20 --records rows.csv");

    assert_int_equal(again.status, 0);
    assert_contains(again.err, "history/rows-0001.csv");
    assert_string_equal(load("history/rows-0001.csv"), first);
    assert_true(strlen(load("rows.csv")) > strlen(first));
}

TEST(a_change_that_is_never_read_is_called_that)
{
    save("heavy.csv", "card,copies,points,weight\nlow,4,1,9\nhigh,4,3,6\n");
    save("both.csv", "card,copies,points,weight\nlow,4,2,9\nhigh,4,3,6\n");

    const char *command = "compare g/game.lua --agents random --games 200 --variant a:idle=2 "
                          "--variant b:card.low.weight=9 --variant c:deck=heavy.csv "
                          "--variant d:bonus=2,card.low.points=2 --variant e:deck=both.csv";
    json_t *result = result_of("%s", command);

    assert_string_equal(text_at(result, "cells/1/unread/0"), "idle");
    assert_string_equal(text_at(result, "cells/2/unread/0"), "card.low.weight");
    assert_string_equal(text_at(result, "cells/3/unread/0"), "card.low.weight");
    assert_null(json_object_get(at(result, "cells/4"), "unread"));
    assert_null(json_object_get(at(result, "cells/5"), "unread"));
    assert_contains(output_of("%s", command), "never read idle");
    assert_contains(output_of("run g/game.lua --games 10 --set idle=3"), "never read idle");
}

TEST(diff_names_the_edited_file)
{
    save("old.json", output_of("run g/game.lua --games 100 --json"));
    shell("sed -i 's/+ rules.bonus/* rules.bonus/' g/game.lua");
    save("new.json", output_of("run g/game.lua --games 100 --json"));

    json_t *changes = at(result_of("diff old.json new.json"), "cells/0/changes");

    assert_int_equal(json_array_size(changes), 1);
    assert_string_equal(text_at(changes, "0/key"), "file.game.lua");
    assert_contains(output_of("diff old.json new.json"), "edited");
}

TEST(a_refused_resume_names_the_edited_file)
{
    const char *resume = "run g/game.lua --games 200 --out out --resume";

    output_of("run g/game.lua --games 100 --out out");
    shell("sed -i 's/low,4/low,5/' g/cards.csv");
    assert_refused(resume, "the deck g/cards.csv has changed");
    save("g/cards.csv", deck);
    shell("echo '-- a thought' >>g/game.lua");
    assert_refused(resume, "the script g/game.lua has changed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(records_replace_no_input, write_game),
        cmocka_unit_test_setup(a_folder_of_results_displaces_no_input, write_game),
        cmocka_unit_test_setup(earlier_records_are_kept_with_a_note, write_game),
        cmocka_unit_test_setup(a_change_that_is_never_read_is_called_that, write_game),
        cmocka_unit_test_setup(diff_names_the_edited_file, write_game),
        cmocka_unit_test_setup(a_refused_resume_names_the_edited_file, write_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
