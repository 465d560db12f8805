/* An audit's scorecard, and then the evidence for each topic. */
#include "studies/audit/report.h"

#include "core/words.h"
#include "page/plot.h"
#include "report/cell.h"
#include "studies/cards/report.h"

#include <string.h>

enum { MOST_ROWS_A_TOPIC = 3 };

static const struct {
    const char *word;
    eh_tone tone;
} grades[EH_GRADES] = {[EH_NOT_JUDGED] = {"not judged", EH_TONE_PLAIN},
                       [EH_GOOD] = {"good", EH_TONE_GOOD},
                       [EH_WATCH] = {"WATCH", EH_TONE_WARY},
                       [EH_FIX] = {"FIX", EH_TONE_BAD}};

static eh_grade grade_of(const eh_finding *finding)
{
    if (finding->severity == EH_INFO)
        return EH_NOT_JUDGED;
    return finding->severity == EH_LOW ? EH_WATCH : EH_FIX;
}

/* Whether the later finding is the same fault, with another number of players. */
static bool repeats(const eh_finding *later, const eh_finding *first)
{
    const char *a = later->figure.subject;
    const char *b = first->figure.subject;

    return later > first && later->severity > EH_INFO && !later->remedy &&
           later->players != first->players && strcmp(later->topic, first->topic) == 0 &&
           strcmp(later->check, first->check) == 0 && (a && b ? strcmp(a, b) == 0 : a == b);
}

static bool is_new_fault(const eh_audit_result *audit, const eh_finding *finding)
{
    EH_EACH (first, audit->findings)
        if (repeats(finding, first))
            return false;
    return finding->severity > EH_INFO;
}

/* The release stored no headlines, and its sentences give wins in 100 as "points". A headline also
 * does without their intervals. */
static const char *reworded(eh_pool *pool, const eh_audit_result *audit, const char *text,
                            bool headline)
{
    eh_text plain = {0};

    if (audit->scorecard.count)
        return text;
    for (const char *at = text; *at;) {
        size_t range = eh_starts_with(at, " (") ? 2 + strspn(at + 2, "+-.0123456789 to") : 0;
        size_t unit = eh_starts_with(at, "points of win share") ? strlen("points of win share")
                      : eh_starts_with(at, "points") && at > text && strchr(" (", at[-1])
                          ? strlen("points")
                          : 0;

        if (headline && range > 2 && at[range] == ')') {
            at += range + 1;
        } else if (unit) {
            eh_text_add(&plain, "in 100");
            at += unit;
        } else {
            eh_text_put(&plain, at++, 1);
        }
    }
    return eh_keep(pool, &plain);
}

static const char *verdict_of(eh_pool *pool, const eh_result *result)
{
    const eh_audit_result *audit = result->own;
    eh_scorecard rows = eh_scorecard_of(pool, audit);
    int findings[EH_GRADES] = {0};
    int topics[EH_GRADES] = {0};

    EH_EACH (finding, audit->findings)
        findings[grade_of(finding)] += is_new_fault(audit, finding);
    EH_EACH (row, rows)
        topics[row->grade]++;
    if (findings[EH_FIX])
        return eh_format(pool, "%s to fix", eh_counted(pool, findings[EH_FIX], "thing"));
    if (topics[EH_NOT_JUDGED] == rows.count)
        return "not judged";

    bool gaps = topics[EH_NOT_JUDGED] || (!audit->scorecard.count && audit->unchecked.count);
    int watched = EH_MAX(findings[EH_WATCH], topics[EH_WATCH]);

    if (watched)
        return eh_format(pool, "%s to watch%s", eh_counted(pool, watched, "thing"),
                         gaps ? ", and not all was judged" : "");
    return gaps || !result->complete ? "not all was judged" : "nothing to fix";
}

static const char *extent_of(eh_pool *pool, const eh_result *result)
{
    const eh_audit_result *audit = result->own;
    const char *agents =
        audit->trust ? audit->trust->agent : eh_join_words(pool, audit->strengths, "and");
    uint64_t games = 0;

    EH_EACH (cell, result->cells)
        games += cell->games;
    return eh_format(pool, "A %s audit of %s%s", eh_effort_names[audit->effort],
                     eh_counted(pool, games, "game"),
                     audit->trust && audit->trust->trained ? " with trained players"
                     : agents[0] ? eh_format(pool, " with %s players", agents)
                                 : "");
}

static void add_advice(eh_page *page, const eh_audit_result *audit, const eh_finding *finding)
{
    const char *words = eh_remedy_words(finding);
    eh_strings counts = {0};

    for (int players = 1; players <= EH_MAX_PLAYERS; players++) {
        bool too = false;

        EH_EACH (later, audit->findings)
            too |= later->players == players && repeats(later, finding);
        if (too)
            EH_PUSH(&page->pool, counts, eh_grouped(&page->pool, players));
    }
    if (counts.count)
        eh_say(page, EH_LINE, "The same kind of fault shows at a table of %s.",
               eh_join_words(&page->pool, counts, "or"));
    if (words)
        eh_say(page, EH_LINE, "%s", words);
    if (finding->remedy)
        eh_say(page, EH_COMMAND, "%s", finding->remedy->flags);
}

/* The topic's headline, which is its first finding's, and its other faults of that grade. */
static void add_row(eh_page *page, const eh_audit_result *audit, const eh_topic_grade *row)
{
    eh_pool *pool = &page->pool;
    int shown = 0;
    int more[EH_GRADES] = {0};
    eh_strings rest = {0};

    eh_say_graded(page, eh_label_words(pool, row->topic), grades[row->grade].word,
                  grades[row->grade].tone, reworded(pool, audit, row->headline, true));
    EH_EACH (finding, audit->findings) {
        eh_grade grade = grade_of(finding);

        if (strcmp(finding->topic, row->topic) != 0 || !is_new_fault(audit, finding))
            continue;
        if (shown && !finding->remedy && (grade < row->grade || shown >= MOST_ROWS_A_TOPIC)) {
            more[grade]++;
            continue;
        }
        if (shown++)
            eh_say_graded(page, "", grades[grade].word, grades[grade].tone,
                          reworded(pool, audit, eh_headline_of(pool, finding), true));
        add_advice(page, audit, finding);
    }
    for (eh_grade grade = EH_FIX; grade >= EH_WATCH; grade--)
        if (more[grade])
            EH_PUSH(pool, rest,
                    eh_format(pool, "%d more to %s", more[grade], eh_grade_names[grade]));
    if (rest.count)
        eh_say(page, EH_LINE, "The evidence has %s.", eh_join_words(pool, rest, "and"));
}

static void plot_evidence(eh_page *page, const eh_audit_result *audit, const eh_evidence *evidence)
{
    eh_pool *pool = &page->pool;
    const char *name = evidence->name;
    /* The name becomes a file's, and a stored result may have been edited. */
    bool plain = name[0] && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")];
    eh_plot *plot = eh_plot_add(
        page, (eh_plot){.kind = EH_INTERVALS,
                        .name = eh_format(pool, "audit-%.40s", plain ? name : "evidence"),
                        .title = evidence->title,
                        .x_label = reworded(pool, audit, evidence->axis, false),
                        .percent = evidence->share,
                        .from_zero = !evidence->reference.label,
                        .reference = evidence->reference.value,
                        .reference_label = evidence->reference.label,
                        .margin = evidence->reference.margin});

    EH_EACH (point, evidence->points)
        EH_PUSH(pool, plot->points,
                (eh_point){.row = point->row, .series = point->series, .value = point->estimate});
}

static void add_finding(eh_page *page, const eh_audit_result *audit, const eh_finding *finding)
{
    eh_grade grade = grade_of(finding);
    const char *headline =
        reworded(&page->pool, audit, eh_headline_of(&page->pool, finding), false);
    const char *text = reworded(&page->pool, audit, finding->text, false);

    text += eh_starts_with(text, headline) ? strlen(headline) : 0;
    text += strspn(text, " ");
    eh_say_graded(page, "", grade < EH_WATCH ? "note" : grades[grade].word, grades[grade].tone,
                  headline);
    if (grade == EH_FIX)
        eh_say(page, EH_LINE, "%s%sSeverity: %s.", text, text[0] ? " " : "",
               eh_severity_names[finding->severity]);
    else if (text[0])
        eh_say(page, EH_LINE, "%s", text);
    eh_say(page, EH_COMMAND, "%s", finding->command);
}

/* A plot that several findings share is drawn once. */
static void add_plots(eh_page *page, const eh_result *result, const eh_finding *finding,
                      eh_strings *plotted)
{
    const char *name = finding->evidence;

    if (!name[0] || eh_find(EH_NAMES(plotted->at, plotted->count), name) >= 0)
        return;
    EH_PUSH(&page->pool, *plotted, name);
    if (strcmp(finding->check, EH_MATCHUPS_CHECK) == 0)
        eh_add_matchups(page, eh_cell_named(result, finding->cell));
    else
        plot_evidence(page, result->own, eh_evidence_named(result->own, name));
    if (finding->figure.kind == EH_TURNS)
        eh_plot_length(page, eh_cell_named(result, finding->cell));
}

static void add_evidence(eh_page *page, const eh_result *result, const char *topic,
                         eh_strings *plotted)
{
    const eh_audit_result *audit = result->own;

    eh_say(page, EH_HEADING, "%s", eh_label_words(&page->pool, topic));
    EH_EACH (finding, audit->findings)
        if (strcmp(finding->topic, topic) == 0)
            add_finding(page, audit, finding);
    EH_EACH (finding, audit->findings)
        if (strcmp(finding->topic, topic) == 0)
            add_plots(page, result, finding, plotted);
    if (strcmp(topic, "cards") == 0 && audit->cards.count && audit->cards_cell &&
        eh_cell_named(result, audit->cards_cell))
        eh_report_card_table(page, audit->cards, eh_cell_named(result, audit->cards_cell));
}

static void report(eh_page *page, const eh_result *result)
{
    const eh_audit_result *audit = result->own;
    eh_scorecard rows = eh_scorecard_of(&page->pool, audit);
    eh_strings plotted = {0};

    if (!audit->strengths.count)
        eh_say(page, EH_CONCLUSION, "Too few games were played to judge anything.");
    EH_EACH (row, rows)
        add_row(page, audit, row);
    if (audit->trust)
        eh_say(page, EH_PARAGRAPH, "%s", audit->trust->text);
    eh_say(page, EH_PARAGRAPH, "--detail prints the evidence%s; --out DIR makes a page of it.",
           audit->unchecked.count ? ", and what was not checked" : "")
        ->brief_only = true;
    page->detail = true;
    EH_EACH (row, rows)
        add_evidence(page, result, row->topic, &plotted);
    eh_report_course(page, result, result->cells.at);
    eh_say(page, EH_HEADING, "Not checked");
    EH_EACH (gap, audit->unchecked)
        eh_say(page, EH_CONCLUSION, "%s", *gap);
    page->detail = false;
}

static void tabulate(eh_text *csv, const eh_result *result)
{
    eh_tidy_cards(csv, ((const eh_audit_result *)result->own)->cards);
}

const eh_reporter eh_audit_reporter = {.body = report,
                                       .extent = extent_of,
                                       .verdict = verdict_of,
                                       .table_name = "cards.csv",
                                       .table = tabulate};
