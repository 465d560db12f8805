#include "studies/compare/result.h"

#include <string.h>

static const eh_schema swept_schema = {
    EH_OBJECT(eh_swept_key, EH_FIELD(eh_swept_key, key), EH_FIELD(eh_swept_key, values))};

const eh_schema eh_compare_schema = {
    EH_OBJECT(eh_compare_result, EH_FIELD_AS(eh_compare_result, sweep, EH_LIST_OF(&swept_schema)),
              EH_FIELD_AS(eh_compare_result, focus, EH_LIST_OF(&eh_figure_schema)))};

/* Each variant's comparisons follow those of the one before. With any missing, a report would say
 * that nothing had changed. */
const char *eh_check_comparisons(const eh_result *result)
{
    eh_comparisons all = result->comparisons;
    int next = 0;

    for (int i = 1; i < result->cells.count; i++) {
        int first = next;

        while (next < all.count && strcmp(all.at[next].cell, result->cells.at[i].name) == 0)
            next++;
        if (next == first)
            return "has a cell that lacks its comparisons";
    }
    return next == all.count ? NULL : "has a comparison of no cell";
}
