/* What games cost, in seconds of one ordinary core. It follows from the work that the tables have
 * counted, never from a clock, so it is the same on every machine. */
#ifndef EH_STUDIES_AUDIT_COST_H
#define EH_STUDIES_AUDIT_COST_H

#include "studies/audit/audit.h"

/* Of one game index in all the trial's cells; infinite until its agents' tables have played. */
double eh_trial_cost(const eh_audit *audit, const eh_trial *trial);

/* Of one game at a table of searching agents, before any is played: more likely too high than too
 * low. 0 if there is nothing to go by. */
double eh_search_cost_guess(const eh_audit *audit, const eh_trial *table);

#endif
