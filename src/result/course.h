/* What a result says of how a cell's games unfold. docs/formats.md gives the meaning of each
 * member.
 */
#ifndef EH_RESULT_COURSE_H
#define EH_RESULT_COURSE_H

#include "formats/schema.h"

/* A game is decided once whoever leads goes on to win so many of the games. */
#define EH_DECIDED_SHARE 0.8

/* An estimate for each of the course's turns, and then one for the end of the game. */
typedef EH_LIST(eh_estimate) eh_curve;

typedef struct eh_field_course {
    const char *name;
    eh_curve winners, losers;
} eh_field_course;

/* Going by the field that tells who has won. */
typedef struct eh_lead_course {
    const char *field;
    bool lowest; /* leads */
    eh_curve wins;
    double decided; /* a turn; NaN if it is none of the course's */
} eh_lead_course;

typedef struct eh_course_result {
    uint64_t games;
    EH_LIST(int) turns;
    EH_LIST(double) over;            /* the share of the games that have ended by each */
    EH_LIST(eh_field_course) fields; /* the score, and then the most telling first */
    const eh_lead_course *lead;      /* may be NULL */
} eh_course_result;

extern const eh_schema eh_course_schema;

#endif
