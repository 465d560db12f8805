#include "support/command.h"

#include <string.h>

TEST(every_shipped_experiment_is_ready_to_run)
{
    json_t *experiments =
        at(result_of("batch '%s'/experiments/*.yaml --dry-run", SOURCE_DIR), "experiments");

    assert_true(json_array_size(experiments) > 0);
}

/* Fills a template as scripts/results does, from one estimate of 0.25 (-0.0004 to 0.5). */
static const char *filled(const char *template)
{
    save("page.md", template);
    save("in.json", "{\"mean\": 0.25, \"low\": -0.0004, \"high\": 0.5}");
    return shell("jq -Rsr -L '%s/scripts' 'include \"template\"; program(\"page\")' page.md >p.jq"
                 " && jq -L '%s/scripts' -f p.jq in.json | jq -j '.[] | .fault? // .'",
                 SOURCE_DIR, SOURCE_DIR)
        .out;
}

TEST(a_template_gets_its_figures_and_hides_claims_that_hold)
{
    assert_string_equal(filled("{{? below(0.6)}}\n\"A\" wins {{share}}.\n\nEnd\n"),
                        "\"A\" wins 25% ± 25.\n\nEnd\n");
}

TEST(a_claim_fails_unless_the_whole_interval_supports_it)
{
    assert_non_null(strstr(filled("A\n{{? above(0)}}\n"), "page:2: no longer holds"));
    assert_non_null(strstr(filled("{{? below(0.6, 0.4)}}\n"), "page:1: no longer holds"));
    assert_non_null(strstr(filled("{{? empty}}\n"), "page:1: no longer holds"));
    assert_non_null(strstr(filled("{{? .missing | below(1)}}\n"), "page:1: no longer holds"));
}

TEST(a_missing_figure_is_a_fault)
{
    assert_non_null(strstr(filled("{{.missing}}\n"), "page:1: no figure"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_experiment_is_ready_to_run),
        cmocka_unit_test(a_template_gets_its_figures_and_hides_claims_that_hold),
        cmocka_unit_test(a_claim_fails_unless_the_whole_interval_supports_it),
        cmocka_unit_test(a_missing_figure_is_a_fault),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
