/* Where to stand. A blocker shuns the damage to be expected in the enemy's turn, and a greedy
 * player only minds being far from the enemy. */
#ifndef EH_AGENTS_BATTLEFIELD_DANGER_H
#define EH_AGENTS_BATTLEFIELD_DANGER_H

#include "agents/battlefield/mind.h"

#define bf_map_least EH_THIS(bf_map_least)
#define bf_map_at EH_THIS(bf_map_at)
#define bf_count_unseen EH_THIS(bf_count_unseen)
#define bf_square_costs EH_THIS(bf_square_costs)
#define bf_nearest EH_THIS(bf_nearest)
#define bf_shelter EH_THIS(bf_shelter)
#define bf_last_walk EH_THIS(bf_last_walk)

#define BF_STEP_PRICE 0.02 /* a point spent here is one that another character lacks */

/* Narrows the squares to the cheapest, and returns their cost. */
double bf_map_least(const bf_map *map, bf_space *squares);

double bf_map_at(const bf_map *map, int square);

/* For each row, the copies that may be with the enemy. Returns their total. */
int bf_count_unseen(const bf_mind *mind, int *unseen);

const bf_map *bf_square_costs(bf_mind *mind);

/* The shortest walk to one of `goals`, of which there must be one in reach. */
bf_errand bf_nearest(bf_mind *mind, int character, bf_space goals);

/* The walk of at most `points` to the best square, among those `wished` for if any is in reach. */
bf_errand bf_shelter(bf_mind *mind, int character, bf_space wished, int points);

/* The best walk that leaves the character no step to take. */
bf_errand bf_last_walk(bf_mind *mind, int character);

#endif
