/* The settings that tuning may choose among: a value on each axis makes a point. */
#ifndef EH_STUDIES_TUNE_SPACE_H
#define EH_STUDIES_TUNE_SPACE_H

#include "harness/study.h"

typedef struct eh_choice {
    eh_value value;
    bool changed;    /* it is not the baseline's */
    double distance; /* from the baseline's, from 0 to 1 */
} eh_choice;

typedef struct eh_dimension {
    const char *key; /* in standard spelling */
    eh_setting setting;
    eh_value now;       /* the baseline's */
    eh_choice *choices; /* in the order of the axis's values */
    int count;
    bool ordered; /* neighbours in the list are alike */
} eh_dimension;

typedef struct eh_space {
    eh_axes axes; /* numbers are in rising order */
    eh_dimension *dimensions;
    int *home; /* the point nearest to the baseline */
    double size;
} eh_space;

/* Checks the plan's --vary against the baseline. A number beyond its rule's range stays, and makes
 * its points invalid. */
bool eh_space_open(eh_study *study, const eh_cell *baseline, eh_space *space, eh_error *error);

/* How many keys the point changes, plus under 1 for how far it moves them. */
double eh_change_size(const eh_space *space, const int *picks);

/* Of a valid point: every key, or only those that it changes. */
eh_entries eh_point_settings(eh_pool *pool, const eh_space *space, const int *picks,
                             bool only_changed);

/* "--set KEY=VALUE ..." for the keys that it changes. */
const char *eh_point_flags(eh_pool *pool, const eh_space *space, const int *picks);

#endif
