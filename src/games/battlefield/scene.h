/* What a viewer sees of Battlefield. */
#ifndef EH_GAMES_BATTLEFIELD_SCENE_H
#define EH_GAMES_BATTLEFIELD_SCENE_H

#include "core/scene.h"
#include "games/battlefield/battlefield.h"

eh_scene_maker bf_scene;

/* Whether the viewer sees what only this seat may: its hand, its traps and what it is asked. */
static inline bool bf_is_privy(int viewer, int seat)
{
    return viewer == seat || viewer == EH_SPECTATOR;
}

/* In text.c. Adds nothing outside a turn. */
void bf_turn_text(const bf_rules *rules, const bf_table *table, int viewer, eh_text *text);

#endif
