/* What the learner is told of a whole board. It is worked out once for a position, when the first
 * option needs it. A side is 0 for the chooser, and 1 for the next seat. */
#ifndef EH_SCRIPT_LUA_BOARDS_SURVEY_H
#define EH_SCRIPT_LUA_BOARDS_SURVEY_H

#include "script/lua/boards/play.h"

enum { EH_NO_WAY = 10000, EH_AXES = 2, EH_ENDS = 2 };

typedef struct eh_survey {
    const eh_surface *board;      /* NULL while it is out of date */
    int seats[2];                 /* by side */
    bool crossable;               /* it is a grid that all share, and `to_edge` is known */
    bool owned;                   /* any space is */
    int16_t group[EH_MAX_SPACES]; /* the first place of each owned space's group */
    int16_t size[EH_MAX_SPACES];  /* of the group that starts there */
    /* For each side: how many free spaces lead from each edge to each place,
     * and the fewest that join two opposite edges. */
    int16_t to_edge[2][EH_AXES][EH_ENDS][EH_MAX_SPACES];
    int crossing[2][EH_AXES];
} eh_survey;

const eh_survey *eh_survey_of(const eh_observer *at, const eh_surface *board);

/* The free spaces on the side's shortest way between two edges that goes through this place. */
int eh_crossing_at(const eh_survey *made, int side, int axis, int place);

#endif
