#ifndef EH_STUDIES_TUNE_COMMAND_H
#define EH_STUDIES_TUNE_COMMAND_H

#include "plan/plan.h"

typedef struct eh_tune_options {
    eh_axes vary;
    eh_targets goals;
    eh_changes rechecks;
    uint64_t budget; /* 0 if not given */
} eh_tune_options;

extern const eh_command eh_tune_command;

#endif
