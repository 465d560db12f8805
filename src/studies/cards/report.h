/* The parts of a report on cards. `cards` is a result's list, and `cell` the one that it is of. */
#ifndef EH_STUDIES_CARDS_REPORT_H
#define EH_STUDIES_CARDS_REPORT_H

#include "report/report.h"

/* In card_words.c. A card's first flag, or "", and the names of the cards with this one. */
const char *eh_flag_of(const json_t *card);
eh_strings eh_flagged(eh_pool *pool, const json_t *cards, const char *flag);
void eh_conclude_cards(eh_page *page, const json_t *cards, const json_t *cell);

/* Each says its conclusions when `concluding`, and otherwise gives its tables and plots. */
void eh_report_card_pairs(eh_page *page, json_t *result, bool concluding);
void eh_report_card_variants(eh_page *page, json_t *result, bool concluding);

#endif
