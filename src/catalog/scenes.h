/* Which games can be drawn. */
#ifndef EH_CATALOG_SCENES_H
#define EH_CATALOG_SCENES_H

#include "core/scene.h"

/* NULL for a game that has only its text. */
eh_scene_maker *eh_scene_maker_of(const eh_game *game);

#endif
