#include "studies/compare/report.h"

#include "core/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* By their agents, or by the roles that they keep. */
static bool entries_differ(const eh_cell_result *cell)
{
    return !eh_same_agents(cell->setup.agents) || eh_has_fixed_roles(cell);
}

/* Every seat's share moves with the sides' fortunes, so only a change in its edge is news. */
static bool keeps_its_edge(const eh_cell_result *baseline, const eh_cell_result *cell, int seat)
{
    if (seat >= cell->fairness.seats.count)
        return true;

    eh_estimate before = baseline->fairness.seats.at[seat].test.difference;
    eh_estimate after = cell->fairness.seats.at[seat].test.difference;

    return before.low <= after.high && after.low <= before.high;
}

static bool is_beside(const eh_cell_result *baseline, const eh_cell_result *cell,
                      eh_figure_id figure)
{
    bool by_agent = figure.kind == EH_AGENT_SHARE || figure.kind == EH_AGENT_SCORE;

    if (by_agent && !entries_differ(baseline) && !entries_differ(cell))
        return true;
    if (figure.kind == EH_SIDE_WINS && cell->fairness.sides.count == 2)
        return strcmp(figure.subject, cell->fairness.sides.at->role) != 0 &&
               eh_figure_of(cell, EH_FIGURE(EH_TIES)).mean +
                       eh_figure_of(baseline, EH_FIGURE(EH_TIES)).mean ==
                   0;
    if (!eh_is_win_share(figure))
        return false;
    /* These move with the fair share, or with the games won. */
    if (eh_is_cooperative(cell) || cell->setup.players != baseline->setup.players)
        return true;
    if (cell->fairness.sides.count && figure.kind == EH_SEAT_SHARE)
        return keeps_its_edge(baseline, cell, figure.number - 1);
    /* The second of two wins whatever the first does not. */
    return cell->setup.players == 2 && figure.number == 2 &&
           fabs(cell->fairness.fair_share - baseline->fairness.fair_share) < 1e-14;
}

/* Where the last was found in each list, since the next comes right after it as a rule. */
typedef struct {
    int legend, figure, row;
} places;

static const eh_card_row *row_of(const eh_cell_result *cell, const char *card, int *place)
{
    eh_card_rows deck = cell->setup.deck;
    int found = eh_find_exact(EH_NAMES(deck.at, deck.count), card, *place);

    *place = EH_MAX(0, found);
    return found < 0 ? NULL : &deck.at[found];
}

static eh_rank rank_of(const eh_shifts *all, const eh_cell_result *cell, eh_figure_id figure,
                       int *row)
{
    EH_EACH (asked, all->asked->focus)
        if (eh_same_figure(*asked, figure))
            return EH_ASKED_FOR;
    if (eh_is_card_figure(figure)) {
        const eh_card_row *before = row_of(all->baseline, figure.subject, row);
        const eh_card_row *after = row_of(cell, figure.subject, row);

        return before && after && eh_same_rows(before, after) ? EH_OTHER_CARD : EH_CHANGED_CARD;
    }
    if (eh_is_win_share(figure) || figure.kind == EH_GAMES_WON || figure.kind == EH_SIDE_WINS)
        return EH_WHO_WINS;
    return figure.kind == EH_TURNS || figure.kind == EH_UNFINISHED ? EH_HOW_LONG : EH_OTHER_NEWS;
}

static eh_shift shift_of(eh_pool *pool, const eh_shifts *all, const eh_cell_result *cell,
                         const eh_comparison *entry, places *last)
{
    eh_legend legend = all->result->legend;
    eh_figure_estimates before = all->baseline->figures;
    const char *name = entry->figure.name;

    last->legend = eh_find_exact(EH_NAMES(legend.at, legend.count), name, last->legend + 1);
    last->figure = eh_find_exact(EH_NAMES(before.at, before.count), name, last->figure + 1);

    eh_legend_entry *known =
        last->legend < 0 ? EH_NEW(pool, eh_legend_entry, 1) : &legend.at[last->legend];

    if (last->legend < 0)
        *known = eh_legend_of(legend, entry->figure);

    eh_shift shift = {.figure = known,
                      .test = &entry->test,
                      .moved = eh_has_moved(&entry->test),
                      .rank = rank_of(all, cell, entry->figure, &last->row)};
    /* A figure that hardly varies in the baseline has a margin near 0, and would always lead. */
    double spread = shift.test->difference.se * sqrt((double)shift.test->difference.n);
    double scale = entry->test.margin;

    if (!shift.figure->share)
        scale = fmax(
            scale,
            fmax(spread, last->figure < 0 ? 0 : fabs(before.at[last->figure].estimate.mean)) / 30);
    shift.size = fabs(shift.test->difference.mean) / fmax(scale, 1e-9);
    shift.size = isnan(shift.size) ? 0 : shift.size;
    shift.beside = is_beside(all->baseline, cell, entry->figure);
    return shift;
}

static int by_size(const void *first, const void *second)
{
    const eh_shift *a = first;
    const eh_shift *b = second;

    if (a->moved != b->moved)
        return b->moved - a->moved;
    if (a->rank != b->rank)
        return (int)a->rank - (int)b->rank;
    if (a->rank == EH_CHANGED_CARD && a->figure->id.kind != b->figure->id.kind)
        return (int)a->figure->id.kind - (int)b->figure->id.kind;
    return a->size != b->size ? (a->size < b->size ? 1 : -1) : a->order - b->order;
}

const eh_shift *eh_shift_of(const eh_shifted *cell, eh_figure_id figure)
{
    EH_EACH (shift, cell->shifts)
        if (eh_same_figure(shift->figure->id, figure))
            return shift;
    return NULL;
}

void eh_focus_on(eh_pool *pool, eh_shifts *all, eh_figure_id figure)
{
    EH_PUSH(pool, all->focus, eh_legend_of(all->result->legend, figure));
}

bool eh_in_focus(const eh_shifts *all, eh_figure_id figure)
{
    EH_EACH (entry, all->focus)
        if (eh_same_figure(entry->id, figure))
            return true;
    return false;
}

static bool may_join_focus(const eh_shift *shift)
{
    eh_figure_kind kind = shift->figure->id.kind;

    return shift->moved && (kind == EH_METRIC || kind == EH_GAMES_LOST || kind == EH_TIES ||
                            kind == EH_UNFINISHED || (kind == EH_ROLE_SHARE && !shift->beside));
}

static void focus_as_usual(eh_pool *pool, eh_shifts *all)
{
    const eh_shift *largest = NULL;
    bool together = eh_is_cooperative(all->baseline);
    bool mixed = entries_differ(all->baseline);
    eh_standings sides = all->baseline->fairness.sides;

    EH_EACH (cell, all->cells) {
        mixed |= entries_differ(cell->cell);
        EH_EACH (shift, cell->shifts)
            if (may_join_focus(shift) && (!largest || shift->size > largest->size))
                largest = shift;
    }
    if (mixed && !together)
        eh_focus_on(pool, all, EH_FIGURE(EH_AGENT_SHARE, .number = 1));
    for (int side = 0; side < sides.count - (sides.count == 2); side++)
        eh_focus_on(pool, all, EH_FIGURE(EH_SIDE_WINS, .subject = sides.at[side].role));
    if (!sides.count)
        eh_focus_on(pool, all,
                    together ? EH_FIGURE(EH_GAMES_WON) : EH_FIGURE(EH_SEAT_SHARE, .number = 1));
    eh_focus_on(pool, all, EH_FIGURE(EH_TURNS));
    if (largest)
        eh_focus_on(pool, all, largest->figure->id);
}

eh_shifts eh_shifts_of(eh_pool *pool, const eh_result *result, const eh_compare_result *asked)
{
    eh_shifts all = {.result = result, .asked = asked, .baseline = result->cells.at};
    double swept = asked->sweep.count > 0;

    for (int i = 1, next = 0; i < result->cells.count; i++) {
        eh_shifted cell = {.cell = &result->cells.at[i], .order = i};
        eh_comparisons own = eh_comparisons_of(result, cell.cell, &next);
        places last = {0};

        EH_RESERVE(pool, cell.shifts, own.count);
        eh_judge_fairness(pool, result, cell.cell, own, &cell.fairness);
        EH_EACH (entry, own) {
            eh_shift shift = shift_of(pool, &all, cell.cell, entry, &last);

            shift.order = cell.shifts.count;
            cell.size = fmax(cell.size, shift.moved && !shift.beside ? shift.size : 0);
            EH_PUSH(pool, cell.shifts, shift);
        }
        if (cell.shifts.count)
            qsort(cell.shifts.at, (size_t)cell.shifts.count, sizeof(eh_shift), by_size);
        EH_PUSH(pool, all.cells, cell);
    }
    for (int i = 0; i < asked->sweep.count; i++)
        swept *= (double)asked->sweep.at[i].values.count;
    all.first_swept = (int)fmax(0, all.cells.count - swept);
    EH_EACH (figure, asked->focus)
        eh_focus_on(pool, &all, *figure);
    if (!all.focus.count)
        focus_as_usual(pool, &all);
    return all;
}
