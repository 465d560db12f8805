/* A report before it has a medium: headings, sentences and tables, in reading order. */
#ifndef EH_PAGE_PAGE_H
#define EH_PAGE_PAGE_H

#include "core/pool.h"

typedef enum {
    EH_TITLE,
    EH_LINE, /* follows the part before it closely */
    EH_HEADING,
    EH_CONCLUSION,
    EH_PARAGRAPH,
    EH_COMMAND, /* never wrapped, so that it can be copied */
    EH_GRID,
    EH_PLOT,
} eh_part_kind;

typedef struct eh_part {
    eh_part_kind kind;
    const char *text;
    /* A grid has a letter for each column: 'l' for text, which may wrap, and 'r' for numbers.
     * Its first row is the header, unless `text` is NULL. */
    const char *alignment;
    eh_strings cells; /* row by row */
    struct eh_plot *plot;
    const char *link; /* of a heading: the relative path of another page, or NULL */
    bool detail;      /* a terminal leaves it out */
    bool terminal_only;
} eh_part;

/* Start one as {0}, and release it by freeing its pool. */
typedef struct eh_page {
    eh_pool pool;
    EH_LIST(eh_part *) parts;
    bool detail; /* given to the parts that are added while it is set */
} eh_page;

eh_part *eh_say(eh_page *page, eh_part_kind kind, const char *format, ...) EH_PRINTF(3, 4);

/* `header` has a '|' between columns, and may be NULL. */
eh_part *eh_grid(eh_page *page, const char *alignment, const char *header);
void eh_grid_add(eh_page *page, eh_part *grid, const char *const *cells, int count);

#define EH_ROW(page, grid, ...)                                                                    \
    eh_grid_add(page, grid, (const char *const[]){__VA_ARGS__},                                    \
                EH_COUNT(((const char *const[]){__VA_ARGS__})))

/* Within 80 columns, but for commands. */
void eh_page_for_terminal(const eh_page *page, eh_text *text);

/* One HTML file, with the plots that have been drawn. */
void eh_page_for_browser(const eh_page *page, eh_text *html);

#endif
