/* The corrections to play since the first release. Saved games can be added to only if no
 * correction has touched their own cells since they were played. */
#ifndef EH_CATALOG_CORRECTIONS_H
#define EH_CATALOG_CORRECTIONS_H

#include "engine/cell.h"

/* The number of the latest correction that changed this cell's games, or 1 if none has. */
int eh_play_version(const eh_cell *cell);

/* What the first correction after `version` changed in this cell's games, as a clause for a
 * message. NULL if none changed them. */
const char *eh_correction_after(const eh_cell *cell, int version);

/* The latest correction that changed the game for any agent, or 0 if none has. */
int eh_game_correction(const eh_game *game);

#endif
