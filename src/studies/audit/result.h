/* What an audit adds to a result. docs/formats.md gives the meaning of each member. */
#ifndef EH_STUDIES_AUDIT_RESULT_H
#define EH_STUDIES_AUDIT_RESULT_H

#include "studies/cards/result.h"

typedef enum { EH_NORMAL, EH_QUICK, EH_THOROUGH, EH_EFFORTS } eh_effort;
typedef enum { EH_INFO, EH_LOW, EH_MEDIUM, EH_HIGH, EH_SEVERITIES } eh_severity;

extern const char *const eh_effort_names[EH_EFFORTS], *const eh_severity_names[EH_SEVERITIES];

/* The check whose evidence is its cell's table of match-ups. */
#define EH_MATCHUPS_CHECK "matchups"

typedef struct eh_finding {
    const char *topic;
    const char *check; /* the question within its topic */
    eh_severity severity;
    const char *text;
    /* What the effect is of: */
    const char *cell;
    int players;
    eh_figure_id figure;
    eh_estimate effect;
    bool depends_on_agents;
    const char *evidence; /* the name of its plot, or "" */
    const char *command;
    const struct eh_trial *trial; /* of that cell; only while the audit is made */
} eh_finding;

typedef struct eh_evidence_point {
    const char *row;
    const char *series; /* may be NULL */
    eh_estimate estimate;
} eh_evidence_point;

typedef struct eh_reference_line {
    const char *label;
    double value, margin;
} eh_reference_line;

/* The numbers of a plot with a row for each point. */
typedef struct eh_evidence {
    const char *name; /* our own letters, digits and '-' */
    const char *title, *axis;
    bool share;
    eh_reference_line reference; /* none if it has no label */
    EH_LIST(eh_evidence_point) points;
} eh_evidence;

typedef struct eh_audit_result {
    eh_effort effort;
    eh_strings strengths;
    EH_LIST(eh_finding) findings; /* the worst first */
    EH_LIST(eh_evidence) evidence;
    eh_card_verdicts cards;
    const char *cards_cell; /* NULL without them */
    eh_strings unchecked;
} eh_audit_result;

extern const eh_result_addition eh_audit_addition;

/* NULL if there is none. */
const eh_evidence *eh_evidence_named(const eh_audit_result *audit, const char *name);

#endif
