/* Drawing a page's plots with gnuplot. */
#ifndef EH_PAGE_GNUPLOT_H
#define EH_PAGE_GNUPLOT_H

#include "page/plot.h"

/* Formats to draw besides SVG. */
enum { EH_PNG = 1, EH_PDF = 2 };

#define EH_NO_GNUPLOT                                                                              \
    "There are no plots, because gnuplot is not installed. Install it (Debian and Ubuntu: apt "    \
    "install gnuplot-nox; macOS: brew install gnuplot)."

/* Whether there is a gnuplot on the PATH. */
bool eh_has_gnuplot(void);

/* For each plot on the page, writes NAME.gp and NAME.dat into `folder`, which must exist, then
 * draws NAME.svg and the other `formats` there and sets the plot's `svg`. Without gnuplot, it
 * writes the scripts and data, draws nothing and succeeds. After a failure, the plots that could
 * be drawn still have their `svg`. */
bool eh_draw_plots(eh_page *page, const char *folder, unsigned formats, eh_error *error);

/* Adds a plot of another page, as it was drawn into `folder`, under a name of this page. Nothing
 * if it is not there. */
void eh_plot_borrow(eh_page *page, const eh_plot *plot, const char *folder);

#endif
