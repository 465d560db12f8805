/* The parts of a report on cards. */
#ifndef EH_STUDIES_CARDS_REPORT_H
#define EH_STUDIES_CARDS_REPORT_H

#include "report/report.h"
#include "studies/cards/result.h"

extern const eh_reporter eh_cards_reporter;

/* The names of the cards with this flag. */
eh_strings eh_flagged(eh_pool *pool, eh_card_verdicts cards, eh_card_flag flag);

void eh_conclude_cards(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell);

/* Each says its conclusions when `concluding`, and otherwise gives its tables and plots. */
void eh_report_card_pairs(eh_page *page, const eh_result *result, bool concluding);
void eh_report_card_variants(eh_page *page, const eh_result *result, bool concluding);

/* A row for each card and each of its measures. */
void eh_tidy_cards(eh_text *csv, eh_card_verdicts cards);

/* What is said of cards that are unmeasured. It takes the players. */
#define EH_UNMEASURED_WORDS                                                                        \
    "The cards cannot be measured: with %s, the game counted no use of a card, and no dud "        \
    "changed a figure. Put each card's effect inside `if use(player, card) then ... end`; see "    \
    "\"Uses, duds and credit\" in the manual's lua.md."

/* And of single cards that were never used. It takes their names. */
#define EH_UNUSED_WORDS                                                                            \
    "No use of %s was counted. In Lua, a card that is played without `use` or `works` has a "      \
    "power of 0, whatever it does."

#endif
