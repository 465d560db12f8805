/* Which cards are to be even. */
#include "studies/cards/worth.h"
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

static eh_card_list cards_in(eh_pool *pool, const eh_cell *baseline, const eh_space *space)
{
    const eh_deck *deck = &baseline->deck;
    eh_card_list cards = {0};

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
            !eh_is_staple(deck, card) && !is_pinned(space, card))
            EH_PUSH(pool, cards, card);
    }
    return cards;
}

/* A price does nothing to a card's power, so cards that are bought or drafted go by their worth. */
bool eh_cards_to_even(eh_pool *pool, eh_recipe *recipe, const eh_space *space, eh_goal *goal,
                      eh_error *error)
{
    const eh_cell *cell = eh_counting_cell(pool, *recipe, error);

    if (!cell)
        return false;

    eh_card_list cards = cards_in(pool, cell, space);
    int chosen = 0;

    EH_EACH (card, cards)
        chosen += eh_is_chosen(cell, *card);
    goal->by_worth = 2 * chosen > cards.count;
    recipe->repertoire = goal->by_worth ? cell->repertoire : NULL;
    EH_EACH (card, cards) {
        const char *name = cell->deck.names[*card];

        if (goal->by_worth && !eh_is_chosen(cell, *card))
            continue;
        EH_PUSH(pool, goal->cards, name);
        EH_PUSH(pool, recipe->wanted, eh_figure_spelt(pool, eh_even_figure(goal, name)).name);
    }
    return true;
}
