#include "support/check.h"

#include "core/unicode.h"
#include "core/words.h"

static const char *const rules[] = {"width", "height", "joker_reach"};

static const char *look_up(const char *name)
{
    static eh_error error;
    int found = eh_look_up(EH_NAMES(rules, EH_COUNT(rules)), name, "rule", &error);

    return found < 0 ? error.message : rules[found];
}

TEST(tidying_drops_stray_spaces_and_control_bytes)
{
    assert_string_equal(eh_tidy(test_pool, "\ufeff red\u00a0\t\x1b ace\r\n"), "red ace");
    assert_string_equal(eh_tidy(test_pool, "caf\xe9 \u00e9"), "caf? \u00e9");
}

TEST(splitting_keeps_empty_pieces)
{
    assert_string_equal(eh_join(test_pool, eh_split(test_pool, " a ,,b,", ','), "|"), "a||b|");
    assert_string_equal(eh_join_words(test_pool, eh_split(test_pool, "a,b,c", ','), "or"),
                        "a, b or c");
}

TEST(a_pair_splits_at_its_first_equals_sign)
{
    const char *key = NULL;
    const char *value = NULL;

    assert_true(eh_split_pair(test_pool, "a = b=c", &key, &value));
    assert_string_equal(key, "a");
    assert_string_equal(value, "b=c");
    assert_false(eh_split_pair(test_pool, "a", &key, &value));
    assert_false(eh_split_pair(test_pool, " =b", &key, &value));
}

TEST(names_match_whatever_their_case_and_separators)
{
    assert_string_equal(look_up("Joker-Reach"), "joker_reach");
    assert_true(eh_same_name("\u00c9p\u00e9e", "\u00e9P\u00c9E"));
    assert_false(eh_same_name("ace", "aces"));
}

TEST(an_unknown_name_gets_the_nearest_or_else_all)
{
    assert_string_equal(look_up("widht"), "unknown rule \"widht\"; did you mean \"width\"?");
    assert_contains(look_up("reach"), "did you mean \"joker_reach\"?");
    assert_contains(look_up("zzz"), "choose from width, height, joker_reach");
    assert_contains(look_up(eh_format(test_pool, "%05000d", 1)), "choose from width");
}

TEST(a_shell_word_is_quoted_only_if_it_must_be)
{
    assert_string_equal(eh_shell_word(test_pool, "mcts:sims=2,random"), "mcts:sims=2,random");
    assert_string_equal(eh_shell_word(test_pool, "it's $x"), "'it'\\''s $x'");
    assert_string_equal(eh_shell_word(test_pool, ""), "''");
}

TEST(only_well_formed_utf8_passes)
{
    assert_true(eh_is_utf8("a\u00e9\u72ac\U0001f415"));
    assert_false(eh_is_utf8("\xc0\x80"));     /* overlong */
    assert_false(eh_is_utf8("\xed\xa0\x80")); /* a surrogate */
    assert_false(eh_is_utf8("\xe7\x8a"));     /* cut short */
}

TEST(width_counts_a_terminals_columns)
{
    assert_int_equal(eh_width("e\u0301"), 1);
    assert_int_equal(eh_width("\u72ac!"), 3);
}

TEST(a_text_grows_to_hold_what_is_added)
{
    eh_text text = {0};

    for (int i = 0; i < 300; i++)
        eh_text_add(&text, "%*d", i + 1, 7);
    assert_int_equal(text.length, 300 * 301 / 2);
    assert_int_equal(eh_width(eh_keep(test_pool, &text)), 300 * 301 / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tidying_drops_stray_spaces_and_control_bytes),
        cmocka_unit_test(splitting_keeps_empty_pieces),
        cmocka_unit_test(a_pair_splits_at_its_first_equals_sign),
        cmocka_unit_test(names_match_whatever_their_case_and_separators),
        cmocka_unit_test(an_unknown_name_gets_the_nearest_or_else_all),
        cmocka_unit_test(a_shell_word_is_quoted_only_if_it_must_be),
        cmocka_unit_test(only_well_formed_utf8_passes),
        cmocka_unit_test(width_counts_a_terminals_columns),
        cmocka_unit_test(a_text_grows_to_hold_what_is_added),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
