/* For programs that embed Evenhand: plan a study with the keys of an experiment file, and get the
 * result document. Running out of memory aborts the process; every other failure is returned. */
#ifndef EVENHAND_EVENHAND_H
#define EVENHAND_EVENHAND_H

#include <evenhand/text.h>

typedef struct eh_plan eh_plan;

const char *eh_version(void);

/* `command` is a study such as "run". Release the plan with eh_plan_free. */
eh_plan *eh_plan_start(const char *command);
void eh_plan_free(eh_plan *plan);

/* `key` is "game" or a long flag without its dashes, and `value` is as on the command line. */
bool eh_plan_set(eh_plan *plan, const char *key, const char *value, eh_error *error);

/* Checks the plan, plays it and adds the result document to `json`. */
bool eh_plan_run(eh_plan *plan, eh_text *json, eh_error *error);

#endif
