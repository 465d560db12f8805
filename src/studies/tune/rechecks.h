/* The winner beside the baseline on fresh games: with the plan's agents, then with others. */
#ifndef EH_STUDIES_TUNE_RECHECKS_H
#define EH_STUDIES_TUNE_RECHECKS_H

#include "studies/tune/goal.h"

typedef struct eh_recheck {
    eh_recheck_role role; /* of any but the main one */
    eh_recipe recipe;
    eh_job outlook; /* the baseline alone, for as many games as both will play */
    uint64_t games;
    eh_job *job; /* once it is set up; the baseline is its first cell */
    int best;    /* the winner's position in the job, or -1 if it has none */
    eh_reading *before, *after;
} eh_recheck;

/* The main one is first. */
typedef EH_LIST(eh_recheck) eh_rechecks;

bool eh_rechecks_open(eh_study *study, uint64_t games, eh_rechecks *trials, eh_error *error);

/* `winner` may be NULL; then only the baseline plays, and only with the plan's agents. */
bool eh_rechecks_play(eh_study *study, eh_rechecks *trials, const eh_variant *winner,
                      eh_goals goals, eh_error *error);

/* How the winner did. */
eh_attainment eh_recheck_attainment(const eh_recheck *trial, eh_goals goals);

/* The trials after the main one, each with its verdict. */
void eh_summarise_rechecks(eh_pool *pool, eh_rechecks trials, eh_goals goals,
                           eh_tune_result *result);

#endif
