/* The deck in lanes. Which card a game flips n-th does not depend on its play, so cards are drawn
 * ahead; and play does not depend on the cards' figures, so those are added up afterwards. */
#ifndef EH_KERNELS_VECTOR_DOGS_DECK_H
#define EH_KERNELS_VECTOR_DOGS_DECK_H

#include "engine/block.h"
#include "kernels/vector/dogs_lanes.h"

enum {
    DRAWN_AHEAD = 8,
    LEDGER_FLIPS = 24,
    USE_BITS = 5,       /* with up to 1000 points above them, half a lane */
    FEW_ROWS = 37,      /* beyond these, a lane at a time is quicker than a row at a time */
    HALF_BIAS = 0x8000, /* makes a signed comparison of halves an unsigned one */
};
_Static_assert(LEDGER_FLIPS < 1 << USE_BITS, "the uses must fit below the points");
_Static_assert(LEDGER_FLIPS % DRAWN_AHEAD == 0, "a ledger must be filled by whole draws");

/* The decks of two vectors of games. */
typedef struct dogs_decks {
    lanes_rng chance[2];
    lanes upto[EH_MAX_CARDS]; /* as in dogs_state, biased, with half a lane for each game */
} dogs_decks;

/* One vector's recent flips. */
typedef struct dogs_ledger {
    lanes card[LEDGER_FLIPS]; /* the row drawn; once it is played, that of the turn's first card */
    lanes face[LEDGER_FLIPS]; /* once it is played, its points, and in USE_BITS 1 if it began a turn
                               */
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

EH_INLINE lanes uses_in(lanes sum)
{
    return sum & ((1 << USE_BITS) - 1);
}

EH_INLINE void credit_row(const eh_figures *at, const eh_block *rows, int row, lanes sum)
{
    lanes_add_to(eh_column(rows, at->uses + row), uses_in(sum));
    lanes_add_to(eh_column(rows, at->values + row), lanes_signed_right(sum, USE_BITS));
}

/* Two flips at a time, one in each half of a lane. The last row gets what the others leave. */
EH_INLINE void credit_by_row(const eh_cell *cell, dogs_ledger *ledger, int flips, lanes rest,
                             const eh_block *rows)
{
    enum { AT_ONCE = 6 };
    int last = cell->deck.count - 1;

    if (flips % 2)
        ledger->card[flips] = ledger->face[flips] = lanes_of(0);
    for (int row = 0; row < last; row += AT_ONCE) {
        lanes sum[AT_ONCE] = {{0}};

        for (int flip = 0; flip < flips; flip += 2) {
            lanes cards = ledger->card[flip] | ledger->card[flip + 1] << 16;
            lanes faces = (ledger->face[flip] & 0xffff) | ledger->face[flip + 1] << 16;

            for (int i = 0; i < AT_ONCE; i++)
                sum[i] -= halves_dot(halves_equal(cards, lanes_of((row + i) * 0x10001)), faces);
        }
        for (int i = 0; i < AT_ONCE && row + i < last; i++) {
            credit_row(&cell->figures, rows, row + i, sum[i]);
            rest -= sum[i];
        }
    }
    credit_row(&cell->figures, rows, last, rest);
}

EH_INLINE void credit_by_lane(const eh_figures *at, const dogs_ledger *ledger, int flips,
                              const eh_block *rows)
{
    int32_t *uses = eh_column(rows, at->uses);
    int32_t *values = eh_column(rows, at->values);
    lanes stride = lanes_of(rows->stride);

    for (int flip = 0; flip < flips; flip++) {
        lanes place = ledger->card[flip] * stride;
        lanes used = uses_in(ledger->face[flip]);
        lanes points = lanes_signed_right(ledger->face[flip], USE_BITS);

        for (int lane = 0; lane < LANES; lane++) {
            (uses + lane)[place[lane]] += (int32_t)used[lane];
            (values + lane)[place[lane]] += (int32_t)points[lane];
        }
    }
}

/* Adds the flips played to the turns, and to the figures of their turn's first card. */
static void record_ledger(const eh_cell *cell, dogs_ledger *ledger, int flips, const eh_block *rows)
{
    lanes total = {0};

    for (int flip = 0; flip < flips; flip++)
        total += ledger->face[flip];
    lanes_add_to(eh_column(rows, cell->figures.turns), uses_in(total));
    if (cell->deck.count > FEW_ROWS)
        credit_by_lane(&cell->figures, ledger, flips, rows);
    else
        credit_by_row(cell, ledger, flips, total, rows);
}

#endif
