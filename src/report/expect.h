/* Whether the expectations hold, and if one does not, why. */
#ifndef EH_REPORT_EXPECT_H
#define EH_REPORT_EXPECT_H

#include "report/phrase.h"

/* A sentence for each of the first few that are not shown to hold. */
eh_strings eh_unmet_expectations(eh_pool *pool, const eh_result *result);

void eh_conclude_expectations(eh_page *page, const eh_result *result);
void eh_report_expectations(eh_page *page, const eh_result *result);

/* "40 to 60", "at most 5%" */
const char *eh_range_words(eh_pool *pool, eh_figure_range range);

#endif
