#include "agents/battlefield/danger.h"

#include <string.h>

static void map_add(bf_map *map, bf_space squares, double cost)
{
    int units = (int)(cost / map->unit);
    bf_space carry = {{0}};

    for (int digit = 0; digit < BF_MAP_BITS; digit++) {
        bf_board set = -(bf_board)(units >> digit & 1);

        BF_EACH_PLANE (plane) {
            bf_board old = map->digit[digit].on[plane];
            bf_board added = squares.on[plane] & set;

            map->digit[digit].on[plane] = old ^ added ^ carry.on[plane];
            carry.on[plane] = (old & added) | (carry.on[plane] & (old ^ added));
        }
    }
}

double bf_map_least(const bf_map *map, bf_space *squares)
{
    int units = 0;

    for (int digit = BF_MAP_BITS - 1; digit >= 0; digit--)
        units = 2 * units + !bf_prefer(squares, bf_outside(map->digit[digit]));
    return units * map->unit;
}

double bf_map_at(const bf_map *map, int square)
{
    int units = 0;

    for (int digit = 0; digit < BF_MAP_BITS; digit++)
        units |= bf_holds(map->digit[digit].on, square) << digit;
    return units * map->unit;
}

int bf_count_unseen(const bf_mind *mind, int *unseen)
{
    const bf_state *state = mind->state;
    const bf_cards *laid = &state->traps[mind->seat];

    for (int row = 0; row < mind->rules->rows; row++)
        unseen[row] = mind->rules->cards[row].copies - state->piles[row].discards;
    for (int place = 0; place < mind->hand->count; place++)
        unseen[mind->hand->card[place]]--;
    for (int place = 0; place < laid->count; place++)
        unseen[laid->card[place]]--;
    for (int place = 0; place < mind->table->sprung_count; place++)
        unseen[mind->table->sprung[place].card]--;
    return state->deck_count + state->hand[!mind->seat].count + state->traps[!mind->seat].count;
}

/* The HP that the enemy's hand is expected to hold in each effect, and a card that stands for it.
 */
typedef struct bf_threats {
    double hp[BF_EFFECTS];
    const bf_card *card[BF_EFFECTS];
} bf_threats;

static void weigh_threats(const bf_mind *mind, bf_threats *threats)
{
    const bf_rules *rules = mind->rules;
    int unseen[EH_MAX_CARDS];
    int total = bf_count_unseen(mind, unseen);
    double held = total ? (double)mind->state->hand[!mind->seat].count / total : 0;
    double heaviest[BF_EFFECTS] = {0};
    double backstabs = 0;
    unsigned traps = 0;

    *threats = (bf_threats){0};
    for (int place = 0; place < mind->hand->count; place++)
        traps |= (unsigned)bf_works(mind, mind->hand->card[place])
                 << rules->cards[mind->hand->card[place]].effect;
    for (int row = 0; row < rules->rows; row++) {
        const bf_card *card = &rules->cards[row];

        if (!unseen[row] || eh_is_dud(mind->context, row, !mind->seat))
            continue;

        double copies = held * unseen[row];
        double hp = copies * (card->effect == BF_REVIVE ? bf_revived_hp(rules, card) * 0.5
                                                        : bf_mean(card->damage));
        unsigned guards = traps & bf_traps_against(card);

        hp *= guards & (1 << BF_REFLECT | 1 << BF_BLOCK) ? 0 : guards ? 0.5 : 1;
        backstabs += card->effect == BF_BACKSTAB ? copies : 0;
        threats->hp[card->effect] += hp;
        if (hp > heaviest[card->effect]) {
            heaviest[card->effect] = hp;
            threats->card[card->effect] = card;
        }
    }
    threats->hp[BF_MELEE] *= 1 + (BF_BACKSTAB_TIMES - 1) * EH_MIN(backstabs, 1);
}

/* The squares on which a card played from any of `from` hits. */
static bf_space under_fire(const bf_mind *mind, const bf_card *card, bf_space from)
{
    bf_space hit = {{0}};

    for (int plane = 0; plane < mind->rules->planes; plane++) {
        bf_board land = mind->table->land[plane];
        bf_board at_ground = from.on[plane] & bf_footing(card, land, false);
        bf_board at_raised = land ? from.on[plane] & bf_footing(card, land, true) : 0;

        if (at_ground)
            hit.on[plane] = bf_zone(mind->rules, mind->table, card, plane, at_ground, false);
        if (at_raised != at_ground)
            hit.on[plane] &= ~land;
        if (at_raised != at_ground && at_raised)
            hit.on[plane] |=
                land & bf_zone(mind->rules, mind->table, card, plane, at_raised, false);
    }
    return hit;
}

/* The enemy's roll is taken to be a low, a middling or a high one. */
static void map_danger(const bf_mind *mind, bf_map *map)
{
    enum { ROLLS = 3 };
    bf_blow roll = bf_blow_of(mind->rules->move, 0, 1);
    unsigned dead = bf_dead(mind, !mind->seat);
    bf_space reach = {{0}};
    bf_threats threats;
    bf_walks walks;
    double total = 0.001;

    weigh_threats(mind, &threats);
    for (int effect = 0; effect < BF_DRAIN; effect++)
        total += effect == BF_MISSILE ? 0 : threats.hp[effect];
    map->unit = (total + (dead ? threats.hp[BF_REVIVE] : 0)) / ((1 << BF_MAP_BITS) - 1);
    if (eh_count_bits(dead) == 1) /* standing where it died keeps it dead */
        map_add(map, bf_outside(bf_squares_of(mind->table, dead)), threats.hp[BF_REVIVE]);
    for (int effect = 0; effect <= BF_WHITE_SQUARES; effect++)
        if (threats.card[effect])
            map_add(map, bf_blasted(threats.card[effect]), threats.hp[effect]);
    bf_flood(mind->rules, mind->table, mind->enemies, (int)roll.most, &walks);
    for (int level = 0, spent = 0; level < ROLLS; level++) {
        for (; spent <= roll.least + (roll.most - roll.least) * (level + 0.5) / ROLLS; spent++)
            reach = bf_either(reach, walks.after[spent]);
        for (int effect = BF_CROSS; effect < BF_DRAIN; effect++)
            if (threats.card[effect] && effect != BF_MISSILE)
                map_add(map, under_fire(mind, threats.card[effect], reach),
                        threats.hp[effect] / ROLLS);
    }
}

static void map_distance(const bf_mind *mind, bf_map *map)
{
    enum { DIGITS = 4, FAR = (1 << DIGITS) - 1 };
    bf_space further = bf_every_plane(~UINT64_C(0));
    bf_walks walks;

    map->unit = 2 * BF_STEP_PRICE;
    bf_flood(mind->rules, mind->table, mind->enemies, FAR - 1, &walks);
    /* Counting up by one flips the digits up to the lowest that is set afterwards. */
    for (int distance = 1; distance <= FAR; distance++) {
        further = bf_both(further, bf_outside(walks.after[distance - 1]));
        for (int digit = 0; digit <= eh_first_bit((uint64_t)distance); digit++)
            BF_EACH_PLANE (plane)
                map->digit[digit].on[plane] ^= further.on[plane];
    }
}

const bf_map *bf_square_costs(bf_mind *mind)
{
    if (!mind->mapped) {
        memset(&mind->square_costs, 0, sizeof mind->square_costs);
        (mind->wary ? map_danger : map_distance)(mind, &mind->square_costs);
        mind->mapped = true;
    }
    return &mind->square_costs;
}

bf_errand bf_nearest(bf_mind *mind, int character, bf_space goals)
{
    const bf_walks *walks = bf_walks_of(mind, character);
    int cost = 0;

    while (!bf_prefer(&goals, walks->after[cost]))
        cost++;
    if (mind->wary)
        bf_map_least(bf_square_costs(mind), &goals);
    return (bf_errand){-BF_STEP_PRICE * cost, BF_NO_CARD, character,
                       bf_any_square(goals, &mind->rng), cost};
}

bf_errand bf_shelter(bf_mind *mind, int character, bf_space wished, int points)
{
    const bf_walks *walks = bf_walks_of(mind, character);
    bf_space goals = walks->after[0];
    double gain = 0;

    for (int spent = EH_MIN(points, walks->longest); spent > 0; spent--)
        goals = bf_either(goals, walks->after[spent]);
    bf_prefer(&goals, wished);
    if (mind->wary) {
        const bf_map *map = bf_square_costs(mind);

        gain = bf_map_at(map, mind->table->square[character]) - bf_map_least(map, &goals);
    }

    bf_errand errand = bf_nearest(mind, character, goals);

    errand.value += gain;
    return errand;
}

bf_errand bf_last_walk(bf_mind *mind, int character)
{
    const bf_walks *walks = bf_walks_of(mind, character);
    const bf_map *map = bf_square_costs(mind);
    bf_space goals = walks->after[walks->longest];
    double gain = bf_map_at(map, mind->table->square[character]) - bf_map_least(map, &goals);

    return (bf_errand){gain, BF_NO_CARD, character, bf_any_square(goals, &mind->rng),
                       walks->longest};
}
