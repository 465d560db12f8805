#ifndef EH_GAMES_DOGS_SCENE_H
#define EH_GAMES_DOGS_SCENE_H

#include "core/scene.h"

eh_scene_maker dogs_scene;

#endif
