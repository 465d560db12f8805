/* Bradley-Terry ratings on the Elo scale. docs/statistics.md gives the method. */
#ifndef EH_STATS_RATINGS_H
#define EH_STATS_RATINGS_H

#include "stats/verdict.h"

/* One agent alone against another, who holds every other seat. */
typedef struct eh_pairing {
    int lone, field;
    double share; /* of the wins, for the lone agent */
} eh_pairing;

/* The pairings must connect all the agents. */
typedef struct eh_league {
    int agents, players;
    uint64_t games; /* of each pairing */
    const eh_pairing *pairings;
    int count;
    const double *covariance; /* of the shares, count by count; NaN if it is not defined */
} eh_league;

typedef struct eh_ratings {
    eh_league league;
    double *strengths;  /* natural logarithms, which average 0 */
    double *covariance; /* of the strengths, agents by agents */
    bool *took; /* agents by agents: a chain of "took a share from" leads from one to the other */
    /* Some agents never dropped a game to the rest, so the games set no upper limit on their lead,
     * and every estimate is marked rough. */
    bool unbounded;
} eh_ratings;

eh_ratings eh_ratings_fit(eh_pool *pool, eh_league league);

eh_estimate eh_elo(const eh_ratings *ratings, int agent);

/* The same, with each end infinite at which the games set no limit. */
eh_estimate eh_elo_limits(const eh_ratings *ratings, int agent);

/* Tests one agent's rating minus another's. */
eh_test eh_elo_gap(const eh_ratings *ratings, int agent, int other);

/* The lone agent's share, as the ratings have it. */
double eh_rated_share(const eh_ratings *ratings, const eh_pairing *pairing);

/* The lead that wins EH_SHARE_MARGIN more than half of the games between two players. */
#define EH_ELO_MARGIN 6.95

#endif
