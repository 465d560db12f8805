/* How long a study would take. */
#ifndef EH_STUDY_FORECAST_H
#define EH_STUDY_FORECAST_H

#include "study/study.h"

typedef struct eh_forecast {
    int cells;
    double games;   /* in all cells together */
    double seconds; /* on this machine */
    bool at_most;   /* a precision may be reached sooner */
} eh_forecast;

/* Times a few games of an open inquiry's cells. A study that sizes itself plays its pilot first. */
bool eh_inquiry_forecast(eh_inquiry *inquiry, eh_forecast *forecast, eh_error *error);

#endif
