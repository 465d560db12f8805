/* What the topics of an audit write. */
#ifndef EH_STUDIES_AUDIT_FINDING_H
#define EH_STUDIES_AUDIT_FINDING_H

#include "page/amounts.h"
#include "studies/audit/audit.h"

/* An audit is run after every change, so one false alarm in twenty would be far too many. */
#define EH_FALSE_ALARMS 0.001

/* Where a figure starts to be a fault of low, medium and high severity; NaN for never. */
typedef struct eh_limits {
    int way; /* +1 if more is worse, -1 if less is */
    double from[3];
} eh_limits;

/* The highest severity whose limit the whole interval is beyond. */
eh_severity eh_severity_of(eh_estimate estimate, eh_limits limits);

/* Nobody plays at random, so a fault among such players counts for one step less, but stays one. */
eh_severity eh_severity_among(const eh_strength *strength, eh_severity severity);

bool eh_apart(eh_estimate a, eh_estimate b);

/* The one share less the other, from games of their own; by Newcombe's method. */
eh_estimate eh_gap_between(eh_estimate a, eh_estimate b);

/* A fault that stronger players do not have is at most one to watch. */
#define EH_OVERRULED EH_LOW

/* Both have that many players, and the first's think and are higher on the ladder. */
bool eh_outranks(const eh_trial *table, const eh_trial *other);

/* All of them that think are learners with the brief training of a quick audit, so that what they
 * fail to do may yet be done. */
bool eh_only_novices(const eh_audit *audit, eh_trials trials);

/* The main agent all but always beats the game, or all but never, or one side nearly always wins.
 * So little moves its wins. */
bool eh_foregone(const eh_audit *audit);

/* "Clause.", with the count in front if it is not the usual one. */
const char *eh_headline_with(const eh_audit *audit, int players, const char *clause);
/* And with the table's players, if they are weaker than the main agent. */
const char *eh_headline_at(const eh_audit *audit, const eh_trial *table, const char *clause);

/* "57%", for a headline. */
const char *eh_percent_words(eh_pool *pool, eh_estimate share);

/* With its interval if that is wide: "5.9%", "6 in 100 (3 to 9)" */
const char *eh_effect_words(eh_pool *pool, eh_estimate estimate, unsigned style);
/* "greedy players"; "3 greedy players" if the game has other counts too. */
const char *eh_table_words(const eh_audit *audit, const eh_trial *table);

/* "evenhand COMMAND", the flags of the trial's cell, and `more`, which may be "". It is sized for
 * that many cells. */
const char *eh_dig(const eh_audit *audit, const char *command, const eh_trial *trial, int cells,
                   const char *more);

/* Adds it to the result, and returns it, good until the next is added. */
eh_evidence *eh_evidence_add(eh_audit *audit, eh_evidence evidence);

/* `series` may be NULL. */
void eh_evidence_add_point(eh_audit *audit, eh_evidence *evidence, const char *row,
                           const char *series, eh_estimate estimate);

#endif
