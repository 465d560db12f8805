/* Two small dice games with roles, whose answers are known. */
#ifndef TESTS_SUPPORT_DICE_GAMES_H
#define TESTS_SUPPORT_DICE_GAMES_H

#include <evenhand/game.h>

/* The highest roll wins the duel. The heist is won together, unless someone errs or a storm comes.
 */
extern const eh_game dice_duel, dice_heist;

/* An `apply` that rewards the error. */
void dice_snatch(eh_context *context, void *state, eh_action action, eh_rng *chance);

#endif
