/* Ambulance Dogs with a game in each lane: the state, and what can be read from it. Square (x, y)
 * is bit x + width * y. */
#ifndef EH_KERNELS_VECTOR_DOGS_LANES_H
#define EH_KERNELS_VECTOR_DOGS_LANES_H

#include "games/dogs/play.h"
#include "kernels/vector/lanes.h"

enum {
    VECTORS = 2, /* in a batch */
    MOST_SQUARES = 32,
    MOST_CARDS = 255, /* a count of cards is a byte */
    MOST_ROWS = 16,
    BYTE_BIAS = 0x80, /* makes a signed comparison of bytes an unsigned one */
    EFFECT_BITS = 15,
};

/* What the code branches on. Where these are constants, the branches vanish. */
typedef struct dogs_form {
    int players;
    int quads; /* groups of four rows of the deck */
    bool chain, line, guard, diagonal, restart_all, duds;
    bool skilled; /* some seat does not play at random */
} dogs_form;

/* The rest of the rules, laid out for lanes. */
typedef struct dogs_layout {
    lanes grid, width;
    lanes has_east, has_west; /* the squares with a neighbour on that side */
    lanes upto[MOST_ROWS / 4];
    int32_t card[MOST_ROWS]; /* the points in the upper half, the effect in the lower */
    /* By effect: it reaches the neighbours in (square << left >> right) | around. */
    int32_t left[16], right[16], around[16];
} dogs_layout;

typedef struct dogs_lanes {
    lanes_rng chance, choice;
    lanes cards, unseen, mover;
    lanes options;              /* of the next flip */
    lanes effect;               /* that makes the next flip; DOGS_NONE if it starts a turn */
    lanes square, drawn_effect; /* of the flip in hand */
    lanes dog[DOGS_MAX_PLAYERS];
    lanes steps[DOGS_MAX_PLAYERS]; /* the dog's neighbours, or the grid until it is placed */
    lanes score[DOGS_MAX_PLAYERS];
    lanes duds[DOGS_MAX_PLAYERS]; /* a bit for each row */
    lanes upto[MOST_ROWS / 4];    /* as in dogs_state, a biased byte for each row */

    lanes agents; /* see dogs_agents.c */
    lanes first_card, had_choice;
    lanes leader; /* the bit of the last seat to lead alone, or 0 */
    lanes new_leaders, turns_with_choice, turns_sat_out;
    lanes uses_upto[MOST_ROWS / 4]; /* a byte for each row: the uses of rows 0 to i */
    /* Row 2i plus 2^16 times row 2i + 1, in this round: 32 cards of 1000 points fit 16 bits. */
    lanes values[MOST_ROWS / 2];

    /* With `chain`: */
    lanes source; /* the card whose effect makes the next flip */
    lanes queued;
    struct {
        lanes square, effect;
    } queue[MOST_SQUARES]; /* last, as a new game need not clear it */
} dogs_lanes;

EH_INLINE lanes beside(const dogs_layout *layout, lanes squares)
{
    return (squares & layout->has_east) << 1 | (squares & layout->has_west) >> 1;
}

/* South of the last row lie bits that are never cards. */
EH_INLINE lanes above_and_below(const dogs_layout *layout, lanes squares)
{
    return lanes_right(squares, layout->width) | lanes_left(squares, layout->width);
}

EH_INLINE lanes row_of(const dogs_layout *layout, lanes square)
{
    for (int distance = 1; distance < 8; distance++)
        square |= beside(layout, square);
    return square;
}

EH_INLINE lanes column_of(const dogs_layout *layout, lanes square)
{
    for (int distance = 1; distance < 8; distance++)
        square |= above_and_below(layout, square);
    return square;
}

EH_INLINE lanes reach_of(dogs_form form, const dogs_layout *layout, lanes square, lanes effect)
{
    lanes neighbours = beside(layout, square) | above_and_below(layout, square);
    lanes pointed = lanes_right(lanes_left(square, lanes_look_up(layout->left, 8, effect)),
                                lanes_look_up(layout->right, 8, effect));
    lanes reach = neighbours & (pointed | lanes_look_up(layout->around, 8, effect));
    mask cross = lanes_are(effect, DOGS_CROSS);

    if (form.line && mask_any(cross))
        return lanes_choose(cross, row_of(layout, square) | column_of(layout, square), reach);
    return reach;
}

EH_INLINE lanes of_mover(dogs_form form, const dogs_lanes *games, const lanes *by_seat)
{
    lanes found = by_seat[0];

    for (int seat = 1; seat < form.players; seat++)
        found = lanes_choose(lanes_are(games->mover, seat), by_seat[seat], found);
    return found;
}

EH_INLINE lanes open_cards(dogs_form form, const dogs_lanes *games)
{
    lanes occupied = games->dog[0];

    for (int seat = 1; seat < form.players; seat++)
        occupied |= games->dog[seat];
    return games->cards & ~occupied;
}

/* What an effect can flip from a square. */
EH_INLINE lanes targets_of(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                           lanes square, lanes effect)
{
    return reach_of(form, layout, square, effect) &
           (form.guard ? open_cards(form, games) : games->cards);
}

EH_INLINE lanes best_score(dogs_form form, const dogs_lanes *games)
{
    lanes best = games->score[0];

    for (int seat = 1; seat < form.players; seat++)
        best = lanes_max(best, games->score[seat]);
    return best;
}

/* A bit for each seat that is level at the top. */
EH_INLINE lanes leaders_of(dogs_form form, const dogs_lanes *games)
{
    lanes best = best_score(form, games);
    lanes leaders = {0};

    for (int seat = 0; seat < form.players; seat++)
        leaders |= lanes_keep(lanes_equal(games->score[seat], best), lanes_of(1 << seat));
    return leaders;
}

#endif
