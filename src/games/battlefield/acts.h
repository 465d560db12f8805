/* What is legal in the phase of steps and cards. Most decisions are here, and which options there
 * are is hard to predict, so they are worked out as sets, without branches. */
#ifndef EH_GAMES_BATTLEFIELD_ACTS_H
#define EH_GAMES_BATTLEFIELD_ACTS_H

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
    unsigned spent = table->attacked_twice | (table->attacked & -(unsigned)(table->extra_card < 0));

    return table->alive & bf_side(table->active) & ~(table->retired | spent);
}

EH_INLINE unsigned bf_fallen(const bf_rules *rules, const bf_table *table, int seat)
{
    return ((1U << rules->characters) - 1) << BF_SIDE * seat & ~(unsigned)table->alive;
}

/* The player's dead whose squares are free. */
static inline unsigned bf_revivable(const bf_rules *rules, const bf_table *table)
{
    unsigned found = 0;

    EH_EACH_BIT (own, bf_fallen(rules, table, table->active))
        found |= (unsigned)bf_holds(table->free, table->square[own]) << own;
    return found;
}

/* The player's characters, counted from 0, whose plane has a stone and room to move it. */
static inline unsigned bf_stone_movers(const bf_table *table)
{
    unsigned movers = 0;

    for (int own = 0; own < BF_SIDE; own++) {
        int plane = table->square[BF_SIDE * table->active + own] >> 6;

        movers |= (unsigned)((table->stone[plane] != 0) & (table->free[plane] != 0)) << own;
    }
    return movers;
}

/* As nearly always, every plane has a stone, and none can be filled. */
EH_INLINE bool bf_is_roomy(const bf_rules *rules, const bf_table *table)
{
    for (int plane = 0; plane < BF_PLANES; plane++)
        if (!table->stone[plane] && plane < rules->planes)
            return false;
    return rules->spacious;
}

/* Cards that the player might play, with four bits for each. Steps do not change it. */
typedef struct bf_offer {
    uint64_t cast;  /* the lowest bit: it is an attack or magic card */
    uint64_t alone; /* the same: it needs no character */
    uint64_t traps; /* the same: it is laid afterwards */
    uint64_t needs; /* as in a card's traits */
} bf_offer;

#define BF_EACH_CARD UINT64_C(0x1111111111111111)

/* From the two halves of the cards' traits. */
EH_INLINE bf_offer bf_offer_of(const bf_table *table, uint64_t openings, uint64_t needs)
{
    uint64_t open = table->god_played ? 0 : BF_EACH_CARD;
    uint64_t gods = openings >> BF_AS_GOD & -(uint64_t)!table->card_played;

    return (bf_offer){openings >> BF_BY_CASTER & open, (openings >> BF_AS_SPECIAL | gods) & open,
                      openings >> BF_AS_TRAP & BF_EACH_CARD, needs};
}

/* The traits of BF_FEW_CARDS places of a hand, four bits apart. */
EH_INLINE uint64_t bf_traits_from(const bf_rules *rules, const bf_cards *hand, int first)
{
    uint64_t traits = 0;

    for (int place = first; place < first + BF_FEW_CARDS; place++)
        traits |=
            (rules->cards[hand->card[place]].traits & -(uint64_t)bf_is_first_copy(hand, place))
            << 4 * (place - first);
    return traits;
}

EH_INLINE bf_offer bf_offer_of_hand(const bf_rules *rules, const bf_state *state)
{
    const bf_cards *hand = &state->hand[state->table.active];
    uint64_t few = bf_traits_from(rules, hand, 0);
    uint64_t openings = (uint32_t)few;
    uint64_t needs = few >> BF_NEEDS_AT;

    if (hand->count > BF_FEW_CARDS) {
        uint64_t more = bf_traits_from(rules, hand, BF_FEW_CARDS);

        openings |= (uint64_t)(uint32_t)more << 4 * BF_FEW_CARDS;
        needs |= more >> BF_NEEDS_AT << 4 * BF_FEW_CARDS;
    }
    return bf_offer_of(&state->table, openings & (eh_bit(4 * hand->count) - 1), needs);
}

/* The cards that have a need, as the lowest of their bits. */
EH_INLINE uint64_t bf_needing(bf_offer offer, int need)
{
    return offer.needs >> need & (offer.cast | offer.alone);
}

/* There is a card to revive with, and somebody to revive. */
EH_INLINE bool bf_may_revive(const bf_rules *rules, const bf_table *table, bf_offer offer)
{
    return bf_needing(offer, BF_NEEDS_GRAVE) &
           -(uint64_t)(bf_fallen(rules, table, table->active) != 0);
}

/* Four bits for each card: the characters, counted from 0, that could play it but for its needs. A
 * card that needs no character counts as the first's. */
EH_INLINE uint64_t bf_open_plays(const bf_table *table, bf_offer offer)
{
    return offer.cast * (bf_casters(table) >> BF_SIDE * table->active) | offer.alone;
}

/* The same, needs and all. */
EH_INLINE uint64_t bf_plays(const bf_rules *rules, const bf_table *table, bf_offer offer)
{
    unsigned leapers =
        bf_walkers(table) >> BF_SIDE * table->active & -(unsigned)(table->points != 0);
    unsigned tired = table->extra_played | (table->points < table->roll >> 1);
    uint64_t graves = bf_needing(offer, BF_NEEDS_GRAVE);
    uint64_t plays = bf_open_plays(table, offer);

    if (!bf_is_roomy(rules, table)) {
        plays &= ~(bf_needing(offer, BF_NEEDS_STONE) * (15 ^ bf_stone_movers(table)));
        if (!(table->free[0] | table->free[1] | table->free[2] | table->free[3]))
            leapers = 0;
    }
    if (bf_may_revive(rules, table, offer) && bf_revivable(rules, table))
        graves = 0;
    return plays & ~(bf_needing(offer, BF_NEEDS_STEP) * (15 ^ leapers) |
                     ((bf_needing(offer, BF_NEEDS_HALF_ROLL) & -(uint64_t)tired) | graves) * 15);
}

/* Who can play the card now, as the characters of its BF_PLAY actions. */
static inline unsigned bf_players_of(const bf_rules *rules, const bf_table *table,
                                     const bf_card *card)
{
    bf_offer offer = bf_offer_of(table, (uint32_t)card->traits, card->traits >> BF_NEEDS_AT);

    return (unsigned)(offer.needs ? bf_plays(rules, table, offer) : bf_open_plays(table, offer))
           << (bf_needs_caster(card) ? BF_SIDE * table->active : 0);
}

/* The exits from a square that lead to a free one. */
EH_INLINE uint64_t bf_open_exits(const bf_rules *rules, const bf_table *table, unsigned square)
{
    bf_board level = table->free[square >> 6];
    unsigned corner = (square - 9) & 63;
    bf_board around = level >> corner | level << (-corner & 63);
    uint64_t down = table->free[((square >> 6) - 1) & 3] >> (square & 63) & 1;
    uint64_t up = table->free[((square >> 6) + 1) & 3] >> (square & 63) & 1;
#ifdef __BMI2__
    uint64_t beside = _pext_u64(around, 0x070707);
#else
    uint64_t beside = (around & 07) | (around >> 5 & 070) | (around >> 10 & 0700);
#endif

    return (beside | (down + 2 * up) << BF_EXIT_DOWN) & rules->exits[square];
}

#define BF_EACH_WALKER UINT64_C(0x0001000100010001)

/* The exits that so many points pay for, in the form of bf_steps. */
EH_INLINE uint64_t bf_affordable(const bf_rules *rules, int points)
{
    static const uint64_t exits[] = {0, ((1 << BF_EXIT_DOWN) - 1) * BF_EACH_WALKER, UINT64_MAX};

    return exits[(points != 0) + (points >= rules->plane_cost)];
}

/* Those of bf_walkers, in the same form. */
EH_INLINE uint64_t bf_walker_lanes(const bf_table *table)
{
    uint64_t walkers = bf_walkers(table) >> BF_SIDE * table->active;

    return (walkers * UINT64_C(0x200040008001) & BF_EACH_WALKER) * 0xffff;
}

/* Sixteen bits for each of the player's characters: the exits that it can take now. */
EH_INLINE uint64_t bf_steps(const bf_rules *rules, const bf_table *table)
{
    const uint8_t *squares = table->square + BF_SIDE * table->active;
    uint64_t steps = bf_open_exits(rules, table, squares[0]) |
                     bf_open_exits(rules, table, squares[1]) << 16 |
                     bf_open_exits(rules, table, squares[2]) << 32;

    if (rules->characters == BF_SIDE)
        steps |= bf_open_exits(rules, table, squares[3]) << 48;
    return steps & bf_walker_lanes(table) & bf_affordable(rules, table->points);
}

EH_INLINE bool bf_may_end(const bf_rules *rules, const bf_table *table, uint64_t steps)
{
    uint64_t bound =
        UINT64_C(0xffff) << 16 * (table->stepper & 3) | -(uint64_t)(table->stepper == BF_NOBODY);

    return !rules->must_move | !(steps & bound);
}

/* `step` is a member of bf_steps. */
EH_INLINE eh_action bf_step_action(const bf_table *table, int step)
{

    int character = BF_SIDE * table->active + (step >> 4);

    return bf_action(BF_STEP, character, (table->square[character] + bf_lead(step & 15)) & 255);
}

/* `play` is a member of bf_plays of the hand. */
EH_INLINE eh_action bf_play_action(const bf_state *state, bf_offer offer, int play)
{
    int seat = state->table.active;
    int cast = (int)(offer.cast >> (play & ~3) & 1);

    return bf_action(BF_PLAY, BF_SIDE * seat * cast + (play & 3),
                     state->hand[seat].card[play >> 2]);
}

/* `trap` is a member of the traps of the hand's offer. */
EH_INLINE eh_action bf_lay_action(const bf_state *state, int trap)
{
    return bf_action(BF_LAY_TRAP, 0, state->hand[state->table.active].card[trap >> 2]);
}

enum { BF_MOST_ACTS = BF_SIDE * (BF_DIRECTIONS + 2) + BF_SIDE * BF_MAX_HAND + 1 };

/* Steps by character, plays by card and character, then ending. */
static inline int bf_list_acts(const bf_rules *rules, const bf_state *state, eh_action *actions)
{
    const bf_table *table = &state->table;
    bf_offer offer = bf_offer_of_hand(rules, state);
    uint64_t steps = bf_steps(rules, table);
    uint64_t plays = bf_plays(rules, table, offer);
    int count = 0;

    EH_EACH_BIT (step, steps)
        actions[count++] = bf_step_action(table, step);
    EH_EACH_BIT (play, plays)
        actions[count++] = bf_play_action(state, offer, play);
    if (bf_may_end(rules, table, steps))
        actions[count++] = bf_action(BF_PASS, 0, 0);
    return count;
}

#endif
