/* The page that `check` prints. */
#ifndef EH_TOOLS_CHECK_REPORT_H
#define EH_TOOLS_CHECK_REPORT_H

#include "formats/json.h"
#include "page/page.h"

void eh_report_check(eh_page *page, const json_t *check);

#endif
