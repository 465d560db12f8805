/* From the parts of a study to the result that one run would have given. No game is played. */
#ifndef EH_TOOLS_MERGE_MERGE_H
#define EH_TOOLS_MERGE_MERGE_H

#include "result/result.h"

/* Each path is a part, or the folder of one. The result lives in the pool, and
 * `notes` gains what the user should hear. NULL on an error. To load the parts' scripts and
 * plug-ins it changes the working directory for a moment, so no other thread may be using relative
 * paths. */
const eh_result *eh_merge(eh_pool *pool, eh_strings paths, eh_strings *notes, eh_error *error);

#endif
