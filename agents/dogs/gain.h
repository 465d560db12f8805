/* The points that the mover in Ambulance Dogs can expect from a square in this turn.
 * kernels/vector/dogs_gain.h must give the same values. */
#ifndef EH_AGENTS_DOGS_GAIN_H
#define EH_AGENTS_DOGS_GAIN_H

#include "core/isa.h"
#include "games/dogs/play.h"

/* The unseen cards, as the mover values them. These are sums and not means, so they are exact. */
typedef struct dogs_odds {
    int64_t points;
    int64_t copies[DOGS_EFFECTS]; /* a dud counts as having no effect */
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

    *odds = (dogs_odds){.points = dogs_unseen_points(context, state, state->mover)};
    for (int card = 0; card < rules->rows; card++) {
        int effect = eh_is_dud(context, card, state->mover) ? DOGS_NONE : rules->effect[card];
        int64_t copies = dogs_unseen_copies(state, card);

        odds->copies[effect] += copies;
        odds->others[effect] += copies * (odds->points - rules->points[card]);
    }
}

/* Under `chain`: how many more cards the mover can expect to flip through the effects of the cards
 * on `targets`, or of the best one of them. It looks two effects on. */
double EH_THIS(dogs_chained_flips)(const dogs_rules *rules, const dogs_odds *odds,
                                   dogs_board targets, bool just_one, dogs_board flippable);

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

/* The points to expect beyond the card on `square` itself, which is worth the same on any square,
 * times unseen * (unseen - 1). */
EH_INLINE double dogs_gain(const dogs_rules *rules, const dogs_state *state, const dogs_odds *odds,
                           int square)
{
    dogs_board flippable = dogs_unguarded(rules, state);
    const dogs_board *reach = rules->reach[square];

    if (state->choosing && !rules->chain)
        return 0;
    if (state->choosing)
        return (double)odds->points * (state->unseen - 1) *
               EH_THIS(dogs_chained_flips)(rules, odds, eh_bit(square), true, flippable);

    double gain = (double)dogs_weigh_reach(odds->others, reach, flippable);

    for (int effect = DOGS_NORTH; rules->chain && effect < DOGS_EFFECTS; effect++)
        if (odds->others[effect])
            gain += (double)odds->others[effect] *
                    EH_THIS(dogs_chained_flips)(rules, odds, reach[effect] & flippable,
                                                effect == DOGS_CHOOSE, flippable & ~eh_bit(square));
    return gain;
}

#endif
