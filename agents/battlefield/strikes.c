#include "agents/battlefield/strikes.h"

#include "agents/battlefield/danger.h"
#include "agents/battlefield/terrain.h"

#include <float.h>

EH_INLINE bf_blow blow_from(const bf_mind *mind, const bf_card *card, bool raised)
{
    const bf_table *table = mind->table;
    bool high = raised && card->type == BF_ATTACK && card->effect != BF_DRAIN;
    bool stab = card->effect == BF_MELEE &&
                (table->backstab_card >= 0 ||
                 (table->phase == BF_ACT && bf_held(mind, BF_BACKSTAB) != BF_NO_CARD));

    return bf_blow_of(card->damage, high ? mind->rules->high_ground : 0,
                      stab ? BF_BACKSTAB_TIMES : 1);
}

/* It hits along lines, on its caster's plane alone. */
EH_INLINE bool keeps_to_lines(const bf_card *card)
{
    return bf_has_lines(card) && card->plane == BF_CURRENT;
}

/* The squares of others that such a card might hit from `square`, by any aim and if nothing were in
 * its way. */
EH_INLINE bf_board within_sweep(const bf_mind *mind, const bf_card *card, int caster, int square)
{
    const bf_rules *rules = mind->rules;
    const bf_table *table = mind->table;
    int from = square & 63;
    int plane = square >> 6;
    bf_board wide = -(bf_board)(card->effect == BF_HAIL || card->effect == BF_SPREAD);
    bf_board straight = -(bf_board)(card->effect != BF_BEAM);
    bf_board slanted = -(bf_board)(card->effect != BF_CROSS) & ~wide;
    bf_board left =
        bf_spot(table->square[caster]) & -(bf_board)(table->square[caster] >> 6 == plane);
    bf_board area = 0;

    for (int direction = 0; direction < BF_DIAGONAL; direction++)
        area |= (rules->lanes[from][direction] & wide) | (rules->ray[from][direction] & straight) |
                (rules->ray[from][BF_DIAGONAL + direction] & slanted);
    area &= bf_within(rules, from,
                      card->effect == BF_MELEE ? 1 : card->range + 2 * (card->effect == BF_HAIL));
    return area & ~(table->free[plane] | table->stone[plane] | left);
}

/* The aims worth trying, as a set. For a lob or melee card, that is the enemies and one miss. */
static uint64_t aims_to_try(const bf_mind *mind, const bf_table *table, const bf_card *card,
                            int caster)
{
    if (card->effect == BF_LOB || card->effect == BF_MELEE) {
        int plane = table->square[caster] >> 6;
        bf_board targets = bf_targets(mind->rules, table, card, table->square[caster]);
        bf_board empty = targets & (table->free[plane] | table->stone[plane]);

        if (!empty || card->plane == BF_ALL_PLANES)
            return targets;
        return (targets & bf_squares_of(table, mind->enemies).on[plane]) | (empty & -empty);
    }
    return card->effect == BF_DRAIN                               ? mind->enemies
           : card->effect == BF_BEAM                              ? 15 << BF_DIAGONAL
           : card->effect == BF_HAIL || card->effect == BF_SPREAD ? 15
                                                                  : 1;
}

/* The value of a damaging card on `table`, and the set of aims that reach it. */
EH_INLINE double best_aims(const bf_mind *mind, const bf_table *table, const bf_card *card,
                           int caster, uint64_t *aims)
{
    bf_blow blow = blow_from(mind, card, bf_is_raised(table, caster));
    double best = -DBL_MAX;

    *aims = 0;
    EH_EACH_BIT (aim, aims_to_try(mind, table, card, caster)) {
        double value = 0;

        EH_EACH_BIT (victim, bf_victims(mind->rules, table, card, mind->seat, caster, aim))
            value += bf_worth(mind, blow, victim);
        *aims = (*aims & -(uint64_t)(value <= best)) | (uint64_t)(value >= best) << aim;
        best = EH_MAX(best, value);
    }
    return best;
}

uint64_t bf_best_aims(const bf_mind *mind, const bf_card *card)
{
    uint64_t aims;

    best_aims(mind, mind->table, card, mind->table->caster, &aims);
    return aims;
}

double bf_value_from(const bf_mind *mind, const bf_card *card, int caster, int square)
{
    bf_table table = *mind->table;
    uint64_t aims;

    if (caster != BF_NOBODY)
        bf_relocate(&table, caster, square);
    return best_aims(mind, &table, card, caster, &aims);
}

/* The share of a card's value that the enemy's traps are expected to leave. */
static double past_traps(const bf_mind *mind, const bf_card *card)
{
    unsigned against = bf_traps_against(card);
    int laid = mind->state->traps[!mind->seat].count;
    int unseen[EH_MAX_CARDS];
    int traps = 0;
    double lost = 0;

    if (!mind->wary || !laid || !against)
        return 1;
    bf_count_unseen(mind, unseen);
    for (int row = 0; row < mind->rules->rows; row++) {
        int effect = mind->rules->cards[row].effect;

        traps += effect >= BF_DIVERT ? unseen[row] : 0;
        if (against >> effect & 1 && !eh_is_dud(mind->context, row, !mind->seat))
            lost += unseen[row] * (effect == BF_REFLECT ? 2 : effect == BF_DECOY ? 0.5 : 1);
    }
    return EH_MAX(1 - lost * laid / traps, 0);
}

/* What it costs a blocker to strike from a square that it has no points to come back from. */
static double stranding(bf_mind *mind, const bf_errand *errand)
{
    if (!mind->wary || 2 * errand->cost <= mind->table->points)
        return 0;
    return bf_map_at(bf_square_costs(mind), errand->square) -
           bf_map_at(bf_square_costs(mind), mind->table->square[errand->character]);
}

/* bf_nearest, for goals on one plane. */
EH_INLINE bf_errand nearest_on(bf_mind *mind, int character, int plane, bf_board goals)
{
    const bf_space *after = bf_walks_of(mind, character)->after;
    int cost = 0;

    if (mind->wary)
        return bf_nearest(mind, character, bf_on_plane(plane, goals));
    while (!(after[cost].on[plane] & goals))
        cost++;
    return (bf_errand){-BF_STEP_PRICE * cost, BF_NO_CARD, character,
                       64 * plane + eh_pick_bit(after[cost].on[plane] & goals, &mind->rng), cost};
}

/* bf_value_from, for a square that is in line with `enemy`. */
EH_INLINE double value_in_line(const bf_mind *mind, const bf_card *card, int caster, int square,
                               int enemy, const bf_board *lines)
{
    const bf_table *table = mind->table;
    bf_blow blow = blow_from(mind, card, bf_holds(table->land, square));

    /* These take one target, and nobody is in their way. */
    if ((card->effect == BF_LOB || card->effect == BF_MELEE) && keeps_to_lines(card)) {
        double best = 0;

        EH_EACH_BIT (other, bf_on_the_plane(table, mind->enemies, square >> 6))
            if (lines[other] & bf_spot(square))
                best = EH_MAX(best, bf_worth(mind, blow, other));
        return best;
    }
    if (keeps_to_lines(card) &&
        within_sweep(mind, card, caster, square) == bf_spot(table->square[enemy]))
        return bf_worth(mind, blow, enemy);
    return bf_value_from(mind, card, caster, square);
}

/* Tries the nearest square that hits each enemy, and each pair. `lines` is by enemy. */
static bf_errand best_strike(bf_mind *mind, int row, int caster, const bf_board *lines)
{
    const bf_table *table = mind->table;
    const bf_card *card = &mind->rules->cards[row];
    bf_errand best = {.card = row, .character = caster, .square = table->square[caster]};

    EH_EACH_BIT (enemy, mind->enemies) {
        int plane = table->square[enemy] >> 6;

        if (!lines[enemy] || !(lines[enemy] & bf_walks_of(mind, caster)->all.on[plane]))
            continue;

        EH_EACH_BIT (second, bf_on_the_plane(table, mind->enemies & -(1U << enemy), plane)) {
            bf_board goals =
                lines[enemy] & lines[second] & bf_walks_of(mind, caster)->all.on[plane];

            if (!goals)
                continue;

            bf_errand errand = nearest_on(mind, caster, plane, goals);
            double value = value_in_line(mind, card, caster, errand.square, enemy, lines);

            errand.card = row;
            errand.value += value - stranding(mind, &errand);
            if (value > 0 && errand.value > best.value)
                best = errand;
        }
    }
    return best;
}

/* One's own who can step off the colour first are spared, at a point each. Nobody else may
 * step before a caster who has stepped, since that would retire it. */
static double blast_value(const bf_mind *mind, const bf_card *card, int caster)
{
    const bf_table *table = mind->table;
    bf_blow blow = blow_from(mind, card, bf_is_raised(table, caster));
    bf_board colour = bf_blasted(card).on[0];
    bool stepped = caster != BF_NOBODY && caster == table->stepper;
    unsigned walkers = bf_walkers(table) & (stepped ? 1U << caster : ~0U);
    int points = table->points;
    double value = 0;

    EH_EACH_BIT (victim, bf_victims(mind->rules, table, card, mind->seat, caster, 0)) {
        int square = table->square[victim];

        if (points && walkers >> victim & 1 &&
            mind->rules->steps[square & 63] & table->free[square >> 6] & ~colour) {
            points--;
            value -= BF_STEP_PRICE;
        } else {
            value += bf_worth(mind, blow, victim);
        }
    }
    return value;
}

double bf_value_here(const bf_mind *mind, int row, int caster)
{
    const bf_card *card = &mind->rules->cards[row];
    uint64_t aims;

    if (!bf_works(mind, row))
        return 0;
    if (bf_is_blast(card))
        return blast_value(mind, card, caster);
    if (keeps_to_lines(card) && !within_sweep(mind, card, caster, mind->table->square[caster]))
        return 0;
    if (bf_deals_damage(card))
        return best_aims(mind, mind->table, card, caster, &aims);
    if (card->effect == BF_MOVE_LAND)
        return bf_land_gains(mind) * bf_draw_worth(mind->rules);
    return card->effect == BF_REVIVE ? bf_revived_hp(mind->rules, card) : 0;
}

static void strikes_add(bf_strikes *strikes, bf_errand errand)
{
    int place = strikes->count++;

    for (; place > 0 && strikes->errand[place - 1].value < errand.value; place--)
        strikes->errand[place] = strikes->errand[place - 1];
    strikes->errand[place] = errand;
}

/* What a strike must gain. A blocker with room in its hand saves a blast until it catches two. */
static double least_gain(const bf_mind *mind, const bf_card *card)
{
    bool waits =
        mind->wary && bf_is_blast(card) && eh_count_bits(mind->enemies) > 1 && bf_excess(mind) <= 0;

    return waits ? 1.25 * bf_mean(card->damage) : 0;
}

static void find_card_strikes(bf_mind *mind, int row, unsigned players, bf_strikes *strikes)
{
    const bf_card *card = &mind->rules->cards[row];
    bool placed = bf_has_lines(card) || card->effect == BF_MISSILE;
    double share = past_traps(mind, card);
    bf_board lines[BF_CHARACTERS] = {0};

    EH_EACH_BIT (enemy, placed ? mind->enemies : 0)
        lines[enemy] =
            bf_firing_squares(mind->rules, mind->table, card, mind->table->square[enemy]);
    EH_EACH_BIT (player, players) {
        int caster = bf_needs_caster(card) ? player : BF_NOBODY;
        bf_errand errand = bf_on_the_spot(
            mind, row, caster, keeps_to_lines(card) ? 0 : bf_value_here(mind, row, caster));

        if (placed && errand.value <= 0)
            errand = best_strike(mind, row, caster, lines);
        errand.value *= share;
        if (errand.value > least_gain(mind, card))
            strikes_add(strikes, errand);
    }
}

/* Whether bf_value_here can be above 0. */
EH_INLINE bool can_gain(const bf_card *card)
{
    return bf_deals_damage(card) || card->effect == BF_MOVE_LAND || card->effect == BF_REVIVE;
}

void bf_find_strikes(bf_mind *mind, const bf_table *table, bf_strikes *strikes)
{
    strikes->count = 0;
    for (int place = 0; place < mind->hand->count; place++) {
        int row = mind->hand->card[place];
        const bf_card *card = &mind->rules->cards[row];

        if (!can_gain(card) || !bf_works(mind, row))
            continue;
        if (bf_is_first_copy(mind->hand, place)) {
            unsigned players = bf_players_of(mind->rules, table, card);

            strikes->places[row] = 0;
            if (players)
                find_card_strikes(mind, row, players, strikes);
        }
        strikes->places[row] |= (unsigned)(card->type != BF_GOD) << place;
    }
}
