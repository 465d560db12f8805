#ifndef EH_TOOLS_BENCH_REPORT_H
#define EH_TOOLS_BENCH_REPORT_H

#include "report/phrase.h"
#include "tools/bench/result.h"

void eh_report_bench(eh_page *page, const eh_bench_result *bench);

#endif
