/* From the parts of a study to the result that one run would have given. No game is played. */
#ifndef EH_TOOLS_MERGE_MERGE_H
#define EH_TOOLS_MERGE_MERGE_H

#include "core/pool.h"

#include <jansson.h>

/* Each path is a part, or the folder of one. The caller releases the
 * result. NULL on an error. To load the parts' scripts and plug-ins it changes the working
 * directory for a moment, so no other thread may be using relative paths. */
json_t *eh_merge(eh_strings paths, eh_error *error);

#endif
