/* A comparison's result, sorted for reading: how far each cell moved each figure. */
#ifndef EH_STUDIES_COMPARE_REPORT_H
#define EH_STUDIES_COMPARE_REPORT_H

#include "report/report.h"
#include "studies/compare/judge/result.h"

extern const eh_reporter eh_compare_reporter;

/* What a designer wants to hear of first. */
typedef enum {
    EH_ASKED_FOR,
    EH_WHO_WINS,
    EH_HOW_LONG,
    EH_CHANGED_CARD,
    EH_OTHER_NEWS,
    EH_OTHER_CARD
} eh_rank;

typedef struct eh_shift {
    const eh_legend_entry *figure;
    const eh_test *test;
    bool moved;  /* it is surely higher or lower, and perhaps by more than the margin */
    bool beside; /* it repeats another figure, or differs only because the number of seats does */
    eh_rank rank;
    double size; /* in margins */
    int order;   /* in the result */
} eh_shift;

typedef struct eh_shifted {
    const eh_cell_result *cell;
    EH_LIST(eh_shift) shifts; /* those that moved first, by rank and then by size */
    eh_fairness_changes fairness;
    double size; /* of the largest that moved and is not beside the point; else 0 */
    int order;
} eh_shifted;

typedef struct eh_shifts {
    const eh_result *result;
    const eh_compare_result *asked;
    const eh_cell_result *baseline;
    EH_LIST(eh_shifted) cells; /* in the result's order */
    eh_legend focus;           /* the figures that lead tables and plots */
    int first_swept;           /* the cells before it are named variants */
} eh_shifts;

/* It needs only the result's legend, cells and comparisons. */
eh_shifts eh_shifts_of(eh_pool *pool, const eh_result *result, const eh_compare_result *asked);

/* NULL if the cell and the baseline do not share the figure. */
const eh_shift *eh_shift_of(const eh_shifted *cell, eh_figure_id figure);

/* Adds a figure to those in focus. */
void eh_focus_on(eh_pool *pool, eh_shifts *all, eh_figure_id figure);
bool eh_in_focus(const eh_shifts *all, eh_figure_id figure);

/* What the cell did, and what follows from its rules. */
void eh_conclude_shifts(eh_page *page, const eh_shifts *all, const eh_shifted *cell);

/* In report_cards.c: the verdicts on the cards that the cell changes, and what limits them all. */
void eh_conclude_changed_cards(eh_page *page, const eh_judgement *own, const eh_cell_result *cell);
void eh_qualify_changed_cards(eh_page *page, const eh_judgement *own,
                              const eh_cell_result *baseline);

/* "fairer", "less fair" or "mixed"; "" if neither is shown. */
const char *eh_fairness_word(const eh_shifted *cell);

/* Every game gave the same figures. */
bool eh_same_as_baseline(const eh_shifted *cell);

/* For a cell in which nothing moved. `other` is what the baseline is called. */
const char *eh_stillness_words(eh_pool *pool, const eh_shifted *cell, const char *other);

/* "4 rounds, not 5" */
eh_strings eh_side_effects(eh_pool *pool, const eh_shifts *all, const eh_shifted *cell);

/* Where the variants change only how one agent plays, says which of several ways wins most. True if
 * that is the whole report. */
bool eh_report_strategies(eh_page *page, const eh_shifts *all);

void eh_plot_shifts(eh_page *page, const eh_shifts *all);

#endif
