/* What the words and the plots of a tuning share. */
#ifndef EH_STUDIES_TUNE_REPORT_H
#define EH_STUDIES_TUNE_REPORT_H

#include "report/report.h"
#include "studies/tune/result.h"

extern const eh_reporter eh_tune_reporter;

static inline const eh_tune_result *eh_tuning_of(const eh_result *result)
{
    return result->own;
}

/* "width=4, chain=true", or "no change". */
const char *eh_changes_words(eh_pool *pool, eh_entries changes);

/* For these it must have a winner. */
void eh_conclude_evened_cards(eh_page *page, const eh_result *result);
void eh_add_evened_cards(eh_page *page, const eh_result *result);
void eh_plot_tuning(eh_page *page, const eh_result *result);

#endif
