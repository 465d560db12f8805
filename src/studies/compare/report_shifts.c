#include "studies/compare/report_shifts.h"

#include "core/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* By their agents, or by the roles that they keep. */
static bool entries_differ(eh_pool *pool, const json_t *cell)
{
    return !eh_same_agents(pool, cell) || eh_has_fixed_roles(cell);
}

static bool is_beside(eh_pool *pool, const json_t *baseline, const json_t *cell, const char *figure)
{
    bool by_agent = strstr(figure, ".agent") &&
                    (eh_starts_with(figure, "win_share.") || eh_starts_with(figure, "score."));
    uint64_t players = eh_count_at(cell, "players");

    if (by_agent && !entries_differ(pool, baseline) && !entries_differ(pool, cell))
        return true;
    /* These move with the fair share, or with the games won. */
    if (eh_starts_with(figure, "win_share.role."))
        return eh_is_cooperative(cell) || players != eh_count_at(baseline, "players");
    if (!eh_starts_with(figure, "win_share.seat") && !eh_starts_with(figure, "win_share.agent"))
        return false;
    if (eh_is_cooperative(cell) || players != eh_count_at(baseline, "players"))
        return true;
    /* The second of two wins whatever the first does not. */
    return players == 2 && figure[strlen(figure) - 1] == '2' &&
           eh_number_at(json_object_get(cell, "fairness"), "fair_share") ==
               eh_number_at(json_object_get(baseline, "fairness"), "fair_share");
}

static eh_shift shift_of(eh_pool *pool, const eh_shifts *all, const json_t *cell,
                         const json_t *entry)
{
    eh_shift shift = {.figure = eh_text_at(entry, "figure"),
                      .verdict = eh_text_at(entry, "verdict"),
                      .difference = eh_estimate_at(entry, "difference"),
                      .p_adjusted = eh_number_at(entry, "p_adjusted"),
                      .moved = eh_says_moved(entry)};
    /* A figure that hardly varies in the baseline has a margin near 0, and would always lead. */
    double spread = shift.difference.se * sqrt((double)shift.difference.n);
    double scale = eh_number_at(entry, "margin");

    if (!eh_figure_is_share(all->result, shift.figure))
        scale =
            fmax(scale, fmax(spread, fabs(eh_figure_of(all->baseline, shift.figure).mean)) / 30);
    shift.size = fabs(shift.difference.mean) / fmax(scale, 1e-9);
    shift.size = isnan(shift.size) ? 0 : shift.size;
    shift.beside = is_beside(pool, all->baseline, cell, shift.figure);
    return shift;
}

static int by_size(const void *first, const void *second)
{
    const eh_shift *a = first;
    const eh_shift *b = second;

    if (a->moved != b->moved)
        return b->moved - a->moved;
    return a->size != b->size ? (a->size < b->size ? 1 : -1) : a->order - b->order;
}

const eh_shift *eh_shift_of(const eh_shifted *cell, const char *figure)
{
    EH_EACH (shift, cell->shifts)
        if (strcmp(shift->figure, figure) == 0)
            return shift;
    return NULL;
}

static eh_strings usual_focus(eh_pool *pool, const eh_shifts *all)
{
    eh_strings focus = {0};
    const eh_shift *largest = NULL;
    bool mixed = entries_differ(pool, all->baseline);

    EH_EACH (cell, all->cells)
        mixed |= entries_differ(pool, cell->cell);
    if (mixed && !eh_is_cooperative(all->baseline))
        EH_PUSH(pool, focus, "win_share.agent1");
    EH_PUSH(pool, focus, eh_is_cooperative(all->baseline) ? "won" : "win_share.seat1");
    EH_PUSH(pool, focus, "turns");
    EH_EACH (cell, all->cells)
        EH_EACH (shift, cell->shifts)
            if (shift->moved && (!largest || shift->size > largest->size) &&
                (eh_starts_with(shift->figure, "metric.") ||
                 eh_starts_with(shift->figure, "lost.") ||
                 (eh_starts_with(shift->figure, "win_share.role.") && !shift->beside) ||
                 !strcmp(shift->figure, "tie") || !strcmp(shift->figure, "unfinished")))
                largest = shift;
    if (largest)
        EH_PUSH(pool, focus, largest->figure);
    return focus;
}

eh_shifts eh_shifts_of(eh_pool *pool, json_t *result)
{
    const json_t *cells = json_object_get(result, "cells");
    const json_t *entries = json_object_get(result, "comparisons");
    const json_t *sweep = json_object_get(result, "sweep");
    eh_shifts all = {.result = result, .baseline = json_array_get(cells, 0)};
    double swept = json_array_size(sweep) > 0;

    for (size_t i = 1, next = 0; i < json_array_size(cells); i++) {
        eh_shifted cell = {.cell = json_array_get(cells, i), .order = (int)i};

        for (; next < json_array_size(entries) &&
               eh_text_is(json_array_get(entries, next), "cell", eh_text_at(cell.cell, "name"));
             next++) {
            eh_shift shift = shift_of(pool, &all, cell.cell, json_array_get(entries, next));

            shift.order = cell.shifts.count;
            cell.size = fmax(cell.size, shift.moved && !shift.beside ? shift.size : 0);
            EH_PUSH(pool, cell.shifts, shift);
        }
        if (cell.shifts.count)
            qsort(cell.shifts.at, (size_t)cell.shifts.count, sizeof(eh_shift), by_size);
        EH_PUSH(pool, all.cells, cell);
    }
    for (size_t i = 0; i < json_array_size(sweep); i++)
        swept *= (double)json_array_size(json_object_get(json_array_get(sweep, i), "values"));
    all.first_swept = (int)fmax(0, all.cells.count - swept);
    all.focus = eh_strings_at(pool, result, "focus");
    if (!all.focus.count)
        all.focus = usual_focus(pool, &all);
    return all;
}
