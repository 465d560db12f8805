/* The parts of a report on cards. `cards` is a result's list, and `cell` the one that it is of. */
#ifndef EH_REPORT_CARDS_H
#define EH_REPORT_CARDS_H

#include "report/report.h"

/* "blocker players; 10,000 games a cell; 95% intervals" */
const char *eh_cards_subtitle(eh_pool *pool, const json_t *cell);

/* Each says its conclusions when `concluding`, and otherwise gives its tables and plots. */
void eh_report_card_pairs(eh_page *page, json_t *result, bool concluding);
void eh_report_card_variants(eh_page *page, json_t *result, bool concluding);

#endif
