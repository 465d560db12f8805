/* What changed from one stored result to another. */
#ifndef EH_TOOLS_DIFF_DIFF_H
#define EH_TOOLS_DIFF_DIFF_H

#include "formats/json.h"

/* A new document, which docs/formats.md describes. NULL if the results have nothing in common. */
json_t *eh_diff(json_t *before, json_t *after, eh_error *error);

#endif
