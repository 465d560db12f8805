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
    unsigned spent = table->extra_card < 0 ? table->attacked : table->attacked_twice;

    return table->alive & bf_side(table->active) & ~(table->retired | spent);
}

/* The player's dead whose squares are free. */
EH_INLINE unsigned bf_revivable(const bf_rules *rules, const bf_table *table)
{
    int first = BF_SIDE * table->active;
    unsigned found = 0;

    for (int own = first; own < first + rules->characters; own++)
        found |= (unsigned)bf_holds(table->free, table->square[own]) << own;
    return found & ~(unsigned)table->alive;
}

/* Of the player's characters, counted from 0: those that have what the card's effect needs. An
 * effect that needs nothing of its caster gives all or none. */
static inline unsigned bf_able(const bf_rules *rules, const bf_table *table, const bf_card *card)
{
    int first = BF_SIDE * table->active;
    unsigned able = 0;

    switch (card->effect) {
    case BF_TELEPORT:
        return table->points && (table->free[0] | table->free[1] | table->free[2] | table->free[3])
                   ? bf_walkers(table) >> first
                   : 0;
    case BF_MOVE_STONE:
        for (int own = 0; own < rules->characters; own++) {
            int plane = table->square[first + own] >> 6;

            able |= (unsigned)((table->stone[plane] != 0) & (table->free[plane] != 0)) << own;
        }
        return able;
    case BF_EXTRA_ATTACK:
        return 15U * (!table->extra_played & (table->points >= table->roll / 2));
    case BF_MOVE_LAND:
        return 15U * (rules->lands != 0);
    case BF_REVIVE:
        return 15U * (bf_revivable(rules, table) != 0);
    default:
        return 15;
    }
}

/* Four bits for each type of card: the characters, counted from 0, that could play one. A card that
 * needs no character counts as the first's. */
EH_INLINE unsigned bf_open_types(const bf_table *table)
{
    unsigned casters = bf_casters(table) >> BF_SIDE * table->active;

    return table->god_played
               ? 0
               : casters << 4 * BF_ATTACK | casters << 4 * BF_MAGIC | 1U << 4 * BF_SPECIAL |
                     (unsigned)!table->card_played << 4 * BF_GOD;
}

EH_INLINE unsigned bf_own_players(const bf_rules *rules, const bf_table *table, const bf_card *card,
                                  unsigned open_types)
{
    enum {
        DEMANDING = 1 << BF_TELEPORT | 1 << BF_MOVE_STONE | 1 << BF_EXTRA_ATTACK |
                    1 << BF_MOVE_LAND | 1 << BF_REVIVE
    };
    unsigned players = open_types >> 4 * card->type & 15;

    return (DEMANDING >> card->effect & (players != 0)) ? players & bf_able(rules, table, card)
                                                        : players;
}

/* Who can play the card now, as the characters of its BF_PLAY actions. */
EH_INLINE unsigned bf_players_of(const bf_rules *rules, const bf_table *table, const bf_card *card)
{
    return bf_own_players(rules, table, card, bf_open_types(table))
           << (bf_needs_caster(card) ? BF_SIDE * table->active : 0);
}

/* The options in their order: steps by character, plays by card and character, then ending. */
typedef struct bf_acts {
    bf_board level[BF_SIDE]; /* where each character can step on its own plane */
    unsigned climbs;         /* two bits for each: it can step down, and up */
    int steps[BF_SIDE];      /* how many that makes for it and those before it */
    uint64_t plays;          /* four bits for each place in the hand */
    int count;
} bf_acts;

enum { BF_MOST_ACTS = BF_SIDE * (BF_DIRECTIONS + 2) + BF_SIDE * BF_MAX_HAND + 1 };

EH_INLINE bf_acts bf_acts_of(const bf_rules *rules, const bf_state *state)
{
    const bf_table *table = &state->table;
    const bf_cards *hand = &state->hand[table->active];
    int first = BF_SIDE * table->active;
    unsigned walkers = table->points ? bf_walkers(table) >> first : 0;
    unsigned climbers = table->points >= rules->plane_cost ? walkers : 0;
    unsigned open_types = bf_open_types(table);
    unsigned mobile = 0;
    bf_acts acts = {0};

    for (int own = 0; own < BF_SIDE; own++) {
        int square = table->square[first + own];

        if (own < rules->characters) {
            unsigned down = (square >= 64) & bf_holds(table->free, (square - 64) & 255);
            unsigned up = (square < 192) & bf_holds(table->free, (square + 64) & 255);
            unsigned climbs = (down | up << 1) & -(climbers >> own & 1);

            acts.level[own] = rules->steps[square & 63] & table->free[square >> 6] &
                              -(bf_board)(walkers >> own & 1);
            acts.climbs |= climbs << 2 * own;
            acts.count += eh_count_bits(acts.level[own]) + (int)((climbs + 1) >> 1);
            mobile |= (unsigned)((acts.level[own] | climbs) != 0) << own;
        }
        acts.steps[own] = acts.count;
    }
    for (int place = 0; place < hand->count; place++)
        acts.plays |=
            (uint64_t)(bf_own_players(rules, table, &rules->cards[hand->card[place]], open_types) *
                       bf_is_first_copy(hand, place))
            << 4 * place;

    unsigned bound = table->stepper == BF_NOBODY ? 15 : 1U << (table->stepper & 3);

    acts.count += eh_count_bits(acts.plays) + (!rules->must_move | !(mobile & bound));
    return acts;
}

EH_INLINE eh_action bf_nth_act(const bf_rules *rules, const bf_state *state, const bf_acts *acts,
                               int n)
{
    const bf_table *table = &state->table;
    int first = BF_SIDE * table->active;

    if (n < acts->steps[BF_SIDE - 1]) {
        int own = (n >= acts->steps[0]) + (n >= acts->steps[1]) + (n >= acts->steps[2]);
        int square = table->square[first + own];
        int from_last = acts->steps[own] - 1 - n;
        unsigned climbs = acts->climbs >> 2 * own & 3;
        int climb_count = (int)((climbs + 1) >> 1);
        bf_board level = acts->level[own];

        if (from_last < climb_count)
            return bf_action(BF_STEP, first + own, square + (from_last || climbs == 1 ? -64 : 64));
        return bf_action(BF_STEP, first + own,
                         (square & ~63) +
                             eh_nth_bit(level, eh_count_bits(level) + climb_count - 1 - from_last));
    }
    n -= acts->steps[BF_SIDE - 1];
    if (n == eh_count_bits(acts->plays))
        return bf_action(BF_PASS, 0, 0);

    int play = eh_nth_bit(acts->plays, n);
    int card = state->hand[table->active].card[play / 4];

    return bf_action(BF_PLAY, bf_needs_caster(&rules->cards[card]) ? first + play % 4 : 0, card);
}

static inline int bf_list_acts(const bf_rules *rules, const bf_state *state, eh_action *actions)
{
    bf_acts acts = bf_acts_of(rules, state);

    for (int n = 0; n < acts.count; n++)
        actions[n] = bf_nth_act(rules, state, &acts, n);
    return acts.count;
}

EH_INLINE eh_action bf_pick_act(const bf_rules *rules, const bf_state *state, eh_rng *choice)
{
    bf_acts acts = bf_acts_of(rules, state);

    return bf_nth_act(rules, state, &acts, eh_pick(acts.count, choice));
}

#endif
