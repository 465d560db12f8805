/* What `compare` makes of its variants. docs/formats.md gives the meaning of each member. */
#ifndef EH_STUDIES_COMPARE_JUDGE_RESULT_H
#define EH_STUDIES_COMPARE_JUDGE_RESULT_H

#include "studies/cards/result.h"

typedef enum { EH_AMONG_SIDES, EH_AMONG_ROLES, EH_AMONG_SEATS, EH_AMONG_KINDS } eh_among;

typedef enum { EH_FAIRNESS_UNDECIDED, EH_AS_FAIR, EH_FAIRER, EH_LESS_FAIR } eh_fairness_verdict;

/* The seat, role or side that is furthest from its fair share. */
typedef struct eh_furthest {
    eh_figure_id figure;
    eh_estimate edge; /* its win share less the fair one */
    bool unfair;      /* surely, and perhaps by more than the margin */
} eh_furthest;

typedef struct eh_fairness_change {
    const char *cell;
    eh_among among;
    eh_fairness_verdict verdict;
    eh_furthest before, after;
} eh_fairness_change;

typedef EH_LIST(eh_fairness_change) eh_fairness_changes;

typedef enum {
    EH_STRENGTH_NOT_JUDGED,
    EH_STRENGTH_UNDECIDED,
    EH_NOT_TOO_STRONG,
    EH_TOO_STRONG
} eh_strength_verdict;

typedef struct eh_changed_card {
    const char *cell;
    eh_strength_verdict was, is;
    const eh_card_verdict *before; /* NULL for a card that the baseline lacks */
    const eh_card_verdict *after;
} eh_changed_card;

typedef struct eh_judgement {
    eh_compare_result asked;
    eh_fairness_changes fairness;
    EH_LIST(eh_changed_card) changed_cards;
    const char *cards_not_judged; /* NULL, or why */
} eh_judgement;

extern const eh_result_addition eh_compare_addition;

/* In fairness.c. Adds an entry for each kind of rival that both the cell and the result's first can
 * judge. `comparisons` are the cell's. */
void eh_judge_fairness(eh_pool *pool, const eh_result *result, const eh_cell_result *cell,
                       eh_comparisons comparisons, eh_fairness_changes *changes);

/* The comparisons of the next cell, from `*next` on, which it moves past them. */
eh_comparisons eh_comparisons_of(const eh_result *result, const eh_cell_result *cell, int *next);

#endif
