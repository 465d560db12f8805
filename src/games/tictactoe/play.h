/* The rules of tic-tac-toe. They are inline so that the kernel compiles them in. */
#ifndef EH_GAMES_TICTACTOE_PLAY_H
#define EH_GAMES_TICTACTOE_PLAY_H

#include "core/bits.h"

#include <evenhand/game.h>

extern const eh_game eh_tictactoe;

/* Square (x, y) is bit 3y + x. An action is a square. */
enum { TICTACTOE_SQUARES = 9, TICTACTOE_GRID = 0777 };
enum { TICTACTOE_OPENING_MAP };

typedef struct tictactoe_rules {
    bool has_line[TICTACTOE_GRID + 1]; /* for each set of marks */
} tictactoe_rules;

typedef struct tictactoe_state {
    uint32_t empty;
    uint32_t latest;  /* the marks of whoever moved last */
    uint32_t winners; /* a bit for each seat; both in a tie */
    int32_t turns, mover;
} tictactoe_state;

static inline void tictactoe_start(eh_context *context, void *state, eh_rng *chance)
{
    (void)context;
    (void)chance;
    *(tictactoe_state *)state = (tictactoe_state){.empty = TICTACTOE_GRID};
}

static inline int tictactoe_mover(eh_context *context, const void *state)
{
    (void)context;
    return ((const tictactoe_state *)state)->mover;
}

static inline int tictactoe_turns(eh_context *context, const void *state)
{
    (void)context;
    return ((const tictactoe_state *)state)->turns;
}

static inline int tictactoe_actions(eh_context *context, const void *state, eh_action *actions)
{
    (void)context;
    return eh_list_bits(((const tictactoe_state *)state)->empty, actions);
}

static inline eh_action tictactoe_pick(eh_context *context, const void *state, eh_rng *choice)
{
    (void)context;
    return (eh_action)eh_pick_bit(((const tictactoe_state *)state)->empty, choice);
}

static inline void tictactoe_apply(eh_context *context, void *memory, eh_action square,
                                   eh_rng *chance)
{
    const tictactoe_rules *rules = context->rules;
    tictactoe_state *state = memory;

    (void)chance;
    if (!state->turns++)
        eh_note_square(context->notes, TICTACTOE_OPENING_MAP, (int)square, 0);
    state->empty ^= 1U << square;
    state->latest ^= TICTACTOE_GRID ^ state->empty;

    bool won = rules->has_line[state->latest];

    if (won || !state->empty) {
        state->winners = won ? 1U << state->mover : 3;
        state->mover = EH_OVER;
    } else {
        state->mover ^= 1;
    }
}

static inline void tictactoe_scores(eh_context *context, const void *memory, int32_t *scores)
{
    const tictactoe_state *state = memory;

    (void)context;
    scores[0] = state->winners == 1;
    scores[1] = state->winners == 2;
}

static inline void tictactoe_outcome(eh_context *context, const void *state, eh_outcome *outcome)
{
    (void)context;
    eh_outcome_share(outcome, 2, ((const tictactoe_state *)state)->winners);
}

#endif
