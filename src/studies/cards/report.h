/* The parts of a report on cards. */
#ifndef EH_STUDIES_CARDS_REPORT_H
#define EH_STUDIES_CARDS_REPORT_H

#include "report/report.h"
#include "studies/cards/result.h"

extern const eh_reporter eh_cards_reporter;

/* The names of the cards with this flag. */
eh_strings eh_flagged(eh_pool *pool, eh_card_verdicts cards, eh_card_flag flag);

bool eh_any_card_has(eh_card_verdicts cards, eh_card_measure measure);

/* Of a card with a flag: "Dragon is too strong", and the sentences that show it. */
const char *eh_card_headline(eh_pool *pool, const eh_card_verdict *card);
const char *eh_card_grounds(eh_pool *pool, const eh_card_verdict *card);
/* "A player who may not take it wins only 31%." */
const char *eh_card_loss_words(eh_pool *pool, const eh_card_verdict *card);

/* "a, b, c and 4 more" */
const char *eh_card_names_words(eh_pool *pool, eh_strings names, const char *last_word);

/* Under a heading of its own. There must be a card. */
void eh_report_card_table(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell);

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

#define EH_ONE_STRATEGY_WORDS                                                                      \
    "This holds for the one strategy that the learner found, and another may need other cards."

/* And of single cards that were never used. It takes their names. */
#define EH_UNCOUNTED_WORDS                                                                         \
    "No use of %s was counted. In Lua, a card that is played without `use` or `works` has a "      \
    "power of 0, whatever it does."

#endif
