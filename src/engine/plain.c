/* The kernel that plays any game, through its table. */
#define LOOP_GAME table->cell->game
#define LOOP_CALL(name) table->cell->game->name
#include "engine/loop.h"

const eh_kernel eh_plain_kernel = {.level = EH_KERNEL_PLAIN, .play = play_games};
