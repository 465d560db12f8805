/* From the pairings of roles or agents to a cycle among them. */
#ifndef EH_ANALYSIS_CYCLE_H
#define EH_ANALYSIS_CYCLE_H

#include "result/cell.h"

/* One rival's win share less the fair share, where it meets another. Two may meet twice, once each
 * way round. */
typedef struct eh_meeting {
    int rival, other;
    eh_test edge;
} eh_meeting;

typedef EH_LIST(eh_meeting) eh_meetings;

/* Judges the meetings as one family. `covariance` is of their edges, row by row, or NULL where they
 * are independent. NULL if they show no cycle. */
const eh_cycle *eh_cycle_among(eh_pool *pool, eh_strings names, eh_meetings meetings,
                               const double *covariance);

#endif
