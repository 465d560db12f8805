/* The winner beside the baseline on fresh games: with the plan's agents, then with others. */
#ifndef EH_STUDY_TUNE_TRIAL_H
#define EH_STUDY_TUNE_TRIAL_H

#include "study/tune/goal.h"

typedef struct eh_trial {
    const char *role; /* "main", "weaker", "stronger" or "named" */
    eh_recipe recipe;
    eh_job outlook; /* the baseline alone, for as many games as both will play */
    uint64_t games;
    eh_job *job; /* once it is set up; the baseline is its first cell */
    int best;    /* the winner's position in the job, or -1 if it has none */
    eh_reading *before, *after;
} eh_trial;

/* The main one is first. */
typedef EH_LIST(eh_trial) eh_trials;

bool eh_trials_open(eh_inquiry *inquiry, uint64_t games, eh_trials *trials, eh_error *error);

/* `winner` may be NULL; then only the baseline plays, and only with the plan's agents. */
bool eh_trials_play(eh_inquiry *inquiry, eh_trials *trials, const eh_variant *winner,
                    eh_goals goals, eh_error *error);

/* How the winner did: a standing, or "withheld" or "unmeasured". */
const char *eh_trial_standing(const eh_trial *trial, eh_goals goals);

/* The trials after the main one, each with its verdict. */
json_t *eh_rechecks_json(eh_trials trials, eh_goals goals);

#endif
