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
    /* For the title, in the place of that: "2 things to fix". The body then says how far the
     * players can be trusted. */
    const char *(*verdict)(eh_pool *pool, const eh_result *result);

    /* A table of its own for --out; it may add nothing. */
    const char *table_name;
    void (*table)(eh_text *csv, const eh_result *result);

    bool needs_no_games;    /* the body has something to say even if the first cell has none */
    bool explains_training; /* so the opening need not */
    bool offers_learner;    /* where blocker played by default */
} eh_reporter;

void eh_report(eh_page *page, const eh_reporter *reporter, const eh_result *result);

/* Each agent that played, once. */
eh_strings eh_agents_in(eh_pool *pool, const eh_result *result);
/* Says how each of the page's agents plays. */
void eh_report_players(eh_page *page);

/* Writes each card as its sheet does, all over the page but for what is to be typed. */
void eh_spell_as_typed(eh_page *page, eh_typed_names spellings);

/* The rules, the decks and the command that repeats the run. */
void eh_report_setup(eh_page *page, const eh_result *result);

#define EH_RANGES_EXPLAINED                                                                        \
    "A range or \u00b1 allows for luck: the truth lies within it 19 times in 20."

#define EH_LEARNER_OFFER "blocker looks only a move or two ahead; --agents learner trains a player."

#endif
