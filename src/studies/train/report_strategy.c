/* What a trained model takes and leaves, in sentences, tables and plots. */
#include "core/words.h"
#include "page/plot.h"
#include "studies/train/report.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NAMED = 5, MOST_OPENINGS = 3, TERMINAL_KINDS = 3, TERMINAL_ROWS = 12, PLOT_ROWS = 24 };

static const char other_kind[] = "Other choices";

typedef struct {
    const eh_habit_result *stored;
    const char *name; /* without its prompt */
    const char *kind;
    double offers, times, ever, opening, early, late;
    double key; /* for sorting */
} habit;

typedef EH_LIST(habit) habits;

const char *eh_action_words(eh_pool *pool, const char *action)
{
    const char *colon = strstr(action, ": ");

    if (!colon)
        return eh_format(pool, "\"%s\"", action);
    /* A bare "yes" or "3" means nothing without its question. */
    return strcmp(colon + 2, "yes") != 0 && strcmp(colon + 2, "no") != 0 &&
                   colon[2 + strspn(colon + 2, "-0123456789. ")]

               ? eh_format(pool, "\"%s\"", colon + 2)
               : eh_format(pool, "\"%s\" (%.*s)", colon + 2, (int)(colon - action), action);
}

/* A choice goes by its prompt, or else by a first word that several actions share. */
static void find_kinds(eh_pool *pool, habits all)
{
    EH_EACH (each, all) {
        const char *colon = strstr(each->name, ": ");
        size_t length = strcspn(each->name, " ");

        each->kind = colon ? eh_format(pool, "%.*s", (int)(colon - each->name), each->name) : NULL;
        EH_EACH (other, all)
            if (!each->kind && other != each && each->name[length] &&
                strncmp(other->name, each->name, length + 1) == 0)
                each->kind = eh_format(pool, "What to %.*s", (int)length, each->name);
        each->kind = each->kind ? each->kind : other_kind;
    }
    EH_EACH (each, all)
        if (strstr(each->name, ": "))
            each->name = strstr(each->name, ": ") + 2;
}

static habits habits_of(eh_pool *pool, const eh_run_result *run)
{
    habits all = {0};

    EH_EACH (each, run->habits)
        EH_PUSH(pool, all,
                (habit){each, each->action, NULL, each->offers, each->times.mean, each->ever.mean,
                        each->opening.mean, each->early.mean, each->late.mean, 0});
    find_kinds(pool, all);
    return all;
}

static int highest_first(const void *first, const void *second)
{
    const habit *a = first;
    const habit *b = second;

    return a->key != b->key ? (a->key < b->key ? 1 : -1) : strcmp(a->name, b->name);
}

/* Those whose key is above 0, the highest first. */
static habits ranked(eh_pool *pool, habits all, double (*key_of)(const habit *))
{
    habits kept = {0};

    EH_EACH (each, all)
        if ((each->key = key_of(each)) > 0)
            EH_PUSH(pool, kept, *each);
    if (kept.count)
        qsort(kept.at, (size_t)kept.count, sizeof *kept.at, highest_first);
    return kept;
}

static double as_opening(const habit *each)
{
    return each->opening >= 0.25 ? each->opening : 0;
}

static double as_staple(const habit *each)
{
    return each->times;
}

static double as_unused(const habit *each)
{
    return each->offers >= 0.2 && each->ever < 0.02 && each->times < 0.02 * each->offers
               ? each->offers
               : 0;
}

/* How much more often it is taken late than early, where both rest on enough games. */
static double shift_of(const habit *each)
{
    bool known = !each->stored->early.rough && !each->stored->late.rough && each->times >= 0.2;

    return known && fabs(each->late - each->early) >= 0.2 * fmax(each->late, each->early) + 0.03
               ? (each->late - each->early) / fmax(each->late, each->early) * sqrt(each->times)
               : 0;
}

static double as_late(const habit *each)
{
    return each->late > 2 * each->early ? shift_of(each) : 0;
}

static double as_early(const habit *each)
{
    return each->early > 2 * each->late ? -shift_of(each) : 0;
}

static const char *quoted(eh_pool *pool, const habit *each)
{
    return eh_action_words(pool, each->stored->action);
}

static const char *names_of(eh_pool *pool, habits some, int most, const char *last_word)
{
    eh_strings names = {0};

    for (int i = 0; i < EH_MIN(some.count, most); i++)
        EH_PUSH(pool, names, quoted(pool, &some.at[i]));
    if (some.count > 2 * MOST_NAMED && most == 2 * MOST_NAMED)
        EH_PUSH(pool, names, eh_format(pool, "%d more", some.count - most));
    return eh_join_words(pool, names, last_word);
}

void eh_conclude_strategy(eh_page *page, const eh_run_result *run)
{
    eh_pool *pool = &page->pool;
    habits all = habits_of(pool, run);
    habits openings = ranked(pool, all, as_opening);
    habits staples = ranked(pool, all, as_staple);
    habits early = ranked(pool, all, as_early);
    habits late = ranked(pool, all, as_late);
    habits unused = ranked(pool, all, as_unused);
    eh_strings words = {0};

    if (!staples.count) {
        eh_say(page, EH_CONCLUSION, "It never has a real choice, so there is no strategy.");
        return;
    }
    for (int i = 0; i < EH_MIN(openings.count, MOST_OPENINGS); i++)
        EH_PUSH(pool, words,
                eh_format(pool, "%s in %.0f%%%s", quoted(pool, &openings.at[i]),
                          100 * openings.at[i].opening, i ? "" : " of games"));
    if (words.count)
        eh_say(page, EH_CONCLUSION, "In its first two turns it picks %s.",
               eh_join_words(pool, words, "and"));
    words.count = 0;
    for (int i = 0; i < EH_MIN(staples.count, MOST_NAMED) && staples.at[i].times >= 0.05; i++)
        EH_PUSH(pool, words,
                eh_format(pool, "%s (%.*f%s)", quoted(pool, &staples.at[i]),
                          staples.at[i].times < 1 ? 2 : 1, staples.at[i].times,
                          i ? "" : " times a game"));
    if (words.count)
        eh_say(page, EH_CONCLUSION, "Its commonest picks are %s.",
               eh_join_words(pool, words, "and"));
    if (early.count)
        eh_say(page, EH_CONCLUSION, "Mainly early in a game: %s.",
               names_of(pool, early, MOST_NAMED, "and"));
    if (late.count)
        eh_say(page, EH_CONCLUSION, "Mainly late: %s.", names_of(pool, late, MOST_NAMED, "and"));
    if (unused.count)
        eh_say(page, EH_CONCLUSION,
               "It next to never picks %s. That holds for this strategy, and does not make %s "
               "worthless.",
               names_of(pool, unused, 2 * MOST_NAMED, "or"), unused.count > 1 ? "them" : "it");
}

static const char *percent(eh_pool *pool, double share)
{
    return isnan(share) ? "-" : eh_format(pool, "%.0f%%", 100 * share);
}

static const char *rate_words(eh_pool *pool, eh_estimate rate)
{

    return !(rate.high - rate.low < 0.4) ? "-" : percent(pool, rate.mean);
}

static void add_kind(eh_page *page, habits all, const char *kind, const char *title)
{
    eh_pool *pool = &page->pool;
    bool detail = page->detail;
    eh_part *grid = NULL;
    int rows = 0;

    eh_say(page, EH_HEADING, "%s", title);

    eh_plot *plot =
        eh_plot_add(page, (eh_plot){.kind = EH_INTERVALS,
                                    .name = "choices",
                                    .title = title,
                                    .subtitle = "in each half of a player's game; 95% intervals",
                                    .x_label = "Picked when on offer (%)",
                                    .percent = true,
                                    .from_zero = true});

    EH_EACH (each, all) {
        if (strcmp(each->kind, kind) != 0)
            continue;
        if (rows == TERMINAL_ROWS && !detail) {
            eh_say(page, EH_LINE, "--detail gives the rest.")->brief_only = true;
            page->detail = true;
            grid = NULL;
        }
        grid = grid ? grid : eh_grid(page, "lbrrr", "|Times a game|In turns 1-2|Early|Late");
        EH_ROW(page, grid, each->name, eh_format(pool, "%.2f", each->times),
               percent(pool, each->opening), rate_words(pool, each->stored->early),
               rate_words(pool, each->stored->late));
        for (int late = 0; late < 2 && rows < PLOT_ROWS; late++)
            EH_PUSH(pool, plot->points,
                    (eh_point){.row = each->name,
                               .series = late ? "late" : "early",
                               .value = late ? each->stored->late : each->stored->early});
        rows++;
    }
    page->detail = detail;
}

/* What is hardly ever on offer says nothing about the strategy. */
static double as_listed(const habit *each)
{
    return each->offers < 0.05 ? 0 : each->times + 1e-9 * each->offers;
}

void eh_report_strategy(eh_page *page, const eh_run_result *run)
{
    eh_pool *pool = &page->pool;
    habits all = ranked(pool, habits_of(pool, run), as_listed);
    habits kinds = {0};

    EH_EACH (each, all) {
        int place = 0;

        while (place < kinds.count && strcmp(kinds.at[place].name, each->kind) != 0)
            place++;
        if (place == kinds.count)
            EH_PUSH(pool, kinds, (habit){.name = each->kind});
        kinds.at[place].times += each->offers * (each->kind == other_kind ? 1e-6 : 1);
    }
    kinds = ranked(pool, kinds, as_staple);
    for (int i = 0; i < kinds.count; i++) {
        page->detail = i >= TERMINAL_KINDS;
        add_kind(page, all, kinds.at[i].name,
                 kinds.count == 1 && kinds.at[i].name == other_kind ? "Its choices"
                                                                    : kinds.at[i].name);
    }
    page->detail = false;
    if (kinds.count)
        eh_say(page, EH_PARAGRAPH,
               "\"In turns 1-2\" is a share of games. \"Early\" and \"Late\" say how often it is "
               "picked when on offer, in each half of a player's game.");
}
