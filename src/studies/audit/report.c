/* An audit's findings, worst first, each with its plot and its command. */
#include "studies/audit/report.h"

#include "core/words.h"
#include "page/plot.h"
#include "report/cell.h"
#include "studies/cards/report.h"

#include <string.h>

static const char *const headings[EH_SEVERITIES] = {[EH_INFO] = "For information",
                                                    [EH_LOW] = "Low severity",
                                                    [EH_MEDIUM] = "Medium severity",
                                                    [EH_HIGH] = "High severity"};

/* "2 of high severity (seats, cards)", or NULL for none. */
static const char *count_words(eh_pool *pool, const eh_audit_result *audit, eh_severity severity)
{
    eh_strings topics = {0};
    int count = 0;

    EH_EACH (finding, audit->findings) {
        const char *topic = finding->topic;

        if (finding->severity != severity)
            continue;
        count++;
        if (eh_find(EH_NAMES(topics.at, topics.count), topic) < 0)
            EH_PUSH(pool, topics, topic);
    }
    return count ? eh_format(pool, "%d of %s severity (%s)", count, eh_severity_names[severity],
                             eh_join(pool, topics, ", "))
                 : NULL;
}

static void summarise(eh_page *page, const eh_audit_result *audit)
{
    eh_pool *pool = &page->pool;
    const char *agents = eh_join_words(pool, audit->strengths, "and");
    eh_strings counts = {0};

    for (eh_severity severity = EH_HIGH; severity > EH_INFO; severity--) {
        const char *words = count_words(pool, audit, severity);

        if (words)
            EH_PUSH(pool, counts, words);
    }
    if (!agents[0]) {
        eh_say(page, EH_CONCLUSION, "Too few games were played to judge anything.");
        return;
    }
    eh_say(page, EH_CONCLUSION, "A %s audit with %s players shows %s%s%s.",
           eh_effort_names[audit->effort], agents, counts.count ? "these faults: " : "no fault",
           eh_join_words(pool, counts, "and"),
           audit->unchecked.count ? ". Some things were not checked: see the end" : "");
}

static void plot_evidence(eh_page *page, const eh_evidence *evidence)
{
    eh_pool *pool = &page->pool;
    const char *name = evidence->name;
    /* The name becomes a file's, and a stored result may have been edited. */
    bool plain = name[0] && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")];
    eh_plot *plot = eh_plot_add(
        page, (eh_plot){.kind = EH_INTERVALS,
                        .name = eh_format(pool, "audit-%.40s", plain ? name : "evidence"),
                        .title = evidence->title,
                        .subtitle = "95% intervals",
                        .x_label = evidence->axis,
                        .percent = evidence->share,
                        .from_zero = !evidence->reference.label,
                        .reference = evidence->reference.value,
                        .reference_label = evidence->reference.label,
                        .margin = evidence->reference.margin});

    EH_EACH (point, evidence->points)
        EH_PUSH(pool, plot->points,
                (eh_point){.row = point->row, .series = point->series, .value = point->estimate});
}

/* A plot that several findings share follows the first of them. */
static void show(eh_page *page, const eh_result *result, const eh_finding *finding,
                 eh_strings *plotted)
{
    const char *name = finding->evidence;
    const eh_evidence *evidence = eh_evidence_named(result->own, name);

    eh_say(page, EH_PARAGRAPH, "[%s] %s", finding->topic, finding->text);
    eh_say(page, EH_COMMAND, "%s", finding->command);
    if (!name[0])
        return;
    if (eh_find(EH_NAMES(plotted->at, plotted->count), name) >= 0) {
        eh_say(page, EH_LINE, "Its plot is above: %s.", evidence->title)->detail = true;
        return;
    }
    EH_PUSH(&page->pool, *plotted, name);
    if (strcmp(finding->check, EH_MATCHUPS_CHECK) == 0)
        eh_add_matchups(page, eh_cell_named(result, finding->cell));
    else
        plot_evidence(page, evidence);
    if (finding->figure.kind == EH_TURNS)
        eh_plot_length(page, eh_cell_named(result, finding->cell));
}

static void report(eh_page *page, const eh_result *result)
{
    const eh_audit_result *audit = result->own;
    eh_strings plotted = {0};

    summarise(page, audit);
    for (eh_severity severity = EH_SEVERITIES; severity--;) {
        if (count_words(&page->pool, audit, severity))
            eh_say(page, EH_HEADING, "%s", headings[severity]);
        EH_EACH (finding, audit->findings)
            if (finding->severity == severity)
                show(page, result, finding, &plotted);
    }
    if (audit->unchecked.count)
        eh_say(page, EH_HEADING, "Not checked");
    EH_EACH (gap, audit->unchecked)
        eh_say(page, EH_PARAGRAPH, "%s", *gap);
}

static void tabulate(eh_text *csv, const eh_result *result)
{
    eh_tidy_cards(csv, ((const eh_audit_result *)result->own)->cards);
}

const eh_reporter eh_audit_reporter = {
    .body = report, .table_name = "cards.csv", .table = tabulate, .judges_cards = true};
