/* What is legal in each decision. */
#ifndef EH_GAMES_BATTLEFIELD_OPTIONS_H
#define EH_GAMES_BATTLEFIELD_OPTIONS_H

#include "games/battlefield/acts.h"

/* A plane that holds none of the player's own yet, unless there cannot be one with room. */
static inline void bf_starting_squares(const bf_rules *rules, const bf_table *table,
                                       bf_board *squares)
{
    bf_board any = 0;

    for (int plane = 0; plane < BF_PLANES; plane++)
        squares[plane] = table->free[plane];
    if (rules->planes < rules->characters)
        return;
    EH_EACH_BIT (own, table->alive & bf_side(table->decider))
        squares[table->square[own] >> 6] = 0;
    for (int plane = 0; plane < BF_PLANES; plane++)
        any |= squares[plane];
    for (int plane = 0; plane < BF_PLANES && !any; plane++)
        squares[plane] = table->free[plane];
}

/* A teleport or a lifted stone that finds no free square stays at `home`. */
EH_INLINE void bf_landings(const bf_table *table, const bf_card *card, int home, bf_board *squares)
{
    bf_board any = 0;

    for (int plane = 0; plane < BF_PLANES; plane++) {
        squares[plane] = card->plane != BF_CURRENT || plane == home >> 6 ? table->free[plane] : 0;
        any |= squares[plane];
    }
    if (!any)
        squares[home >> 6] = bf_spot(home);
}

/* False if the decision at hand is not among squares. */
static inline bool bf_square_options(const bf_rules *rules, const bf_table *table,
                                     bf_board squares[BF_PLANES])
{
    const bf_card *card = &rules->cards[table->card];
    bool aiming = table->phase == BF_AIM;
    int effect = aiming || table->phase == BF_PUT_DOWN ? card->effect : BF_EFFECTS;
    int from = table->caster == BF_NOBODY ? 0 : table->square[table->caster];

    for (int plane = 0; plane < BF_PLANES; plane++)
        squares[plane] = 0;
    if (table->phase == BF_PLACE_CHARACTER)
        bf_starting_squares(rules, table, squares);
    else if (effect == BF_LOB || effect == BF_MELEE)
        squares[from >> 6] = bf_targets(rules, table, card, from);
    else if (effect == BF_MOVE_STONE && aiming)
        for (int plane = 0; plane < rules->planes; plane++)
            squares[plane] =
                card->plane != BF_CURRENT || plane == from >> 6 ? table->stone[plane] : 0;
    else if (effect == BF_MOVE_STONE || effect == BF_TELEPORT)
        bf_landings(table, card, aiming ? from : table->piece, squares);
    else if (effect == BF_MOVE_LAND || table->phase == BF_PLACE_LAND)
        for (int plane = 0; plane < rules->planes; plane++)
            squares[plane] = aiming ? table->land[plane] : rules->grid & ~table->land[plane];
    else if (table->phase == BF_PLACE_STONE)
        for (int plane = 0; plane < rules->planes; plane++)
            squares[plane] = table->free[plane];
    else
        return false;
    return true;
}

static inline int bf_list_characters(unsigned characters, eh_action *actions, int count)
{
    EH_EACH_BIT (character, characters)
        actions[count++] = bf_action(BF_CHARACTER, character, 0);
    return count;
}

static inline int bf_list_aims(const bf_rules *rules, const bf_table *table, eh_action *actions)
{
    int effect = rules->cards[table->card].effect;

    if (effect == BF_DRAIN)
        return bf_list_characters(table->alive & bf_side(!table->active), actions, 0);
    if (effect == BF_REVIVE)
        return bf_list_characters(bf_revivable(rules, table), actions, 0);
    for (int direction = 0; direction < 4; direction++)
        actions[direction] =
            bf_action(BF_DIRECTION, 0, direction + (effect == BF_BEAM ? BF_DIAGONAL : 0));
    return 4;
}

/* The attacker's own characters come first. */
EH_INLINE int bf_next_victim(const bf_table *table)
{
    unsigned own = table->victims & bf_side(table->active);

    return eh_first_bit(own ? own : table->victims);
}

/* Every decision that is not among squares has at most BF_MOST_ACTS options. */
static inline int bf_list_others(const bf_rules *rules, const bf_state *state, eh_action *actions)
{
    const bf_table *table = &state->table;

    int count = 0;

    switch (table->phase) {
    case BF_ACT:
        return bf_list_acts(rules, state, actions);
    case BF_AIM:
        return bf_list_aims(rules, table, actions);
    case BF_WHO_STARTS:
        actions[0] = bf_action(BF_SEAT, 0, 0);
        actions[1] = bf_action(BF_SEAT, 0, 1);
        return 2;
    case BF_MAY_FORCE:
        actions[0] = bf_action(BF_PASS, 0, 0);
        return bf_list_characters(table->alive & bf_side(table->active), actions, 1);
    case BF_MAY_SPRING:
        actions[0] = bf_action(BF_PASS, 0, 0);
        actions[1] = bf_action(BF_SPRING, 0, 0);
        return 2;
    case BF_RECIPIENT:
        return bf_list_characters(table->alive & ~(1U << bf_next_victim(table)), actions, 0);
    default:
        EH_EACH_BIT (trap, bf_offer_of_hand(rules, state).traps)
            actions[count++] = bf_lay_action(state, trap);
        actions[count] = bf_action(BF_PASS, 0, 0);
        return count + 1;
    }
}

static inline int bf_actions(eh_context *context, const void *memory, eh_action *actions)
{
    const bf_state *state = memory;
    bf_board squares[BF_PLANES];
    int count = 0;

    if (state->table.phase == BF_ACT || !bf_square_options(context->rules, &state->table, squares))
        return bf_list_others(context->rules, state, actions);
    for (int plane = 0; plane < BF_PLANES; plane++)
        EH_EACH_BIT (square, squares[plane])
            actions[count++] = bf_action(BF_SQUARE, 0, 64 * plane + square);
    return count;
}

/* The first walker nearly always has them on its own plane. There must be a point left. */
EH_INLINE bool bf_has_two_steps(const bf_rules *rules, const bf_table *table)
{
    unsigned walkers = bf_walkers(table);

    if (!walkers)
        return false;

    int square = table->square[eh_first_bit(walkers)];

    return eh_count_bits(rules->steps[square & 63] & table->free[square >> 6]) > 1 ||
           eh_count_bits(bf_steps(rules, table)) > 1;
}

/* A quick test for several options, which may miss them. */
EH_INLINE bool bf_surely_has_choice(const bf_rules *rules, const bf_table *table)
{
    bf_board squares[BF_PLANES];

    if (table->phase == BF_ACT)
        return table->points && bf_has_two_steps(rules, table);
    return table->phase != BF_LAY && bf_square_options(rules, table, squares) &&
           eh_count_bits(squares[0] | squares[1] | squares[2] | squares[3]) > 1;
}

/* There must be one. */
static inline int bf_pick_square(const bf_board squares[BF_PLANES], eh_rng *rng)
{
    int first = eh_count_bits(squares[0]);
    int second = first + eh_count_bits(squares[1]);
    int third = second + eh_count_bits(squares[2]);
    int before[] = {0, first, second, third};
    int place = eh_pick(third + eh_count_bits(squares[3]), rng);
    int plane = (place >= first) + (place >= second) + (place >= third);

    return 64 * plane + eh_nth_bit(squares[plane], place - before[plane]);
}

#endif
