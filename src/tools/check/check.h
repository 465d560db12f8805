/* Checks a game for its author; docs/checking.md says how. */
#ifndef EH_TOOLS_CHECK_CHECK_H
#define EH_TOOLS_CHECK_CHECK_H

#include "engine/runner.h"
#include "plan/plan.h"
#include "tools/check/result.h"

/* False only for wrong input: a fault is no error. */
bool eh_check(eh_plan *plan, eh_runner *runner, eh_check_result *result, eh_error *error);

#endif
