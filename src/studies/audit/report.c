/* An audit's findings, worst first, each with its plot and its command. */
#include "report/report.h"
#include "core/words.h"
#include "page/plot.h"

#include <string.h>

static const struct {
    const char *name, *heading;
} severities[] = {{"high", "High severity"},
                  {"medium", "Medium severity"},
                  {"low", "Low severity"},
                  {"info", "For information"}};

enum { FAULTS = EH_COUNT(severities) - 1 };

/* "2 of high severity (seats, cards)", or NULL for none. */
static const char *count_words(eh_pool *pool, const json_t *findings, const char *severity)
{
    eh_strings topics = {0};
    int count = 0;

    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        const char *topic = eh_text_at(finding, "topic");

        if (!eh_text_is(finding, "severity", severity))
            continue;
        count++;
        if (eh_find(EH_NAMES(topics.at, topics.count), topic) < 0)
            EH_PUSH(pool, topics, topic);
    }
    return count ? eh_format(pool, "%d of %s severity (%s)", count, severity,
                             eh_join(pool, topics, ", "))
                 : NULL;
}

static void summarise(eh_page *page, const json_t *result)
{
    eh_pool *pool = &page->pool;
    const char *agents = eh_join_words(pool, eh_strings_at(pool, result, "strengths"), "and");
    eh_strings counts = {0};

    for (int i = 0; i < FAULTS; i++) {
        const char *words =
            count_words(pool, json_object_get(result, "findings"), severities[i].name);

        if (words)
            EH_PUSH(pool, counts, words);
    }
    if (!agents[0]) {
        eh_say(page, EH_CONCLUSION, "Too few games were played to judge anything.");
        return;
    }
    eh_say(page, EH_CONCLUSION, "A %s audit with %s players shows %s%s%s.",
           eh_text_at(result, "effort"), agents, counts.count ? "these faults: " : "no fault",
           eh_join_words(pool, counts, "and"),
           json_array_size(json_object_get(result, "unchecked"))
               ? ". Some things were not checked: see the end"
               : "");
}

static void plot_evidence(eh_page *page, const char *name, const json_t *evidence)
{
    eh_pool *pool = &page->pool;
    const json_t *points = json_object_get(evidence, "points");
    const json_t *reference = json_object_get(evidence, "reference");
    /* The name becomes a file's, and a stored result may have been edited. */
    bool plain = name[0] && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")];
    eh_plot *plot = eh_plot_add(
        page, (eh_plot){.kind = EH_INTERVALS,
                        .name = eh_format(pool, "audit-%.40s", plain ? name : "evidence"),
                        .title = eh_format(pool, "%s", eh_text_at(evidence, "title")),
                        .subtitle = "95% intervals",
                        .x_label = eh_format(pool, "%s", eh_text_at(evidence, "axis")),
                        .percent = json_is_true(json_object_get(evidence, "share")),
                        .from_zero = !reference});

    if (reference) {
        plot->reference = eh_number_at(reference, "value");
        plot->reference_label = eh_format(pool, "%s", eh_text_at(reference, "label"));
        plot->margin = eh_number_at(reference, "margin");
    }
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        const char *series = eh_text_at(point, "series");

        EH_PUSH(pool, plot->points,
                (eh_point){.row = eh_format(pool, "%s", eh_text_at(point, "row")),
                           .series = series[0] ? eh_format(pool, "%s", series) : NULL,
                           .value = eh_estimate_at(point, "estimate")});
    }
}

static const json_t *cell_named(const json_t *result, const char *name)
{
    const json_t *cells = json_object_get(result, "cells");

    for (size_t i = 0; i < json_array_size(cells); i++)
        if (eh_text_is(json_array_get(cells, i), "name", name))
            return json_array_get(cells, i);
    return NULL;
}

/* A plot that several findings share follows the first of them. */
static void show(eh_page *page, const json_t *result, const json_t *finding, eh_strings *plotted)
{
    const char *name = eh_text_at(finding, "evidence");
    const json_t *evidence = json_object_get(json_object_get(result, "evidence"), name);

    eh_say(page, EH_PARAGRAPH, "[%s] %s", eh_text_at(finding, "topic"),
           eh_text_at(finding, "text"));
    eh_say(page, EH_COMMAND, "%s", eh_text_at(finding, "command"));
    if (!name[0])
        return;
    if (eh_find(EH_NAMES(plotted->at, plotted->count), name) >= 0) {
        eh_say(page, EH_LINE, "Its plot is above: %s.", eh_text_at(evidence, "title"))->detail =
            true;
        return;
    }
    EH_PUSH(&page->pool, *plotted, name);
    if (eh_text_is(finding, "check", "matchups"))
        eh_add_matchups(page, cell_named(result, eh_text_at(finding, "cell")));
    else
        plot_evidence(page, name, evidence);
    if (eh_text_is(finding, "figure", "turns"))
        eh_plot_length(page, cell_named(result, eh_text_at(finding, "cell")));
}

void eh_report_audit(eh_page *page, json_t *result)
{
    const json_t *findings = json_object_get(result, "findings");
    eh_strings gaps = eh_strings_at(&page->pool, result, "unchecked");
    eh_strings plotted = {0};

    summarise(page, result);
    for (int severity = 0; severity < EH_COUNT(severities); severity++) {
        if (count_words(&page->pool, findings, severities[severity].name))
            eh_say(page, EH_HEADING, "%s", severities[severity].heading);
        for (size_t i = 0; i < json_array_size(findings); i++)
            if (eh_text_is(json_array_get(findings, i), "severity", severities[severity].name))
                show(page, result, json_array_get(findings, i), &plotted);
    }
    if (gaps.count)
        eh_say(page, EH_HEADING, "Not checked");
    EH_EACH (gap, gaps)
        eh_say(page, EH_PARAGRAPH, "%s", *gap);
}
