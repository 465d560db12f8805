/* The page that `check` prints. */
#ifndef EH_TOOLS_CHECK_REPORT_H
#define EH_TOOLS_CHECK_REPORT_H

#include "page/page.h"
#include "tools/check/result.h"

void eh_report_check(eh_page *page, const eh_check_result *check);

#endif
