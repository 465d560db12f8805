/* What the topics of an audit write. */
#ifndef EH_STUDIES_AUDIT_FINDING_H
#define EH_STUDIES_AUDIT_FINDING_H

#include "page/amounts.h"
#include "studies/audit/audit.h"

/* An audit is run after every change, so one false alarm in twenty would be far too many. */
#define EH_FALSE_ALARMS 0.001

typedef enum { EH_INFO, EH_LOW, EH_MEDIUM, EH_HIGH, EH_SEVERITIES } eh_severity;

extern const char *const eh_severity_names[EH_SEVERITIES];

typedef struct eh_finding {
    const char *check; /* the question within its topic */
    eh_severity severity;
    const char *text;
    const eh_trial *trial; /* that the effect comes from */
    const char *figure;    /* that it is of */
    eh_estimate effect;
    bool depends;         /* it is shown to differ with who plays */
    const char *evidence; /* the name of its plot */
    const char *command;
    const char *topic; /* the audit fills this in */
} eh_finding;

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

/* "5.9% (5.7 to 6.1)", "5.9 points (5.7 to 6.1)" */
const char *eh_effect_words(eh_pool *pool, eh_estimate estimate, unsigned style);
/* "greedy players"; "3 greedy players" if the game has other counts too. */
const char *eh_table_words(const eh_audit *audit, const eh_trial *table);

/* "evenhand COMMAND", the flags of the trial's cell, and `more`, which may be "". It is sized for
 * that many cells. */
const char *eh_dig(const eh_audit *audit, const char *command, const eh_trial *trial, int cells,
                   const char *more);

/* The numbers of a plot with a row for each point. A reference needs a label. */
typedef struct eh_evidence {
    const char *name; /* our own letters, digits and '-' */
    const char *title, *axis;
    bool share;
    const char *reference_label;
    double reference, margin;
} eh_evidence;

/* Adds it to the result, and returns its list of points. */
json_t *eh_evidence_add(eh_audit *audit, eh_evidence evidence);
/* `series` may be NULL. */
void eh_evidence_point(json_t *points, const char *row, const char *series, eh_estimate estimate);

json_t *eh_json_finding(const eh_finding *finding);

#endif
