/* What is legal in each decision. */
#ifndef EH_GAMES_BATTLEFIELD_OPTIONS_H
#define EH_GAMES_BATTLEFIELD_OPTIONS_H

#include "games/battlefield/cards.h"
#include "games/battlefield/geometry.h"

/* The living characters that may still step or teleport this turn. */
EH_INLINE unsigned bf_walkers(const bf_table *table)
{
    unsigned allowed = table->forced == BF_NOBODY ? bf_side(table->active) : 1U << table->forced;

    return table->alive & ~(unsigned)table->retired & allowed;
}

/* Those that may still play an attack or magic card. */
EH_INLINE unsigned bf_casters(const bf_table *table)
{
    unsigned spent = table->extra_card < 0 ? table->attacked : table->attacked_twice;

    return table->alive & bf_side(table->active) & ~(table->retired | spent);
}

/* The player's dead whose squares are free. */
static inline unsigned bf_revivable(const bf_rules *rules, const bf_table *table)
{
    unsigned all = ((1U << rules->characters) - 1) << BF_SIDE * table->active;
    unsigned found = 0;

    EH_EACH_BIT (dead, all & ~(unsigned)table->alive)
        found |= (unsigned)bf_holds(table->free, table->square[dead]) << dead;
    return found;
}

/* Those of `casters` for whom the card's effect has what it needs. */
static inline unsigned bf_able(const bf_rules *rules, const bf_table *table, const bf_card *card,
                               unsigned casters)
{
    switch (card->effect) {
    case BF_TELEPORT:
        return table->points && (table->free[0] | table->free[1] | table->free[2] | table->free[3])
                   ? casters & bf_walkers(table)
                   : 0;
    case BF_MOVE_STONE:
        EH_EACH_BIT (caster, casters)
            if (!table->stone[table->square[caster] >> 6] ||
                !table->free[table->square[caster] >> 6])
                casters ^= 1U << caster;
        return casters;
    case BF_EXTRA_ATTACK:
        return !table->extra_played && table->points >= table->roll / 2 ? casters : 0;
    case BF_MOVE_LAND:
        return rules->lands ? casters : 0;
    case BF_REVIVE:
        return bf_revivable(rules, table) ? casters : 0;
    default:
        return casters;
    }
}

/* Who can play the card now, as the characters of its BF_PLAY actions. */
EH_INLINE unsigned bf_players_of(const bf_rules *rules, const bf_table *table, const bf_card *card)
{
    unsigned by_type[] = {[BF_ATTACK] = bf_casters(table),
                          [BF_MAGIC] = bf_casters(table),
                          [BF_SPECIAL] = 1,
                          [BF_GOD] = !table->card_played,
                          [BF_TRAP] = 0};
    unsigned casters = table->god_played ? 0 : by_type[card->type];

    return !casters || bf_deals_damage(card) ? casters : bf_able(rules, table, card, casters);
}

/* Adds the steps that a character can pay for. */
EH_INLINE int bf_list_steps(const bf_rules *rules, const bf_table *table, int character,
                            eh_action *actions, int count)
{
    int square = table->square[character];

    EH_EACH_BIT (to, rules->steps[square & 63] & table->free[square >> 6])
        actions[count++] = bf_action(BF_STEP, character, (square & ~63) + to);
    if (table->points < rules->plane_cost)
        return count;
    if (square >= 64 && bf_holds(table->free, square - 64))
        actions[count++] = bf_action(BF_STEP, character, square - 64);
    if (square < 64 * (BF_PLANES - 1) && bf_holds(table->free, square + 64))
        actions[count++] = bf_action(BF_STEP, character, square + 64);
    return count;
}

enum { BF_MOST_ACTS = BF_SIDE * (BF_DIRECTIONS + 2) + BF_SIDE * BF_MAX_HAND + 1 };

static inline int bf_list_acts(const bf_rules *rules, const bf_state *state, eh_action *actions)
{
    const bf_table *table = &state->table;
    const bf_cards *hand = &state->hand[table->active];
    bool must_step = false;
    int count = 0;

    EH_EACH_BIT (walker, table->points ? bf_walkers(table) : 0) {
        int before = count;

        count = bf_list_steps(rules, table, walker, actions, count);
        must_step |= count > before && (table->stepper == BF_NOBODY || table->stepper == walker);
    }
    for (int place = 0; place < hand->count; place++)
        if (bf_is_first_copy(hand, place))
            EH_EACH_BIT (caster, bf_players_of(rules, table, &rules->cards[hand->card[place]]))
                actions[count++] = bf_action(BF_PLAY, caster, hand->card[place]);
    if (!must_step || !rules->must_move)
        actions[count++] = bf_action(BF_PASS, 0, 0);
    return count;
}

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
    else if (effect == BF_MOVE_STONE)
        squares[from >> 6] = aiming ? table->stone[from >> 6] : table->free[from >> 6];
    else if (effect == BF_MOVE_LAND || table->phase == BF_PLACE_LAND)
        for (int plane = 0; plane < rules->planes; plane++)
            squares[plane] = aiming ? table->land[plane] : rules->grid & ~table->land[plane];
    else if (effect == BF_TELEPORT || table->phase == BF_PLACE_STONE)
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
    const bf_cards *hand = &state->hand[table->active];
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
        for (int place = 0; place < hand->count; place++)
            if (rules->cards[hand->card[place]].type == BF_TRAP && bf_is_first_copy(hand, place))
                actions[count++] = bf_action(BF_LAY_TRAP, 0, hand->card[place]);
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

static inline int bf_pick_square(const bf_board squares[BF_PLANES], eh_rng *rng)
{
    int count = 0;
    int plane = 0;

    for (int each = 0; each < BF_PLANES; each++)
        count += eh_count_bits(squares[each]);

    int place = eh_pick(count, rng);

    for (; plane < BF_PLANES - 1 && place >= eh_count_bits(squares[plane]); plane++)
        place -= eh_count_bits(squares[plane]);
    return 64 * plane + eh_nth_bit(squares[plane], place);
}

static inline eh_action bf_pick(eh_context *context, const void *memory, eh_rng *choice)
{
    const bf_state *state = memory;
    bf_board squares[BF_PLANES];
    eh_action actions[BF_MOST_ACTS];

    actions[0] = 0; /* every decision has an option, but the compiler cannot tell */
    if (state->table.phase != BF_ACT && bf_square_options(context->rules, &state->table, squares))
        return bf_action(BF_SQUARE, 0, bf_pick_square(squares, choice));

    int count = bf_list_others(context->rules, state, actions);

    return actions[eh_pick(count, choice)];
}

#endif
