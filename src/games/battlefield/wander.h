/* What `random` does, found without listing its options. */
#ifndef EH_GAMES_BATTLEFIELD_WANDER_H
#define EH_GAMES_BATTLEFIELD_WANDER_H

#include "games/battlefield/play.h"

/* The exits of those on `squares` that have the lead to `square`, in the form of bf_steps. */
EH_INLINE uint64_t bf_exits_to(const bf_rules *rules, const uint8_t *squares, int characters,
                               unsigned square)
{
    uint64_t exits = 0;

    for (int own = 0; own < characters; own++)
        exits |= (uint64_t)rules->exit_adding[(uint8_t)(square - squares[own])] << 16 * own;
    return exits;
}

/* The options in the phase of steps and cards. */
typedef struct bf_acts {
    bf_offer offer;
    uint64_t steps, plays;
    bool may_end;
} bf_acts;

/* A place in the order of bf_list_acts. */
EH_INLINE int bf_pick_act(const bf_acts *acts, eh_rng *choice)
{
    return eh_pick(eh_count_bits(acts->steps) + eh_count_bits(acts->plays) + acts->may_end, choice);
}

/* Takes the step at `place`, and more for as long as they are picked. Returns the first place that
 * is none. Steps must only take plays away. */
EH_INLINE int bf_wander(const bf_rules *restrict rules, bf_table *restrict table, bf_acts *acts,
                        int place, int characters, eh_rng *choice)
{
    int first = BF_SIDE * table->active;
    uint8_t *squares = table->square + first;
    uint64_t need_step = bf_needing(acts->offer, BF_NEEDS_STEP) * 15;
    uint64_t need_half = bf_needing(acts->offer, BF_NEEDS_HALF_ROLL) * 15;
    const uint64_t kept[] = {UINT64_MAX, ~need_half, ~need_step, ~(need_half | need_step)};
    uint64_t stepped = -(uint64_t)(table->stepper != BF_NOBODY);
    uint64_t other_plays = ~(acts->offer.cast << (table->stepper & 3) & stepped);
    uint64_t other_lanes = ~(UINT64_C(0xffff) << 16 * (table->stepper & 3) & stepped);
    uint64_t exits = 0; /* of those who have yet to step */

    for (int own = 0; own < characters; own++)
        exits |= (uint64_t)rules->exits[squares[own]] << 16 * own;
    exits &= bf_walker_lanes(table) & other_lanes;
    do {
        int step = eh_nth_bit(acts->steps, place);
        int own = step >> 4;
        unsigned from = squares[own];
        unsigned to = (uint8_t)((int)from + bf_lead(step & 15));
        uint64_t lane = UINT64_C(0xffff) << (step & 48);
        uint64_t own_plays = acts->offer.cast << own;
        uint64_t changed = bf_exits_to(rules, squares, characters, from) ^
                           bf_exits_to(rules, squares, characters, to);

        bf_toggle(table->free, (int)from);

        uint64_t onward = bf_open_exits(rules, table, to) << (step & 48);

        bf_toggle(table->free, (int)to);
        squares[own] = (uint8_t)to;
        bf_pay_for_step(table, first + own, bf_step_cost(rules, (step & 15) >= BF_EXIT_DOWN));
        exits &= ~lane;
        acts->steps =
            (((acts->steps ^ changed) & exits) | onward) & bf_affordable(rules, table->points);
        acts->plays &= (other_plays | own_plays) &
                       kept[(table->points < table->roll >> 1) + 2 * !table->points];
        acts->may_end = !rules->must_move | !(acts->steps & lane);
        other_plays = ~own_plays;
        place = bf_pick_act(acts, choice);
    } while (place < eh_count_bits(acts->steps));
    return place;
}

EH_INLINE eh_action bf_next_act(const bf_rules *rules, bf_state *state, eh_rng *choice)
{
    bf_table *table = &state->table;
    bf_offer offer = bf_offer_of_hand(rules, state);
    bf_acts acts = {offer, table->points ? bf_steps(rules, table) : 0,
                    bf_plays(rules, table, offer), false};
    eh_rng rng = *choice; /* a copy can stay in registers */

    acts.may_end = bf_may_end(rules, table, acts.steps);

    int place = bf_pick_act(&acts, &rng);

    /* A step off a grave can allow a revival, and a climb can bring a stone within reach. */
    if (place < eh_count_bits(acts.steps) && !bf_may_revive(rules, table, offer) &&
        (bf_is_roomy(rules, table) || !bf_needing(offer, BF_NEEDS_STONE)))
        place = rules->characters < BF_SIDE
                    ? bf_wander(rules, table, &acts, place, BF_SIDE - 1, &rng)
                    : bf_wander(rules, table, &acts, place, BF_SIDE, &rng);
    *choice = rng;
    if (place < eh_count_bits(acts.steps))
        return bf_step_action(table, eh_nth_bit(acts.steps, place));
    place -= eh_count_bits(acts.steps);
    if (place < eh_count_bits(acts.plays))
        return bf_play_action(state, offer, eh_nth_bit(acts.plays, place));
    return bf_action(BF_PASS, 0, 0);
}

/* The next action, after any steps that are taken on the way to it. */
static inline eh_action bf_pick(eh_context *context, void *memory, eh_rng *choice)
{
    const bf_rules *rules = context->rules;
    bf_state *state = memory;
    bf_board squares[BF_PLANES];
    eh_action actions[BF_MOST_ACTS];

    actions[0] = 0; /* every decision has an option, but the compiler cannot tell */
    if (state->table.phase == BF_ACT)
        return bf_next_act(rules, state, choice);
    if (state->table.phase != BF_LAY && bf_square_options(rules, &state->table, squares))
        return bf_action(BF_SQUARE, 0, bf_pick_square(squares, choice));

    int count = bf_list_others(rules, state, actions);

    return actions[eh_pick(count, choice)];
}

#endif
