/* What the parts of the conformance suite share. A check returns false once it has found a fault.
 */
#ifndef EH_ENGINE_CONFORM_GAME_H
#define EH_ENGINE_CONFORM_GAME_H

#include "core/hash.h"
#include "engine/conform.h"
#include "engine/features.h"
#include "engine/table.h"

/* One playing of one game. */
typedef struct eh_checked_game {
    const eh_game *game;
    eh_table *table;
    eh_table *twin; /* the same players, who are shown resampled states; NULL where moves are not
                       checked */
    eh_streams streams;
    eh_rng rng; /* the suite's own */
    int seat, count;

    void *before, *copy; /* spare states */
    eh_action *listed;   /* with room for a game that lists too many */
    eh_text text;
    eh_features seen[2]; /* in the real state, and in the twin's */

    eh_error *error; /* the tables' own; it also holds the fault's sentence */
    eh_fault_kind kind;
} eh_checked_game;

/* False. An error from the game itself is the likelier cause, so it stays. */
#define EH_FAULT(check, fault, ...)                                                                \
    (!(check)->error->status && ((check)->kind = (fault), EH_FAIL((check)->error, __VA_ARGS__)))

uint64_t eh_digest_notes(uint64_t digest, const eh_table *table);

/* The mover chooses among the table's actions and the move is made, with every check. */
bool eh_check_move(eh_checked_game *check, eh_action *action);

#endif
