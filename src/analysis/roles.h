/* How a cell's roles fare, alone and against each other. */
#ifndef EH_ANALYSIS_ROLES_H
#define EH_ANALYSIS_ROLES_H

#include "analysis/contrast.h"
#include "result/cell.h"

/* The mean of the seats' win shares. */
double eh_fair_share(const eh_job *job, int index);

/* Before play: asks for what eh_role_edge needs. */
void eh_ask_roles(eh_pool *pool, eh_job *job, int index);

/* Tests the role's win share minus the fair share. */
eh_test eh_role_edge(const eh_job *job, int index, int role);

/* The role's win share in the games that have `other` too, and a test of it against the fair
 * share. */
eh_estimate eh_matchup_share(const eh_job *job, int index, int role, int other);
eh_test eh_matchup_edge(const eh_job *job, int index, int role, int other);

/* NULL unless the match-ups show one. */
const eh_cycle *eh_role_cycle(eh_pool *pool, const eh_job *job, int index);

/* As one family. */
void eh_judge_standings(const eh_job *job, int index, eh_standing *standings, int count);

/* Fills in the roles, their standings, their match-ups and any cycle. */
void eh_summarise_roles(eh_pool *pool, const eh_job *job, int index, eh_cell_result *summary);

#endif
