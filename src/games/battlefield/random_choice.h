/* What `random` does, found without listing its options. */
#ifndef EH_GAMES_BATTLEFIELD_RANDOM_CHOICE_H
#define EH_GAMES_BATTLEFIELD_RANDOM_CHOICE_H

#include "games/battlefield/play.h"

/* The exits of those on `squares` that have the lead to `square`, in the form of bf_steps. */
EH_INLINE uint64_t bf_exits_to(const bf_rules *rules, const uint8_t *squares, unsigned square)
{
    uint64_t exits = 0;

    for (int own = 0; own < BF_SIDE && (own < BF_SIDE - 1 || rules->characters == BF_SIDE); own++)
        exits |= rules->exit_adding[own][(uint8_t)(square - squares[own])];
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

/* The plays that so many points are enough for. */
EH_INLINE uint64_t bf_within_means(const bf_table *table, bf_offer offer, int points)
{
    uint64_t need_step = bf_needing(offer, BF_NEEDS_STEP) * 15;
    uint64_t need_half = bf_needing(offer, BF_NEEDS_HALF_ROLL) * 15;

    return ~((need_step & -(uint64_t)!points) |
             (need_half & -(uint64_t)(points < table->roll >> 1)));
}

/* bf_random_walk, once only the stepper can step. */
EH_INLINE int bf_random_walk_alone(const bf_rules *restrict rules, bf_table *restrict table,
                                   bf_acts *acts, int place, eh_rng *choice)
{
    unsigned square = table->square[table->stepper];
    int points = table->points;

    bf_toggle(table->free, (int)square);
    do {
        int exit = eh_nth_bit(acts->steps, place) & 15;

        square += (unsigned)bf_lead(exit);
        points -= bf_step_cost(rules, exit >= BF_EXIT_DOWN);
        acts->steps = bf_open_exits(rules, table, square) & bf_affordable(rules, points);
        acts->plays &= bf_within_means(table, acts->offer, points);
        acts->may_end = !rules->must_move | !acts->steps;
        place = bf_pick_act(acts, choice);
    } while (place < eh_count_bits(acts->steps));
    bf_toggle(table->free, (int)square);
    table->square[table->stepper] = (uint8_t)square;
    table->points = (int16_t)points;
    return place;
}

/* Takes the step at `place`, and more for as long as they are picked. Returns the first place that
 * is none, and leaves the right number of steps in `acts`. Steps must only take plays away. */
EH_INLINE int bf_random_walk(const bf_rules *restrict rules, bf_table *restrict table,
                             bf_acts *acts, int place, eh_rng *choice)
{
    int first = BF_SIDE * table->active;
    uint8_t *squares = table->square + first;
    uint64_t stepped = -(uint64_t)(table->stepper != BF_NOBODY);
    uint64_t other_plays = ~(acts->offer.cast << (table->stepper & 3) & stepped);
    uint64_t other_lanes = ~(UINT64_C(0xffff) << 16 * (table->stepper & 3) & stepped);
    uint64_t exits = 0; /* of those who have yet to step */

    for (int own = 0; own < BF_SIDE; own++)
        exits |= (uint64_t)rules->exits[squares[own]] << 16 * own;
    exits &= bf_walker_lanes(table) & other_lanes;
    while (exits) {
        int step = eh_nth_bit(acts->steps, place);
        int own = step >> 4;
        unsigned from = squares[own];
        unsigned to = from + (unsigned)bf_lead(step & 15);
        uint64_t lane = UINT64_C(0xffff) << (step & 48);
        uint64_t own_plays = acts->offer.cast << own;
        uint64_t changed = bf_exits_to(rules, squares, from) ^ bf_exits_to(rules, squares, to);

        bf_relocate(table, first + own, (int)to);
        bf_pay_for_step(table, first + own, bf_step_cost(rules, (step & 15) >= BF_EXIT_DOWN));
        exits &= ~lane;
        acts->steps =
            (((acts->steps ^ changed) & exits) | bf_open_exits(rules, table, to) << (step & 48)) &
            bf_affordable(rules, table->points);
        acts->plays &=
            (other_plays | own_plays) & bf_within_means(table, acts->offer, table->points);
        acts->may_end = !rules->must_move | !(acts->steps & lane);
        other_plays = ~own_plays;
        place = bf_pick_act(acts, choice);
        if (place >= eh_count_bits(acts->steps))
            return place;
    }
    return bf_random_walk_alone(rules, table, acts, place, choice);
}

EH_INLINE eh_action bf_pick_trap(const bf_state *state, bf_offer offer, eh_rng *choice)
{
    int count = eh_count_bits(offer.traps);
    int place = eh_pick(count + 1, choice);

    return place == count ? bf_action(BF_PASS, 0, 0)
                          : bf_lay_action(state, eh_nth_bit(offer.traps, place));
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
        place = bf_random_walk(rules, table, &acts, place, &rng);
    *choice = rng;
    if (place < eh_count_bits(acts.steps))
        return bf_step_action(table, eh_nth_bit(acts.steps, place));
    place -= eh_count_bits(acts.steps);
    if (place < eh_count_bits(acts.plays))
        return bf_play_action(state, offer, eh_nth_bit(acts.plays, place));
    table->phase = BF_LAY;
    return bf_pick_trap(state, offer, choice);
}

/* The next action, after any steps, and the end of their phase, that come first. */
static inline eh_action bf_pick(eh_context *context, void *memory, eh_rng *choice)
{
    const bf_rules *rules = context->rules;
    bf_state *state = memory;
    bf_board squares[BF_PLANES];
    eh_action actions[BF_MOST_ACTS];

    actions[0] = 0; /* every decision has an option, but the compiler cannot tell */
    if (state->table.phase == BF_ACT)
        return bf_next_act(rules, state, choice);
    if (state->table.phase == BF_LAY)
        return bf_pick_trap(state, bf_offer_of_hand(rules, state), choice);
    if (bf_square_options(rules, &state->table, squares))
        return bf_action(BF_SQUARE, 0, bf_pick_square(squares, choice));

    int count = bf_list_others(rules, state, actions);

    return actions[eh_pick(count, choice)];
}

#endif
