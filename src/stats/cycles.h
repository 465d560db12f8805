/* Rivals who beat each other in a ring, as rock, paper and scissors do. docs/statistics.md gives
 * the method. Each matrix is `count` by `count`, row by row. */
#ifndef EH_STATS_CYCLES_H
#define EH_STATS_CYCLES_H

#include "core/pool.h"

/* The shares in which to pick the rivals at random so that none of them has an edge over that.
 * `edges` has the row's edge over the column, from -1 to 1, and its negative the other way round.
 */
double *eh_unbeatable_mix(eh_pool *pool, const double *edges, int count);

/* Writes a shortest ring of those in which each beats the next, from its lowest member, and returns
 * its length; 0 if there is none. A ring of rivals who are all in the mix comes first. */
int eh_find_ring(eh_pool *pool, const bool *beats, const double *mix, int count, int *ring);

#endif
