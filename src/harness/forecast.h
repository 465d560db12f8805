/* How long a study would take. */
#ifndef EH_HARNESS_FORECAST_H
#define EH_HARNESS_FORECAST_H

#include "harness/study.h"

typedef struct eh_forecast {
    int cells;
    double games;   /* in all cells together */
    double seconds; /* on this machine */
    bool at_most;   /* a precision may be reached sooner */
} eh_forecast;

/* Times a few games of an open study's cells. A study that sizes itself plays its pilot first. */
bool eh_study_forecast(eh_study *study, eh_forecast *forecast, eh_error *error);

#endif
