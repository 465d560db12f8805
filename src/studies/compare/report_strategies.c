/* A comparison whose variants change only how one agent plays asks which way wins most. */
#include "core/agent_key.h"
#include "core/words.h"
#include "studies/compare/report.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_NAMED = 4, TERMINAL_ROWS = 12 };

typedef struct {
    const char *name;
    eh_estimate share;
    eh_test test; /* against the baseline */
    int order;
} strategy;

/* From 1; 0 unless every setting of every variant is an option of that agent. */
static int changed_agent(const eh_shifts *all)
{
    int agent = 0;

    EH_EACH (each, all->cells) {
        if (!each->cell->settings.count)
            return 0;
        EH_EACH (setting, each->cell->settings) {
            eh_agent_key key;

            if (!eh_read_agent_key(setting->key, &key) || !key.number ||
                (agent && key.number != agent) ||
                eh_entry_at(each->cell->setup.rules, setting->key))
                return 0;
            agent = key.number;
        }
    }
    return agent;
}

static const char *name_of(eh_pool *pool, const eh_shifts *all, const eh_shifted *each)
{
    eh_strings parts = {0};

    EH_EACH (setting, each->cell->settings) {
        eh_agent_key key;

        if (eh_read_agent_key(setting->key, &key))
            EH_PUSH(pool, parts,
                    eh_format(pool, "%s=%s", key.option, eh_scalar_text(pool, setting->value)));
    }
    return each->order <= all->first_swept && !eh_starts_with(each->cell->name, "agent")
               ? each->cell->name
               : eh_join(pool, parts, ", ");
}

static int best_first(const void *first, const void *second)
{
    const strategy *a = first;
    const strategy *b = second;

    return a->share.mean != b->share.mean ? (a->share.mean < b->share.mean ? 1 : -1)
                                          : a->order - b->order;
}

static const char *verdict_of(const strategy *each)
{
    switch (each->test.verdict) {
    case EH_HIGHER:
        return "better";
    case EH_LOWER:
        return "worse";
    case EH_EQUIVALENT:
        return "much the same";
    default:
        return "too close to tell";
    }
}

/* The intervals of two that played the same games overlap more than they need to, which errs on the
 * side of doubt. */
static void say_rivals(eh_page *page, const strategy *ranked, int count)
{
    eh_pool *pool = &page->pool;
    eh_strings close = {0};
    int rivals = 0;

    for (int i = 1; i < count; i++)
        if (ranked[0].share.mean - ranked[i].share.mean <=
                hypot(eh_half_width(ranked[0].share), eh_half_width(ranked[i].share)) &&
            rivals++ < MOST_NAMED)
            EH_PUSH(pool, close, ranked[i].name);
    if (rivals > MOST_NAMED)
        EH_PUSH(pool, close, eh_format(pool, "%d more", rivals - MOST_NAMED));
    if (rivals)
        eh_say(page, EH_LINE, "These games cannot tell it from %s.",
               eh_join_words(pool, close, "or"));
    if (rivals < count - 1)
        eh_say(page, EH_LINE, "The worst is %s, with %s.", ranked[count - 1].name,
               eh_amount_words(pool, ranked[count - 1].share, EH_PERCENT));
}

static void conclude(eh_page *page, const strategy *ranked, int count, int agent, eh_estimate usual)
{
    eh_pool *pool = &page->pool;
    const char *share = eh_amount_words(pool, ranked->share, EH_PERCENT | EH_RANGE_IF_WIDE);
    const char *before = eh_amount_words(pool, usual, EH_PERCENT);

    eh_say(page, EH_CONCLUSION,
           "The best of %d for agent %d is %s. It wins %s, against %s for its usual play: %s.",
           count, agent, ranked->name, share, before, verdict_of(ranked));
    say_rivals(page, ranked, count);
}

static void add_table(eh_page *page, const strategy *ranked, int count, int rows)
{
    eh_part *grid = eh_grid(page, "lbl", "|Wins|Against its usual play");

    grid->sortable = true;
    grid->brief_only = rows < count;
    grid->detail = rows > TERMINAL_ROWS;
    for (int i = 0; i < rows; i++)
        EH_ROW(page, grid, ranked[i].name, eh_plus_minus(&page->pool, ranked[i].share, EH_PERCENT),
               verdict_of(&ranked[i]));
}

bool eh_report_strategies(eh_page *page, const eh_shifts *all)
{
    eh_pool *pool = &page->pool;
    int agent = changed_agent(all);
    int count = all->cells.count;
    eh_figure_id figure = eh_figure_spelt(pool, EH_FIGURE(EH_AGENT_SHARE, .number = agent));
    strategy *ranked = EH_NEW(pool, strategy, count);

    if (!agent || count < 2 || all->asked->focus.count)
        return false;
    for (int i = 0; i < count; i++) {
        const eh_shifted *each = &all->cells.at[i];
        const eh_shift *shift = eh_shift_of(each, figure);

        if (!shift || shift->test->verdict == EH_WITHHELD ||
            isnan(eh_figure_of(each->cell, figure).mean))
            return false;
        ranked[i] =
            (strategy){name_of(pool, all, each), eh_figure_of(each->cell, figure), *shift->test, i};
    }
    qsort(ranked, (size_t)count, sizeof *ranked, best_first);
    conclude(page, ranked, count, agent, eh_figure_of(all->baseline, figure));
    eh_say(page, EH_HEADING, "From best to worst");
    if (count > TERMINAL_ROWS)
        add_table(page, ranked, count, TERMINAL_ROWS);
    add_table(page, ranked, count, count);

    eh_shifts plotted = *all;

    /* Patterns have no order, so no line should join them. */
    eh_compare_result unswept = *all->asked;
    eh_agent_key key;

    if (unswept.sweep.count && eh_read_agent_key(unswept.sweep.at->key, &key) &&
        eh_find(EH_NAMES(eh_restriction_names, EH_RESTRICTION_KINDS), key.option) >= 0)
        unswept.sweep.count = 0;
    plotted.asked = &unswept;
    plotted.focus = (eh_legend){0};
    eh_focus_on(pool, &plotted, figure);
    eh_plot_shifts(page, &plotted);
    return true;
}
