/* From gnuplot's SVG to one that is small, and can stand in a page beside others. */
#ifndef EH_PAGE_DRAW_SVG_H
#define EH_PAGE_DRAW_SVG_H

#include "page/plot.h"

/* The <svg> element alone, titled as the plot is, with the plot's name before each id. NULL if
 * `drawn` holds no whole one. */
const char *eh_svg_element(eh_pool *pool, const eh_plot *plot, const char *drawn);

#endif
