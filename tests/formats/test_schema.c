/* Stored results through their schemas: whole, and with any one key misspelt. */
#include "support/command.h"

#include "core/words.h"
#include "studies/table.h"

#include <string.h>

static const char *const samples[] = {"result-run",   "result-compare", "result-tournament",
                                      "result-cards", "result-tune",    "result-audit",
                                      "result-train", "part-1-of-2"};

static json_t *sample(const char *name)
{
    return json_load_file(eh_format(test_pool, "%s/tests/data/formats/%s.json", SOURCE_DIR, name),
                          0, NULL);
}

/* The fault, or else the report's conclusions. */
static const char *read_and_conclude(eh_pool *pool, const eh_study_kind *kind, const json_t *json,
                                     bool *refused)
{
    eh_result result = {.addition = kind->addition};
    const char *fault = eh_from_json(pool, eh_result_schema(pool, kind->addition), json, &result);
    eh_page page = {0};
    eh_text text = {0};

    *refused = fault;
    if (fault)
        return fault;
    eh_report(&page, kind->reporter, &result);
    EH_EACH (part, page.parts)
        if ((*part)->kind == EH_CONCLUSION || (*part)->kind == EH_PARAGRAPH)
            eh_text_add(&text, "%s\n", (*part)->text);
    eh_pool_free(&page.pool);
    return eh_keep(pool, &text);
}

/* Keys that are newer than the stored file are written too, but must say nothing. */
static json_t *without_empty_additions(json_t *written, const json_t *stored)
{
    const char *key = NULL;
    json_t *value = NULL;
    void *next = NULL;

    for (size_t i = 0; i < json_array_size(written); i++)
        without_empty_additions(json_array_get(written, i), json_array_get(stored, i));
    json_object_foreach_safe(written, next, key, value)
    {
        if (!json_object_get(stored, key) && (json_is_null(value) || json_is_false(value)))
            json_object_del(written, key);
        else
            without_empty_additions(value, json_object_get(stored, key));
    }
    return written;
}

TEST(a_result_is_written_as_it_was_read)
{
    for (int i = 0; i < EH_COUNT(samples); i++) {
        json_t *stored = sample(samples[i]);
        eh_result result = {.addition = eh_study_named(text_at(stored, "study"))->addition};

        assert_null(
            eh_from_json(test_pool, eh_result_schema(test_pool, result.addition), stored, &result));
        assert_same_result(without_empty_additions(json_of_result(&result), stored), stored);
        json_decref(stored);
    }
}

typedef struct {
    const eh_study_kind *kind;
    json_t *whole;
    const char *conclusions;
    eh_strings tried; /* each key once, by the key of its holder */
    int refusals;
} misspeller;

static void misspell(misspeller *all, json_t *object, const char *key)
{
    eh_pool pool = {0};
    json_t *value = json_incref(json_object_get(object, key));
    const char *wrong = eh_format(&pool, "%sx", key);
    bool refused = false;

    json_object_set(object, wrong, value);
    json_object_del(object, key);

    const char *said = read_and_conclude(&pool, all->kind, all->whole, &refused);

    if (!refused && strcmp(said, all->conclusions) != 0)
        fail_msg("with \"%s\", %s concludes:\n%s", wrong, all->kind->command->name, said);
    all->refusals += refused;
    json_object_del(object, wrong);
    json_object_set_new(object, key, value);
    eh_pool_free(&pool);
}

static void misspell_within(misspeller *all, json_t *value, const char *holder)
{
    eh_strings keys = {0};

    for (size_t i = 0; i < json_array_size(value); i++)
        misspell_within(all, json_array_get(value, i), holder);
    EH_EACH_KEY (key, value)
        EH_PUSH(test_pool, keys, eh_format(test_pool, "%s", key));
    EH_EACH (key, keys) {
        const char *place = eh_format(test_pool, "%s/%s", strchr(holder, '.') ? "" : holder, *key);

        /* These keys are the user's own words, which a report repeats. */
        if (strcmp(holder, "changes") == 0 || strcmp(holder, "plan") == 0 ||
            strcmp(holder, "deck") == 0)
            continue;
        if (eh_find_exact(EH_NAMES(all->tried.at, all->tried.count), place, 0) < 0) {
            EH_PUSH(test_pool, all->tried, place);
            misspell(all, value, *key);
        }
        misspell_within(all, json_object_get(value, *key), *key);
    }
}

TEST(no_misspelt_key_changes_what_a_report_concludes)
{
    for (int i = 0; i < EH_COUNT(samples); i++) {
        misspeller all = {.whole = sample(samples[i])};
        bool refused = false;

        all.kind = eh_study_named(text_at(all.whole, "study"));
        all.conclusions = read_and_conclude(test_pool, all.kind, all.whole, &refused);
        assert_false(refused);
        misspell_within(&all, all.whole, "");
        assert_true(all.refusals > 60);
        json_decref(all.whole);
    }
}

TEST(a_fault_is_named_with_its_place)
{
    const char *audit = SOURCE_DIR "/tests/data/formats/result-audit.json";

    shell("sed 's/\"unchecked\"/\"unchekced\"/' '%s' >a.json", audit);
    assert_refused("report a.json", "it has \"unchekced\" in place of \"unchecked\"");
    shell("jq '.findings[1].severity = \"grave\"' '%s' >b.json", audit);
    assert_refused("report b.json", "findings[1].severity is not info, low, medium or high");
    shell("jq 'del(.cells[0].figures.turns.low)' '%s' >c.json", audit);
    assert_refused("diff c.json c.json", "cells[0].figures.turns lacks \"low\"");
    shell("jq 'del(.cells[1].figures[\"win_share.seat2\"])' '%s' >d.json", audit);
    assert_refused("report d.json", "cells[1] lacks a win share or a score");
}

TEST(a_key_of_the_users_own_is_kept)
{
    shell("jq '.playtested_by = \"the club\" | del(.tallies, .timing)' "
          "'%s/tests/data/formats/result-run.json' >mine.json",
          SOURCE_DIR);
    output_of("report mine.json --out mine");
    assert_string_equal(text_at(parse(load("mine/result.json")), "playtested_by"), "the club");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_is_written_as_it_was_read),
        cmocka_unit_test(no_misspelt_key_changes_what_a_report_concludes),
        cmocka_unit_test(a_fault_is_named_with_its_place),
        cmocka_unit_test(a_key_of_the_users_own_is_kept),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
