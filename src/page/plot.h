/* A plot before it has a medium: what it shows, and nothing of how it is drawn. */
#ifndef EH_PAGE_PLOT_H
#define EH_PAGE_PLOT_H

#include "page/page.h"
#include "stats/estimate.h"

typedef enum {
    EH_INTERVALS, /* a labelled row for each `row`: a dot and its interval, for each series */
    EH_BARS,      /* a bar of height `value.mean` at each x, `bar_width` wide */
    EH_CURVES,    /* a line with its band for each series; `column` labels an x that is no number */
    EH_HEAT,      /* a shaded, numbered square for each `row` and `column` */
    EH_BOARD,     /* the same shades at each x and y, named by `row` */
} eh_plot_kind;

/* Rows, columns and series come in the order in which they first appear. Any text may be NULL, and
 * a value that is not defined leaves a gap. */
typedef struct eh_point {
    const char *row, *column, *series;
    double x;
    eh_estimate value;
    double y; /* downwards */
} eh_point;

/* Between two points, by their positions. */
typedef struct eh_plot_link {
    int from, to;
} eh_plot_link;

typedef struct eh_plot {
    eh_plot_kind kind;
    const char *name; /* of its files: our own letters, digits and '-', never a user's text */
    const char *title, *subtitle;
    const char *x_label, *y_label; /* with their units */
    const char *value_label;       /* of a heat map's shades */
    bool percent;                  /* values are shown times 100 */
    bool from_zero;                /* the axis of values takes in 0, as that of bars always does */
    double bar_width;
    /* A line at this value, or the middle of a heat map's shades, if it has a label. */
    double reference;
    const char *reference_label;
    double margin;            /* shaded on both sides of the reference, unless it is 0 */
    const char *margin_label; /* NULL: "too small to matter", and its size */
    EH_LIST(eh_point) points;
    /* Of a board. Spaces with 4 or 6 corners touch where they are 1 apart; with 0 they are discs.
     */
    int corners;
    EH_LIST(eh_plot_link) links;
    eh_strings agents; /* its page's */
    bool leads;        /* it is the one to show beside the page's answer; by default, the first */
    /* Once it is drawn: an <svg> element, safe to put in a page beside the others. Else NULL. */
    const char *svg;
} eh_plot;

/* Adds a plot to the page, which a terminal leaves out. A name that is taken gets a number. The
 * plot's texts must last as long as the page. */
eh_plot *eh_plot_add(eh_page *page, eh_plot plot);

#endif
