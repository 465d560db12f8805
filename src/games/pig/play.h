/* The rules of Pig. They are inline so that the kernel and the agents compile them in. */
#ifndef EH_GAMES_PIG_PLAY_H
#define EH_GAMES_PIG_PLAY_H

#include "core/bits.h"

#include <evenhand/game.h>

extern const eh_game eh_pig;

/* Each action's number is also its position in the list of legal actions. */
enum { PIG_HOLD, PIG_ROLL, PIG_ACTIONS };

/* Players who never bank a point would otherwise play for ever. */
enum { PIG_MAX_TURNS = 100000 };

typedef struct pig_rules {
    int goal;
} pig_rules;

typedef struct pig_state {
    int32_t banked[EH_MAX_PLAYERS];
    int32_t stake; /* the mover's points in this turn */
    int32_t turns, mover;
    uint32_t winners; /* a bit for each seat */
} pig_state;

static inline bool pig_goal_in_hand(const pig_rules *rules, const pig_state *state)
{
    return state->banked[state->mover] + state->stake >= rules->goal;
}

static inline void pig_start(eh_context *context, void *state, eh_rng *chance)
{
    (void)context;
    (void)chance;
    *(pig_state *)state = (pig_state){0};
}

static inline int pig_mover(eh_context *context, const void *state)
{
    (void)context;
    return ((const pig_state *)state)->mover;
}

static inline int pig_turns(eh_context *context, const void *state)
{
    (void)context;
    return ((const pig_state *)state)->turns;
}

static inline int pig_actions(eh_context *context, const void *state, eh_action *actions)
{
    actions[PIG_HOLD] = PIG_HOLD;
    actions[PIG_ROLL] = PIG_ROLL;
    return pig_goal_in_hand(context->rules, state) ? 1 : PIG_ACTIONS;
}

static inline eh_action pig_pick(eh_context *context, const void *state, eh_rng *choice)
{
    return pig_goal_in_hand(context->rules, state) ? PIG_HOLD
                                                   : (eh_action)eh_pick(PIG_ACTIONS, choice);
}

/* A roll loses the stake one time in six and otherwise adds 4 on average, so it pays below 20. */
static inline eh_action pig_hold_at_20(const pig_rules *rules, const pig_state *state)
{
    return state->stake >= 20 || pig_goal_in_hand(rules, state) ? PIG_HOLD : PIG_ROLL;
}

static inline void pig_apply(eh_context *context, void *memory, eh_action action, eh_rng *chance)
{
    pig_state *state = memory;

    if (action == PIG_ROLL) {
        int die = 1 + eh_rng_below(chance, 6);

        EH_TELL(context->notes, "rolls a %d", die);
        if (die > 1) {
            state->stake += die;
            return;
        }
    } else {
        EH_TELL(context->notes, "banks %d", state->stake);
        state->winners = (uint32_t)pig_goal_in_hand(context->rules, state) << state->mover;
        state->banked[state->mover] += state->stake;
    }
    state->stake = 0;
    state->turns++;
    if (state->winners || state->turns == PIG_MAX_TURNS)
        state->mover = EH_OVER;
    else
        state->mover = state->mover + 1 < context->players ? state->mover + 1 : 0;
}

static inline void pig_scores(eh_context *context, const void *state, int32_t *scores)
{
    for (int seat = 0; seat < context->players; seat++)
        scores[seat] = ((const pig_state *)state)->banked[seat];
}

static inline void pig_outcome(eh_context *context, const void *memory, eh_outcome *outcome)
{
    const pig_state *state = memory;

    eh_outcome_share(outcome, context->players, state->winners);
    outcome->unfinished = !state->winners;
}

#endif
