/* Expectations, which make any study a test. */
#ifndef EH_HARNESS_EXPECT_H
#define EH_HARNESS_EXPECT_H

#include "harness/study.h"

/* After the study has prepared: finds the cells and figures that the plan's expectations name. */
bool eh_check_expectations(eh_study *study, eh_error *error);

/* After the study has concluded: adds "expectations" to the result, if the plan has any. */
void eh_judge_expectations(eh_study *study);

#endif
