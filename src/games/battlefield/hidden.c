/* What a seat cannot see: the opponent's hand and unsprung traps, and so what is in the deck. */
#include "games/battlefield/options.h"

static void return_to_deck(bf_state *state, bf_cards *cards)
{
    for (int place = 0; place < cards->count; place++)
        state->piles[cards->card[place]].deck++;
    state->deck_count += cards->count;
    *cards = (bf_cards){0};
}

/* One of the deck's cards with one of `effects`; there is one, since the real one was returned. */
static int take_trap(const bf_rules *rules, bf_state *state, unsigned effects, eh_rng *rng)
{
    int count = 0;
    int card = 0;

    for (int row = 0; row < rules->rows; row++)
        count += effects >> rules->cards[row].effect & 1 ? state->piles[row].deck : 0;
    for (int place = eh_rng_below(rng, count);; card++)
        if ((effects >> rules->cards[card].effect & 1) && (place -= state->piles[card].deck) < 0)
            break;
    state->piles[card].deck--;
    state->deck_count--;
    return card;
}

void bf_resample(eh_context *context, void *memory, int seat, eh_rng *rng)
{
    const bf_rules *rules = context->rules;
    bf_state *state = memory;
    const bf_table *table = &state->table;
    bf_cards *hand = &state->hand[!seat];
    bf_cards *traps = &state->traps[!seat];
    int held = hand->count;
    int laid = traps->count;

    return_to_deck(state, hand);
    return_to_deck(state, traps);
    /* An opponent who is being asked about a trap has one that fits. */
    if (table->decider != seat && table->phase == BF_MAY_FORCE)
        bf_cards_add(traps, take_trap(rules, state, 1U << BF_FORCED_RUN, rng));
    if (table->decider != seat && table->phase == BF_MAY_SPRING)
        bf_cards_add(traps,
                     take_trap(rules, state, bf_traps_against(&rules->cards[table->card]), rng));
    while (traps->count < laid)
        bf_cards_add(traps, take_trap(rules, state, ~0U << BF_DIVERT, rng));
    while (hand->count < held)
        bf_cards_add(hand, bf_take_from_deck(state, rng));
}

bool bf_secret(eh_context *context, const void *state)
{
    int phase = ((const bf_state *)state)->table.phase;

    (void)context;
    return phase == BF_LAY || phase == BF_MAY_FORCE || phase == BF_MAY_SPRING;
}
