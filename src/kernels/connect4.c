#include "games/connect4/play.h"
#include "kernels/kernels.h"

#define LOOP_GAME (&eh_connect4)
#define LOOP_CALL(name) connect4_##name
#define LOOP_PLAYERS 2
#define LOOP_PICK connect4_pick
#include "engine/loop.h"

const eh_kernel EH_THIS(eh_connect4_loop) = {.level = EH_SCALAR_LEVEL, .play = play_games};
