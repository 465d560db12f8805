/* From a result, and nothing else, to a page. */
#ifndef EH_REPORT_REPORT_H
#define EH_REPORT_REPORT_H

#include "report/phrase.h"

/* One study's share of that. Only `body` is required. */
typedef struct eh_reporter {
    /* What goes between the opening and the end that all reports have. */
    void (*body)(eh_page *page, const eh_result *result);
    /* How much was played, for the title, where the cells do not tell. */
    const char *(*extent)(eh_pool *pool, const eh_result *result);

    /* A table of its own for --out; it may add nothing. */
    const char *table_name;
    void (*table)(eh_text *csv, const eh_result *result);

    bool needs_no_games;    /* the body has something to say even if the first cell has none */
    bool explains_training; /* so the opening need not */
    bool judges_cards;      /* and so needs a warning where a learner plays */
    bool offers_learner;    /* where blocker played by default */
} eh_reporter;

void eh_report(eh_page *page, const eh_reporter *reporter, const eh_result *result);

/* The rules, the decks and the command that repeats the run. */
void eh_report_setup(eh_page *page, const eh_result *result);

#define EH_LEARNER_OFFER "blocker looks only a move or two ahead; --agents learner trains a player."

#endif
