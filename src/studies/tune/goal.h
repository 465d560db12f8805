/* What tuning aims at, and how far from it a cell's games fall. */
#ifndef EH_STUDIES_TUNE_GOAL_H
#define EH_STUDIES_TUNE_GOAL_H

#include "harness/study.h"
#include "studies/tune/command.h"
#include "studies/tune/result.h"

/* One estimate, or one for each seat, role or card. */
typedef struct eh_reading {
    eh_estimate *parts;
    int count;
    const char *const *names; /* of the roles or cards */
    double level;             /* of the cards: their average, from which the parts count */
} eh_reading;

/* Looks the plan's goals up among the figures of the job's first cell. `even` has the cards for
 * that goal. */
bool eh_goals_open(eh_study *study, const eh_job *baseline, eh_goal even, eh_goals *goals,
                   eh_error *error);

/* Each is NULL if there is none. */
eh_goal *eh_even_goal(eh_goals goals);
const eh_margin *eh_margin_given(const eh_plan *plan, const char *figure);

/* For a goal of fairness or evenness. */
void eh_set_margin(eh_goal *goal, double margin);

/* A goal's figure that the job's first cell lacks, or NULL. */
const char *eh_goal_lacking(eh_goals goals, const eh_job *job);

/* In miss.c. A reading for each goal. */
eh_reading *eh_goals_read(eh_pool *pool, eh_goals goals, const eh_job *job, int index);

eh_attainment eh_attainment_of(eh_goals goals, const eh_reading *readings);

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
bool eh_surely_farther(eh_pool *pool, eh_goal *goal, const eh_job *job, int index, int other);

/* As a result has them: of each goal, the part that is farthest from it. */
eh_goal_readings eh_worst_readings(eh_pool *pool, eh_goals goals, const eh_reading *readings);

#endif
