/* Evens out a deck. Each look measures every card, so all that are out of line move at once, and
 * the looks that it takes do not grow with the deck. docs/statistics.md gives the method. */
#ifndef EH_STUDIES_TUNE_EVEN_H
#define EH_STUDIES_TUNE_EVEN_H

#include "studies/tune/keep.h"

/* In even_cards.c. Fills in the goal's cards, which are those with a number in a column that
 * varies, and has the recipe measure them. */
bool eh_cards_to_even(eh_pool *pool, eh_recipe *recipe, const eh_space *space, eh_goal *goal,
                      eh_error *error);

/* The fewest looks at a whole deck that a walk needs. */
int eh_even_looks(const eh_space *space);

/* In place of eh_search, for a race with that goal. It notes the cards that it had to leave. */
bool eh_even_out(eh_race *race, eh_keeper *keeper, eh_held_cards *held, eh_error *error);

#endif
