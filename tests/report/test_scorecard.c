/* The first screen of an audit, from the release's result with other findings in it. */
#include "core/words.h"
#include "support/command.h"

#include <string.h>

static json_t *stored(void)
{
    return parse(shell("cat '%s/tests/data/released/saved/audit/result.json'", SOURCE_DIR).out);
}

/* On one line. */
static const char *screen_of(json_t *result, bool in_full)
{
    eh_page page = {.in_full = in_full};
    eh_text text = {0};

    report_on(&page, result);
    eh_page_for_terminal(&page, &text);
    eh_pool_free(&page.pool);
    return eh_tidy(test_pool, eh_keep(test_pool, &text));
}

/* A copy of the first finding, which is a fault of seats, comes after it. */
static json_t *add_second(json_t *result, int players)
{
    json_t *second = json_deep_copy(at(result, "findings/0"));

    eh_put(second, "players", json_integer(players));
    eh_put(second, "headline", json_string("Seat 3 is hopeless."));
    json_array_insert_new(at(result, "findings"), 1, second);
    return second;
}

TEST(an_audit_without_headlines_gets_a_scorecard_and_keeps_its_evidence_for_detail)
{
    const char *screen = screen_of(stored(), false);

    assert_true(eh_starts_with(screen, "Tic-tac-toe: 1 thing to fix"));
    assert_contains(screen, "Seats FIX With greedy players, seat 1 is 20.7 in 100 above");
    assert_null(strstr(screen, "evenhand run"));
    assert_contains(screen_of(stored(), true), "20.7 in 100 (20.1 to 21.3)");
    assert_contains(screen_of(stored(), true), "evenhand run");
}

TEST(a_fault_at_several_tables_is_one_thing_to_fix_unless_each_has_its_remedy)
{
    json_t *result = stored();
    json_t *second = add_second(result, 3);
    json_t *effect = at(second, "effect");

    assert_contains(screen_of(result, false), ": 1 thing to fix");
    assert_contains(screen_of(result, false), "at a table of 3.");
    eh_put(second, "remedy",
           json_pack("{s{si} ss ss ss sO sO}", "settings", "gift", 2, "flags", "--set gift=2",
                     "text", "Try a gift.", "figure", "win_share.seat1", "before", effect, "after",
                     effect));
    assert_contains(screen_of(result, false), ": 2 things to fix");
    assert_contains(screen_of(result, false), "FIX Seat 3 is hopeless. Try a gift. --set gift=2");
}

TEST(what_was_not_judged_is_never_headlined_as_sound)
{
    json_t *result = stored();

    json_array_clear(at(result, "findings"));
    eh_put(result, "scorecard",
           json_pack("[{ss ss ss}]", "topic", "seats", "grade", "good", "headline", "Even."));
    assert_contains(screen_of(result, false), ": nothing to fix");
    json_array_append_new(
        at(result, "scorecard"),
        json_pack("{ss ss ss}", "topic", "cards", "grade", "not judged", "headline", "Too slow."));
    assert_contains(screen_of(result, false), ": not all was judged");
    assert_contains(screen_of(result, false), "Cards not judged Too slow.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            an_audit_without_headlines_gets_a_scorecard_and_keeps_its_evidence_for_detail),
        cmocka_unit_test(a_fault_at_several_tables_is_one_thing_to_fix_unless_each_has_its_remedy),
        cmocka_unit_test(what_was_not_judged_is_never_headlined_as_sound),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
