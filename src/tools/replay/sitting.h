/* A game in which people have seats, whether in a terminal or in a browser. */
#ifndef EH_TOOLS_REPLAY_SITTING_H
#define EH_TOOLS_REPLAY_SITTING_H

#include "tools/replay/match.h"

/* The game as it stood when a person had a choice. */
typedef struct eh_bookmark {
    int moves;
    eh_rng choice;
} eh_bookmark;

/* It must not move while it is open. */
typedef struct eh_sitting {
    eh_match match;
    eh_table adviser;
    int people;
    eh_replayed_moves moves;
    EH_LIST(eh_bookmark) choices;
    eh_pool pool;
} eh_sitting;

/* The game, in whose line-up `human` is a person, and the one that gives hints. Without a line-up,
 * a person takes seat 1 against the game's skilled agent. */
bool eh_sitting_cells(eh_plan *plan, const eh_cell **cell, const eh_cell **advice, eh_error *error);

/* Later failures go to `error` too. Close the sitting even if this fails. */
bool eh_sitting_open(eh_sitting *sitting, const eh_cell *cell, const eh_cell *advice, uint64_t seed,
                     eh_error *error);
void eh_sitting_close(eh_sitting *sitting);

bool eh_is_person(const eh_match *match, int seat);

/* Whether the next move is a person's, who has more than one. */
bool eh_sitting_asks(const eh_sitting *sitting);

/* Makes the next move. If it asks, `chosen` is the answer, as a position among the legal moves. */
const eh_replayed_move *eh_sitting_move(eh_sitting *sitting, int chosen);

/* Whether all who are at the screen may know of the move. */
bool eh_sitting_tells(const eh_sitting *sitting, const eh_replayed_move *move);

/* Takes back so many of its `choices`, and any error since. */
bool eh_sitting_undo(eh_sitting *sitting, int count);

/* The adviser's move, as a position among the legal ones. */
int eh_sitting_hint(eh_sitting *sitting);

#endif
