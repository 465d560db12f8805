/* What the patterns of restricted players matched. */
#ifndef EH_REPORT_RESTRICTIONS_H
#define EH_REPORT_RESTRICTIONS_H

#include "page/page.h"
#include "result/result.h"

/* For the top of a page: a line for each pattern if they are few, and a warning of any that never
 * matched. */
void eh_say_restrictions(eh_page *page, const eh_result *result);

/* A table under a heading, if they are many. */
void eh_report_restrictions(eh_page *page, const eh_result *result);

#endif
