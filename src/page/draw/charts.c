/* The kinds that have an axis of values: intervals, bars and curves. */
#include "page/amounts.h"
#include "page/draw/canvas.h"

#include <math.h>
#include <stdlib.h>

enum { GRAPH_HEIGHT = 200, TIC_LABELS = 22, MOST_DOTS = 30 };

static eh_plot_axis value_axis(const eh_canvas *canvas)
{
    const eh_plot *plot = canvas->plot;
    eh_plot_axis axis = EH_EMPTY_AXIS;

    EH_EACH (point, plot->points) {
        eh_axis_cover(&axis, point->value.mean * canvas->scale);
        eh_axis_cover(&axis, point->value.low * canvas->scale);
        eh_axis_cover(&axis, point->value.high * canvas->scale);
    }
    if (plot->reference_label || plot->margin > 0) {
        eh_axis_cover(&axis, (plot->reference - plot->margin) * canvas->scale);
        eh_axis_cover(&axis, (plot->reference + plot->margin) * canvas->scale);
    }
    if (plot->from_zero || plot->kind == EH_BARS)
        eh_axis_cover(&axis, 0);
    return axis;
}

/* The point at this value on one side of the graph, 0 or 1. */
static const char *edge_at(eh_canvas *canvas, double value, int side)
{
    return canvas->plot->kind == EH_INTERVALS
               ? eh_format(canvas->pool, "first %.12g, graph %d", value * canvas->scale, side)
               : eh_format(canvas->pool, "graph %d, first %.12g", side, value * canvas->scale);
}

static void add_guides(eh_canvas *canvas, const char *name, const eh_plot_axis *values)
{
    const eh_plot *plot = canvas->plot;

    eh_canvas_axis(canvas, name, values);
    eh_text_add(&canvas->script, "set grid %stics back lt 1 lc rgb faint\n", name);
    if (!isfinite(plot->reference))
        return;
    if (plot->margin > 0)
        eh_text_add(&canvas->script,
                    "set object rect from %s to %s behind fc rgb wash fs solid noborder\n",
                    edge_at(canvas, plot->reference - plot->margin, 0),
                    edge_at(canvas, plot->reference + plot->margin, 1));
    if (plot->reference_label)
        eh_text_add(&canvas->script, "set arrow from %s to %s nohead dt (5,4) lc rgb ink\n",
                    edge_at(canvas, plot->reference, 0), edge_at(canvas, plot->reference, 1));
}

/* A layer is a plot of series n. */
static void add_layers(eh_canvas *canvas, const char *const *layers, int count)
{
    eh_text_add(&canvas->script, "own(n, value) = column(1) == n ? value : NaN\nplot NaN");
    for (int i = 0; i < count && canvas->series.count; i++)
        eh_text_add(&canvas->script, ", \\\n    for [n=1:%d] data using %s lc rgb colour(n)",
                    canvas->pens.count, layers[i]);
    eh_text_add(&canvas->script, "\n");
}

static eh_strings mean_lines(eh_canvas *canvas, const eh_point *point)
{
    const eh_plot *plot = canvas->plot;
    bool change = plot->reference_label && !(fabs(plot->reference) > 0);
    unsigned unit = change ? EH_POINTS : EH_PERCENT;
    eh_estimate value = point->value;

    value.rough = false; /* its line shows that */

    const char *words =
        eh_amount_words(canvas->pool, value, (plot->percent ? unit : 0) | (change ? EH_SIGNED : 0));

    return eh_lettering_lines(canvas->pool, words, EH_TYPE, 120, 1);
}

void eh_draw_intervals(eh_canvas *canvas)
{
    static const char *const layers[] = {
        "(own(n,$5)):3:($6-$5):(0) with vectors nohead lw 2",
        "(own(n,$4)):3 with points pt shape(n) ps dot",
    };
    const eh_plot *plot = canvas->plot;
    eh_strings *labels = eh_canvas_rows(canvas);
    double *middles = EH_NEW(canvas->pool, double, canvas->rows.count);
    eh_plot_axis values = value_axis(canvas);
    double height = 0;
    double widest = 0;

    eh_canvas_legend(canvas);
    eh_canvas_caption(canvas, plot->y_label, "left");
    for (int row = 0; row < canvas->rows.count; row++) {
        double room = EH_MAX(labels[row].count, canvas->series.count) * EH_LEADING + 9;

        middles[row] = height + room / 2;
        height += room;
        eh_text_add(&canvas->script,
                    "set arrow from graph 0, first %g rto graph 1,0 nohead back lc rgb wash\n",
                    middles[row]);
        eh_canvas_lines(canvas, labels[row], canvas->left - 8, canvas->y + middles[row],
                        "right tc rgb ink");
    }
    EH_EACH (point, plot->points) {
        eh_strings mean = mean_lines(canvas, point);
        double y = middles[eh_place_in(canvas->rows, point->row)] +
                   EH_LEADING * (eh_place_in(canvas->series, point->series) -
                                 (canvas->series.count - 1) / 2.0);

        eh_canvas_lines(canvas, mean, canvas->right, canvas->y + y, "right tc rgb soft");
        widest = fmax(widest, eh_lettering_width(mean.at[0], EH_TYPE));
        eh_canvas_datum(canvas, point, NAN, y);
    }
    height = fmax(height, EH_LEADING);
    canvas->right -= widest + 8;
    eh_axis_settle(canvas->pool, &values, 0.06, canvas->right - canvas->left, false);
    eh_canvas_graph(canvas, height);
    canvas->y += TIC_LABELS;
    eh_canvas_caption(canvas, plot->x_label, "center");
    eh_text_add(&canvas->script, "set yrange [%g:0]\n", height);
    add_guides(canvas, "x", &values);
    add_layers(canvas, layers, EH_COUNT(layers));
}

static bool has_columns(const eh_canvas *canvas)
{
    return canvas->columns.count && canvas->columns.at[0][0];
}

static double x_of(const eh_canvas *canvas, const eh_point *point)
{
    return has_columns(canvas) ? eh_place_in(canvas->columns, point->column) : point->x;
}

static void add_x_axis(eh_canvas *canvas)
{
    const eh_plot *plot = canvas->plot;
    eh_plot_axis across = EH_EMPTY_AXIS;
    bool whole = true;

    if (has_columns(canvas)) {
        eh_text_add(&canvas->script, "set xrange [-0.5:%g]\n", canvas->columns.count - 0.5);
        eh_canvas_columns(canvas);
        return;
    }
    EH_EACH (point, plot->points) {
        eh_axis_cover(&across, point->x - plot->bar_width / 2);
        eh_axis_cover(&across, point->x + plot->bar_width / 2);
        whole &= plot->bar_width >= 1 || !(point->x > floor(point->x));
    }
    eh_axis_settle(canvas->pool, &across, 0.04, canvas->right - canvas->left, whole);
    eh_canvas_axis(canvas, "x", &across);
    canvas->y += TIC_LABELS;
}

/* Of bars and curves, whose values go up. */
static void add_frame(eh_canvas *canvas)
{
    eh_plot_axis values = value_axis(canvas);
    bool grounded = canvas->plot->kind == EH_BARS && values.low >= 0;

    eh_axis_settle(canvas->pool, &values, 0.06, GRAPH_HEIGHT * 1.3, false);
    values.low = grounded ? 0 : values.low;
    canvas->left += eh_axis_label_width(canvas->pool, &values) + 10;
    canvas->right -= 8;
    eh_canvas_legend(canvas);
    eh_canvas_caption(canvas, canvas->plot->y_label, "left");
    canvas->y += 4;
    eh_canvas_graph(canvas, GRAPH_HEIGHT);
    add_x_axis(canvas);
    eh_canvas_caption(canvas, canvas->plot->x_label, "center");
    add_guides(canvas, "y", &values);
}

void eh_draw_bars(eh_canvas *canvas)
{
    double width = canvas->plot->bar_width > 0 ? canvas->plot->bar_width : 1;
    const char *layer =
        eh_format(canvas->pool, "2:(own(n,$4)):(%g) with boxes fs %s noborder", 0.86 * width,
                  canvas->series.count > 1 ? "transparent solid 0.6" : "solid");

    EH_EACH (point, canvas->plot->points)
        eh_canvas_datum(canvas, point, x_of(canvas, point), NAN);
    add_frame(canvas);
    add_layers(canvas, &layer, 1);
}

typedef struct {
    int series;
    double x;
    const eh_point *point;
} stop;

static int along_the_curves(const void *first, const void *second)
{
    const stop *a = first;
    const stop *b = second;

    if (a->series != b->series)
        return a->series - b->series;
    if (a->x < b->x || a->x > b->x)
        return a->x < b->x ? -1 : 1;
    return (a->point > b->point) - (a->point < b->point);
}

void eh_draw_curves(eh_canvas *canvas)
{
    static const char *const layers[] = {
        "2:(own(n,$5)):(own(n,$6)) with filledcurves fs transparent solid 0.18 noborder",
        "2:(own(n,$4)) with lines lw 2",
        "2:(own(n,$5)):(0):($6-$5) with vectors nohead",
        "2:(own(n,$4)) with points pt shape(n) ps dot",
    };
    int count = canvas->plot->points.count;
    stop *stops = EH_NEW(canvas->pool, stop, count);

    for (int i = 0; i < count; i++) {
        const eh_point *point = &canvas->plot->points.at[i];

        stops[i] = (stop){eh_place_in(canvas->series, point->series), x_of(canvas, point), point};
    }
    qsort(stops, (size_t)count, sizeof *stops, along_the_curves);
    for (int i = 0; i < count; i++)
        eh_canvas_datum(canvas, stops[i].point, stops[i].x, NAN);
    add_frame(canvas);
    /* Nothing lies between two named columns, so they get no band. */
    if (has_columns(canvas))
        add_layers(canvas, layers + 1, 3);
    else
        add_layers(canvas, layers, count <= MOST_DOTS * canvas->series.count ? 4 : 2);
}
