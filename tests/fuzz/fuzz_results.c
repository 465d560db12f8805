/* A stored result: read, reported in every medium, and set against a sample of its study. */
#include "core/unicode.h"
#include "fuzz/fuzz.h"
#include "io/result_file.h"
#include "report/draw/canvas.h"
#include "report/report.h"
#include "report/tidy.h"
#include "study/diff.h"

#include <string.h>

static void require_plots(const eh_page *page)
{
    EH_EACH (part, page->parts) {
        const eh_plot *plot = (*part)->plot;
        eh_text script = {0};
        eh_text data = {0};

        if (!plot)
            continue;
        REQUIRE(!plot->name[strspn(plot->name, "abcdefghijklmnopqrstuvwxyz0123456789-")], "%s",
                plot->name);
        eh_plot_script(plot, &script, &data);
        REQUIRE(!strchr(eh_text_string(&script), '`'), "%s", script.data);
        eh_text_free(&script);
        eh_text_free(&data);
    }
}

/* Whatever text the result holds stays text. Frees the page. */
static void show(eh_page *page)
{
    eh_text text = {0};

    eh_page_for_terminal(page, &text);
    REQUIRE(text.length && eh_is_utf8(text.data) && !strchr(text.data, '\033'), "%s",
            eh_text_string(&text));
    eh_text_clear(&text);
    eh_page_for_browser(page, &text);
    REQUIRE(eh_is_utf8(text.data) && !strstr(text.data, "<script"), "%s", text.data);
    eh_text_free(&text);
    require_plots(page);
    eh_pool_free(&page->pool);
}

static void report(json_t *result)
{
    eh_page page = {0};
    eh_text csv = {0};

    eh_report(&page, result);
    eh_report_setup(&page, result);
    show(&page);
    eh_tidy_figures(&csv, result);
    eh_tidy_comparisons(&csv, result);
    eh_tidy_ratings(&csv, result);
    eh_tidy_cards(&csv, result);
    REQUIRE(eh_is_utf8(eh_text_string(&csv)), "%s", csv.data);
    eh_text_free(&csv);
}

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
    show(&page);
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

        report(result);
        diff(sample, result);
        diff(result, sample);
    }
    json_decref(result);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    return fuzz_mutate_json(data, size, room, seed);
}
