#include "support/check.h"

#include "core/setting.h"

static eh_value value;

/* The standard spelling, or the error. */
static const char *read_as(eh_setting setting, const char *text)
{
    static eh_error error;

    return eh_setting_read(test_pool, &setting, text, &value, &error) ? value.text : error.message;
}

static const char *refusal(const char *agents, const char *settings)
{
    static eh_error error;

    assert_null(try_cell("dogs", agents, settings, &error));
    assert_int_equal(error.status, EH_BAD_INPUT);
    return error.message;
}

TEST(a_number_must_lie_in_its_range)
{
    eh_setting width = {"width", EH_WHOLE, "5", 2, 8, NULL, ""};

    assert_string_equal(read_as(width, " 8.0 "), "8");
    assert_int_equal(value.whole, 8);
    assert_string_equal(read_as(width, "9"), "width: 9 is out of range; use 2 to 8");
    assert_string_equal(read_as(width, " "), "width: the value is empty; use 2 to 8");
}

TEST(a_real_number_is_played_as_it_is_spelt)
{
    eh_setting rate = {"rate", EH_REAL, "0", -1, 1, NULL, ""};

    assert_string_equal(read_as(rate, "0.19333333333333391"), "0.193333333333334");
    assert_near(value.real, 0.193333333333334, 0);
    assert_string_equal(read_as(rate, "-1e-999"), "0");
}

TEST(a_switch_has_many_spellings)
{
    eh_setting chain = {"chain", EH_SWITCH, "false", 0, 0, NULL, ""};

    assert_string_equal(read_as(chain, "YES"), "true");
    assert_int_equal(value.whole, 1);
    assert_string_equal(read_as(chain, "0"), "false");
    assert_int_equal(value.whole, 0);
    assert_contains(read_as(chain, "2"), "use true or false");
}

TEST(a_choice_gives_its_place_and_standard_spelling)
{
    eh_setting way = {"way", EH_CHOICE, "", 0, 0, "upward=1|down=-1", ""};

    assert_string_equal(read_as(way, "\u22121"), "down");
    assert_int_equal(value.whole, 1);
    assert_string_equal(read_as(way, "+1"), "upward");
    assert_contains(read_as(way, "upwrad"), "did you mean \"upward\"?");
    assert_string_equal(read_as(way, ""), "");
}

TEST(a_change_to_a_card_stays_in_its_own_cell)
{
    const eh_cell *changed = make_cell("dogs", "random", "card.Joker.copies=4");
    const eh_cell *usual = make_cell("dogs", "random", "");

    assert_int_equal(eh_deck_row(&changed->deck, 6)->whole, 4);
    assert_int_equal(eh_deck_row(&usual->deck, 6)->whole, 1);
}

TEST(a_wrong_change_names_its_cure)
{
    assert_contains(refusal("random", "card.jokre.copies=4"), "did you mean \"joker\"?");
    assert_contains(refusal("random", "card.joker.copys=4"), "did you mean \"copies\"?");
    assert_contains(refusal("random", "joker.copies=4"), "\"card.joker.copies\"");
    assert_contains(refusal("random", "players=5"), "use 2 to 4");
}

TEST(a_wrong_line_up_names_its_cure)
{
    assert_contains(refusal("random,random", "players=3"), "one agent for each player");
    assert_contains(refusal("random:nosie=0.1", ""), "did you mean \"noise\"?");
    assert_contains(refusal("random:noise=0.1:noise=0.2", ""), "given twice");
    assert_contains(refusal("random:dud=jokr", ""), "did you mean \"joker\"?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_must_lie_in_its_range),
        cmocka_unit_test(a_real_number_is_played_as_it_is_spelt),
        cmocka_unit_test(a_switch_has_many_spellings),
        cmocka_unit_test(a_choice_gives_its_place_and_standard_spelling),
        cmocka_unit_test(a_change_to_a_card_stays_in_its_own_cell),
        cmocka_unit_test(a_wrong_change_names_its_cure),
        cmocka_unit_test(a_wrong_line_up_names_its_cure),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
