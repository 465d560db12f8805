/* The page that `check` prints. */
#ifndef EH_REPORT_CHECK_H
#define EH_REPORT_CHECK_H

#include "io/json.h"
#include "report/page.h"

void eh_report_check(eh_page *page, const json_t *check);

#endif
