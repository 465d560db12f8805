/* What changed from one result to another. docs/formats.md gives the meaning of each member. */
#ifndef EH_TOOLS_DIFF_RESULT_H
#define EH_TOOLS_DIFF_RESULT_H

#include "result/result.h"

typedef struct eh_diff_side {
    const eh_result *result;
    const char *file;
} eh_diff_side;

typedef enum { EH_INDEPENDENT_LUCK, EH_SHARED_LUCK, EH_IDENTICAL_LUCK } eh_luck;

/* What only one side has. */
typedef struct eh_unmatched {
    eh_strings only_old, only_new;
} eh_unmatched;

/* A tournament's ratings are a cell without agents. */
typedef struct eh_diff_cell {
    const char *name;
    eh_luck luck;
    eh_differences changes;
    eh_unmatched figures;
    eh_cell_result old, new;
    eh_comparisons comparisons; /* its stretch of the diff's */
} eh_diff_cell;

typedef struct eh_diff {
    int format;
    const char *version;
    double confidence;
    eh_about about;
    eh_diff_side old, new;
    eh_legend legend;
    EH_LIST(eh_diff_cell) cells;
    eh_comparisons comparisons;
    eh_unmatched unmatched; /* of the cells */
} eh_diff;

extern const eh_schema eh_diff_schema;

#endif
