/* The points that the mover in Ambulance Dogs can expect from a square in this turn.
 * kernels/vector/dogs_gain.h must give the same values. */
#ifndef EH_AGENTS_DOGS_GAIN_H
#define EH_AGENTS_DOGS_GAIN_H

#include "core/isa.h"
#include "games/dogs/play.h"

/* The unseen cards, as the mover values them. These are sums and not means, so they are exact. */
typedef struct dogs_odds {
    int64_t copies[DOGS_EFFECTS]; /* a dud counts as having no effect */
    int64_t points, unseen;
    /* Summed over the cards with each effect: the points of all the other cards. */
    int64_t others[DOGS_EFFECTS];
} dogs_odds;

static inline int64_t dogs_unseen_points(const eh_context *context, const dogs_state *state,
                                         int seat)
{
    const dogs_rules *rules = context->rules;
    int64_t points = 0;

    for (int card = 0; card < rules->rows; card++)
        points += eh_is_dud(context, card, seat)
                      ? 0
                      : dogs_unseen_copies(state, card) * rules->points[card];
    return points;
}

EH_INLINE void dogs_count_cards(const eh_context *context, const dogs_state *state, dogs_odds *odds)
{
    const dogs_rules *rules = context->rules;
    int64_t points = odds->points = dogs_unseen_points(context, state, state->mover);

    odds->unseen = state->unseen;
    /* To clear the whole at once, gcc would use a slow instruction. */
    memset(odds->copies, 0, sizeof odds->copies);
    memset(odds->others, 0, sizeof odds->others);
    for (int card = 0; card < rules->rows; card++) {
        int effect = eh_is_dud(context, card, state->mover) ? DOGS_NONE : rules->effect[card];
        int64_t copies = dogs_unseen_copies(state, card);

        odds->copies[effect] += copies;
        odds->others[effect] += copies * (points - rules->points[card]);
    }
}

/* Under `chain`: turns what dogs_gains would be without it into what they are, looking two effects
 * on. The second is quicker, but does not know joker_reach=line. */
void EH_SCALAR(dogs_chain_gains)(const dogs_rules *rules, const dogs_odds *odds,
                                 dogs_board flippable, bool choosing, const eh_action *squares,
                                 int count, double *gains);
void EH_SCALAR(dogs_short_chain_gains)(const dogs_odds *odds, dogs_board flippable, bool choosing,
                                       const eh_action *squares, int count, double *gains);

/* The sum of each effect's weight times how many of `flippable` it flips, given its `reach`. */
EH_INLINE int64_t dogs_weigh_reach(const int64_t *weights, const dogs_board *reach,
                                   dogs_board flippable)
{
    int64_t sum = weights[DOGS_CROSS] * eh_count_bits(reach[DOGS_CROSS] & flippable);

    for (int effect = DOGS_NORTH; effect <= DOGS_CHOOSE; effect++)
        sum += weights[effect] * ((reach[effect] & flippable) != 0);
    return sum;
}

/* What an effect could flip once the mover's dog has left its square. */
static inline dogs_board dogs_unguarded(const dogs_rules *rules, const dogs_state *state)
{
    return dogs_flippable(rules, state) |
           (state->choosing ? 0 : state->cards & state->dog[state->mover]);
}

/* For each square, the points to expect beyond the card on it, which is worth the same on any,
 * times unseen * (unseen - 1). */
EH_INLINE void dogs_gains_among(const dogs_rules *rules, const dogs_odds *odds,
                                dogs_board flippable, bool choosing, const eh_action *squares,
                                int count, double *gains)
{
    for (int i = 0; i < count; i++)
        gains[i] = (double)dogs_weigh_reach(odds->others, rules->reach[squares[i]],
                                            choosing ? 0 : flippable);
    if (rules->chain && rules->line)
        EH_SCALAR(dogs_chain_gains)(rules, odds, flippable, choosing, squares, count, gains);
    else if (rules->chain)
        EH_SCALAR(dogs_short_chain_gains)(odds, flippable, choosing, squares, count, gains);
}

EH_INLINE void dogs_gains(const dogs_rules *rules, const dogs_state *state, const dogs_odds *odds,
                          const eh_action *squares, int count, double *gains)
{
    dogs_gains_among(rules, odds, dogs_unguarded(rules, state), state->choosing, squares, count,
                     gains);
}

#endif
