#include "agents/battlefield/mind.h"

/* Two players who both hide might never finish, so a blocker's patience runs out. */
void bf_mind_open(bf_mind *mind, const eh_context *context, const bf_state *state, bf_style style,
                  uint32_t word)
{
    const bf_rules *rules = context->rules;
    const bf_table *table = &state->table;
    int patience = EH_MIN(50 + rules->hp * rules->characters, rules->max_turns / 2);

    mind->context = context;
    mind->rules = rules;
    mind->state = state;
    mind->table = table;
    mind->seat = table->decider == 1;
    mind->hand = &state->hand[mind->seat];
    mind->own = table->alive & bf_side(mind->seat);
    mind->enemies = table->alive & bf_side(!mind->seat);
    mind->wary = style == BF_BLOCKER && table->turns <= patience;
    mind->rng = eh_rng_from(word);
    mind->mapped = false;
    mind->flooded = 0;
}

int bf_excess(const bf_mind *mind)
{
    int kept = 0;

    for (int place = 0; place < mind->hand->count; place++)
        kept += mind->rules->cards[mind->hand->card[place]].type != BF_TRAP;
    return kept - EH_MAX(mind->rules->hand - mind->rules->draw, 0);
}

double bf_draw_worth(const bf_rules *rules)
{
    double total = 0;

    for (const bf_card *card = rules->cards; card < rules->cards + rules->rows; card++)
        total += bf_deals_damage(card) ? card->copies * bf_mean(card->damage) : 0;
    return total > rules->deck_size ? total / rules->deck_size : 1;
}
