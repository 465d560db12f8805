/* What holds in every position of Battlefield. */
#include "games/battlefield/geometry.h"

static int copies_in(const bf_cards *cards, int card)
{
    int copies = 0;

    for (int place = 0; place < cards->count; place++)
        copies += cards->card[place] == card;
    return copies;
}

static bool verify_cards(const bf_rules *rules, const bf_state *state, eh_error *error)
{
    int deck = 0;
    int discards = 0;

    for (int card = 0; card < rules->rows; card++) {
        int copies = state->piles[card].deck + state->piles[card].discards;

        for (int seat = 0; seat < 2; seat++)
            copies += copies_in(&state->hand[seat], card) + copies_in(&state->traps[seat], card);
        for (int place = 0; place < state->table.sprung_count; place++)
            copies += state->table.sprung[place].card == card;
        if (copies != rules->cards[card].copies)
            return EH_FAIL(error, "%d copies of %s are about, not %d", copies, rules->names[card],
                           rules->cards[card].copies);
        deck += state->piles[card].deck;
        discards += state->piles[card].discards;
    }
    if (deck != state->deck_count || discards != state->discard_count)
        return EH_FAIL(error, "the deck or the discards are miscounted");
    if (state->hand[0].count > rules->hand || state->hand[1].count > rules->hand)
        return EH_FAIL(error, "a hand has more than %d cards", rules->hand);
    return true;
}

static bool verify_pieces(const bf_rules *rules, const bf_table *table, eh_error *error)
{
    bool resolving = table->phase == BF_MAY_SPRING || table->phase == BF_RECIPIENT;
    bf_board taken[BF_PLANES];
    int lands = 0;
    int stones = 0;

    for (int plane = 0; plane < BF_PLANES; plane++)
        taken[plane] = table->stone[plane];
    EH_EACH_BIT (character, table->alive) {
        if (bf_holds(taken, table->square[character]) || (table->hp[character] <= 0 && !resolving))
            return EH_FAIL(error, "%s shares a square or lives without HP",
                           bf_character_name(character).text);
        bf_toggle(taken, table->square[character]);
    }
    for (int plane = 0; plane < BF_PLANES; plane++) {
        bf_board grid = plane < rules->planes ? rules->grid : 0;

        if (((taken[plane] | table->land[plane]) & ~grid) ||
            table->free[plane] != (grid & ~taken[plane]))
            return EH_FAIL(error, "plane %d has a piece off the board, or wrong free squares",
                           plane + 1);
        lands += eh_count_bits(table->land[plane]);
        stones += eh_count_bits(table->stone[plane]);
    }
    if (table->phase > BF_PLACE_STONE && (lands != 2 * rules->lands || stones != 2 * rules->stones))
        return EH_FAIL(error, "there are %d land masses and %d stones", lands, stones);
    return (table->points >= 0 && table->points <= table->roll) ||
           EH_FAIL(error, "%d points are left of a roll of %d", table->points, table->roll);
}

bool bf_verify(eh_context *context, const void *memory, eh_error *error)
{
    const bf_state *state = memory;

    return verify_cards(context->rules, state, error) &&
           verify_pieces(context->rules, &state->table, error);
}
