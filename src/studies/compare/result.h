/* What a comparison adds to a result. Its cells after the first are compared with that one. */
#ifndef EH_STUDIES_COMPARE_RESULT_H
#define EH_STUDIES_COMPARE_RESULT_H

#include "result/result.h"

typedef struct eh_swept_key {
    const char *key;
    eh_strings values;
} eh_swept_key;

typedef EH_LIST(eh_figure_id) eh_figure_ids;

typedef struct eh_compare_result {
    EH_LIST(eh_swept_key) sweep;
    eh_figure_ids focus;
} eh_compare_result;

extern const eh_schema eh_compare_schema;

const char *eh_check_comparisons(const eh_result *result);

#endif
