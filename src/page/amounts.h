/* Numbers in words, rounded to what their intervals support. */
#ifndef EH_PAGE_AMOUNTS_H
#define EH_PAGE_AMOUNTS_H

#include "stats/estimate.h"

/* How to show an estimate. */
enum {
    EH_PERCENT = 1, /* times 100, with "%" */
    EH_POINTS = 2,  /* times 100: a difference of shares */
    EH_SIGNED = 4,  /* with "+" too */
    /* For eh_amount_words alone: */
    EH_IN_100 = 8,         /* a difference of shares for a sentence, as "4 in 100" */
    EH_WITH_RANGE = 16,    /* with its interval in brackets */
    EH_RANGE_IF_WIDE = 32, /* the same, but only where the interval could change a reader's mind */
};

/* A rate or a figure as a designer would say it: "57%", "4.2", "4 in 100", "57% (52 to 62)".
 * "about 3" if it rests on few games and has no range; "-" if it is not defined. */
const char *eh_amount_words(eh_pool *pool, eh_estimate estimate, unsigned style);

/* With every digit that the games support: "50.97%"; "-" if it is not defined. */
const char *eh_mean_words(eh_pool *pool, eh_estimate estimate, unsigned style);
/* "50.88 to 51.07" */
const char *eh_interval_words(eh_pool *pool, eh_estimate estimate, unsigned style);
/* For a table: "13.5 ± 0.6", or plainly "71.7" where the interval is too narrow to matter. */
const char *eh_plus_minus(eh_pool *pool, eh_estimate estimate, unsigned style);

/* "1 game", "1,000 games" */
const char *eh_counted(eh_pool *pool, eh_wide count, const char *noun);
/* "0.42 s", "3 min 20 s" */
const char *eh_duration_words(eh_pool *pool, double seconds);
/* "3.1M" */
const char *eh_rate_words(eh_pool *pool, double rate);

#endif
