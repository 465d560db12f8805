/* Which cards are to be even. */
#include "studies/tune/even.h"

#include <math.h>

static bool is_pinned(const eh_space *space, int card)
{
    bool named = false;

    for (int axis = 0; axis < space->axes.count; axis++) {
        if (space->dimensions[axis].knob.card == card && space->dimensions[axis].count > 1)
            return false;
        named |= space->dimensions[axis].knob.card == card;
    }
    return named;
}

eh_strings eh_cards_to_even(eh_pool *pool, const eh_cell *baseline, const eh_space *space)
{
    const eh_deck *deck = &baseline->deck;
    eh_strings cards = {0};

    for (int card = 0; card < deck->count; card++) {
        bool any = false;
        bool filled = false;

        for (int axis = 0; axis < space->axes.count; axis++) {
            const eh_knob *knob = &space->dimensions[axis].knob;
            const eh_value *value = knob->card < 0 ? NULL : &eh_deck_row(deck, card)[knob->column];

            any |= value != NULL;
            filled |= knob->card == card || (value && eh_amount_of(&knob->setting, value) != 0 &&
                                             !isnan(eh_amount_of(&knob->setting, value)));
        }
        if ((filled || !any) && eh_deck_row(deck, card)->whole && !baseline->shape.blanks[card] &&
            !is_pinned(space, card))
            EH_PUSH(pool, cards, deck->names[card]);
    }
    return cards;
}
