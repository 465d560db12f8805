/* How the seats or the sides stand at each table, and how much of that is the game's fault. */
#ifndef EH_STUDIES_AUDIT_STANDINGS_H
#define EH_STUDIES_AUDIT_STANDINGS_H

#include "studies/audit/finding.h"

/* What was done to rule out the players of one table. */
typedef struct eh_seat_check {
    const eh_trial *table;
    bool asked_borrowed, asked_echo, asked_openings;
    int starter;              /* with `borrowed`: the seat that nearly always moves first, or -1 */
    const eh_trial *borrowed; /* NULL, or the learners again, in each other's seats */
    /* NULL, or the table again, with the best of the openings that were tried in that seat. */
    const eh_trial *opened;
    int seat, openings;
    const char *opening;
} eh_seat_check;

typedef EH_LIST(eh_seat_check) eh_seat_checks;

typedef struct eh_seating {
    const eh_trial *table;
    const eh_trial *trial; /* that the tests are of: the table, or its check's `borrowed` */
    eh_seat_check *check;  /* NULL for sides */
    bool sides;
    int first, count;            /* the columns of the seats or the sides */
    eh_test tests[EH_MAX_SIDES]; /* each one's share minus the mean of them all */
    int seat;                    /* or side, that is surely furthest from it; or -1 */
    eh_severity severity;
    bool unconfirmed; /* only a learner has the edge, and it may be a habit */
    bool by_opening;  /* a better opening takes some of the edge away */
} eh_seating;

typedef EH_LIST(eh_seating) eh_seatings;

eh_limits eh_seating_limits(bool sides);

/* Of the tables with rivals and winners. `checks` has one for each table; NULL stands for sides. */
eh_seatings eh_seatings_of(eh_audit *audit, eh_seat_checks *checks);

/* Of those with that many players, the worst; among equals, that of the best players. NULL if there
 * is none. */
const eh_seating *eh_leading_seating(const eh_audit *audit, eh_seatings all, int players);

/* The edge that the first's seat has in the second, on the side on which its own is positive. */
eh_estimate eh_edge_beside(const eh_seating *at, const eh_seating *other);

/* How far from fair any of them could be. */
double eh_seating_doubt(const eh_seating *at);

/* As eh_topic.follow; in seat_checks.c. */
bool eh_check_seats(eh_audit *audit, void *checks, double seconds, eh_error *error);

#endif
