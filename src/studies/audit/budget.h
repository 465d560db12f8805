/* How many games each trial of an audit gets. Seconds here are those of the cost model: they follow
 * from counted steps, never from a clock. */
#ifndef EH_STUDIES_AUDIT_BUDGET_H
#define EH_STUDIES_AUDIT_BUDGET_H

#include "studies/audit/audit.h"

typedef struct eh_effort_size {
    double seconds;     /* of one core, for a game as fast as the built-in ones */
    double seat_width;  /* within which the anchor's seats are to be known */
    double enough;      /* games for a trial */
    const char *agents; /* unless the plan names others */
} eh_effort_size;

/* In the order of eh_effort. */
extern const eh_effort_size eh_effort_sizes[EH_EFFORTS];

double eh_games_for_seats(const eh_audit *audit, int players);

/* Plays the pilot, and sets the goal of every trial's job. */
bool eh_audit_size(eh_audit *audit, eh_error *error);

#endif
