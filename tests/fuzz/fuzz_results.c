/* A stored result: read, reported in every medium, and set against a sample of its study. */
#include "fuzz/fuzz.h"
#include "tools/diff/diff.h"
#include "tools/diff/report.h"
#include <string.h>

static void diff(eh_pool *pool, const eh_result *before, const eh_result *after)
{
    eh_error error = {0};
    eh_page page = {0};
    eh_diff found;

    if (!eh_diff_results(pool, (eh_diff_side){before, "old"}, (eh_diff_side){after, "new"}, &found,
                         &error)) {
        require_refusal(&error, "");
        return;
    }
    json_decref(eh_to_json(&eh_diff_schema, &found));
    eh_report_diff(&page, &found);
    fuzz_show(&page);
}

/* Each is read once, and kept. */
static const eh_result *sample_of(const char *study)
{
    static eh_pool pool;
    static EH_LIST(const eh_result *) samples;
    eh_error error = {0};

    EH_EACH (sample, samples)
        if (strcmp((*sample)->study, study) == 0)
            return *sample;
    EH_PUSH(&pool, samples,
            eh_study_result_read(
                &pool, eh_format(&pool, "%s/tests/data/formats/result-%s.json", SOURCE_DIR, study),
                &error));
    REQUIRE(!error.status, "%s", error.message);
    return samples.at[samples.count - 1];
}

void fuzz_one(fuzz_input input)
{
    const char *path = fuzz_save("result.json", input.text, input.size);
    eh_error error = {0};
    const eh_result *result = eh_study_result_read(input.pool, path, &error);

    if (!result) {
        require_refusal(&error, path);
        return;
    }
    if (eh_study_named(result->study)) {
        const eh_result *sample = sample_of(result->study);

        fuzz_report(result);
        diff(input.pool, sample, result);
        diff(input.pool, result, sample);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    return fuzz_mutate_json(data, size, room, seed);
}
