/* The conformance suite: plays a cell's games slowly, and checks that the game and its agents keep
 * the promises of <evenhand/game.h> and <evenhand/agent.h>. */
#ifndef EH_ENGINE_CONFORM_H
#define EH_ENGINE_CONFORM_H

#include "engine/cell.h"

typedef enum {
    EH_FAULT_ERROR,       /* the game or an agent reported an error */
    EH_FAULT_MOVER,       /* the mover is not a seat */
    EH_FAULT_ACTIONS,     /* none, too many, or one twice */
    EH_FAULT_ACTION_TEXT, /* empty, or the same for two actions */
    EH_FAULT_ENDLESS,
    EH_FAULT_INVARIANT,  /* `verify` failed */
    EH_FAULT_OUTCOME,    /* the shares, the length or the notes cannot be right */
    EH_FAULT_COPY,       /* a copy plays differently, or a look-ahead touches the real game */
    EH_FAULT_REPEAT,     /* the same seed gave another game */
    EH_FAULT_CARRY_OVER, /* a game depends on those before it */
    EH_FAULT_POLICY,
    EH_FAULT_VALUE,
    EH_FAULT_RESAMPLE,
    EH_FAULT_PEEK, /* something hidden changed a choice */
    EH_FAULT_KINDS
} eh_fault_kind;

extern const char *const eh_fault_names[EH_FAULT_KINDS];

typedef struct eh_fault {
    eh_fault_kind kind;
    const char *text; /* a sentence for the game's author */
    uint64_t game;    /* the index that shows it, in any run with this seed and cell */
} eh_fault;

typedef EH_LIST(eh_fault) eh_faults;

/* Checks games 0 to games - 1, and returns the first fault of each kind, in the pool. A game is
 * left at its first fault, and an endless one ends the suite. Each game is played five times over.
 * Check random players first: an agent that looks ahead trusts the game to conform. */
eh_faults eh_conform(eh_pool *pool, const eh_cell *cell, uint64_t seed, uint64_t games);

#endif
