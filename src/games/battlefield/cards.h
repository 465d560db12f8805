/* Hands, the deck and the discards. */
#ifndef EH_GAMES_BATTLEFIELD_CARDS_H
#define EH_GAMES_BATTLEFIELD_CARDS_H

#include "core/pool.h"
#include "games/battlefield/battlefield.h"

/* Where a card belongs is hard to predict, so adding and removing go over a fixed number of places:
 * this many if that is enough, or else all. */
enum { BF_FEW_CARDS = BF_MAX_HAND / 2 };

static inline void bf_cards_add(bf_cards *cards, int card)
{
    int carried = card;
    int count = ++cards->count;

    cards->card[count - 1] = UINT8_MAX;
    for (int place = 0; place < BF_MAX_HAND && (place != BF_FEW_CARDS || count > place); place++) {
        int there = cards->card[place];

        cards->card[place] = (uint8_t)EH_MIN(there, carried);
        carried = EH_MAX(there, card);
    }
}

/* The card must be there. */
static inline void bf_cards_remove(bf_cards *cards, int card)
{
    int count = cards->count--;

    for (int place = 0; place < BF_MAX_HAND - 1 && (place != BF_FEW_CARDS || count > place);
         place++)
        cards->card[place] = cards->card[place + (cards->card[place] >= card)];
    cards->card[BF_MAX_HAND - 1] = 0;
}

/* Copies of one card are one option: only the first of them counts. */
EH_INLINE bool bf_is_first_copy(const bf_cards *cards, int place)
{
    return !place || cards->card[place] != cards->card[place - 1];
}

EH_INLINE void bf_discard(bf_state *state, int card)
{
    state->piles[card].discards++;
    state->discard_count++;
}

/* The deck must not be empty. Takes one word. */
static inline int bf_take_from_deck(bf_state *state, eh_rng *chance)
{
    int place = eh_rng_below(chance, state->deck_count--);
    int card = 0;

    while ((place -= state->piles[card].deck) >= 0)
        card++;
    state->piles[card].deck--;
    return card;
}

/* The discards are shuffled in only when a card must be drawn. */
static inline void bf_draw(eh_context *context, bf_state *state, int seat, int count,
                           eh_rng *chance)
{
    const bf_rules *rules = context->rules;
    bf_cards *hand = &state->hand[seat];

    for (; count > 0 && hand->count < rules->hand; count--) {
        if (!state->deck_count) {
            if (!state->discard_count)
                return;
            for (int card = 0; card < rules->rows; card++)
                state->piles[card] = (bf_pile){state->piles[card].discards, 0};
            state->deck_count = state->discard_count;
            state->discard_count = 0;
            EH_TELL(context->notes, "The discards are shuffled into a new deck.");
        }
        bf_cards_add(hand, bf_take_from_deck(state, chance));
    }
}

/* The effects of the traps that can be sprung against a card, a bit for each. */
EH_INLINE unsigned bf_traps_against(const bf_card *card)
{
    return (unsigned)(card->type == BF_MAGIC) << BF_DIVERT |
           (unsigned)(card->effect == BF_BEAM) << BF_REFLECT |
           (unsigned)(card->effect == BF_SPREAD) << BF_BLOCK |
           (unsigned)(card->effect == BF_MISSILE) << BF_DECOY;
}

/* The unsprung trap of `seat` that it would spring for one of `effects`: the first that is no dud,
 * or else a dud; -1 if it has none. */
static inline int bf_laid_trap(const eh_context *context, const bf_state *state, int seat,
                               unsigned effects)
{
    const bf_rules *rules = context->rules;
    const bf_cards *traps = &state->traps[seat];
    int found = -1;

    for (int place = 0; place < traps->count; place++) {
        if (effects >> rules->cards[traps->card[place]].effect & 1) {
            found = traps->card[place];
            if (!eh_is_dud(context, found, seat))
                break;
        }
    }
    return found;
}

#endif
