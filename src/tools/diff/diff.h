#ifndef EH_TOOLS_DIFF_DIFF_H
#define EH_TOOLS_DIFF_DIFF_H

#include "tools/diff/result.h"

/* Refuses results that have nothing in common. The diff points into both. */
bool eh_diff_results(eh_pool *pool, eh_diff_side old, eh_diff_side new, eh_diff *diff,
                     eh_error *error);

#endif
