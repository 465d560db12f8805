/* What a training adds to a result. docs/formats.md gives the meaning of each member. */
#ifndef EH_STUDIES_TRAIN_RESULT_H
#define EH_STUDIES_TRAIN_RESULT_H

#include "result/result.h"

typedef struct eh_habit_result {
    const char *action;
    double offers;
    eh_estimate times, ever, opening, early, late;
} eh_habit_result;

typedef EH_LIST(eh_habit_result) eh_habit_results;

typedef struct eh_run_result {
    uint64_t seed;
    const char *model;
    bool mixes;
    int like;
    eh_strings adds, drops;
    const eh_estimate *win_share; /* NULL unless there are several that cannot play each other */
    eh_habit_results habits;
} eh_run_result;

typedef struct eh_run_match {
    int run, against;
    eh_estimate win_share;
    eh_test test;
} eh_run_match;

typedef struct eh_curve_point {
    uint64_t games;
    eh_estimate win_share;
} eh_curve_point;

typedef struct eh_reply {
    eh_test test;
    uint64_t games;
    eh_estimate win_share;
} eh_reply;

typedef struct eh_training_result {
    uint64_t games;
    const char *against; /* may be NULL */
    EH_LIST(eh_run_result) runs;
    EH_LIST(eh_run_match) matches;
    EH_LIST(eh_curve_point) curve;
    eh_test late_gain;
    const eh_reply *reply; /* NULL unless models play each other */
} eh_training_result;

typedef struct eh_train_result {
    const eh_training_result *training; /* NULL if the run was stopped */
} eh_train_result;

extern const eh_result_addition eh_train_addition;

#endif
