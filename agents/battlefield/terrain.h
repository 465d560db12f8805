/* Choices among squares: the set-up, and moving stones, land and oneself by card. Each narrows the
 * legal squares by its wishes, the most important first. */
#ifndef EH_AGENTS_BATTLEFIELD_TERRAIN_H
#define EH_AGENTS_BATTLEFIELD_TERRAIN_H

#include "agents/battlefield/mind.h"

#define bf_choose_square EH_THIS(bf_choose_square)
#define bf_lines_of_attack EH_THIS(bf_lines_of_attack)
#define bf_land_gains EH_THIS(bf_land_gains)

/* In a phase that asks for a square, other than a weapon's aim. */
eh_action bf_choose_square(bf_mind *mind);

/* Where the weapons in hand hit an enemy from, and the cover that ends those lines. */
bf_space bf_lines_of_attack(const bf_mind *mind);

/* Land goes from under an enemy to under a friend. How many of those two there are: 0 to 2. */
int bf_land_gains(const bf_mind *mind);

#endif
