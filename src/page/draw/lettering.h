/* Text in a plot: how wide it is, where it breaks, and how gnuplot is kept from reading it. */
#ifndef EH_PAGE_DRAW_LETTERING_H
#define EH_PAGE_DRAW_LETTERING_H

#include "core/pool.h"

/* An invisible word joiner. It parts characters that gnuplot would read as one code, whatever the
 * quoting. */
#define EH_JOINER "\u2060"

/* In pixels, in the widest of the usual sans-serif fonts. */
double eh_lettering_width(const char *text, double size);

/* Tidied lines, broken between words where that is enough. What is past `most` lines gives way to
 * an ellipsis. NULL has no lines. */
eh_strings eh_lettering_lines(eh_pool *pool, const char *text, double size, double width, int most);

/* A gnuplot string, with its quotes, that a label shows as this text. Not for tics, whose labels
 * are formats. */
const char *eh_gnuplot_string(eh_pool *pool, const char *text);

#endif
