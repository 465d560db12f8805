/* What an audit may spend, what it has spent, and how many games each trial gets. Seconds here are
 * those of cost.h: they never come from a clock. */
#ifndef EH_STUDIES_AUDIT_BUDGET_H
#define EH_STUDIES_AUDIT_BUDGET_H

#include "studies/audit/audit.h"

/* Of an effort's cap. The rest allows for the errors of the cost model. */
#define EH_PLANNED_PART 0.7

typedef struct eh_effort_size {
    double seconds;    /* the cap */
    double seat_width; /* within which the main table's seats are to be known */
    /* Games at the main table: those that are worth paying for, and the most where they are free.
     */
    double telling, enough;
    const char *agents; /* unless the plan names others */
    int trainings;      /* with the usual count, at most */
    double longest_training;
    /* Of the planned seconds; of those that the ladder leaves; and of those that the trials do. */
    double training_part, trial_part, follow_part;
} eh_effort_size;

/* In the order of eh_effort. */
extern const eh_effort_size eh_effort_sizes[EH_EFFORTS];

double eh_games_for_seats(const eh_audit *audit, int players);

/* Rounded up, so that every agent gets every seat equally often. */
uint64_t eh_whole_rotations(const eh_cell *cell, double games);

/* On the games and the trainings of all the study's jobs. A training counts whether or not the
 * cache had it. */
double eh_audit_spent(const eh_audit *audit);
/* Of the planned seconds; at least 0. */
double eh_audit_left(const eh_audit *audit);

/* Charges the job's games, and frees its totals, which the result has no use for. */
void eh_audit_forget(eh_audit *audit, eh_job *job);

/* Of the trainings that the job needs, and that no job with games or a goal has needed. */
double eh_trainings_due(const eh_audit *audit, const eh_job *job);

/* Sets the goal of every trial's job, so that what is still to play fits in those seconds. */
void eh_audit_size(eh_audit *audit, double seconds);

#endif
