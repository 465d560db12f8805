
#include "report/expect.h"

#include <math.h>

enum { MOST_SENTENCES = 8, TERMINAL_ROWS = 20 };

const char *eh_range_words(eh_pool *pool, eh_figure_range range)
{
    bool share = range.share;
    const char *unit = share ? "%" : "";
    double low = range.low * (share ? 100 : 1);
    double high = range.high * (share ? 100 : 1);

    if (!isfinite(low))
        return eh_format(pool, "at most %.12g%s", high, unit);
    if (!isfinite(high))
        return eh_format(pool, "at least %.12g%s", low, unit);
    return eh_format(pool, "%.12g to %.12g%s", low, high, unit);
}

static unsigned style_of(const eh_expectation *entry)
{
    return entry->range.share ? EH_PERCENT : 0;
}

/* As the user would write it. */
static const char *subject_of(eh_pool *pool, const eh_result *result, const eh_expectation *entry)
{
    const char *cell = entry->cell;
    bool named = cell && result->cells.count > 1;

    return eh_format(pool, "%s%s%s", named ? cell : "", named ? ": " : "", entry->figure);
}

static const char *miss_words(eh_pool *pool, const eh_result *result, const eh_expectation *entry)
{
    eh_estimate estimate = entry->estimate;
    const char *interval = isinf(eh_half_width(estimate))
                               ? "its interval"
                               : eh_format(pool, "its interval, %s%s,",
                                           eh_interval_words(pool, estimate, style_of(entry)),
                                           style_of(entry) ? "%" : "");
    const char *cause = NULL;

    if (entry->verdict == EH_EXPECT_WITHHELD)
        cause = "too many games are unfinished to tell";
    else if (entry->verdict != EH_EXPECT_UNDECIDED)
        cause = eh_format(pool, "%s lies outside that range, %s it", interval,
                          eh_expectation_verdict_names[entry->verdict]);
    else if (!estimate.n)
        cause = "no game gave that figure";
    else if (!(estimate.high > estimate.low))
        cause = eh_format(pool, "with only %s its interval is too wide to tell; play more games",
                          eh_counted(pool, estimate.n, "game"));
    else
        cause = eh_format(pool, "%s is too wide to tell; play more games", interval);
    return eh_format(pool, "%s should be %s, but %s.", subject_of(pool, result, entry),
                     eh_range_words(pool, entry->range), cause);
}

eh_strings eh_unmet_expectations(eh_pool *pool, const eh_result *result)
{
    eh_strings sentences = {0};
    uint64_t unsaid = 0;

    EH_EACH (entry, result->expectations) {
        if (entry->verdict == EH_EXPECT_HOLDS)
            continue;
        if (sentences.count < MOST_SENTENCES)
            EH_PUSH(pool, sentences, miss_words(pool, result, entry));
        else
            unsaid++;
    }
    if (unsaid)
        EH_PUSH(pool, sentences,
                eh_format(pool, "Not shown to hold either: %s.",
                          eh_counted(pool, unsaid, "more expectation")));
    return sentences;
}

void eh_conclude_expectations(eh_page *page, const eh_result *result)
{
    int count = result->expectations.count;
    eh_strings unmet = eh_unmet_expectations(&page->pool, result);

    EH_EACH (sentence, unmet)
        eh_say(page, EH_CONCLUSION, "%s", *sentence);
    if (count == 1 && !unmet.count)
        eh_say(page, EH_CONCLUSION, "The expectation holds.");
    else if (count && !unmet.count)
        eh_say(page, EH_CONCLUSION, "All %s hold.", eh_counted(&page->pool, count, "expectation"));
}

void eh_report_expectations(eh_page *page, const eh_result *result)
{
    eh_pool *pool = &page->pool;

    if (!result->expectations.count)
        return;
    page->detail = result->expectations.count > TERMINAL_ROWS;
    eh_say(page, EH_HEADING, "Expectations");

    eh_part *grid = eh_grid(page, "lrrrl", "|Expected|Found|95% interval|Verdict");

    EH_EACH (entry, result->expectations) {
        eh_estimate estimate = entry->estimate;

        EH_ROW(page, grid, subject_of(pool, result, entry), eh_range_words(pool, entry->range),
               eh_mean_words(pool, estimate, style_of(entry)),
               eh_interval_words(pool, estimate, style_of(entry)),
               eh_expectation_verdict_names[entry->verdict]);
    }
    page->detail = false;
}
