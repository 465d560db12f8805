#include "core/unicode.h"
#include "core/words.h"
#include "fuzz/fuzz.h"
#include "page/draw/canvas.h"
#include "report/report.h"
#include "report/tidy.h"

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

void fuzz_show(eh_page *page)
{
    eh_text text = {0};

    eh_page_for_terminal(page, &text);
    REQUIRE(text.length && eh_is_utf8(text.data) && !strchr(text.data, '\033'), "%s",
            eh_text_string(&text));
    eh_text_clear(&text);
    eh_page_for_browser(page, &text);

    const char *script = strstr(text.data, "<script");

    /* Our own comes last. */
    REQUIRE(eh_is_utf8(text.data) &&
                (!script || (eh_starts_with(script, "<script>\n\"use strict\"") &&
                             !strstr(script + 1, "<script"))),
            "%s", text.data);
    eh_text_free(&text);
    require_plots(page);
    eh_pool_free(&page->pool);
}

void fuzz_report(const eh_result *result)
{
    const eh_reporter *reporter = eh_study_named(result->study)->reporter;
    eh_page page = {0};
    eh_text csv = {0};

    eh_report(&page, reporter, result);
    eh_report_setup(&page, result);
    fuzz_show(&page);

    FILE *rows = eh_required(open_memstream(&csv.data, &csv.length));

    eh_tidy_figures(rows, result);
    eh_tidy_comparisons(rows, result);
    fclose(rows);
    if (reporter->table)
        reporter->table(&csv, result);
    REQUIRE(eh_is_utf8(eh_text_string(&csv)), "%s", csv.data);
    eh_text_free(&csv);
}
