/* Heat maps. The shades are light enough for dark numbers on all of them. */
#include "page/draw/canvas.h"

#include <math.h>
#include <stdlib.h>

enum { WIDEST_SQUARE = 110, TALLEST_SQUARE = 46, TALLEST_MAP = 640, SMALLEST_TYPE = 10 };
enum { SCALE_WIDTH = 300, SCALE_HEIGHT = 10 };

static int ascending(const void *first, const void *second)
{
    const double *a = first;
    const double *b = second;

    return (*a > *b) - (*a < *b);
}

static double median_half_width(const eh_canvas *canvas)
{
    double *widths = EH_NEW(canvas->pool, double, canvas->plot->points.count + 1);
    size_t count = 0;

    EH_EACH (point, canvas->plot->points)
        if (isfinite(eh_half_width(point->value)))
            widths[count++] = eh_half_width(point->value) * canvas->scale;
    qsort(widths, count, sizeof *widths, ascending);
    return widths[count / 2];
}

static bool diverges(const eh_plot *plot)
{
    return plot->reference_label && isfinite(plot->reference);
}

/* The shades reach at least three usual half-widths each way, so that noise stays pale. */
static eh_plot_axis shades_of(const eh_canvas *canvas, double noise)
{
    const eh_plot *plot = canvas->plot;
    eh_plot_axis shades = EH_EMPTY_AXIS;

    EH_EACH (point, plot->points)
        eh_axis_cover(&shades, point->value.mean * canvas->scale);

    double middle =
        diverges(plot) ? plot->reference * canvas->scale : (shades.low + shades.high) / 2;
    double least = plot->percent ? fmin(3 * noise, 50) : 3 * noise;
    double reach = fmax(least, fmax(shades.high - middle, middle - shades.low));

    eh_axis_cover(&shades, middle - reach);
    eh_axis_cover(&shades, middle + reach);
    eh_axis_settle(canvas->pool, &shades, 0, SCALE_WIDTH, false);
    return shades;
}

static void add_scale(eh_canvas *canvas, const eh_plot_axis *shades)
{
    const eh_plot *plot = canvas->plot;
    const char *label = plot->value_label ? plot->value_label : "";

    canvas->y += 4;
    eh_text_add(
        &canvas->script,
        "set palette defined (%s) maxcolors 15\n"
        "set colorbox horizontal user origin screen X(%d),Y(%.1f) size screen X(%d),%d./height "
        "noborder\n",
        diverges(plot) ? "0 \"#e8923a\", 1 \"#f7f7f7\", 2 \"#4f9fd4\""
                       : "0 \"#f2f7fb\", 1 \"#4f9fd4\"",
        (EH_CANVAS_WIDTH - SCALE_WIDTH) / 2, canvas->y + SCALE_HEIGHT, SCALE_WIDTH, SCALE_HEIGHT);
    eh_canvas_axis(canvas, "cb", shades);
    /* Shades are even about the middle, so they may run past any share that there can be. */
    if (plot->percent && diverges(plot) && plot->reference > 0)
        eh_text_add(&canvas->script, "set cbtics %g, %g, 100\n",
                    shades->step * floor(fmax(0, shades->low) / shades->step), shades->step);
    canvas->y += SCALE_HEIGHT + 26;
    canvas->left = EH_EDGE;
    canvas->right = EH_CANVAS_WIDTH - EH_EDGE;
    eh_canvas_caption(canvas,
                      diverges(plot) ? eh_format(canvas->pool, "%s; white is %s, %.*f", label,
                                                 plot->reference_label, plot->percent ? 1 : 2,
                                                 plot->reference * canvas->scale)
                                     : label,
                      "center");
}

/* Each square's value, and under it the longer arm of its interval if that could change a digit, as
 * far as they fit. */
static void add_numbers(eh_canvas *canvas, double noise, double width, double height)
{
    eh_pool *pool = canvas->pool;
    int decimals =
        noise > 0 ? (int)fmin(canvas->plot->percent ? 1 : 6, fmax(0, ceil(-log10(noise / 3)))) : 1;
    double ems = 1;

    EH_EACH (point, canvas->plot->points)
        if (isfinite(point->value.mean))
            ems = fmax(
                ems, eh_lettering_width(
                         eh_format(pool, "%.*f", decimals, point->value.mean * canvas->scale), 1));

    int size = (int)fmin(EH_TYPE, fmin((width - 4) / ems, height - 3));
    bool arms = height >= 2 * EH_LEADING && width >= (decimals + 3) * 0.63 * SMALLEST_TYPE;

    if (size < SMALLEST_TYPE)
        return;
    eh_text_add(&canvas->script,
                ", \\\n    data using 2:($3-%.3f):(valid(4) ? "
                "sprintf(\"%%.%df\", $4) : \"-\") with labels font face.\",%d\" tc rgb ink",
                arms ? 6 / height : 0, decimals, size);
    if (arms)
        eh_text_add(&canvas->script,
                    ", \\\n    data using 2:($3+%.3f):(valid(5) && valid(6) && $6-$5 > %g ? "
                    "sprintf(\"\u00b1%%.%df\", $6-$4 > $4-$5 ? $6-$4 : $4-$5) : \"\") "
                    "with labels font face.\",%d\" tc rgb ink",
                    9 / height, 2 * pow(10, -decimals), decimals, SMALLEST_TYPE + 1);
}

void eh_draw_heat(eh_canvas *canvas)
{
    const eh_plot *plot = canvas->plot;
    eh_strings *labels = eh_canvas_rows(canvas);
    int rows = EH_MAX(1, canvas->rows.count);
    int columns = EH_MAX(1, canvas->columns.count);
    double width = fmin(WIDEST_SQUARE, (canvas->right - canvas->left) / columns);
    double height = fmin(fmin(TALLEST_SQUARE, fmax(width, 20)), (double)TALLEST_MAP / rows);
    double noise = median_half_width(canvas);
    eh_plot_axis shades = shades_of(canvas, noise);

    for (int row = 0; row < canvas->rows.count; row++)
        if (labels[row].count > 1)
            height = fmax(height, labels[row].count * EH_LEADING + 4);
    canvas->right = canvas->left + width * columns;
    eh_canvas_caption(canvas, plot->y_label, "left");
    for (int row = 0; row < canvas->rows.count; row += (int)ceil(EH_TYPE / height))
        eh_canvas_lines(canvas, labels[row], canvas->left - 8, canvas->y + (row + 0.5) * height,
                        "right tc rgb ink");
    eh_canvas_graph(canvas, rows * height);
    eh_canvas_columns(canvas);
    eh_canvas_caption(canvas, plot->x_label, "center");
    add_scale(canvas, &shades);
    EH_EACH (point, plot->points)
        eh_canvas_datum(canvas, point, eh_place_in(canvas->columns, point->column),
                        eh_place_in(canvas->rows, point->row));
    eh_text_add(&canvas->script,
                "unset border; set xrange [-0.5:%g]; set yrange [%g:-0.5]\n"
                "plot NaN, \\\n    data using 2:(valid(4) ? $3 : NaN):(%.3f):(%.3f):4 "
                "with boxxyerror fs solid noborder lc palette",
                columns - 0.5, rows - 0.5, 0.5 - fmin(0.05, 1 / width),
                0.5 - fmin(0.05, 1 / height));
    add_numbers(canvas, noise, width, height);
    eh_text_add(&canvas->script, "\n");
}

/* Its corners lie on a circle, in pixels. */
static void add_space(eh_canvas *canvas, const eh_point *point, double x, double y, double radius)
{
    int corners = canvas->plot->corners ? canvas->plot->corners : 24;
    double half = acos(-1) / corners;

    eh_text_add(&canvas->script, "set object polygon");
    for (int corner = 0; corner <= corners; corner++) {
        double angle = half * (2 * (corner % corners) + (corners == 4));

        eh_text_add(&canvas->script, " %s %.1f,%.1f", corner ? "to" : "from",
                    x + radius * sin(angle), y + radius * cos(angle));
    }
    eh_text_add(&canvas->script, " back fc palette cb %.6g fs solid border lc rgb \"#bbbbbb\"\n",
                isfinite(point->value.mean) ? point->value.mean * canvas->scale : 0);
}

static void add_space_labels(eh_canvas *canvas, const eh_point *point, double x, double y,
                             double step)
{
    const char *small =
        eh_format(canvas->pool, "center front font face.\",%d\" tc rgb ink", SMALLEST_TYPE);
    bool disc = !canvas->plot->corners;
    bool named = disc || step >= 34;
    const char *value = eh_format(
        canvas->pool, "%+d", (int)lround(fmax(-1e6, fmin(1e6, point->value.mean * canvas->scale))));

    if (named)
        eh_canvas_lines(
            canvas,
            eh_lettering_lines(canvas->pool, point->row, SMALLEST_TYPE, disc ? 90 : step, 1), x,
            y + (disc ? 24 : -8), small);
    if (isfinite(point->value.mean) && (disc || step >= 21))
        eh_canvas_lines(canvas, (eh_strings){&value, 1, 1}, x, y + (named && !disc ? 7 : 0),
                        named ? "center front tc rgb ink" : small);
}

void eh_draw_board(eh_canvas *canvas)
{
    enum { LONGEST_STEP = 64, LONGEST_LINK = 120, DISC = 16 };
    const eh_plot *plot = canvas->plot;
    eh_plot_axis shades = shades_of(canvas, median_half_width(canvas));
    eh_plot_axis across = EH_EMPTY_AXIS;
    eh_plot_axis down = EH_EMPTY_AXIS;
    double width = canvas->right - canvas->left;

    EH_EACH (point, plot->points) {
        eh_axis_cover(&across, point->x);
        eh_axis_cover(&down, point->y);
    }

    double wide = across.high - across.low;
    double tall = down.high - down.low;
    double step =
        plot->corners
            ? fmin(LONGEST_STEP, fmin(width / (wide + 1), TALLEST_MAP / (tall + 1.2)))
            : fmin(LONGEST_LINK, fmin((width - 90) / fmax(1, wide), TALLEST_MAP / fmax(1, tall)));
    double height = tall * step + (plot->corners ? 1.2 * step : 4 * DISC + 4);
    double left = (width - wide * step) / 2 - across.low * step;
    double top = (height - tall * step) / 2 - down.low * step;
    double radius = !plot->corners ? DISC : step / sqrt(plot->corners == 4 ? 2 : 3);

    EH_EACH (link, plot->links) {
        const eh_point *from = &plot->points.at[link->from];
        const eh_point *to = &plot->points.at[link->to];
        double rim = DISC / fmax(2 * DISC, step * hypot(to->x - from->x, to->y - from->y));
        double x = (to->x - from->x) * rim;
        double y = (to->y - from->y) * rim;

        eh_text_add(&canvas->script,
                    "set arrow from %.1f,%.1f to %.1f,%.1f nohead back lc rgb \"#bbbbbb\"\n",
                    left + (from->x + x) * step, top + (from->y + y) * step,
                    left + (to->x - x) * step, top + (to->y - y) * step);
    }
    EH_EACH (point, plot->points) {
        double x = left + point->x * step;
        double y = top + point->y * step;

        add_space(canvas, point, x, y, radius);
        add_space_labels(canvas, point, canvas->left + x, canvas->y + y, step);
        eh_canvas_datum(canvas, point, point->x, point->y);
    }
    eh_canvas_graph(canvas, height);
    add_scale(canvas, &shades);
    eh_text_add(&canvas->script,
                "unset border; unset xtics; unset ytics; set xrange [0:%g]; set yrange [%g:0]\n"
                "plot data using (-1):(-1):4 with points lc palette\n",
                width, height);
}
