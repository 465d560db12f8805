/* The one table of studies. */
#ifndef EH_STUDIES_TABLE_H
#define EH_STUDIES_TABLE_H

#include "harness/study.h"

/* The name must be spelt exactly. NULL if this version knows no such study. */
const eh_study_kind *eh_study_named(const char *name);

eh_commands eh_study_commands(eh_pool *pool);

/* As eh_result_read. Of a study that this version does not know, it reads the common part. */
const eh_result *eh_study_result_read(eh_pool *pool, const char *path, eh_error *error);

/* The JSON Schema of the results and parts of all studies. */
json_t *eh_result_json_schema(void);

#endif
