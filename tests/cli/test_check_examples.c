#include "core/words.h"
#include "support/command.h"

#include <string.h>

static const char short_battle[] =
    "--set size=5,planes=1,characters=2,lands=1,stones=1,hp=4,move=1d3,hand=3";

TEST(no_example_raises_an_alarm)
{
    const char *folder = eh_shell_word(test_pool, SOURCE_DIR "/examples");
    eh_strings games =
        eh_split(test_pool, shell("ls %s/*.lua %s/*/game.lua", folder, folder).out, '\n');

    assert_true(games.count > 5);
    EH_EACH (game, games)
        if (**game)
            assert_contains(output_of("check %s --agents random --games 1 %s",
                                      eh_shell_word(test_pool, *game),
                                      strstr(*game, "/battlefield/") ? short_battle : ""),
                            "No fault was found");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_example_raises_an_alarm),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
