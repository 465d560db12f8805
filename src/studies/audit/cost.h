/* What an audit's games cost, in the seconds of analysis/cost.h. Each agent is probed once for each
 * number of players, and is priced better still once its table has played. */
#ifndef EH_STUDIES_AUDIT_COST_H
#define EH_STUDIES_AUDIT_COST_H

#include "studies/audit/audit.h"

/* Of one game. Any cell of the audit's game will do, played or not. */
double eh_cell_cost(const eh_audit *audit, const eh_cell *cell);

/* Of one game index in all the job's cells, without any training. */
double eh_job_cost(const eh_audit *audit, const eh_job *job);
double eh_trial_cost(const eh_audit *audit, const eh_trial *trial);

/* Of one training of that many games under the cell's rules. A brief one only adapts. */
double eh_training_cost(const eh_audit *audit, const eh_cell *cell, double games, bool brief);

#endif
