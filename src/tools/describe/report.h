#ifndef EH_TOOLS_DESCRIBE_REPORT_H
#define EH_TOOLS_DESCRIBE_REPORT_H

#include "report/phrase.h"
#include "tools/describe/result.h"

void eh_report_listing(eh_page *page, const eh_listing *all);
/* The description without its figures. `rule_book` may be NULL. */
void eh_report_rules(eh_page *page, const eh_description *about, const char *rule_book);
void eh_report_description(eh_page *page, const eh_description *about);

#endif
