/* What an audit plays to judge cards: a survey of how they are used, and then as many measures of
 * the likeliest suspects as its allowance pays for. */
#ifndef EH_STUDIES_AUDIT_CARD_TRIALS_H
#define EH_STUDIES_AUDIT_CARD_TRIALS_H

#include "studies/audit/audit.h"
#include "studies/cards/worth.h"

typedef struct eh_card_trials {
    eh_trial *survey; /* NULL in a game without cards */
    eh_card_sources sources;
    eh_recipe recipe;
    eh_stalls stalls; /* of the survey's cell */
} eh_card_trials;

/* Two stages of a topic, whose `own` is one of these. */
bool eh_survey_cards(eh_audit *audit, void **own, eh_error *error);
bool eh_measure_suspects(eh_audit *audit, void *own, double seconds, eh_error *error);

/* The card's rivals in the survey, with the one that looks strongest first. */
typedef EH_LIST(const eh_card_verdict *) eh_suspects;
eh_suspects eh_likely_rivals(eh_pool *pool, const eh_card_trials *trials, eh_card_verdicts all,
                             const eh_card_verdict *card);

#endif
