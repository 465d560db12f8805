/* The deck in lanes. Which card a game flips n-th does not depend on its play, so cards are drawn
 * ahead; and play does not depend on the cards' figures, so those are added up afterwards. */
#ifndef EH_KERNELS_VECTOR_DOGS_DECK_H
#define EH_KERNELS_VECTOR_DOGS_DECK_H

#include "kernels/vector/dogs_lanes.h"

enum {
    DRAWN_AHEAD = 8,
    LEDGER_FLIPS = 32,
    FEW_ROWS = 16,      /* beyond these, a lane at a time is quicker than a row at a time */
    HALF_BIAS = 0x8000, /* makes a signed comparison of halves an unsigned one */
};
_Static_assert(LEDGER_FLIPS < 1 << POINTS_SHIFT, "the uses must fit below the points");
_Static_assert(LEDGER_FLIPS % DRAWN_AHEAD == 0, "a ledger must be filled by whole draws");

/* The decks of two vectors of games. */
typedef struct dogs_decks {
    lanes_rng chance[2];
    lanes upto[EH_MAX_CARDS]; /* as in dogs_state, biased, with half a lane for each game */
} dogs_decks;

/* One vector's recent flips. */
typedef struct dogs_ledger {
    lanes card[LEDGER_FLIPS]; /* the row drawn; once it is played, that of the turn's first card */
    lanes face[LEDGER_FLIPS]; /* once it is played, the points scored plus 1 if it began a turn */
} dogs_ledger;

EH_INLINE void stack_decks(const dogs_rules *rules, dogs_decks *decks)
{
    for (int row = 0; row < rules->rows; row++)
        decks->upto[row] = lanes_of(rules->upto[row] ^ HALF_BIAS) * 0x10001;
}

/* Enters the next cards in two ledgers. Draws past the end of the deck give some row, and are
 * never played. */
EH_INLINE void draw_ahead(const dogs_rules *rules, const dogs_layout *layout, dogs_decks *decks,
                          int drawn, dogs_ledger *ledgers)
{
    int rows = rules->rows;
    int at = drawn % LEDGER_FLIPS;
    lanes_rng lower = decks->chance[0];
    lanes_rng upper = decks->chance[1];
    lanes places[DRAWN_AHEAD];
    lanes cards[DRAWN_AHEAD];

    for (int i = 0; i < DRAWN_AHEAD; i++) {
        lanes unseen = lanes_of(rules->deck_size - drawn - i);
        lanes place = lanes_scale(lanes_rng_next(&lower), unseen);

        place |= lanes_scale(lanes_rng_next(&upper), unseen) << 16;
        places[i] = place ^ lanes_of(HALF_BIAS) * 0x10001;
        cards[i] = lanes_of((rows - 1) * 0x10001);
    }
    decks->chance[0] = lower;
    decks->chance[1] = upper;
    for (int row = 0; row < rows - 1; row++) {
        lanes upto = decks->upto[row];

        for (int i = 0; i < DRAWN_AHEAD; i++) {
            lanes beyond = halves_above(upto, places[i]);

            upto = halves_add(upto, beyond);
            cards[i] = halves_add(cards[i], beyond);
        }
        decks->upto[row] = upto;
    }
    for (int i = 0; i < DRAWN_AHEAD; i++) {
        ledgers[0].card[at + i] = cards[i] & 0xffff;
        ledgers[1].card[at + i] = cards[i] >> 16;
    }
    for (int half = 0; half < 2; half++)
        for (int i = at; i < at + DRAWN_AHEAD; i++)
            ledgers[half].face[i] = lanes_look_up(layout->face, rows, ledgers[half].card[i]);
}

/* A skilled seat counts the cards: all of them at the start, less each one that is flipped. */
EH_INLINE void count_in(const dogs_rules *rules, dogs_lanes *games)
{
    games->unseen = lanes_of(rules->deck_size);
    for (int row = 0; row < MOST_COUNTED_ROWS; row++)
        games->upto[row / 4] |= lanes_of(rules->upto[row]) << row % 4 * 8;
}

EH_INLINE void count_out(dogs_form form, dogs_lanes *games, lanes card)
{
    games->unseen -= 1;
    for (int quad = 0; quad < form.quads; quad++)
        games->upto[quad] -=
            bytes_above(lanes_of(0x04030201 + quad * 0x04040404), bytes_spread(card)) & 0x01010101;
}

/* Adds up the faces played by the row of their turn's first card. */
EH_INLINE void sum_ledger(const dogs_ledger *ledger, int flips, int rows, lanes *sums)
{
    enum { AT_ONCE = 6 };

    if (rows > FEW_ROWS) {
        memset(sums, 0, (size_t)rows * sizeof *sums);
        for (int flip = 0; flip < flips; flip++)
            for (int lane = 0; lane < LANES; lane++)
                sums[ledger->card[flip][lane]][lane] += ledger->face[flip][lane];
        return;
    }

    /* The last row gets what the others leave. */
    lanes rest = {0};

    for (int flip = 0; flip < flips; flip++)
        rest += ledger->face[flip];
    for (int row = 0; row < rows - 1; row += AT_ONCE) {
        lanes sum[AT_ONCE] = {{0}};

        for (int flip = 0; flip < flips; flip++)
            for (int i = 0; i < AT_ONCE; i++)
                sum[i] += lanes_keep(lanes_are(ledger->card[flip], row + i), ledger->face[flip]);
        for (int i = 0; i < AT_ONCE; i++)
            sums[row + i] = sum[i];
    }
    for (int row = 0; row < rows - 1; row++)
        rest -= sums[row];
    sums[rows - 1] = rest;
}

#endif
