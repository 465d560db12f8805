#include "studies/compare/judge/result.h"

#include <string.h>

static const char *const among_names[EH_AMONG_KINDS] = {"sides", "roles", "seats"};
static const char *const verdict_names[] = {"undecided", "as_fair", "fairer", "less_fair"};

static const eh_schema furthest_schema = {
    .title = "furthest",
    EH_OBJECT(eh_furthest, EH_FIELD_AS(eh_furthest, figure, &eh_figure_schema),
              EH_FIELD(eh_furthest, edge), EH_FIELD(eh_furthest, unfair))};

static const eh_schema fairness_schema = {
    EH_OBJECT(eh_fairness_change, EH_FIELD(eh_fairness_change, cell),
              EH_FIELD_AS(eh_fairness_change, among, EH_ONE_OF(among_names)),
              EH_FIELD_AS(eh_fairness_change, verdict, EH_ONE_OF(verdict_names)),
              EH_FIELD_AS(eh_fairness_change, before, &furthest_schema),
              EH_FIELD_AS(eh_fairness_change, after, &furthest_schema))};

static const char *const strength_names[] = {"not_judged", "undecided", "not_too_strong",
                                             "too_strong"};

static const eh_schema card_schema = {
    EH_OBJECT(eh_changed_card, EH_FIELD(eh_changed_card, cell),
              EH_FIELD_AS(eh_changed_card, was, EH_ONE_OF(strength_names)),
              EH_FIELD_AS(eh_changed_card, is, EH_ONE_OF(strength_names)),
              EH_NULLABLE_AS(eh_changed_card, before, EH_POINTER_TO(&eh_card_verdict_schema)),
              EH_FIELD_AS(eh_changed_card, after, EH_POINTER_TO(&eh_card_verdict_schema)))};

static const eh_schema schema = {
    EH_OBJECT(eh_judgement, EH_SPLICE(eh_judgement, asked, &eh_compare_schema),
              EH_OPTIONAL_AS(eh_judgement, fairness, EH_LIST_OF(&fairness_schema)),
              EH_OPTIONAL_AS(eh_judgement, changed_cards, EH_LIST_OF(&card_schema)),
              EH_FIELD_IF(eh_judgement, cards_not_judged, EH_OPTIONAL))};

const eh_result_addition eh_compare_addition = {&schema, eh_check_comparisons};

eh_comparisons eh_comparisons_of(const eh_result *result, const eh_cell_result *cell, int *next)
{
    eh_comparisons all = result->comparisons;
    int first = *next;

    while (*next < all.count && strcmp(all.at[*next].cell, cell->name) == 0)
        ++*next;
    return (eh_comparisons){*next > first ? all.at + first : NULL, *next - first, 0};
}
