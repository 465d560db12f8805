/* The parts of a training's report. */
#ifndef EH_STUDIES_TRAIN_REPORT_H
#define EH_STUDIES_TRAIN_REPORT_H

#include "report/report.h"
#include "studies/train/result.h"

extern const eh_reporter eh_train_reporter;

void eh_conclude_strategy(eh_page *page, const eh_run_result *run);

/* A heading, a plot and a table for each kind of choice. */
void eh_report_strategy(eh_page *page, const eh_run_result *run);

/* An action's name for a sentence. */
const char *eh_action_words(eh_pool *pool, const char *action);

#endif
