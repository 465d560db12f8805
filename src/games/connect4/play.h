/* The rules of Connect Four. They are inline so that the kernel compiles them in. */
#ifndef EH_GAMES_CONNECT4_PLAY_H
#define EH_GAMES_CONNECT4_PLAY_H

#include "core/bits.h"

#include <evenhand/game.h>

extern const eh_game eh_connect4;

/* A set of squares. Square (x, y), with y = 0 at the bottom, is bit x * (height + 1) + y: the spare
 * bit above each column keeps lines from wrapping. An action is the square where the disc lands. */
typedef uint64_t connect4_board;

enum { CONNECT4_OPENING_MAP };

typedef struct connect4_rules {
    int width, height;
    connect4_board grid, bottom;
} connect4_rules;

typedef struct connect4_state {
    connect4_board filled;
    connect4_board latest; /* the discs of whoever moved last */
    int32_t turns, mover;
    uint32_t winners; /* a bit for each seat; both in a tie */
    uint32_t padding;
} connect4_state;

/* In features.c. */
void connect4_observe(eh_context *context, const void *memory, const eh_action *actions, int count,
                      eh_features *features);

/* The carry of the sum runs up each column to its first empty square. */
static inline connect4_board connect4_landings(const connect4_rules *rules,
                                               const connect4_state *state)
{
    return (state->filled + rules->bottom) & rules->grid;
}

static inline connect4_board connect4_fours(connect4_board discs, int step)
{
    connect4_board pairs = discs & discs >> step;

    return pairs & pairs >> 2 * step;
}

static inline bool connect4_has_line(const connect4_rules *rules, connect4_board discs)
{
    return connect4_fours(discs, 1) | connect4_fours(discs, rules->height) |
           connect4_fours(discs, rules->height + 1) | connect4_fours(discs, rules->height + 2);
}

static inline void connect4_start(eh_context *context, void *state, eh_rng *chance)
{
    (void)context;
    (void)chance;
    *(connect4_state *)state = (connect4_state){0};
}

static inline int connect4_mover(eh_context *context, const void *state)
{
    (void)context;
    return ((const connect4_state *)state)->mover;
}

static inline int connect4_turns(eh_context *context, const void *state)
{
    (void)context;
    return ((const connect4_state *)state)->turns;
}

static inline int connect4_actions(eh_context *context, const void *state, eh_action *actions)
{
    return eh_list_bits(connect4_landings(context->rules, state), actions);
}

static inline eh_action connect4_pick(eh_context *context, const void *state, eh_rng *choice)
{
    return (eh_action)eh_pick_bit(connect4_landings(context->rules, state), choice);
}

static inline void connect4_apply(eh_context *context, void *memory, eh_action square,
                                  eh_rng *chance)
{
    const connect4_rules *rules = context->rules;
    connect4_state *state = memory;

    (void)chance;
    if (!state->turns++)
        eh_note_square(context->notes, CONNECT4_OPENING_MAP, (int)square / (rules->height + 1), 0);
    state->filled |= eh_bit((int)square);
    state->latest ^= state->filled;

    bool won = connect4_has_line(rules, state->latest);

    if (won || state->filled == rules->grid) {
        state->winners = won ? 1U << state->mover : 3;
        state->mover = EH_OVER;
    } else {
        state->mover ^= 1;
    }
}

static inline void connect4_scores(eh_context *context, const void *memory, int32_t *scores)
{
    const connect4_state *state = memory;

    (void)context;
    scores[0] = state->winners == 1;
    scores[1] = state->winners == 2;
}

static inline void connect4_outcome(eh_context *context, const void *state, eh_outcome *outcome)
{
    (void)context;
    eh_outcome_share(outcome, 2, ((const connect4_state *)state)->winners);
}

#endif
