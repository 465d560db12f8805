/* A stored result: read, reported in every medium, and set against a sample of its study. */
#include "fuzz/fuzz.h"
#include "report/report.h"
#include "result/file.h"
#include "tools/diff/diff.h"

static void diff(json_t *before, json_t *after)
{
    eh_error error = {0};
    eh_page page = {0};
    json_t *document = eh_diff(before, after, &error);

    if (!document) {
        require_refusal(&error, "");
        return;
    }
    eh_report_diff(&page, document);
    fuzz_show(&page);
    json_decref(document);
}

/* Each is read once, and kept. */
static json_t *sample_of(eh_pool *pool, const char *study)
{
    static json_t *samples;
    eh_error error = {0};

    if (!samples)
        samples = json_object();
    if (!json_object_get(samples, study))
        eh_put(samples, study,
               eh_result_read(
                   eh_format(pool, "%s/tests/data/formats/result-%s.json", SOURCE_DIR, study),
                   &error));
    REQUIRE(!error.status, "%s", error.message);
    return json_object_get(samples, study);
}

void fuzz_one(fuzz_input input)
{
    const char *path = fuzz_save("result.json", input.text, input.size);
    eh_error error = {0};
    json_t *result = eh_result_read(path, &error);

    if (!result) {
        require_refusal(&error, path);
        return;
    }
    if (eh_can_report(result)) {
        json_t *sample = sample_of(input.pool, eh_text_at(result, "study"));

        fuzz_report(result);
        diff(sample, result);
        diff(result, sample);
    }
    json_decref(result);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    return fuzz_mutate_json(data, size, room, seed);
}
