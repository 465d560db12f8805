/* What the words and the plots of a tuning share. A reading is an entry of a "goals" list. */
#ifndef EH_STUDIES_TUNE_REPORT_H
#define EH_STUDIES_TUNE_REPORT_H

#include "report/report.h"

static inline bool eh_goal_is_fair(const json_t *goal)
{
    return eh_text_is(goal, "figure", "fair") || eh_text_is(goal, "figure", "fair.roles");
}

static inline json_t *eh_item_at(const json_t *object, const char *key, size_t index)
{
    return json_array_get(json_object_get(object, key), index);
}

/* "width=4, chain=true", or "no change". */
const char *eh_changes_words(eh_pool *pool, const json_t *candidate);

void eh_plot_tuning(eh_page *page, const json_t *result);

#endif
