/* An experiment file: one study, with the long flags as its keys. */
#ifndef EH_PLAN_EXPERIMENT_H
#define EH_PLAN_EXPERIMENT_H

#include "plan/plan.h"

/* The caller frees the plan. NULL after an error, which starts with the path. */
eh_plan *eh_experiment_read(const char *path, eh_commands commands, eh_error *error);

#endif
