/* A comparison's result, sorted for reading: how far each cell moved each figure. */
#ifndef EH_STUDIES_COMPARE_REPORT_SHIFTS_H
#define EH_STUDIES_COMPARE_REPORT_SHIFTS_H

#include "report/report.h"

typedef struct eh_shift {
    const char *figure, *verdict;
    eh_estimate difference;
    double p_adjusted;
    bool moved;  /* it is surely higher or lower, and perhaps by more than the margin */
    bool beside; /* it repeats another figure, or differs only because the number of seats does */
    double size; /* in margins */
    int order;   /* in the result */
} eh_shift;

typedef struct eh_shifted {
    json_t *cell;
    EH_LIST(eh_shift) shifts; /* those that moved first, and the largest of those first */
    double size;              /* of the largest that moved and is not beside the point; else 0 */
    int order;
} eh_shifted;

typedef struct eh_shifts {
    json_t *result, *baseline;
    EH_LIST(eh_shifted) cells; /* in the result's order */
    eh_strings focus;          /* the figures that lead tables and plots */
    int first_swept;           /* the cells before it are named variants */
} eh_shifts;

eh_shifts eh_shifts_of(eh_pool *pool, json_t *result);

/* NULL if the cell and the baseline do not share the figure. */
const eh_shift *eh_shift_of(const eh_shifted *cell, const char *figure);

/* In shift_words.c: what the cell did, and what follows from its rules. */
void eh_conclude_shifts(eh_page *page, const eh_shifts *all, const eh_shifted *cell);

/* Every game gave the same figures. */
bool eh_same_as_baseline(const eh_shifted *cell);
/* For a cell in which nothing moved. `other` is what the baseline is called. */
const char *eh_stillness_words(eh_pool *pool, const eh_shifted *cell, const char *other);
/* "4 rounds, not 5" */
eh_strings eh_side_effects(eh_pool *pool, const eh_shifts *all, const eh_shifted *cell);

/* In shift_plots.c. */
void eh_plot_shifts(eh_page *page, const eh_shifts *all);

#endif
