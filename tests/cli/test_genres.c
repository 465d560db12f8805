/* Every folder of examples/genres is a game that `new --from` writes, and that works. */
#include "core/words.h"
#include "support/command.h"

#include <string.h>

static const char *genres_folder(void)
{
    return eh_shell_word(test_pool, SOURCE_DIR "/examples/genres");
}

static eh_strings genres(void)
{
    const char *found = shell("cd %s && dirname */game.lua", genres_folder()).out;
    eh_strings names = eh_split(test_pool, eh_tidy(test_pool, found), ' ');

    assert_true(names.at[0][0]);
    return names;
}

static json_t *listing_of(const json_t *listed, const char *genre)
{
    for (size_t i = 0; i < json_array_size(listed); i++)
        if (text_is(json_array_get(listed, i), "name", genre))
            return json_array_get(listed, i);
    fail_msg("`list` lacks %s", genre);
    return NULL;
}

TEST(each_is_written_whole_and_listed_as_it_describes_itself)
{
    eh_strings all = genres();
    json_t *listed = at(result_of("list"), "genres");

    assert_int_equal(json_array_size(listed), all.count);
    EH_EACH (genre, all) {
        assert_fits_terminal(output_of("new %s --from %s", *genre, *genre));
        assert_string_equal(shell("diff -r %s %s/%s | grep -v '^Only in %s:'", *genre,
                                  genres_folder(), *genre, *genre)
                                .out,
                            "");
        assert_non_null(load(eh_format(test_pool, "%s/evenhand.d.lua", *genre)));
        output_of("batch %s/experiment.yaml --dry-run", *genre);

        json_t *about = result_of("describe %s/game.lua", *genre);
        json_t *listing = listing_of(listed, *genre);

        assert_string_equal(text_at(listing, "title"), text_at(about, "title"));
        assert_string_equal(text_at(listing, "summary"), text_at(about, "summary"));
    }
}

TEST(each_is_sound_and_finishes_without_evaluate)
{
    eh_strings all = genres();

    EH_EACH (genre, all) {
        const char *game = eh_format(test_pool, "sound/%s/game.lua", *genre);

        output_of("new sound/%s --from %s", *genre, *genre);
        assert_null(strstr(load(game), "function evaluate"));
        assert_contains(output_of("check %s --agents random --games 1", game),
                        "No fault was found");
        assert_true(number_at(result_of("run %s --agents random --games 40", game),
                              "cells/0/figures/unfinished/mean") == 0);
    }
}

TEST(a_genre_may_be_spelt_as_people_say_it)
{
    static const struct {
        const char *typed, *genre;
    } spellings[] = {
        {"Push Your Luck", "push-your-luck"}, {"worker placement", "worker-placement"},
        {"deckbuilder", "deck-builder"},      {"cooperative", "co-op"},
        {"a co-operative game", "co-op"},     {"duel of constructed decks", "duel"},
        {"Roll & Write", "roll-and-write"},   {"a press_your_luck game", "push-your-luck"},
    };

    for (int i = 0; i < EH_COUNT(spellings); i++) {
        output_of("new spelt%d --from \"%s\"", i, spellings[i].typed);
        assert_int_equal(
            shell("cmp spelt%d/game.lua %s/%s/game.lua", i, genres_folder(), spellings[i].genre)
                .status,
            0);
    }
}

TEST(a_slip_gets_a_suggestion_and_no_folder)
{
    assert_refused("new slip --from push-you-luck", "did you mean \"push-your-luck\"?");
    assert_refused("new slip --from wargame", "--from: unknown genre \"wargame\"; choose from ");
    assert_refused("new slip --from ''", "--from");
    assert_int_not_equal(shell("test -e slip").status, 0);
}

TEST(completion_offers_each)
{
    eh_strings all = genres();
    const char *offered = shell("evenhand --generate bash | grep 'new:--from'").out;

    EH_EACH (genre, all)
        assert_contains(offered, *genre);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_written_whole_and_listed_as_it_describes_itself),
        cmocka_unit_test(each_is_sound_and_finishes_without_evaluate),
        cmocka_unit_test(a_genre_may_be_spelt_as_people_say_it),
        cmocka_unit_test(a_slip_gets_a_suggestion_and_no_folder),
        cmocka_unit_test(completion_offers_each),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
