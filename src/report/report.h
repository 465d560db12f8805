/* From a result document, and nothing else, to a page. */
#ifndef EH_REPORT_REPORT_H
#define EH_REPORT_REPORT_H

#include "page/page.h"
#include "report/phrase.h"

/* Whether this version knows the result's study. */
bool eh_can_report(const json_t *result);

void eh_report(eh_page *page, json_t *result);

/* The rules, the decks and the command that repeats the run. */
void eh_report_setup(eh_page *page, json_t *result);

void eh_report_compare(eh_page *page, json_t *result);
void eh_report_card_study(eh_page *page, json_t *result);
void eh_report_tournament(eh_page *page, json_t *result);
void eh_report_tune(eh_page *page, json_t *result);
void eh_report_audit(eh_page *page, json_t *result);
void eh_report_train(eh_page *page, json_t *result);

/* Each is a line or nothing: what a learner's intervals hold for, and that there is a learner. */
void eh_report_scope(eh_page *page, const json_t *result);
void eh_offer_learner(eh_page *page, const json_t *result);

#define EH_LEARNER_OFFER "blocker looks only a move or two ahead; --agents learner trains a player."

/* A whole page, from the document that eh_diff makes. */
void eh_report_diff(eh_page *page, json_t *diff);

/* A sentence for each of the first few expectations that are not shown to hold. */
eh_strings eh_unmet_expectations(eh_pool *pool, const json_t *result);
void eh_conclude_expectations(eh_page *page, const json_t *result);
void eh_report_expectations(eh_page *page, const json_t *result);

/* The parts that studies share. */

/* "40 to 60", "at most 5%": of an object with "low", "high" and "share". */
const char *eh_range_words(eh_pool *pool, const json_t *entry);

/* Who is favoured, if anyone, and what limits that. */
void eh_conclude_cell(eh_page *page, const json_t *cell);
void eh_report_shares(eh_page *page, json_t *result, json_t *cell);
void eh_report_length(eh_page *page, json_t *cell);
void eh_report_cards(eh_page *page, json_t *cell);
void eh_report_metrics(eh_page *page, json_t *result, json_t *cell);
void eh_report_notable(eh_page *page, json_t *result, json_t *cell);
void eh_report_deck(eh_page *page, json_t *deck);

/* The roles that played; none in a game without them. */
eh_strings eh_roles_of(eh_pool *pool, const json_t *cell);
void eh_report_roles(eh_page *page, const json_t *cell);
/* Their table and plot, under no heading. */
void eh_add_matchups(eh_page *page, const json_t *cell);

/* Of a co-operative cell. Its endings are the figures `won` and `lost.REASON`. */
eh_strings eh_endings_of(eh_pool *pool, const json_t *cell);
void eh_conclude_team(eh_page *page, const json_t *cell);
void eh_report_team(eh_page *page, json_t *result, const json_t *cell);

const char *eh_cell_subtitle(eh_pool *pool, const json_t *cell, bool intervals);
void eh_plot_shares(eh_page *page, const json_t *cell);
void eh_plot_length(eh_page *page, const json_t *cell);
void eh_plot_cards(eh_page *page, const json_t *cell);
/* Under a heading of their own. */
void eh_plot_maps(eh_page *page, const json_t *cell);

#endif
