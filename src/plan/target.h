/* A figure and the range in which a user wants it: FIGURE=LOW..HIGH. */
#ifndef EH_PLAN_TARGET_H
#define EH_PLAN_TARGET_H

#include "core/pool.h"

#include <evenhand/error.h>

typedef struct eh_target {
    const char *subject; /* all before the last '=', not yet looked up */
    double low, high;    /* both belong to the range; an open end is infinite */
    const char *place;
} eh_target;

typedef EH_LIST(eh_target) eh_targets;

/* Reads turns=60..80, tie=..5% and turns=60.. from tidied text. */
bool eh_read_target(eh_pool *pool, const char *text, const char *place, eh_target *target,
                    eh_error *error);

/* The same, and also turns=60, whose ends are equal, and `fair`, whose ends are NaN. */
bool eh_read_goal(eh_pool *pool, const char *text, const char *place, eh_target *target,
                  eh_error *error);

/* Refuses a range that was not written for a figure between 0 and 1, such as 45..55. */
bool eh_target_suits_share(const eh_target *target, eh_error *error);

#endif
