/* Which agents an audit can afford, and which of them is the strongest. */
#ifndef EH_STUDIES_AUDIT_LADDER_H
#define EH_STUDIES_AUDIT_LADDER_H

#include "studies/audit/audit.h"

/* Adds the game's own agent and the learner, unless the plan names the agents, takes out those
 * that are too slow, and guesses at the main agent. It plays nothing. */
bool eh_ladder_enrol(eh_audit *audit, eh_error *error);

/* Trains the learners, puts the strengths in order by playing them against each other, and
 * appoints the main agent. */
bool eh_ladder_climb(eh_audit *audit, eh_error *error);

#endif
