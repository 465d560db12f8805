/* Whether a game's turns are rounds, in each of which all players choose. */
#ifndef EH_CATALOG_SHARED_TURNS_H
#define EH_CATALOG_SHARED_TURNS_H

#include "engine/cell.h"

/* Of a prepared cell: whether all seats choose openly in most of the first turns of a random game.
 * False unless the general `blocker` plays, since nobody else minds. */
bool eh_blocker_shares_turns(const eh_cell *cell);

#endif
