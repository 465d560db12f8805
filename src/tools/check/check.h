/* Checks a game for its author; docs/checking.md says how. */
#ifndef EH_TOOLS_CHECK_CHECK_H
#define EH_TOOLS_CHECK_CHECK_H

#include "engine/runner.h"
#include "plan/plan.h"

/* The document that `check --json` prints. NULL only for wrong input: a fault is no error. */
json_t *eh_check(eh_plan *plan, eh_runner *runner, eh_error *error);

#endif
