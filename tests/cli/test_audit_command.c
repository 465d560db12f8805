#include "core/words.h"
#include "support/command.h"

#include <string.h>

#define PIG "audit pig --players 2 --set goal=20 --effort quick --agents random,greedy"

/* Few cards keep it quick. A card that scores 20 is far too strong, and one that costs 9 harms. */
static json_t *planted(void)
{
    static json_t *result;

    if (result)
        return result;
    save("planted.csv", "card,copies,points,effect\n"
                        "plain,23,1,none\n"
                        "\"gold, it's\",1,20,none\n"
                        "trap,1,-9,none\n");
    return result = result_of("audit dogs --deck planted.csv --players 2 --effort quick "
                              "--agents greedy --out page");
}

static const json_t *finding_on(const json_t *result, const char *figure)
{
    const json_t *findings = at(result, "findings");

    for (size_t i = 0; i < json_array_size(findings); i++)
        if (text_is(json_array_get(findings, i), "figure", figure))
            return json_array_get(findings, i);
    return NULL;
}

TEST(planted_cards_are_found)
{
    const json_t *gold = finding_on(planted(), "power.gold, it's");
    const json_t *trap = finding_on(planted(), "total_power.trap");

    assert_string_equal(text_at(planted(), "cards/0/card"), "gold, it's");
    assert_string_equal(text_at(gold, "check"), "dominant");
    assert_string_equal(text_at(gold, "severity"), "high");
    assert_string_equal(text_at(trap, "check"), "harmful");
}

TEST(every_finding_names_its_agents_and_has_a_plot_and_a_command_that_runs)
{
    const json_t *findings = at(planted(), "findings");

    assert_true(json_array_size(findings) >= 8);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        outcome dug = shell("%s --games 20 --json", text_at(finding, "command"));

        assert_contains(text_at(finding, "text"), "greedy");
        assert_non_null(
            load(eh_format(test_pool, "page/audit-%s.svg", text_at(finding, "evidence"))));
        assert_int_equal(dug.status, 0);
        assert_non_null(
            json_object_get(at(parse(dug.out), "cells/0/figures"), text_at(finding, "figure")));
    }
}

TEST(a_command_plays_the_agents_of_its_finding_even_if_they_are_random)
{
    const json_t *findings = at(result_of(PIG " --agents random"), "findings");

    assert_true(json_array_size(findings) >= 4);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        outcome dug =
            shell("%s --games 20 --json", text_at(json_array_get(findings, i), "command"));

        assert_string_equal(text_at(parse(dug.out), "cells/0/agents/0"), "random");
    }
}

TEST(a_stored_audit_is_reported_again_unless_its_findings_are_damaged)
{
    planted();
    assert_contains(output_of("report page --detail"), "Severity: high.");
    assert_int_equal(shell("sed 's/\"findings\"/\"lost\"/' page/result.json >lost.json").status, 0);
    assert_refused("report lost.json", "lacks \"findings\"");
}

TEST(expectations_count_findings_and_judge_the_main_table)
{
    outcome told = shell("evenhand " PIG " --expect findings.high=..0 --expect turns=..1000 "
                         "--expect agents=random,players=2:turns=..1000 --json");
    const json_t *list = at(parse(told.out), "expectations");

    assert_int_equal(told.status, 3);
    assert_int_equal(json_array_size(list), 3);
    assert_string_equal(text_at(list, "0/verdict"), "above");
    assert_string_equal(text_at(list, "1/cell"), "agents=greedy,players=2");
    assert_string_equal(text_at(list, "1/verdict"), "holds");
    assert_string_equal(text_at(list, "2/cell"), "agents=random,players=2");
}

TEST(a_dry_run_foresees_all_the_games_but_the_follow_ups)
{
    save("audit.yaml", "study: audit\ngame: pig\nplayers: 2\nset: {goal: 20}\neffort: quick\n"
                       "agents: [random, greedy]\n");

    double foreseen = number_at(result_of("batch audit.yaml --dry-run"), "games");

    assert_in_range(number_at(result_of(PIG), "timing/games"), foreseen, 2 * foreseen);
}

TEST(its_report_fits_a_terminal_but_for_commands)
{
    outcome told = shell("evenhand " PIG " | grep -v '^ *\\(evenhand \\|--set \\)'");

    assert_contains(told.out, "\nSeats ");
    assert_fits_terminal(told.out);
}

TEST(wrong_input_is_refused)
{
    assert_refused("audit dogs --effort quik", "did you mean \"quick\"");
    assert_refused("audit dogs --agents greedy,greedy", "is there twice");
    assert_refused("audit dogs --players 9", "players");
    assert_refused("audit dogs --games 100", "games");
    assert_refused("audit dogs --expect finding.high=..0", "findings.high");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planted_cards_are_found),
        cmocka_unit_test(every_finding_names_its_agents_and_has_a_plot_and_a_command_that_runs),
        cmocka_unit_test(a_command_plays_the_agents_of_its_finding_even_if_they_are_random),
        cmocka_unit_test(a_stored_audit_is_reported_again_unless_its_findings_are_damaged),
        cmocka_unit_test(expectations_count_findings_and_judge_the_main_table),
        cmocka_unit_test(a_dry_run_foresees_all_the_games_but_the_follow_ups),
        cmocka_unit_test(its_report_fits_a_terminal_but_for_commands),
        cmocka_unit_test(wrong_input_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
