/* A check that reads one figure at every table, and reports the worst. */
#ifndef EH_STUDIES_AUDIT_GAUGE_H
#define EH_STUDIES_AUDIT_GAUGE_H

#include "studies/audit/finding.h"

typedef struct eh_gauge {
    const char *check; /* also names its plot */
    eh_figure_id figure;
    const char *title, *axis;
    const char *before, *after; /* "With 2 greedy players, BEFORE5.9%AFTER." */
    const char *fault;          /* may be NULL; for a headline: "FAULT: BEFORE5.9%AFTER." */
    bool percent;
    eh_limits limits;
    bool per_turn; /* the figure's sum over that of the turns, which eh_gauges_ask must know of */
    bool of_fair_share;  /* the limits are parts of the fair share */
    bool needs_winners;  /* rivals, and games that finish */
    bool silent_at_zero; /* no finding if it never happened */
} eh_gauge;

/* Before the table is played: asks for what the gauges that are per turn need. */
void eh_gauges_ask(eh_pool *pool, const eh_trial *table);

/* Adds the finding and returns it, good until the next is added. NULL if there is none. */
eh_finding *eh_gauge_read(eh_audit *audit, const eh_gauge *gauge);

#endif
