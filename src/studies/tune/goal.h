/* What tuning aims at, and how far from it a cell's games fall. */
#ifndef EH_STUDIES_TUNE_GOAL_H
#define EH_STUDIES_TUNE_GOAL_H

#include "harness/study.h"

typedef struct eh_goal {
    const char *figure; /* or "fair": every seat's win share minus the fair share */
    const char *label;
    bool fair, share;
    bool of_roles;    /* "fair.roles": as fair, for every role */
    double low, high; /* it is met within these */
    double value;     /* the nearer to this the better; NaN if all the range is as good */
    double margin;    /* the unit in which misses of different goals are added up */
} eh_goal;

typedef EH_LIST(eh_goal) eh_goals;

/* One estimate, or for `fair` one for each seat or role. */
typedef struct eh_reading {
    eh_estimate parts[EH_MAX_ROLES];
    int count;
    const char *const *roles; /* for `fair.roles`: of the parts */
} eh_reading;

/* From best to worst: the whole interval is in range, the mean is, the interval reaches it, or
 * not even that. */
typedef enum { EH_MET, EH_PROBABLY_MET, EH_PROBABLY_MISSED, EH_MISSED } eh_standing;

extern const char *const eh_standing_names[];

/* Looks the plan's goals up among the figures of the job's first cell. */
bool eh_goals_open(eh_study *study, const eh_job *baseline, eh_goals *goals, eh_error *error);

/* A goal's figure that the job's first cell lacks, or NULL. */
const char *eh_goal_lacking(eh_goals goals, const eh_job *job);

/* Writes a reading for each goal. */
void eh_goals_read(eh_goals goals, const eh_job *job, int index, eh_reading *readings);

eh_standing eh_standing_of(eh_goals goals, const eh_reading *readings);

/* The distance to all the goals in margins, with each estimate moved `z` standard errors away from
 * its goal (or towards it, below 0). Infinite if an estimate is not defined. */
double eh_miss(eh_goals goals, const eh_reading *readings, double z);

/* The part that is farthest from the goal. */
int eh_worst_part(const eh_goal *goal, const eh_reading *reading);

/* Goal number `index` alone. */
static inline eh_goals eh_one_goal(eh_goals goals, int index)
{
    return (eh_goals){goals.at + index, 1, 1};
}

/* In farther.c. Before play, ask for what the test between two of a job's cells needs. */
void eh_ask_farther(eh_pool *pool, eh_goals goals, eh_job *job, int index, int other);
bool eh_surely_farther(eh_goal *goal, const eh_job *job, int index, int other);

json_t *eh_goal_json(const eh_goal *goal);

/* [{"figure", "estimate", "standing"}], and "seat" for `fair` or "role" for `fair.roles`. */
json_t *eh_readings_json(eh_goals goals, const eh_reading *readings);

#endif
