/* What a tournament adds to a result. Both lists are empty if no game was played. */
#ifndef EH_STUDIES_TOURNAMENT_RESULT_H
#define EH_STUDIES_TOURNAMENT_RESULT_H

#include "result/result.h"

typedef struct eh_rating {
    const char *agent;
    eh_estimate elo;
} eh_rating;

typedef struct eh_rating_gap {
    const char *agent, *against;
    eh_test test;
} eh_rating_gap;

typedef struct eh_tournament_result {
    EH_LIST(eh_rating) ratings;  /* the strongest first */
    EH_LIST(eh_rating_gap) gaps; /* each place against each one below it, in order */
    const eh_cycle *cycle;       /* may be NULL */
} eh_tournament_result;

extern const eh_result_addition eh_tournament_addition;

/* Whether games between the two show that either has the better of them. */
bool eh_pairing_is_uneven(const eh_result *result, const char *agent, const char *other);

#endif
