/* Choices among squares: the set-up, and moving stones, land and oneself by card. Each narrows the
 * legal squares by its wishes, the most important first. */
#ifndef EH_AGENTS_BATTLEFIELD_TERRAIN_H
#define EH_AGENTS_BATTLEFIELD_TERRAIN_H

#include "agents/battlefield/danger.h"

/* The free squares from which some card of the deck hits `square`. */
static inline bf_board bf_exposure(const bf_mind *mind, int square)
{
    const bf_rules *rules = mind->rules;
    bf_board squares = 0;

    for (const bf_card *card = rules->cards; card < rules->cards + rules->rows; card++)
        if (card->copies && bf_has_lines(card))
            squares |= bf_firing_squares(rules, mind->table, card, square);
    return squares & mind->table->free[square >> 6];
}

/* The one of `squares` that can be hit from the fewest, but from at least `least`; or -1. */
static inline int bf_least_exposed(bf_mind *mind, bf_space squares, int least)
{
    bf_space best = {{0}};
    int fewest = INT32_MAX;

    BF_EACH_PLANE (plane) {
        EH_EACH_BIT (spot, squares.on[plane]) {
            int count = eh_count_bits(bf_exposure(mind, 64 * plane + spot));

            if (count < least || count > fewest)
                continue;
            if (count < fewest)
                best = (bf_space){{0}};
            best.on[plane] |= eh_bit(spot);
            fewest = count;
        }
    }
    return bf_any(best) ? bf_any_square(best, &mind->rng) : -1;
}

/* A stone goes where an enemy would stand to hit the refuge that is easiest to make safe. */
static inline void bf_wall_off(bf_mind *mind, bf_space refuges, bf_space *options)
{
    int refuge = bf_least_exposed(mind, refuges, 1);

    bf_prefer(options, bf_outside(bf_space_of(mind->table->land)));
    if (refuge >= 0)
        bf_prefer(options, bf_on_plane(refuge >> 6, bf_exposure(mind, refuge)));
}

/* Land goes in the middle, which hail reaches from the fewest squares. */
static inline void bf_choose_placement(bf_mind *mind, bf_space *options)
{
    const bf_table *table = mind->table;
    bf_space land = bf_space_of(table->land);
    int size = mind->rules->size;

    if (table->phase == BF_PLACE_LAND) {
        bf_space bare;

        BF_EACH_PLANE (plane)
            bare.on[plane] = land.on[plane] ? 0 : ~UINT64_C(0);
        bf_prefer(options, bare);
        bf_prefer(options, bf_every_plane(bf_within(mind->rules, 9 * (size / 2), 1) &
                                          bf_within(mind->rules, 9 * ((size - 1) / 2), 1)));
    } else if (table->phase == BF_PLACE_STONE) {
        bf_wall_off(mind, bf_both(land, bf_space_of(table->free)), options);
    } else if (bf_prefer(options, land)) {
        int square = bf_least_exposed(mind, *options, 0);

        *options = bf_on_plane(square >> 6, bf_spot(square));
    }
}

/* Where the weapons in hand hit an enemy from, and the cover that ends those lines. */
static inline bf_space bf_lines_of_attack(const bf_mind *mind)
{
    bf_space lines = {{0}};

    for (int place = 0; place < mind->hand->count; place++) {
        const bf_card *card = &mind->rules->cards[mind->hand->card[place]];

        if (bf_has_lines(card) && bf_works(mind, mind->hand->card[place]))
            EH_EACH_BIT (enemy, mind->enemies)
                lines.on[mind->table->square[enemy] >> 6] |=
                    bf_firing_squares(mind->rules, mind->table, card, mind->table->square[enemy]);
    }
    return lines;
}

static inline void bf_choose_stone(const bf_mind *mind, bf_space *options)
{
    const bf_table *table = mind->table;

    bf_prefer(options, bf_squares_of(table, bf_dead(mind, mind->seat)));
    bf_prefer(options, bf_outside(bf_squares_of(table, bf_dead(mind, !mind->seat))));
    if (mind->wary)
        bf_prefer(options, bf_space_of(table->land));
    bf_prefer(options, bf_lines_of_attack(mind));
    bf_prefer(options, bf_around(bf_squares_of(table, mind->enemies)));
    bf_prefer(options, bf_outside(bf_around(bf_squares_of(table, mind->own))));
}

/* A stone on a grave stops a revival, and one on land takes a refuge away. A blocker leaves the
 * land that its own still need. */
static inline void bf_choose_stone_square(bf_mind *mind, bf_space *options)
{
    const bf_table *table = mind->table;
    int plane = table->square[table->caster] >> 6;

    bf_prefer(options, bf_squares_of(table, bf_dead(mind, !mind->seat)));
    bf_prefer(options, bf_outside(bf_squares_of(table, bf_dead(mind, mind->seat))));
    if (!mind->wary || (!(bf_squares_of(table, mind->own).on[plane] & ~table->land[plane]) &&
                        bf_squares_of(table, mind->enemies).on[plane]))
        bf_prefer(options, bf_space_of(table->land));
    if (mind->wary)
        bf_wall_off(mind, bf_squares_of(table, 1U << table->caster), options);
    bf_prefer(options, bf_outside(bf_lines_of_attack(mind)));
    bf_prefer(options, bf_around(bf_squares_of(table, mind->own)));
}

/* Land goes from under an enemy to under a friend. */
static inline void bf_choose_land(const bf_mind *mind, bf_space *options)
{
    bf_prefer(options, bf_squares_of(mind->table, mind->enemies));
    bf_prefer(options, bf_outside(bf_squares_of(mind->table, mind->own)));
    bf_prefer(options, bf_space_of(mind->table->stone));
}

static inline void bf_choose_land_square(bf_mind *mind, bf_space *options)
{
    bf_space own = bf_squares_of(mind->table, mind->own);

    bf_prefer(options, bf_outside(bf_squares_of(mind->table, mind->enemies)));
    if (bf_prefer(options, own)) {
        int square = bf_least_exposed(mind, *options, 0);

        *options = bf_on_plane(square >> 6, bf_spot(square));
    }
    bf_prefer(options, bf_around(own));
}

/* How many of the two ends of that move there are: 0 to 2. */
static inline int bf_land_gains(const bf_mind *mind)
{
    bf_space land = bf_space_of(mind->table->land);
    bf_space own = bf_squares_of(mind->table, mind->own);

    return bf_any(bf_both(land, bf_squares_of(mind->table, mind->enemies))) +
           (bf_any(bf_both(own, bf_outside(land))) && bf_any(bf_both(land, bf_outside(own))));
}

/* A teleport goes into a line of attack if its caster may attack again, or else to the best square.
 */
static inline void bf_choose_landing(bf_mind *mind, bf_space *options)
{
    const bf_table *table = mind->table;
    bool again = bf_casters(table) >> table->caster & 1;

    if (again || !mind->wary)
        bf_prefer(options, bf_lines_of_attack(mind));
    bf_map_least(bf_square_costs(mind), options);
}

#endif
