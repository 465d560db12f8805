#include "agents/battlefield/terrain.h"

#include "agents/battlefield/danger.h"

/* The free squares from which some card of the deck hits `square`. */
static bf_board exposure(const bf_mind *mind, int square)
{
    const bf_rules *rules = mind->rules;
    bf_board squares = 0;

    for (const bf_card *card = rules->cards; card < rules->cards + rules->rows; card++)
        if (card->copies && bf_has_lines(card))
            squares |= bf_firing_squares(rules, mind->table, card, square);
    return squares & mind->table->free[square >> 6];
}

/* The one of `squares` that can be hit from the fewest, but from at least `least`; or -1. */
static int least_exposed(bf_mind *mind, bf_space squares, int least)
{
    bf_space best = {{0}};
    int fewest = INT32_MAX;

    BF_EACH_PLANE (plane) {
        EH_EACH_BIT (spot, squares.on[plane]) {
            int count = eh_count_bits(exposure(mind, 64 * plane + spot));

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
static void wall_off(bf_mind *mind, bf_space refuges, bf_space *options)
{
    int refuge = least_exposed(mind, refuges, 1);

    bf_prefer(options, bf_outside(bf_space_of(mind->table->land)));
    if (refuge >= 0)
        bf_prefer(options, bf_on_plane(refuge >> 6, exposure(mind, refuge)));
}

/* Land goes in the middle, which hail reaches from the fewest squares. */
static void choose_placement(bf_mind *mind, bf_space *options)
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
        wall_off(mind, bf_both(land, bf_space_of(table->free)), options);
    } else if (bf_prefer(options, land)) {
        int square = least_exposed(mind, *options, 0);

        *options = bf_on_plane(square >> 6, bf_spot(square));
    }
}

bf_space bf_lines_of_attack(const bf_mind *mind)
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

static void choose_stone(const bf_mind *mind, bf_space *options)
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
static void choose_stone_square(bf_mind *mind, bf_space *options)
{
    const bf_table *table = mind->table;
    int plane = table->square[table->caster] >> 6;

    bf_prefer(options, bf_squares_of(table, bf_dead(mind, !mind->seat)));
    bf_prefer(options, bf_outside(bf_squares_of(table, bf_dead(mind, mind->seat))));
    if (!mind->wary || (!(bf_squares_of(table, mind->own).on[plane] & ~table->land[plane]) &&
                        bf_squares_of(table, mind->enemies).on[plane]))
        bf_prefer(options, bf_space_of(table->land));
    if (mind->wary)
        wall_off(mind, bf_squares_of(table, 1U << table->caster), options);
    bf_prefer(options, bf_outside(bf_lines_of_attack(mind)));
    bf_prefer(options, bf_around(bf_squares_of(table, mind->own)));
}

/* Land goes from under an enemy to under a friend. */
static void choose_land(const bf_mind *mind, bf_space *options)
{
    bf_prefer(options, bf_squares_of(mind->table, mind->enemies));
    bf_prefer(options, bf_outside(bf_squares_of(mind->table, mind->own)));
    bf_prefer(options, bf_space_of(mind->table->stone));
}

static void choose_land_square(bf_mind *mind, bf_space *options)
{
    bf_space own = bf_squares_of(mind->table, mind->own);

    bf_prefer(options, bf_outside(bf_squares_of(mind->table, mind->enemies)));
    if (bf_prefer(options, own)) {
        int square = least_exposed(mind, *options, 0);

        *options = bf_on_plane(square >> 6, bf_spot(square));
    }
    bf_prefer(options, bf_around(own));
}

int bf_land_gains(const bf_mind *mind)
{
    bf_space land = bf_space_of(mind->table->land);
    bf_space own = bf_squares_of(mind->table, mind->own);

    return bf_any(bf_both(land, bf_squares_of(mind->table, mind->enemies))) +
           (bf_any(bf_both(own, bf_outside(land))) && bf_any(bf_both(land, bf_outside(own))));
}

/* A teleport goes into a line of attack if its caster may attack again, or else to the best square.
 */
static void choose_landing(bf_mind *mind, bf_space *options)
{
    const bf_table *table = mind->table;
    bool again = bf_casters(table) >> table->caster & 1;

    if (again || !mind->wary)
        bf_prefer(options, bf_lines_of_attack(mind));
    bf_map_least(bf_square_costs(mind), options);
}

eh_action bf_choose_square(bf_mind *mind)
{
    const bf_table *table = mind->table;
    int effect = mind->rules->cards[table->card].effect;
    bf_space options;

    bf_square_options(mind->rules, table, options.on);
    if (table->phase <= BF_PLACE_CHARACTER) {
        if (mind->wary)
            choose_placement(mind, &options);
    } else if (effect == BF_TELEPORT) {
        choose_landing(mind, &options);
    } else if (table->phase == BF_AIM) {
        (effect == BF_MOVE_STONE ? choose_stone : choose_land)(mind, &options);
    } else {
        (effect == BF_MOVE_STONE ? choose_stone_square : choose_land_square)(mind, &options);
    }
    return bf_action(BF_SQUARE, 0, bf_any_square(options, &mind->rng));
}
