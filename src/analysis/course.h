/* From the sums of a course to its curves, and the turn by which the game is decided. */
#ifndef EH_ANALYSIS_COURSE_H
#define EH_ANALYSIS_COURSE_H

#include "result/cell.h"

/* NULL if there is nothing to show. */
const eh_course_result *eh_course_summary(eh_pool *pool, const eh_cell *cell,
                                          const eh_course *course);

#endif
