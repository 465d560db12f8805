/* A plot on its way to a script: the look and the parts that all kinds share. Places are in pixels
 * from the top left. Parts are laid out downwards, and the picture is as tall as they come to. */
#ifndef EH_PAGE_DRAW_CANVAS_H
#define EH_PAGE_DRAW_CANVAS_H

#include "page/draw/lettering.h"
#include "page/plot.h"

/* Narrow, so that the lettering can still be read when a phone shrinks it. */
enum { EH_CANVAS_WIDTH = 480, EH_EDGE = 10, EH_TYPE = 13, EH_LEADING = 17 };

typedef struct eh_canvas {
    eh_pool *pool;
    const eh_plot *plot;
    eh_text script, data;
    double scale; /* of values: 100 for percentages */
    eh_strings rows, columns, series;
    eh_strings pens; /* what has a colour of its own: the series, or else the rows */
    bool by_row;
    double y;           /* where the next part goes */
    double left, right; /* of the graph */
} eh_canvas;

typedef struct eh_plot_axis {
    double low, high, step; /* start one as EH_EMPTY_AXIS */
    const char *format;
} eh_plot_axis;

#define EH_EMPTY_AXIS ((eh_plot_axis){.low = INFINITY, .high = -INFINITY})

/* The kinds. Each adds its data, and its script after the titles. */
void eh_draw_intervals(eh_canvas *canvas);
void eh_draw_bars(eh_canvas *canvas);
void eh_draw_curves(eh_canvas *canvas);
void eh_draw_heat(eh_canvas *canvas);
void eh_draw_board(eh_canvas *canvas);

/* The contents of NAME.gp and NAME.dat. */
void eh_plot_script(const eh_plot *plot, eh_text *script, eh_text *data);

/* Where a point's row, column or series comes among the canvas's. */
int eh_place_in(eh_strings names, const char *name);

/* Lines centred on `y`. `style` is gnuplot's, as in "right tc rgb ink". */
void eh_canvas_lines(eh_canvas *canvas, eh_strings lines, double x, double y, const char *style);

/* Each of these moves down past what it adds. */
void eh_canvas_caption(eh_canvas *canvas, const char *text, const char *side);
void eh_canvas_legend(eh_canvas *canvas);
void eh_canvas_graph(eh_canvas *canvas, double height);
/* Labels in equal slots under the graph: wrapped, turned or thinned out until they fit. */
void eh_canvas_columns(eh_canvas *canvas);

/* Makes room on the left for the rows' labels, and returns the lines of each. */
eh_strings *eh_canvas_rows(eh_canvas *canvas);

/* A row of the data file. */
void eh_canvas_datum(eh_canvas *canvas, const eh_point *point, double x, double y);

/* Ignores what is not finite. */
void eh_axis_cover(eh_plot_axis *axis, double value);
/* Adds `padding`, a share of the span, at each end, and picks round tics that fit the length. */
void eh_axis_settle(eh_pool *pool, eh_plot_axis *axis, double padding, double pixels, bool whole);
void eh_canvas_axis(eh_canvas *canvas, const char *name, const eh_plot_axis *axis);
/* Of the longest tic label, in pixels. */
double eh_axis_label_width(eh_pool *pool, const eh_plot_axis *axis);

#endif
