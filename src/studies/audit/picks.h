/* What the main agent picks, and the trials in which a player is made to pick it or to leave it. */
#ifndef EH_STUDIES_AUDIT_PICKS_H
#define EH_STUDIES_AUDIT_PICKS_H

#include "studies/audit/forcing.h"

/* An option, or all those with one verb. */
typedef struct {
    const char *name, *pattern;
    int kind;
    bool whole_kind, plain;           /* it names no card, number or square */
    double offers, picks;             /* a game, with the main agent */
    double most_picked, least_picked; /* of its offers, by any of the counted players */
} eh_pick;

typedef struct {
    const eh_pick *of;
    eh_trial *always; /* NULL if it was not played, as are the other trials */
} eh_pick_test;

typedef struct {
    eh_forcing forcing;
    double reserve; /* of the audit's seconds, for others */
    EH_LIST(eh_pick) choices;
    double counted; /* games */
    eh_trial *careless;
    eh_pick_test simple, staple;
    eh_trial *without_staple;
    EH_LIST(eh_pick_test) shunned;
} eh_pick_survey;

/* As eh_topic.follow, for a survey that starts as {0}. */
bool eh_survey_picks(eh_audit *audit, void *survey, double seconds, eh_error *error);

#endif
