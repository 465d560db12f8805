#include "catalog/catalog.h"
#include "engine/declared.h"
#include "games/pig/play.h"
#include "support/check.h"

#include <math.h>

static eh_error error;

static void refused(bool passed, const char *message)
{
    assert_false(passed);
    assert_int_equal(error.status, EH_BAD_INPUT);
    assert_contains(error.message, message);
}

/* Pig, after the given assignments to `game`. */
#define REFUSED(message, ...)                                                                      \
    do {                                                                                           \
        eh_game game = eh_pig;                                                                     \
        (void)(__VA_ARGS__);                                                                       \
        refused(eh_check_game(test_pool, &game, &error), message);                                 \
    } while (0)

static void rule_refused(const char *message, eh_setting rule)
{
    REFUSED(message, game.rules = &rule);
}

TEST(all_that_is_built_in_passes)
{
    for (const eh_game_package *const *package = eh_built_in_games; *package; package++)
        if (!eh_check_game(test_pool, (*package)->game, &error))
            fail_msg("%s", error.message);
    for (const eh_agent *const *agent = eh_built_in_agents; *agent; agent++)
        if (!eh_check_agent(test_pool, *agent, &error))
            fail_msg("%s", error.message);
}

TEST(a_game_needs_its_name_players_and_functions)
{
    const char *roles[] = {"Red Army", "red_army"};

    REFUSED("a game has no name", game.name = NULL);
    REFUSED("on one line", game.name = "two\nlines");
    REFUSED("max_players is 9; it must be 2 to 8", game.max_players = 9);
    REFUSED("usual_players is 1", game.usual_players = 1);
    REFUSED("\"outcome\" is missing", game.outcome = NULL);
    REFUSED("unit is -1", game.unit = -1);
    REFUSED("the list is missing", game.metric_count = 1);
    REFUSED("has -1 entries", game.rule_count = -1);
    REFUSED("declared twice", game.roles = roles, game.role_count = 2);
    REFUSED("each needs their own", game.roles = roles, game.role_count = 1);
    REFUSED("only a co-operative game", game.losses = roles, game.loss_count = 1);
}

TEST(a_rule_needs_a_name_a_range_and_a_default_within_it)
{
    rule_refused("start with a letter", (eh_setting){"a=b", EH_WHOLE, "1", 0, 9, NULL, ""});
    rule_refused("uses that name itself", (eh_setting){"Players", EH_WHOLE, "1", 0, 9, NULL, ""});
    rule_refused("uses that name itself", (eh_setting){"card.x", EH_WHOLE, "1", 0, 9, NULL, ""});
    rule_refused("the lower first", (eh_setting){"goal", EH_WHOLE, "1", 9, 0, NULL, ""});
    rule_refused("the lower first", (eh_setting){"goal", EH_REAL, "1", 0, NAN, NULL, ""});
    rule_refused("max is 10000000000", (eh_setting){"goal", EH_WHOLE, "1", 0, 1e10, NULL, ""});
    rule_refused("rule \"goal\": its default",
                 (eh_setting){"goal", EH_WHOLE, "10", 0, 9, NULL, ""});
    rule_refused("no default", (eh_setting){"goal", EH_WHOLE, NULL, 0, 9, NULL, ""});
    rule_refused("no help", (eh_setting){"goal", EH_WHOLE, "1", 0, 9, NULL, NULL});
    rule_refused("no choices", (eh_setting){"goal", EH_CHOICE, "a", 0, 0, NULL, ""});
    rule_refused("declared twice", (eh_setting){"goal", EH_CHOICE, "a", 0, 0, "a|A", ""});
}

TEST(cards_need_copies_and_text_that_reads)
{
    const eh_setting columns[] = {{"copies", EH_WHOLE, "1", 0, 9, NULL, ""},
                                  {"cost", EH_WHOLE, "1", 0, 9, NULL, ""}};
    const char *cards[] = {"ace", "many", "two", NULL};

    REFUSED("no columns", game.cards = cards, game.card_count = 1);
    REFUSED("must be \"copies\"", game.columns = columns + 1, game.column_count = 1);
    REFUSED("card ace: copies", game.columns = columns, game.column_count = 1, game.cards = cards,
            game.card_count = 1);
    REFUSED("\"two\" has no text for its copies", game.columns = columns, game.column_count = 1,
            game.cards = cards, game.card_count = 2);
}

TEST(an_agent_must_choose_and_leave_the_common_options_alone)
{
    eh_agent agent = eh_random_agent;

    agent.options = &(eh_setting){"noise", EH_REAL, "0", 0, 1, NULL, ""};
    agent.option_count = 1;
    refused(eh_check_agent(test_pool, &agent, &error), "uses that name itself");
    refused(eh_check_agent(test_pool, &(eh_agent){0}, &error), "\"choose\" is missing");
}

TEST(a_shape_needs_its_sizes)
{
    eh_shape shape = {.state_size = 4};

    refused(eh_check_shape(&shape, &error), "max_actions is 0");
    shape.max_actions = 2;
    assert_true(eh_check_shape(&shape, &error));
    shape.maps[0] = (eh_map){"start", "Start", 3, 0};
    refused(eh_check_shape(&shape, &error), "map \"start\": height is 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_is_built_in_passes),
        cmocka_unit_test(a_game_needs_its_name_players_and_functions),
        cmocka_unit_test(a_rule_needs_a_name_a_range_and_a_default_within_it),
        cmocka_unit_test(cards_need_copies_and_text_that_reads),
        cmocka_unit_test(an_agent_must_choose_and_leave_the_common_options_alone),
        cmocka_unit_test(a_shape_needs_its_sizes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
