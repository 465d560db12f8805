/* What an audit adds to a result. docs/formats.md gives the meaning of each member. */
#ifndef EH_STUDIES_AUDIT_RESULT_H
#define EH_STUDIES_AUDIT_RESULT_H

#include "studies/cards/result.h"

typedef enum { EH_NORMAL, EH_QUICK, EH_THOROUGH, EH_EFFORTS } eh_effort;
typedef enum { EH_INFO, EH_LOW, EH_MEDIUM, EH_HIGH, EH_SEVERITIES } eh_severity;

typedef enum { EH_NOT_JUDGED, EH_GOOD, EH_WATCH, EH_FIX, EH_GRADES } eh_grade;
typedef enum { EH_TRUST_LOW, EH_TRUST_FAIR, EH_TRUST_HIGH, EH_TRUST_LEVELS } eh_trust_level;

extern const char *const eh_effort_names[EH_EFFORTS],
    *const eh_severity_names[EH_SEVERITIES], *const eh_grade_names[EH_GRADES],
                                                 *const eh_trust_names[EH_TRUST_LEVELS];

/* The check whose evidence is its cell's table of match-ups. */
#define EH_MATCHUPS_CHECK "matchups"

/* What a finding blames. */
typedef struct eh_subject {
    enum { EH_OF_GAME, EH_OF_CARD, EH_OF_SEAT, EH_OF_SIDE, EH_OF_ROLE } kind;
    int index;        /* from 0, in the deck, at the table, or among the game's sides or roles */
    const char *name; /* NULL for the game and for a seat */
} eh_subject;

/* A change that mended a finding on fresh games. */
typedef struct eh_remedy {
    eh_entries settings; /* by their --set keys */
    const char *flags;   /* to add to the audit's own */
    const char *text;
    eh_figure_id figure;
    eh_estimate before, after; /* in the terms of the finding's effect */
} eh_remedy;

typedef struct eh_finding {
    const char *topic;
    const char *check; /* the question within its topic */
    eh_severity severity;
    /* One short sentence that names the card, seat or role. Older results have none, so a report
     * asks eh_headline_of. */
    const char *headline;
    const char *text; /* the evidence, in words */
    /* What the effect is of: */
    const char *cell;
    int players;
    eh_figure_id figure;
    eh_estimate effect;
    bool depends_on_agents;
    const char *evidence; /* the name of its plot, or "" */
    const char *command;
    const eh_remedy *remedy; /* may be NULL */
    const char *tried;       /* NULL, or what a search that found no remedy tried */

    /* Only while the audit is made: */
    const struct eh_trial *trial; /* of that cell */
    eh_subject subject;
    /* Of one that is no fault: the games or the players fell short, so it is no sign of health. */
    bool unsure;
} eh_finding;

typedef EH_LIST(eh_finding) eh_findings;

typedef struct eh_topic_grade {
    const char *topic;
    eh_grade grade;
    const char *headline; /* of the topic's first finding, or why it is not judged */
} eh_topic_grade;

/* A row for each topic that the game has: those to fix, to watch, good, and not judged. */
typedef EH_LIST(eh_topic_grade) eh_scorecard;

/* How far the players can be trusted. */
typedef struct eh_trust {
    eh_trust_level level;
    const char *agent; /* the main one */
    bool trained;      /* it is a learner */
    double precision;  /* of the main table's win shares: the longest arm of their intervals */
    const char *text;  /* all of that and its reasons, in a few plain sentences */
} eh_trust;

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
    double seconds; /* that it spent, by the cost model; 0 in older results */
    eh_strings strengths;
    eh_scorecard scorecard; /* older results have none, so a report asks eh_scorecard_of */
    const eh_trust *trust;  /* NULL in older results, and if no table was judged */
    eh_findings findings;   /* the worst first */
    EH_LIST(eh_evidence) evidence;
    eh_card_verdicts cards;
    const char *cards_cell; /* NULL without them */
    eh_strings unchecked;
} eh_audit_result;

extern const eh_result_addition eh_audit_addition;

const char *eh_headline_of(eh_pool *pool, const eh_finding *finding);
/* The remedy, whose `flags` go below it, or else what was tried. NULL if none was looked for. */
const char *eh_remedy_words(const eh_finding *finding);
eh_scorecard eh_scorecard_of(eh_pool *pool, const eh_audit_result *audit);

/* NULL if there is none. */
const eh_evidence *eh_evidence_named(const eh_audit_result *audit, const char *name);

#endif
