/* Turns sat out, going by who decides in each turn. Turns are cut into rounds, in which the seats
 * may come in any order and answer in each other's turns. A round ends where one seat must be
 * having a second turn, and whoever has had none by then has sat one out. */
#ifndef EH_ENGINE_WAITING_H
#define EH_ENGINE_WAITING_H

#include <evenhand/game.h>

/* Start one as {0}. */
typedef struct eh_waiting {
    int64_t sat_out;
    /* Of the round so far. A silent turn has no decision, and may have been anybody's. */
    int turns, silent;
    unsigned deciders;
} eh_waiting;

/* `deciders` has a bit for each seat that decided anything in the turn. */
void eh_waiting_count(eh_waiting *waiting, int players, unsigned deciders);

/* One lost turn can look like a change of order, so a game's own metric `turns_sat_out` prevails.
 */
void eh_waiting_correct(eh_waiting *waiting, const eh_game *game, const eh_notes *notes);

#endif
