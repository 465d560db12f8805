/* What a player works out for one decision, and the worth of damage. Values are in HP. */
#ifndef EH_AGENTS_BATTLEFIELD_MIND_H
#define EH_AGENTS_BATTLEFIELD_MIND_H

#include "agents/battlefield/space.h"
#include "core/pool.h"

#define bf_mind_open EH_THIS(bf_mind_open)
#define bf_excess EH_THIS(bf_excess)
#define bf_draw_worth EH_THIS(bf_draw_worth)

enum { BF_MAP_BITS = 8 };

/* A cost for each square, one binary digit to a space, so that whole sets are added and compared.
 */
typedef struct bf_map {
    bf_space digit[BF_MAP_BITS];
    double unit;
} bf_map;

typedef struct bf_mind {
    const eh_context *context;
    const bf_rules *rules;
    const bf_state *state;
    const bf_table *table;
    const bf_cards *hand;
    int seat;
    unsigned own, enemies; /* the living */
    bool wary;             /* it defends */
    eh_rng rng;

    /* Worked out when first needed: */
    bool mapped;
    unsigned flooded;
    bf_map square_costs;
    bf_walks walks[BF_SIDE];
} bf_mind;

/* A walk and then a card; either may be missing. */
typedef struct bf_errand {
    double value;
    int card, character, square, cost;
} bf_errand;

void bf_mind_open(bf_mind *mind, const eh_context *context, const bf_state *state, bf_style style,
                  uint32_t word);

static inline const bf_walks *bf_walks_of(bf_mind *mind, int character)
{
    bf_walks *walks = &mind->walks[character % BF_SIDE];

    if (!(mind->flooded >> character & 1))
        bf_flood(mind->rules, mind->table, 1U << character,
                 bf_walkers(mind->table) >> character & 1 ? mind->table->points : 0, walks);
    mind->flooded |= 1U << character;
    return walks;
}

EH_INLINE bf_errand bf_on_the_spot(const bf_mind *mind, int card, int character, double value)
{
    return (bf_errand){value, card, character,
                       character == BF_NOBODY ? 0 : mind->table->square[character], 0};
}

EH_INLINE bool bf_works(const bf_mind *mind, int row)
{
    return !eh_is_dud(mind->context, row, mind->seat);
}

EH_INLINE bool bf_is_blast(const bf_card *card)
{
    return card->effect <= BF_WHITE_SQUARES;
}

EH_INLINE bf_space bf_blasted(const bf_card *card)
{
    return bf_every_plane(card->effect == BF_BLACK_SQUARES ? BF_BLACK : ~BF_BLACK);
}

/* It hits along lines from its caster. */
EH_INLINE bool bf_has_lines(const bf_card *card)
{
    return !bf_is_blast(card) && card->effect < BF_DRAIN && card->effect != BF_MISSILE;
}

/* A card in hand with that effect that is no dud, or BF_NO_CARD. */
static inline int bf_held(const bf_mind *mind, int effect)
{
    for (const uint8_t *row = mind->hand->card; row < mind->hand->card + mind->hand->count; row++)
        if (mind->rules->cards[*row].effect == effect && bf_works(mind, *row))
            return *row;
    return BF_NO_CARD;
}

static inline unsigned bf_dead(const bf_mind *mind, int seat)
{
    return bf_fallen(mind->rules, mind->table, seat);
}

EH_INLINE double bf_mean(eh_dice dice)
{
    double mean = dice.plus + dice.count * (dice.sides + 1) * 0.5;

    return mean > 0 ? mean : 0;
}

EH_INLINE double bf_revived_hp(const bf_rules *rules, const bf_card *card)
{
    return bf_rolls_for_hp(card) ? bf_mean(card->damage) : rules->hp * 0.5;
}

/* Damage, taken as even between two bounds. */
typedef struct bf_blow {
    double least, most;
} bf_blow;

EH_INLINE bf_blow bf_blow_of(eh_dice dice, int bonus, int times)
{
    return (bf_blow){times * (EH_MAX(dice.plus + dice.count, 0) + bonus),
                     times * (EH_MAX(dice.plus + dice.count * dice.sides, 0) + bonus)};
}

/* The HP that a blow takes, negative for one's own. A kill earns nothing more unless it ends the
 * game: it invites a revival, and leaves fewer to catch in a blast. */
static inline double bf_worth(const bf_mind *mind, bf_blow blow, int victim)
{
    bool own = mind->own >> victim & 1;
    double hp = EH_MAX(mind->table->hp[victim], 0); /* less while a card is being resolved */
    double worth = (blow.least + blow.most) * 0.5;

    if (blow.most >= hp) {
        double kills = blow.least >= hp ? 1 : (blow.most - hp + 1) / (blow.most - blow.least + 1);

        worth -= kills * ((EH_MAX(blow.least, hp) + blow.most) * 0.5 - hp);
        if ((own ? mind->own : mind->enemies) == 1U << victim)
            worth += kills * mind->rules->hp;
    }
    return worth * (1 - 2 * own);
}

/* The cards that must leave the hand, besides its traps, for a full draw. */
int bf_excess(const bf_mind *mind);

/* The mean damage of a card of the deck, and at least 1. */
double bf_draw_worth(const bf_rules *rules);

#endif
