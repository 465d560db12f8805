#include "agents/battlefield/turn.h"

#include "agents/battlefield/danger.h"
#include "agents/battlefield/terrain.h"

#include <stdlib.h>

#define BF_END_PHASE ((bf_errand){0, BF_NO_CARD, BF_NOBODY, 0, 0})

EH_INLINE const bf_card *card_of(const bf_mind *mind, const bf_errand *errand)
{
    return &mind->rules->cards[errand->card];
}

/* What is left of a turn as strikes are fitted into it. */
typedef struct bf_budget {
    int points;
    unsigned attacks;  /* a bit for each character with one left, and above those, with two */
    unsigned unplayed; /* places in the hand */
    uint8_t square[BF_CHARACTERS];
} bf_budget;

enum { BOTH_ATTACKS = 1 << BF_CHARACTERS | 1 };

/* `copies` are the places of the errand's card in the hand. */
EH_INLINE bool spend(const bf_table *table, bf_budget *budget, const bf_errand *errand,
                     unsigned copies)
{
    int caster = errand->character;
    int cost = errand->cost;

    copies &= budget->unplayed;
    if (caster != BF_NOBODY) {
        unsigned attacks = budget->attacks & (unsigned)BOTH_ATTACKS << caster;
        int from = budget->square[caster];

        if (!copies | !attacks)
            return false;
        if (from != table->square[caster] && from >> 6 == errand->square >> 6)
            cost =
                abs((from & 7) - (errand->square & 7)) + abs((from >> 3) - (errand->square >> 3));
        if (cost > budget->points)
            return false;
        budget->attacks ^= attacks & -attacks;
        budget->square[caster] = (uint8_t)errand->square;
        budget->points -= cost;
    }
    budget->unplayed ^= copies & -copies;
    return copies;
}

/* The value of a turn that starts with strike `first` and goes on with the best that still fit; 0
 * if it cannot start so. Among orders of the same strikes, a blast is best left for last. */
static double outlook(const bf_mind *mind, const bf_table *table, const bf_strikes *strikes,
                      int first)
{
    const bf_errand *errand = &strikes->errand[first];
    unsigned casters = bf_casters(table);
    bf_budget budget = {.points = table->points, .unplayed = (1U << mind->hand->count) - 1};
    double value = errand->value * (bf_is_blast(card_of(mind, errand)) ? 1 : 1.001);

    if (errand->cost && table->stepper != errand->character && table->stepper != BF_NOBODY)
        casters &= ~(1U << table->stepper); /* it retires */
    budget.attacks = casters | (table->extra_card < 0 ? 0 : casters & ~(unsigned)table->attacked)
                                   << BF_CHARACTERS;
    memcpy(budget.square, table->square, sizeof budget.square);
    if (!spend(table, &budget, errand, strikes->places[errand->card]))
        return 0;
    for (int next = 0; next < strikes->count; next++)
        if (spend(table, &budget, &strikes->errand[next],
                  strikes->places[strikes->errand[next].card]))
            value += strikes->errand[next].value;
    return value;
}

/* The strike to start with, God cards aside, with the value of the whole turn. */
static bf_errand best_start(bf_mind *mind, const bf_table *table, const bf_strikes *strikes)
{
    bf_errand best = BF_END_PHASE;
    int ties = 0;

    for (int first = 0; first < strikes->count; first++) {
        double value = outlook(mind, table, strikes, first);

        ties = value > best.value ? 0 : ties;
        if (value > 0 && value >= best.value && !eh_pick(++ties, &mind->rng)) {
            best = strikes->errand[first];
            best.value = value;
        }
    }
    return best;
}

EH_INLINE bf_errand better(bf_errand one, bf_errand other)
{
    return other.value > one.value ? other : one;
}

/* Plays a card that helps others, by whoever can; BF_END_PHASE if nobody can. */
static bf_errand play_helper(const bf_mind *mind, int row, unsigned busy)
{
    const bf_card *card = &mind->rules->cards[row];
    unsigned players = card->type == BF_GOD ? 0 : bf_players_of(mind->rules, mind->table, card);

    players &= bf_needs_caster(card) ? ~busy : 1;
    if (!players)
        return BF_END_PHASE;
    return bf_on_the_spot(mind, row, bf_needs_caster(card) ? eh_first_bit(players) : BF_NOBODY, 1);
}

/* The best first strike, or an extra attack if the turn is worth more with it. */
static bf_errand opening(bf_mind *mind, bf_strikes *strikes)
{
    int row = bf_held(mind, BF_EXTRA_ATTACK);
    bf_errand extra = row == BF_NO_CARD ? BF_END_PHASE : play_helper(mind, row, 0);

    if (extra.card != BF_NO_CARD) {
        bf_table table = *mind->table;

        table.extra_card = (int16_t)row;
        table.points = (int16_t)(table.points - table.roll / 2);
        bf_find_strikes(mind, &table, strikes);
        extra.value = 0.9 * best_start(mind, &table, strikes).value;
    }
    bf_find_strikes(mind, mind->table, strikes);
    return better(best_start(mind, mind->table, strikes), extra);
}

/* With a weapon out of reach: an extra attack, and then a teleport to where it hits. */
static bf_errand raid(const bf_mind *mind)
{
    const bf_table *table = mind->table;
    int teleport = bf_held(mind, BF_TELEPORT);
    int extra = bf_held(mind, BF_EXTRA_ATTACK);

    if (teleport == BF_NO_CARD || (extra == BF_NO_CARD && table->extra_card < 0))
        return BF_END_PHASE;

    unsigned raiders = bf_players_of(mind->rules, table, &mind->rules->cards[teleport]) &
                       ~(unsigned)table->attacked;

    if (!raiders || !bf_any(bf_both(bf_lines_of_attack(mind), bf_space_of(table->free))))
        return BF_END_PHASE;
    if (table->extra_card >= 0)
        return bf_on_the_spot(mind, teleport, eh_first_bit(raiders), 1);
    return table->points > table->roll / 2 ? play_helper(mind, extra, raiders & -raiders)
                                           : BF_END_PHASE;
}

/* A God card puts the other cards off for a turn, which costs little unless they clog the hand. */
static bf_errand god_card(const bf_mind *mind, double others)
{
    bf_errand best = BF_END_PHASE;

    for (int place = 0; place < mind->hand->count; place++) {
        int row = mind->hand->card[place];
        const bf_card *card = &mind->rules->cards[row];

        if (card->type != BF_GOD || !bf_players_of(mind->rules, mind->table, card))
            continue;

        int excess = bf_excess(mind);
        double value = bf_value_here(mind, row, BF_NOBODY);
        bool unwanted = excess > 0 || !bf_works(mind, row);

        value += unwanted ? bf_draw_worth(mind->rules) : 0;
        if (value > 0)
            best = better(best, bf_on_the_spot(mind, row, BF_NOBODY,
                                               value + (excess > 1 ? 0 : 0.75 * others)));
    }
    return best;
}

/* How much a card is worth keeping, in draws. Below 0, it goes even from a hand with room. */
static double keep(const bf_mind *mind, int row)
{
    const bf_card *card = &mind->rules->cards[row];

    if (!bf_works(mind, row))
        return -0.3;
    if (card->effect == BF_MELEE && bf_held(mind, BF_BACKSTAB) != BF_NO_CARD)
        return 0.9;
    if (bf_deals_damage(card))
        return mind->wary ? 0.9 - 2 / (3 + bf_mean(card->damage)) : -0.1;
    if (card->effect == BF_BACKSTAB)
        return bf_held(mind, BF_MELEE) != BF_NO_CARD ? 0.9 : 0.4;
    if (card->effect == BF_MOVE_STONE || (card->effect == BF_TELEPORT && !mind->wary))
        return -0.2;
    return 0.1;
}

/* What a teleport or a moved stone gains with this caster, and any other card where it stands. */
static double chore_value(bf_mind *mind, int row, int caster)
{
    const bf_table *table = mind->table;
    int effect = bf_works(mind, row) ? mind->rules->cards[row].effect : BF_EFFECTS;

    if (effect == BF_TELEPORT) {
        bf_space landings;

        bf_landings(table, &mind->rules->cards[row], table->square[caster], landings.on);
        return bf_map_at(bf_square_costs(mind), table->square[caster]) -
               bf_map_least(bf_square_costs(mind), &landings);
    }
    if (effect == BF_MOVE_STONE) {
        unsigned dead = bf_dead(mind, 0) | bf_dead(mind, 1);
        int plane = table->square[caster] >> 6;

        return 0.2 * (bf_squares_of(table, dead).on[plane] != 0) +
               0.1 * (bf_squares_of(table, mind->enemies).on[plane] != 0);
    }
    return bf_value_here(mind, row, caster);
}

/* The card to play though it hits nobody, leaving enough for `blast`, which may be BF_END_PHASE. */
static bf_errand best_chore(bf_mind *mind, const bf_errand *blast)
{
    bool clogged = bf_excess(mind) > (blast->card != BF_NO_CARD);
    unsigned busy = blast->character == BF_NOBODY ? 0 : 1U << blast->character;
    bf_errand best = BF_END_PHASE;

    for (int place = 0; place < mind->hand->count; place++) {
        int row = mind->hand->card[place];
        const bf_card *card = &mind->rules->cards[row];

        if (card->type >= BF_GOD || (busy && card->effect == BF_TELEPORT) || row == blast->card)
            continue;

        double relief = clogged - keep(mind, row);

        if (relief <= 0 && card->effect != BF_TELEPORT)
            continue;
        EH_EACH_BIT (player, bf_players_of(mind->rules, mind->table, card) &
                                 (bf_needs_caster(card) ? ~busy : 1)) {
            int caster = bf_needs_caster(card) ? player : BF_NOBODY;
            double gain = chore_value(mind, row, caster);

            gain = gain > 0 || gain < 0 ? gain / bf_draw_worth(mind->rules) : 0;
            best = better(best, bf_on_the_spot(mind, row, caster, relief + gain));
        }
    }
    return best;
}

/* Before its own blast, each who can steps off the colour: the stepper first, while it still may,
 * and the caster last. */
static bf_errand clear_for(bf_mind *mind, bf_errand blast)
{
    const bf_table *table = mind->table;
    const bf_card *card = card_of(mind, &blast);
    unsigned caught = bf_victims(mind->rules, table, card, mind->seat, blast.character, 0) &
                      (table->points && bf_works(mind, blast.card) ? bf_walkers(table) : 0);
    unsigned caster = blast.character == BF_NOBODY ? 0 : 1U << blast.character;
    unsigned stepper = table->stepper == BF_NOBODY ? 0 : 1U << table->stepper;
    unsigned order[] = {stepper, caster & stepper ? 0 : ~(stepper | caster), caster};

    for (int rank = 0; rank < EH_COUNT(order); rank++) {
        EH_EACH_BIT (own, caught & order[rank]) {
            int share = EH_MAX(table->points / eh_count_bits(caught), 1);
            bf_space safe = bf_outside(bf_blasted(card));
            bf_errand walk = bf_shelter(mind, own, safe, share);

            if (bf_holds(safe.on, walk.square))
                return walk;
        }
    }
    return blast;
}

/* The stepper is retired as soon as another steps, so it first goes where it wants to stay. */
static bf_errand after_stepper(bf_mind *mind, const bf_strikes *strikes, bf_errand next)
{
    const bf_table *table = mind->table;
    bf_space wished = bf_every_plane(~UINT64_C(0));
    bool blast = false;

    if (table->stepper == BF_NOBODY || table->stepper == next.character ||
        !(bf_walkers(table) >> table->stepper & 1))
        return next;
    for (int i = 0; i < strikes->count && !blast; i++) {
        blast = bf_is_blast(card_of(mind, &strikes->errand[i]));
        wished = blast ? bf_outside(bf_blasted(card_of(mind, &strikes->errand[i]))) : wished;
    }
    if (!blast && !mind->wary)
        return next;

    bf_errand walk = bf_shelter(mind, table->stepper, wished, table->points - EH_MAX(next.cost, 1));

    return walk.cost && (blast || walk.value > 0) ? walk : next;
}

bf_errand bf_prepare_for(bf_mind *mind, const bf_strikes *strikes, bf_errand errand)
{
    const bf_card *card = card_of(mind, &errand);

    if (bf_is_blast(card))
        return clear_for(mind, errand);
    if (errand.cost || card->effect == BF_TELEPORT) {
        errand = after_stepper(mind, strikes, errand);
        if (errand.card == BF_NO_CARD)
            return errand;
    }

    int backstab = card->effect == BF_MELEE ? bf_held(mind, BF_BACKSTAB) : BF_NO_CARD;

    if (backstab != BF_NO_CARD && mind->table->backstab_card < 0 && bf_works(mind, errand.card) &&
        bf_value_from(mind, card, errand.character, errand.square) > 0) {
        bf_errand helper = play_helper(mind, backstab, 1U << errand.character);

        return helper.card == BF_NO_CARD ? errand : helper;
    }
    return errand;
}

/* The best walk that uses up the move, or BF_END_PHASE if nobody can step. */
static bf_errand best_last_walk(bf_mind *mind, unsigned walkers)
{
    bf_errand best = BF_END_PHASE;
    int ties = 0;

    EH_EACH_BIT (walker, walkers) {
        bf_errand walk = bf_last_walk(mind, walker);

        if (!walk.cost || (best.cost && walk.value < best.value))
            continue;
        ties = walk.value > best.value ? 0 : ties;
        best = eh_pick(++ties, &mind->rng) ? best : walk;
    }
    return best;
}

bf_errand bf_closing_walk(bf_mind *mind)
{
    const bf_table *table = mind->table;
    unsigned walkers = table->points ? bf_walkers(table) : 0;
    bf_errand best = BF_END_PHASE;
    bf_strikes none;

    if (mind->wary && (!mind->rules->must_move || eh_count_bits(walkers) > 1))
        EH_EACH_BIT (walker, walkers)
            best =
                better(best, bf_shelter(mind, walker, bf_every_plane(~UINT64_C(0)), table->points));
    none.count = 0;
    if (best.cost)
        return after_stepper(mind, &none, best);
    return mind->wary && !mind->rules->must_move ? best : best_last_walk(mind, walkers);
}

bf_errand bf_next_errand(bf_mind *mind, bf_strikes *strikes)
{
    bf_errand best = opening(mind, strikes);

    if (best.card == BF_NO_CARD)
        best = raid(mind);
    best = better(best, god_card(mind, best.value));
    if (best.card == BF_NO_CARD ||
        (bf_is_blast(card_of(mind, &best)) && card_of(mind, &best)->type != BF_GOD)) {
        bf_errand chore = best_chore(mind, &best);

        if (chore.card != BF_NO_CARD &&
            (best.card == BF_NO_CARD || !bf_is_blast(card_of(mind, &chore))))
            best = chore;
    }
    return best.card == BF_NO_CARD ? bf_closing_walk(mind) : bf_prepare_for(mind, strikes, best);
}
