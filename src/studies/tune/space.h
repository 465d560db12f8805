/* The settings that tuning may choose among: a value on each axis makes a point. */
#ifndef EH_STUDIES_TUNE_SPACE_H
#define EH_STUDIES_TUNE_SPACE_H

#include "harness/study.h"
#include "studies/tune/knobs.h"

typedef struct eh_choice {
    eh_value value;
    bool changed;    /* it is not the baseline's */
    double distance; /* from the baseline's, from 0 to 1 */
    double amount;   /* where values have no order, its place in the list */
} eh_choice;

typedef struct eh_dimension {
    eh_knob knob;       /* with the baseline's value */
    eh_choice *choices; /* in the order of the axis's values */
    int count;
    bool ordered; /* neighbours in the list are alike */
} eh_dimension;

typedef struct eh_space {
    eh_axes axes; /* numbers are in rising order */
    eh_dimension *dimensions;
    int *home; /* the point nearest to the baseline */
    double size;
    bool sparse; /* a pattern made it, so a point names only the keys that it changes */
} eh_space;

/* Checks the axes against the baseline. A number beyond its rule's range stays, and makes
 * its points invalid. */
bool eh_space_open(eh_study *study, eh_axes given, const eh_cell *baseline, eh_space *space,
                   eh_error *error);

int *eh_point_copy(eh_pool *pool, const eh_space *space, const int *picks);
eh_variant eh_point_variant(eh_pool *pool, const eh_space *space, const int *picks);

/* A pick that is far enough from `from`, above (1) or below (-1), to show what the key does: about
 * twice or half the amount. It is `from` at the end of the values. */
int eh_far_pick(const eh_space *space, int axis, int from, int way);

/* How many keys the point changes, plus under 1 for how far it moves them. */
double eh_change_size(const eh_space *space, const int *picks);

/* Of a valid point: every key, or only those that it changes. */
eh_entries eh_point_settings(eh_pool *pool, const eh_space *space, const int *picks,
                             bool only_changed);

/* "--set KEY=VALUE ..." for the keys that it changes. */
const char *eh_point_flags(eh_pool *pool, const eh_space *space, const int *picks);

#endif
