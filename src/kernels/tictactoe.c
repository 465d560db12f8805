#include "games/tictactoe/play.h"
#include "kernels/kernels.h"

#define LOOP_GAME (&eh_tictactoe)
#define LOOP_CALL(name) tictactoe_##name
#define LOOP_PLAYERS 2
#define LOOP_PICK tictactoe_pick
#include "engine/loop.h"

const eh_kernel EH_THIS(eh_tictactoe_loop) = {.level = EH_SCALAR_LEVEL, .play = play_games};
