#ifndef EH_STUDIES_TRAIN_COMMAND_H
#define EH_STUDIES_TRAIN_COMMAND_H

#include "plan/plan.h"

typedef struct eh_train_options {
    const char *from; /* a model; may be NULL */
    const char *against, *against_place;
    int runs; /* 0 if not given */
} eh_train_options;

extern const eh_command eh_train_command;

#endif
