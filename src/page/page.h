/* A report before it has a medium: headings, sentences and tables, in reading order. */
#ifndef EH_PAGE_PAGE_H
#define EH_PAGE_PAGE_H

#include "core/pool.h"

typedef enum {
    EH_TITLE,
    EH_LINE, /* follows the part before it closely */
    EH_HEADING,
    EH_CONCLUSION,
    EH_PARAGRAPH, /* an empty one only sets the next line apart */
    EH_COMMAND,   /* never wrapped, so that it can be copied */
    EH_GRID,
    EH_PLOT,
    EH_GRADED, /* a row of a scorecard; the lines and commands that follow it are part of it */
} eh_part_kind;

typedef enum { EH_TONE_PLAIN, EH_TONE_GOOD, EH_TONE_WARY, EH_TONE_BAD } eh_tone;

typedef struct eh_part {
    eh_part_kind kind;
    const char *text;
    /* A grid has a letter for each column: 'l' for text, which may wrap, 'r' for numbers, and 'b'
     * for numbers that a browser also shows as bars. A cell's number is the first in its text.
     * A capital marks a column that is detail. The first row is the header, unless `text` is NULL.
     */
    const char *alignment;
    eh_strings cells; /* row by row */
    bool sortable;    /* in a browser, by any column */
    struct eh_plot *plot;
    const char *topic, *grade; /* of a scorecard's row; each may be "" */
    eh_tone tone;              /* of that grade */
    const char *link;          /* of a heading: the relative path of another page, or NULL */
    bool folded;               /* of a heading: a browser shows what is under it on request */
    bool detail;               /* a terminal leaves it out, but for --detail */
    bool brief_only;           /* it stands in for detail, and is shown only where that is not */
    bool terminal_only, browser_only;
} eh_part;

/* Start one as {0}, and release it by freeing its pool. */
typedef struct eh_page {
    eh_pool pool;
    EH_LIST(eh_part *) parts;
    bool detail;       /* given to the parts that are added while it is set */
    bool in_full;      /* a terminal shows the detail too */
    eh_strings agents; /* each keeps one colour, in any plot whose rows or series name it */
} eh_page;

eh_part *eh_say(eh_page *page, eh_part_kind kind, const char *format, ...) EH_PRINTF(3, 4);

/* Adds a row of a scorecard: "Cards", "FIX", "Dragon is too strong." */
eh_part *eh_say_graded(eh_page *page, const char *topic, const char *grade, eh_tone tone,
                       const char *headline);

/* `header` has a '|' between columns, and may be NULL. */
eh_part *eh_grid(eh_page *page, const char *alignment, const char *header);
void eh_grid_add(eh_page *page, eh_part *grid, const char *const *cells, int count);

#define EH_ROW(page, grid, ...)                                                                    \
    eh_grid_add(page, grid, (const char *const[]){__VA_ARGS__},                                    \
                EH_COUNT(((const char *const[]){__VA_ARGS__})))

/* The parts that a medium shows, in a list of `pool`. A heading over nothing is left out. */
eh_page eh_page_shown(eh_pool *pool, const eh_page *page, bool browser);

/* Within 80 columns, but for commands. */
void eh_page_for_terminal(const eh_page *page, eh_text *text);

/* One HTML file, with the plots that have been drawn. */
void eh_page_for_browser(const eh_page *page, eh_text *html);

#endif
