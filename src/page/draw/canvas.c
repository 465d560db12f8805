#include "page/draw/canvas.h"

#include "page/colours.h"

#include <math.h>
#include <string.h>

enum { TITLE_TYPE = 16, MOST_LINES = 6, WIDEST_ROW_LABEL = 170, LONGEST_TURNED = 150 };
enum { INNER_WIDTH = EH_CANVAS_WIDTH - 2 * EH_EDGE, SWATCH = 20 };

static const char look[] =
    "ink = \"#1a1a1a\"; soft = \"#555555\"; faint = \"#e2e2e2\"; wash = \"#eeeeee\"\n"
    "face = \"sans-serif\"\n\n";

static const char terminals[] =
    "if (!exists(\"format\")) { format = \"svg\" }\n"
    "set encoding utf8\n"
    "if (format eq \"svg\") {\n"
    "    set terminal svg size width,height dynamic noenhanced font face.\",13\" \\\n"
    "        background \"white\"\n"
    "    dot = 0.9; bold = face.\" Bold\"\n"
    "}\n"
    "if (format eq \"png\") {\n"
    "    set terminal pngcairo size 3*width,3*height noenhanced font face.\",13\" \\\n"
    "        fontscale 2.25 linewidth 3 dashlength 2\n"
    "    dot = 3.8; bold = face.\":Bold\"\n"
    "}\n"
    "if (format eq \"pdf\") {\n"
    "    set terminal pdfcairo size width/72.,height/72. noenhanced font face.\",13\" \\\n"
    "        fontscale 0.75 linewidth 2 dashlength 2 background \"white\"\n"
    "    dot = 1.4; bold = face.\":Bold\"\n"
    "}\n"
    "if (!exists(\"piped\")) { set output name.\".\".format }\n\n"
    "# Places are in pixels from the top left.\n"
    "X(x) = x / real(width); Y(y) = 1 - y / real(height)\n"
    "unset key; unset tics; set border 1 lc rgb soft\n";

int eh_place_in(eh_strings names, const char *name)
{
    for (int i = names.count - 1; i >= 0; i--)
        if (strcmp(names.at[i], name ? name : "") == 0)
            return i;
    return -1;
}

static void meet(eh_pool *pool, eh_strings *names, const char *name)
{
    if (eh_place_in(*names, name) < 0)
        EH_PUSH(pool, *names, name ? name : "");
}

static void add_label(eh_canvas *canvas, const char *text, double x, double y, const char *style)
{
    eh_text_add(&canvas->script, "set label %s at screen X(%.1f),Y(%.1f) %s\n",
                eh_gnuplot_string(canvas->pool, text), x, y, style);
}

void eh_canvas_lines(eh_canvas *canvas, eh_strings lines, double x, double y, const char *style)
{
    for (int i = 0; i < lines.count; i++)
        add_label(canvas, lines.at[i], x, y + EH_LEADING * (i - (lines.count - 1) / 2.0), style);
}

void eh_canvas_caption(eh_canvas *canvas, const char *text, const char *side)
{
    bool centred = strcmp(side, "center") == 0;
    double middle = (canvas->left + canvas->right) / 2;
    double width = centred ? 2 * (fmin(middle, EH_CANVAS_WIDTH - middle) - EH_EDGE) : INNER_WIDTH;
    eh_strings lines = eh_lettering_lines(canvas->pool, text, EH_TYPE, width, MOST_LINES);

    eh_canvas_lines(canvas, lines, centred ? middle : EH_EDGE,
                    canvas->y + lines.count * EH_LEADING / 2.0,
                    eh_format(canvas->pool, "%s tc rgb soft", side));
    canvas->y += lines.count ? lines.count * EH_LEADING + 6 : 0;
}

/* Adds the words of a legend's entry, and returns where its swatch starts. */
static double add_entry(eh_canvas *canvas, double *x, const char *text)
{
    eh_strings line = eh_lettering_lines(canvas->pool, text, EH_TYPE, INNER_WIDTH - SWATCH - 5, 1);
    double width = SWATCH + 5 + (line.count ? eh_lettering_width(line.at[0], EH_TYPE) : 0);

    if (*x > EH_EDGE && *x + width > EH_CANVAS_WIDTH - EH_EDGE) {
        *x = EH_EDGE;
        canvas->y += EH_LEADING;
    }

    double start = *x;

    eh_canvas_lines(canvas, line, start + SWATCH + 5, canvas->y + 8, "left tc rgb ink");
    *x += width + 12;
    return start;
}

void eh_canvas_legend(eh_canvas *canvas)
{
    const eh_plot *plot = canvas->plot;
    double x = EH_EDGE;

    for (int i = 0; i < canvas->series.count; i++) {
        if (!canvas->series.at[i][0])
            continue;

        double at = add_entry(canvas, &x, canvas->series.at[i]);

        add_label(
            canvas, "", at + SWATCH / 2.0, canvas->y + 8,
            eh_format(canvas->pool, "point pt shape(%d) ps dot lc rgb colour(%d)", i + 1, i + 1));
    }
    if (plot->reference_label && isfinite(plot->reference)) {
        double at = add_entry(canvas, &x, plot->reference_label);

        eh_text_add(&canvas->script,
                    "set arrow from screen X(%.1f),Y(%.1f) to screen X(%.1f),Y(%.1f) nohead "
                    "dt (5,4) lc rgb ink\n",
                    at, canvas->y + 8, at + SWATCH, canvas->y + 8);
    }
    if (plot->margin > 0 && isfinite(plot->reference)) {
        double at = add_entry(canvas, &x,
                              plot->margin_label
                                  ? plot->margin_label
                                  : eh_format(canvas->pool, "too small to matter (\u00b1%.3g)",
                                              plot->margin * canvas->scale));

        eh_text_add(&canvas->script,
                    "set object rect from screen X(%.1f),Y(%.1f) to screen X(%.1f),Y(%.1f) "
                    "fc rgb wash fs solid noborder noclip\n",
                    at, canvas->y + 14, at + SWATCH, canvas->y + 2);
    }
    canvas->y += x > EH_EDGE ? EH_LEADING + 8 : 0;
}

void eh_canvas_graph(eh_canvas *canvas, double height)
{
    eh_text_add(&canvas->script,
                "set lmargin at screen X(%.1f); set rmargin at screen X(%.1f)\n"
                "set tmargin at screen Y(%.1f); set bmargin at screen Y(%.1f)\n",
                canvas->left, canvas->right, canvas->y, canvas->y + height);
    canvas->y += height + 4;
}

static double widest_of(eh_strings texts)
{
    double widest = 0;

    EH_EACH (text, texts)
        widest = fmax(widest, eh_lettering_width(*text, EH_TYPE));
    return widest;
}

void eh_canvas_columns(eh_canvas *canvas)
{
    enum { NEVER_TURNED = 36, ROOM_TO_WRAP = 70 };
    double slot = (canvas->right - canvas->left) / EH_MAX(1, canvas->columns.count);
    double widest = widest_of(canvas->columns);
    bool turned = widest > fmax(slot - 6, NEVER_TURNED) && slot < ROOM_TO_WRAP;
    int every = (int)ceil((turned ? EH_LEADING : fmin(widest, NEVER_TURNED) + 10) / slot);
    int most = turned ? (int)fmax(1, slot / EH_LEADING) : MOST_LINES;
    double depth = 0;

    for (int i = 0; i < canvas->columns.count; i += every) {
        double x = canvas->left + (i + 0.5) * slot;
        eh_strings lines = eh_lettering_lines(canvas->pool, canvas->columns.at[i], EH_TYPE,
                                              turned ? LONGEST_TURNED : every * slot - 6, most);

        for (int line = 0; turned && line < lines.count; line++)
            add_label(canvas, lines.at[line], x + EH_LEADING * (line - (lines.count - 1) / 2.0),
                      canvas->y + 2, "right rotate by 90 tc rgb ink");
        if (!turned)
            eh_canvas_lines(canvas, lines, x, canvas->y + lines.count * EH_LEADING / 2.0,
                            "center tc rgb ink");
        depth = fmax(depth, turned ? widest_of(lines) : lines.count * EH_LEADING);
    }
    canvas->y += depth + 4;
}

eh_strings *eh_canvas_rows(eh_canvas *canvas)
{
    eh_strings *labels = EH_NEW(canvas->pool, eh_strings, canvas->rows.count);
    double widest = 0;

    for (int i = 0; i < canvas->rows.count; i++) {
        labels[i] = eh_lettering_lines(canvas->pool, canvas->rows.at[i], EH_TYPE, WIDEST_ROW_LABEL,
                                       MOST_LINES);
        widest = fmax(widest, widest_of(labels[i]));
    }
    canvas->left = EH_EDGE + ceil(widest) + 8;
    return labels;
}

void eh_canvas_datum(eh_canvas *canvas, const eh_point *point, double x, double y)
{
    const double numbers[] = {x, y, point->value.mean * canvas->scale,
                              point->value.low * canvas->scale, point->value.high * canvas->scale};
    const char *const names[] = {point->row, point->column, point->series};

    eh_text_add(&canvas->data, "%d",
                eh_place_in(canvas->pens, canvas->by_row ? point->row : point->series) + 1);
    for (int i = 0; i < EH_COUNT(numbers); i++)
        if (isfinite(numbers[i]))
            eh_text_add(&canvas->data, " %.12g", numbers[i]);
        else
            eh_text_add(&canvas->data, " NaN");
    eh_text_add(&canvas->data, " %d", point->value.rough);
    for (int i = 0; i < EH_COUNT(names); i++)
        eh_text_add(&canvas->data, " %s",
                    eh_gnuplot_string(canvas->pool, names[i] ? names[i] : ""));
    eh_text_add(&canvas->data, "\n");
}

static void add_titles(eh_canvas *canvas)
{
    /* Bold letters are wider. */
    eh_strings lines = eh_lettering_lines(canvas->pool, canvas->plot->title, TITLE_TYPE * 1.14,
                                          INNER_WIDTH, MOST_LINES);

    EH_EACH (line, lines) {
        add_label(canvas, *line, EH_EDGE, canvas->y + 10,
                  eh_format(canvas->pool, "left font bold.\",%d\" tc rgb ink", TITLE_TYPE));
        canvas->y += TITLE_TYPE + 5;
    }
    eh_canvas_caption(canvas, canvas->plot->subtitle, "left");
    canvas->y += 4;
}

/* Each series has a colour and a shape. Where the rows are agents, each of those has a colour. */
static const char *choose_pens(eh_canvas *canvas)
{
    const eh_plot *plot = canvas->plot;
    eh_text colours = {0};
    int others = 0;

    EH_EACH (row, canvas->rows)
        canvas->by_row |= plot->kind == EH_INTERVALS && canvas->series.count == 1 &&
                          !canvas->series.at[0][0] && eh_agent_colour(plot->agents, *row);
    canvas->pens = canvas->by_row ? canvas->rows : canvas->series;
    EH_EACH (pen, canvas->pens) {
        const char *own = eh_agent_colour(plot->agents, *pen);

        eh_text_add(&colours, "%s%s", colours.length ? " " : "",
                    own ? own : eh_series_colour(plot->agents, canvas->by_row ? 0 : others++));
    }
    return eh_format(canvas->pool, "colour(n) = word(\"%s\", n)\nshape(n) = %s\n",
                     eh_keep(canvas->pool, &colours),
                     canvas->by_row ? "7" : "int(word(\"7 5 9 13 11 15\", (n-1) % 6 + 1))");
}

void eh_plot_script(const eh_plot *plot, eh_text *script, eh_text *data)
{
    static void (*const kinds[])(eh_canvas *) = {[EH_INTERVALS] = eh_draw_intervals,
                                                 [EH_BARS] = eh_draw_bars,
                                                 [EH_CURVES] = eh_draw_curves,
                                                 [EH_HEAT] = eh_draw_heat,
                                                 [EH_BOARD] = eh_draw_board};
    eh_pool pool = {0};
    eh_canvas canvas = {.pool = &pool,
                        .plot = plot,
                        .scale = plot->percent ? 100 : 1,
                        .y = EH_EDGE,
                        .left = EH_EDGE,
                        .right = EH_CANVAS_WIDTH - EH_EDGE};

    EH_EACH (point, plot->points) {
        meet(&pool, &canvas.rows, point->row);
        meet(&pool, &canvas.columns, point->column);
        meet(&pool, &canvas.series, point->series);
    }

    const char *pens = choose_pens(&canvas);

    add_titles(&canvas);
    kinds[plot->kind](&canvas);
    eh_text_add(script,
                "# To draw this again, run in this folder: gnuplot %s.gp\n"
                "# For PNG or PDF: gnuplot -e 'format=\"png\"' %s.gp\n"
                "name = \"%s\"; data = name.\".dat\"\n"
                "width = %d; height = %.0f\n%s%s%s%s",
                plot->name, plot->name, plot->name, EH_CANVAS_WIDTH, ceil(canvas.y + 4), pens, look,
                terminals, eh_keep(&pool, &canvas.script));
    eh_text_add(data, "# series x y value low high rough row_name column_name series_name\n%s",
                eh_keep(&pool, &canvas.data));
    eh_pool_free(&pool);
}
