/* The positions of a look-ahead. Each has a number, and is its parent with one move made or one new
 * deal. Only one is in the arena at a time. Images are kept of the real position and of a few where
 * the search branches, and any other is reached by making the moves again from the nearest. */
#ifndef EH_SCRIPT_LUA_POSITIONS_H
#define EH_SCRIPT_LUA_POSITIONS_H

#include "script/lua/image.h"

#include <evenhand/game.h>

enum { EH_KEPT_IMAGES = 8 };

typedef uint64_t eh_position; /* 0 is none */

typedef struct eh_step {
    eh_position parent;
    eh_rng rng;
    eh_action action;
    int seat; /* for whom the hidden things are dealt again; -1 for a move */
} eh_step;

typedef struct eh_kept {
    eh_position position;
    uint64_t used;
    eh_image image;
} eh_kept;

/* Start one as {0}. */
typedef struct eh_positions {
    eh_position real, last, live;
    eh_step *steps; /* a ring of those since the real position */
    uint64_t room, clock;
    bool comes_back; /* a search has, to a position that had no image */
    eh_kept of_real, kept[EH_KEPT_IMAGES];
} eh_positions;

struct eh_machine;

void eh_positions_free(eh_positions *positions);

/* What is in the arena becomes the real position, and all others are forgotten. */
eh_position eh_positions_settle(struct eh_machine *machine);

/* Brings a position into the arena. */
bool eh_positions_enter(struct eh_machine *machine, eh_position position);

/* The same, for code of the script's that should change nothing. The real game is safe if it does.
 */
bool eh_positions_visit(struct eh_machine *machine, eh_position position);

/* Takes the step, drawing from `rng`, and returns the new position; 0 on failure. */
eh_position eh_positions_step(struct eh_machine *machine, eh_step step, eh_rng *rng);

#endif
