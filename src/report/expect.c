/* Whether the expectations hold, and if one does not, why. */
#include "report/report.h"

#include <math.h>

enum { MOST_SENTENCES = 8, TERMINAL_ROWS = 20 };

const char *eh_range_words(eh_pool *pool, const json_t *entry)
{
    bool share = json_is_true(json_object_get(entry, "share"));
    const char *unit = share ? "%" : "";
    double low = eh_number_at(entry, "low") * (share ? 100 : 1);
    double high = eh_number_at(entry, "high") * (share ? 100 : 1);

    if (isnan(low))
        return eh_format(pool, "at most %.12g%s", high, unit);
    if (isnan(high))
        return eh_format(pool, "at least %.12g%s", low, unit);
    return eh_format(pool, "%.12g to %.12g%s", low, high, unit);
}

static unsigned style_of(const json_t *entry)
{
    return json_is_true(json_object_get(entry, "share")) ? EH_PERCENT : 0;
}

/* As the user would write it. */
static const char *subject_of(eh_pool *pool, const json_t *result, const json_t *entry)
{
    const char *cell = eh_text_at(entry, "cell");
    bool named = cell[0] && json_array_size(json_object_get(result, "cells")) > 1;

    return eh_format(pool, "%s%s%s", named ? cell : "", named ? ": " : "",
                     eh_text_at(entry, "figure"));
}

static const char *miss_words(eh_pool *pool, const json_t *result, const json_t *entry)
{
    eh_estimate estimate = eh_estimate_at(entry, "estimate");
    const char *interval = isinf(eh_half_width(estimate))
                               ? "its interval"
                               : eh_format(pool, "its interval, %s%s,",
                                           eh_interval_words(pool, estimate, style_of(entry)),
                                           style_of(entry) ? "%" : "");
    const char *cause = NULL;

    if (eh_text_is(entry, "verdict", "withheld"))
        cause = "too many games are unfinished to tell";
    else if (!eh_text_is(entry, "verdict", "undecided"))
        cause = eh_format(pool, "%s lies outside that range, %s it", interval,
                          eh_text_at(entry, "verdict"));
    else if (!estimate.n)
        cause = "no game gave that figure";
    else if (!(estimate.high > estimate.low))
        cause = eh_format(pool, "with only %s its interval is too wide to tell; play more games",
                          eh_counted(pool, estimate.n, "game"));
    else
        cause = eh_format(pool, "%s is too wide to tell; play more games", interval);
    return eh_format(pool, "%s should be %s, but %s.", subject_of(pool, result, entry),
                     eh_range_words(pool, entry), cause);
}

eh_strings eh_unmet_expectations(eh_pool *pool, const json_t *result)
{
    const json_t *list = json_object_get(result, "expectations");
    eh_strings sentences = {0};
    uint64_t unsaid = 0;

    for (size_t i = 0; i < json_array_size(list); i++) {
        if (eh_text_is(json_array_get(list, i), "verdict", "holds"))
            continue;
        if (sentences.count < MOST_SENTENCES)
            EH_PUSH(pool, sentences, miss_words(pool, result, json_array_get(list, i)));
        else
            unsaid++;
    }
    if (unsaid)
        EH_PUSH(pool, sentences,
                eh_format(pool, "Not shown to hold either: %s.",
                          eh_counted(pool, unsaid, "more expectation")));
    return sentences;
}

void eh_conclude_expectations(eh_page *page, const json_t *result)
{
    size_t count = json_array_size(json_object_get(result, "expectations"));
    eh_strings unmet = eh_unmet_expectations(&page->pool, result);

    EH_EACH (sentence, unmet)
        eh_say(page, EH_CONCLUSION, "%s", *sentence);
    if (count == 1 && !unmet.count)
        eh_say(page, EH_CONCLUSION, "The expectation holds.");
    else if (count && !unmet.count)
        eh_say(page, EH_CONCLUSION, "All %s hold.", eh_counted(&page->pool, count, "expectation"));
}

void eh_report_expectations(eh_page *page, const json_t *result)
{
    eh_pool *pool = &page->pool;
    const json_t *list = json_object_get(result, "expectations");

    if (!json_array_size(list))
        return;
    page->detail = json_array_size(list) > TERMINAL_ROWS;
    eh_say(page, EH_HEADING, "Expectations");

    eh_part *grid = eh_grid(page, "lrrrl", "|Expected|Found|95% interval|Verdict");

    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        eh_estimate estimate = eh_estimate_at(entry, "estimate");

        EH_ROW(page, grid, subject_of(pool, result, entry), eh_range_words(pool, entry),
               eh_mean_words(pool, estimate, style_of(entry)),
               eh_interval_words(pool, estimate, style_of(entry)), eh_text_at(entry, "verdict"));
    }
    page->detail = false;
}
