#ifndef EH_TOOLS_DIFF_REPORT_H
#define EH_TOOLS_DIFF_REPORT_H

#include "report/phrase.h"
#include "tools/diff/result.h"

void eh_report_diff(eh_page *page, const eh_diff *diff);

#endif
