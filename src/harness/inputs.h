/* No output of a study may take the place of a file that it reads. */
#ifndef EH_HARNESS_INPUTS_H
#define EH_HARNESS_INPUTS_H

#include "harness/study.h"

/* Adds the path of each file that an open study reads. */
void eh_list_inputs(const eh_study *study, eh_pool *pool, eh_strings *inputs);

/* Refuses the plan's --records or --out, if either would replace or move one of the inputs. */
bool eh_spares_inputs(eh_plan *plan, const eh_reporter *reporter, eh_strings inputs,
                      eh_error *error);

#endif
