/* What changed from one stored result to another. */
#ifndef EH_STUDY_DIFF_H
#define EH_STUDY_DIFF_H

#include "io/json.h"

/* A new document, which docs/formats.md describes. NULL if the results have nothing in common. */
json_t *eh_diff(json_t *before, json_t *after, eh_error *error);

#endif
