/* The parts of a report on one cell, which studies share. */
#ifndef EH_REPORT_CELL_H
#define EH_REPORT_CELL_H

#include "page/plot.h"
#include "report/phrase.h"

/* Who is favoured, if anyone, and what limits that. */
void eh_conclude_cell(eh_page *page, const eh_cell_result *cell);

void eh_report_shares(eh_page *page, const eh_result *result, const eh_cell_result *cell);
void eh_report_length(eh_page *page, const eh_cell_result *cell);
void eh_report_cards(eh_page *page, const eh_cell_result *cell);
void eh_report_metrics(eh_page *page, const eh_result *result, const eh_cell_result *cell);
void eh_report_notable(eh_page *page, const eh_result *result, const eh_cell_result *cell);
void eh_report_deck(eh_page *page, eh_card_rows deck);

void eh_report_roles(eh_page *page, const eh_cell_result *cell);

/* Their table and plot, under no heading. */
void eh_add_matchups(eh_page *page, const eh_cell_result *cell);

/* Of a co-operative cell. */
void eh_conclude_team(eh_page *page, const eh_cell_result *cell);
void eh_report_team(eh_page *page, const eh_result *result, const eh_cell_result *cell);

const char *eh_cell_subtitle(eh_pool *pool, const eh_cell_result *cell, bool intervals);
void eh_plot_shares(eh_page *page, const eh_cell_result *cell);
void eh_plot_sides(eh_page *page, const eh_cell_result *cell);
void eh_plot_length(eh_page *page, const eh_cell_result *cell);
void eh_plot_cards(eh_page *page, const eh_cell_result *cell);
/* Trims a plot of many cards to both its ends. A card's points must follow each other. */
void eh_keep_ends(eh_pool *pool, eh_plot *plot, int points_a_card);

/* Under a heading of their own. */
void eh_plot_maps(eh_page *page, const eh_cell_result *cell);
/* In course.c: how its games unfold, under a heading; nothing if they were not followed. */
void eh_report_course(eh_page *page, const eh_result *result, const eh_cell_result *cell);
/* Of a course with a lead, whose games usually take `length`: "the game is usually decided by..."
 */
const char *eh_decided_words(eh_pool *pool, const eh_course_result *course, double length);
/* In cycle.c: "A beats B, B beats C and C beats A", and a sentence on the mix. */
const char *eh_cycle_words(eh_pool *pool, const eh_cycle *cycle);
const char *eh_mix_words(eh_pool *pool, const eh_cycle *cycle, int players);
/* Both, if the cell's roles form one. */
void eh_say_role_cycle(eh_page *page, eh_part_kind kind, const eh_cell_result *cell);
/* In boards.c. */
void eh_report_boards(eh_page *page, const eh_cell_result *cell);

#endif
