/* The plots of a comparison: forests of differences, and a sweep's lines or heat maps. */
#include "core/number.h"
#include "core/words.h"
#include "page/plot.h"
#include "studies/compare/report.h"

#include <string.h>

enum { MOST_ROWS = 60 };

static const char *subtitle_of(eh_pool *pool, const eh_shifts *all)
{
    const char *lineup = eh_lineup_words(pool, all->baseline);
    bool common = true;

    EH_EACH (cell, all->cells)
        common &= strcmp(eh_lineup_words(pool, cell->cell), lineup) == 0;
    return eh_format(pool, "%s%s",
                     common ? "" : "baseline: ", eh_cells_subtitle(pool, all->baseline));
}

static double margin_of(const eh_shifts *all, eh_figure_id figure)
{

    EH_EACH (entry, all->result->comparisons)
        if (eh_same_figure(entry->figure, figure))
            return entry->test.margin;
    return 0;
}

static void plot_forest(eh_page *page, const eh_shifts *all, eh_legend_entry figure, int count)
{
    eh_pool *pool = &page->pool;
    bool share = figure.share;
    const char *label = figure.label;
    eh_plot *plot =
        eh_plot_add(page, (eh_plot){.kind = EH_INTERVALS,
                                    .name = "forest",
                                    .title = eh_format(pool, "%s: change from the baseline", label),
                                    .subtitle = subtitle_of(pool, all),
                                    .x_label = eh_format(pool, "%s, less the baseline's%s", label,
                                                         share ? " (games in 100)" : ""),
                                    .percent = share,
                                    .reference_label = "no change",
                                    .margin = margin_of(all, figure.id)});

    for (int i = 0; i < count; i++) {
        const eh_shift *shift = eh_shift_of(&all->cells.at[i], figure.id);

        if (shift)
            EH_PUSH(
                pool, plot->points,
                (eh_point){.row = all->cells.at[i].cell->name, .value = shift->test->difference});
    }
}

static const char *value_on(const eh_shifted *cell, const eh_swept_key *axis)
{
    const eh_scalar *value = eh_entry_at(cell->cell->settings, axis->key);

    return value && value->text ? value->text : "";
}

/* A plot of a figure's own values, with the fair share if all swept cells have the same. */
static eh_plot sweep_plot(eh_pool *pool, const eh_shifts *all, eh_legend_entry figure,
                          const char *label)
{
    bool share = figure.share;
    const eh_cell_result *first = all->cells.at[all->first_swept].cell;
    eh_plot plot = {.subtitle = subtitle_of(pool, all),
                    .value_label = eh_format(pool, "%s%s", label, share ? " (%)" : ""),
                    .percent = share,
                    .reference = first->fairness.fair_share,
                    .reference_label = eh_is_win_share(figure.id) ? "fair share" : NULL};

    for (int i = all->first_swept; i < all->cells.count; i++) {
        double gap = plot.reference - all->cells.at[i].cell->fairness.fair_share;

        if (!(gap < 1e-3 && gap > -1e-3))
            plot.reference_label = NULL;
    }
    return plot;
}

static bool is_numeric(const eh_swept_key *axis)
{

    double number = 0;

    EH_EACH (value, axis->values)
        if (!eh_read_real(*value, -1e18, 1e18, &number, &(eh_error){0}))
            return false;
    return true;
}

static void plot_curve(eh_page *page, const eh_shifts *all, eh_legend_entry figure,
                       const eh_swept_key *axis)
{
    eh_pool *pool = &page->pool;
    bool seats = eh_same_figure(figure.id, EH_FIGURE(EH_SEAT_SHARE, .number = 1));
    bool numeric = is_numeric(axis);
    const char *label = seats ? "Win share" : figure.label;
    eh_plot made = sweep_plot(pool, all, figure, label);

    made.kind = EH_CURVES;
    made.name = "sweep";
    made.x_label = axis->key;
    made.y_label = made.value_label;
    made.title = eh_format(pool, "%s by %s", label, made.x_label);

    eh_plot *plot = eh_plot_add(page, made);

    for (int i = all->first_swept; i < all->cells.count; i++) {
        const eh_shifted *cell = &all->cells.at[i];
        int lines = seats ? cell->cell->setup.players : 1;
        eh_point point = {.column = numeric ? NULL : value_on(cell, axis),
                          .x = i - all->first_swept};

        if (numeric)
            eh_read_real(value_on(cell, axis), -1e18, 1e18, &point.x, &(eh_error){0});
        for (int line = 1; line <= lines; line++) {
            point.series = seats ? eh_format(pool, "Seat %d", line) : NULL;
            point.value = eh_figure_of(cell->cell, seats ? EH_FIGURE(EH_SEAT_SHARE, .number = line)
                                                         : figure.id);
            EH_PUSH(pool, plot->points, point);
        }
    }
}

static void plot_heat(eh_page *page, const eh_shifts *all, eh_legend_entry figure)
{
    eh_pool *pool = &page->pool;
    const eh_swept_key *across = all->asked->sweep.at;
    const eh_swept_key *down = across + 1;
    const char *label = figure.label;
    eh_plot made = sweep_plot(pool, all, figure, label);

    made.kind = EH_HEAT;
    made.name = "sweep";
    made.x_label = across->key;
    made.y_label = down->key;
    made.title = eh_format(pool, "%s, by %s and %s", label, made.x_label, made.y_label);

    eh_plot *plot = eh_plot_add(page, made);

    for (int i = all->first_swept; i < all->cells.count; i++)
        EH_PUSH(pool, plot->points,
                (eh_point){.row = value_on(&all->cells.at[i], down),
                           .column = value_on(&all->cells.at[i], across),
                           .value = eh_figure_of(all->cells.at[i].cell, figure.id)});
}

void eh_plot_shifts(eh_page *page, const eh_shifts *all)
{
    int axes = all->first_swept < all->cells.count ? all->asked->sweep.count : 0;
    int rows =
        all->cells.count <= MOST_ROWS ? all->cells.count : EH_MIN(all->first_swept, MOST_ROWS);

    EH_EACH (figure, all->focus) {
        if (axes == 1)
            plot_curve(page, all, *figure, all->asked->sweep.at);
        if (axes == 2)
            plot_heat(page, all, *figure);
        if (rows && (all->first_swept || axes > 2 || figure == all->focus.at))
            plot_forest(page, all, *figure, rows);
    }
}
