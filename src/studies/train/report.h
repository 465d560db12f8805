/* What the parts of a training's report share. Each takes one of the result's runs. */
#ifndef EH_STUDIES_TRAIN_REPORT_H
#define EH_STUDIES_TRAIN_REPORT_H

#include "report/report.h"

void eh_conclude_strategy(eh_page *page, const json_t *run);

/* A heading, a plot and a table for each kind of choice. */
void eh_report_strategy(eh_page *page, const json_t *run);

/* An action's name for a sentence. */
const char *eh_action_words(eh_pool *pool, const char *action);

#endif
