/* The report of a comparison: a verdict on each variant, and then its figures. */
#include "studies/compare/report.h"

#include "core/words.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_SENTENCES = 8,
    MOST_TABLES = 40,  /* of single cells */
    TERMINAL_ROWS = 8, /* of a single cell's table, beyond the figures in focus */
    CARD_ROWS = 3,     /* among those */
    OVERVIEW_FIGURES = 3,
};

static int by_size(const void *first, const void *second)
{
    const eh_shifted *a = first;
    const eh_shifted *b = second;
    int judged = !eh_fairness_word(a)[0] - !eh_fairness_word(b)[0];

    if (judged)
        return judged;
    if (a->size != b->size)
        return a->size < b->size ? 1 : -1;

    int sameness = eh_same_as_baseline(a) - eh_same_as_baseline(b);

    return sameness ? sameness : a->order - b->order;
}

static void add_row(eh_page *page, eh_part *grid, const eh_shifts *all, const eh_shifted *cell,
                    const eh_shift *shift)
{
    static const char *const verdicts[] = {[EH_UNDECIDED] = "too close to tell",
                                           [EH_EQUIVALENT] = "much the same",
                                           [EH_HIGHER] = "higher",
                                           [EH_LOWER] = "lower",
                                           [EH_WITHHELD] = "not judged"};
    eh_pool *pool = &page->pool;
    eh_figure_id figure = shift->figure->id;
    unsigned style = shift->figure->share ? EH_PERCENT : 0;

    EH_ROW(page, grid, shift->figure->label,
           eh_amount_words(pool, eh_figure_of(all->baseline, figure), style),
           eh_amount_words(pool, eh_figure_of(cell->cell, figure), style),
           eh_plus_minus(pool, shift->test->difference, EH_SIGNED | (style ? EH_POINTS : 0)),
           shift->beside && eh_is_win_share(figure) &&
                   cell->cell->setup.players != all->baseline->setup.players
               ? "another fair share"
               : verdicts[shift->test->verdict]);
}

static eh_part *start_table(eh_page *page)
{
    return eh_grid(page, "lrrrl", "|Before|After|Change|");
}

static void add_table(eh_page *page, const eh_shifts *all, const eh_shifted *cell)
{
    eh_pool *pool = &page->pool;
    const char *name = cell->cell->name;
    const char *settings = eh_settings_words(pool, cell->cell->settings);
    EH_LIST(const eh_shift *) rest = {0};
    int shown = 0;
    int cards = 0;
    int moved = 0;

    eh_say(page, EH_HEADING, "%s%s", name,
           settings[0] && !strchr(name, '=') ? eh_format(pool, ": %s", settings) : "");

    eh_part *grid = start_table(page);

    EH_EACH (figure, all->focus)
        if (eh_shift_of(cell, figure->id))
            add_row(page, grid, all, cell, eh_shift_of(cell, figure->id));
    EH_EACH (shift, cell->shifts) {
        bool news = shift->moved && !shift->beside;

        if (eh_in_focus(all, shift->figure->id))
            continue;
        if (news && (shift->rank != EH_OTHER_CARD || cards++ < CARD_ROWS) &&
            shown++ < TERMINAL_ROWS) {
            add_row(page, grid, all, cell, shift);
        } else {
            moved += news;
            EH_PUSH(pool, rest, shift);
        }
    }
    if (moved)
        eh_say(page, EH_LINE, "%s moved too; --detail gives them all.",
               eh_counted(pool, moved, "more figure"))
            ->brief_only = true;
    if (!rest.count)
        return;
    grid = start_table(page);
    grid->detail = grid->sortable = true;
    EH_EACH (shift, rest)
        add_row(page, grid, all, cell, *shift);
}

/* A row for each cell, in the order of the sweep. */
static void add_overview(eh_page *page, const eh_shifts *all)
{
    eh_pool *pool = &page->pool;
    int figures = EH_MIN(all->focus.count, OVERVIEW_FIGURES);
    const char *row[2 + OVERVIEW_FIGURES] = {""};

    eh_say(page, EH_HEADING, "Side by side (* marks a sure change from the baseline)");

    eh_part *grid = eh_grid(page, eh_format(pool, "l%.*sl", figures, "rrr"), "");

    for (int i = 0; i < figures; i++)
        grid->cells.at[1 + i] = all->focus.at[i].label;
    for (int index = -1; index < all->cells.count; index++) {
        const eh_cell_result *cell = index < 0 ? all->baseline : all->cells.at[index].cell;

        row[0] = cell->name;
        for (int i = 0; i < figures; i++) {
            eh_figure_id figure = all->focus.at[i].id;
            const eh_shift *shift = index < 0 ? NULL : eh_shift_of(&all->cells.at[index], figure);

            row[1 + i] =
                eh_format(pool, "%s%s", shift && shift->moved && !shift->beside ? "* " : "",
                          eh_plus_minus(pool, eh_figure_of(cell, figure),
                                        all->focus.at[i].share ? EH_PERCENT : 0));
        }
        row[1 + figures] = index < 0 ? "" : eh_fairness_word(&all->cells.at[index]);
        eh_grid_add(page, grid, row, 2 + figures);
    }
}

static void report(eh_page *page, const eh_result *result)
{
    eh_pool *pool = &page->pool;
    const eh_judgement *own = result->own;
    eh_shifts all = eh_shifts_of(pool, result, &own->asked);
    eh_shifted *sorted = EH_NEW(pool, eh_shifted, all.cells.count);
    int count = all.cells.count;

    if (eh_report_strategies(page, &all))
        return;
    for (int i = 0; i < count; i++)
        sorted[i] = all.cells.at[i];
    qsort(sorted, (size_t)count, sizeof *sorted, by_size);
    /* Every named variant gets its sentence, and a long sweep only its largest changes. */
    int unsaid = 0;

    for (int i = 0, swept = 0; i < count; i++) {
        if (sorted[i].order <= all.first_swept || swept++ < MOST_SENTENCES)
            eh_conclude_shifts(page, &all, &sorted[i]);
        else
            unsaid++;
        eh_conclude_changed_cards(page, own, sorted[i].cell);
    }
    eh_qualify_changed_cards(page, own, all.baseline);
    if (unsaid)
        eh_say(page, EH_CONCLUSION, "The table has %s of the sweep.",
               eh_counted(pool, unsaid, "more setting"));
    if (count > 1)
        add_overview(page, &all);
    else
        eh_say(page, EH_HEADING, "At a glance")->detail = true;
    eh_plot_shifts(page, &all);
    for (int i = 0; i < EH_MIN(count, MOST_TABLES); i++) {
        page->detail = sorted[i].order > all.first_swept && i > 0;
        add_table(page, &all, &sorted[i]);
    }
    page->detail = false;
}

const eh_reporter eh_compare_reporter = {.body = report, .offers_learner = true};
