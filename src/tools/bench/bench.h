/* The benchmark: every kernel beside the plain loop, on one thread. */
#ifndef EH_TOOLS_BENCH_BENCH_H
#define EH_TOOLS_BENCH_BENCH_H

#include "engine/runner.h"
#include "plan/plan.h"
#include "tools/bench/result.h"

/* Times the plan's game and line-up, or every built-in one where it names none. It is an error
 * if two kernels play differently. */
bool eh_bench(eh_plan *plan, eh_runner *runner, eh_bench_result *result, eh_error *error);

#endif
