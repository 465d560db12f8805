/* Random play of Ambulance Dogs with a game in each lane. One step flips one card in every lane,
 * be it a move or an effect; a lane whose round is over has no options, and waits unchanged.
 * Square (x, y) is bit x + width * y. */
#ifndef EH_KERNELS_VECTOR_DOGS_STEP_H
#define EH_KERNELS_VECTOR_DOGS_STEP_H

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
    bool line, guard, diagonal, restart_all, duds;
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

    lanes first_card, had_choice;
    lanes leader; /* the bit of the last seat to lead alone, or 0 */
    lanes new_leaders, turns_with_choice, turns_sat_out;
    lanes uses_upto[MOST_ROWS / 4]; /* a byte for each row: the uses of rows 0 to i */
    /* Row 2i plus 2^16 times row 2i + 1, in this round: 32 cards of 1000 points fit 16 bits. */
    lanes values[MOST_ROWS / 2];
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

EH_INLINE lanes row_and_column(const dogs_layout *layout, lanes square)
{
    lanes row = square;
    lanes column = square;

    for (int distance = 1; distance < 8; distance++) {
        row |= beside(layout, row);
        column |= above_and_below(layout, column);
    }
    return row | column;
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

EH_INLINE void note_leader(dogs_form form, dogs_lanes *games, mask where)
{
    lanes leaders = leaders_of(form, games);
    mask alone = mask_and(where, lanes_are(leaders & (leaders - 1), 0));
    mask fresh = mask_but(alone, lanes_equal(leaders, games->leader));

    games->new_leaders = lanes_count(games->new_leaders, fresh);
    games->leader = lanes_choose(alone, leaders, games->leader);
}

/* Without `chain`, the order in which a cross flips its cards changes nothing. */
EH_INLINE lanes pick_square(dogs_lanes *games)
{
    lanes count =
        lanes_drop(lanes_are(games->effect, DOGS_CROSS), lanes_count_bits(games->options));
    mask several = lanes_above(count, lanes_of(1));

    games->had_choice |= lanes_keep(several, lanes_of(1));
    return lanes_nth_bit(games->options, lanes_rng_below(&games->choice, count, several));
}

/* The row of the card drawn, in the lanes that are drawing. */
EH_INLINE lanes draw_card(dogs_form form, dogs_lanes *games, mask drawing, mask first)
{
    lanes place = lanes_rng_below(&games->chance, games->unseen, drawing);
    lanes places = bytes_spread(lanes_choose(drawing, place, lanes_of(MOST_CARDS)) ^ BYTE_BIAS);
    lanes rows_beyond = {0};

    games->unseen += lanes_keep(drawing, lanes_of(-1));
    for (int quad = 0; quad < form.quads; quad++) {
        lanes beyond = bytes_above(games->upto[quad], places);

        games->upto[quad] = bytes_add(games->upto[quad], beyond);
        games->uses_upto[quad] = bytes_subtract(games->uses_upto[quad], lanes_keep(first, beyond));
        rows_beyond = bytes_add(rows_beyond, beyond);
    }
    return lanes_of(4 * form.quads) + bytes_sum(rows_beyond);
}

/* The card's points and effect for the mover, packed as in dogs_layout. */
EH_INLINE lanes read_card(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                          lanes card)
{
    lanes face = lanes_look_up(layout->card, 4 * form.quads, card);

    if (!form.duds)
        return face;

    mask dud = lanes_are(lanes_right(of_mover(form, games, games->duds), card) & 1, 1);
    lanes hollow =
        lanes_keep(lanes_are(face & EFFECT_BITS, DOGS_CHOOSE), lanes_of(DOGS_HOLLOW_CHOOSE));

    return lanes_choose(dud, hollow, face);
}

EH_INLINE void score_points(dogs_form form, dogs_lanes *games, lanes points)
{
    lanes in_half = lanes_left(points, (games->first_card & 1) << 4);
    lanes pair_of_card = games->first_card >> 1;

    for (int seat = 0; seat < form.players; seat++)
        games->score[seat] += lanes_keep(lanes_are(games->mover, seat), points);
    for (int pair = 0; pair < 2 * form.quads; pair++)
        games->values[pair] += lanes_keep(lanes_are(pair_of_card, pair), in_half);
}

EH_INLINE void move_dog(dogs_form form, const dogs_layout *layout, dogs_lanes *games, lanes square,
                        mask moving)
{
    lanes sides = beside(layout, square);
    lanes steps = sides | above_and_below(layout, form.diagonal ? square | sides : square);

    for (int seat = 0; seat < form.players; seat++) {
        mask moves = mask_and(moving, lanes_are(games->mover, seat));

        games->dog[seat] = lanes_choose(moves, square, games->dog[seat]);
        games->steps[seat] = lanes_choose(moves, steps, games->steps[seat]);
    }
}

EH_INLINE lanes reach_of(dogs_form form, const dogs_layout *layout, lanes square, lanes effect)
{
    lanes neighbours = beside(layout, square) | above_and_below(layout, square);
    lanes pointed = lanes_right(lanes_left(square, lanes_look_up(layout->left, 8, effect)),
                                lanes_look_up(layout->right, 8, effect));
    lanes reach = neighbours & (pointed | lanes_look_up(layout->around, 8, effect));
    mask cross = lanes_are(effect, DOGS_CROSS);

    if (form.line && mask_any(cross))
        return lanes_choose(cross, row_and_column(layout, square), reach);
    return reach;
}

/* Hands the turn to the next seat that can move, and returns its options: none if there is none. */
EH_INLINE lanes pass_turn(dogs_form form, dogs_lanes *games, mask passing)
{
    lanes open = open_cards(form, games);
    lanes nearest = lanes_of(DOGS_MAX_PLAYERS);
    lanes options = {0};

    /* Seats are ranked round a table of four, which keeps their order at a smaller one. */
    for (int seat = 0; seat < form.players; seat++) {
        lanes under = form.restart_all ? games->dog[seat] & games->cards : lanes_of(0);
        lanes squares = under | lanes_keep(lanes_are(under, 0), games->steps[seat] & open);
        lanes rank = (lanes_of(seat - 1) - games->mover) & 3;
        mask nearer = mask_but(lanes_above(nearest, rank), lanes_are(squares, 0));

        nearest = lanes_choose(nearer, rank, nearest);
        options = lanes_choose(nearer, squares, options);
    }

    mask passed = mask_but(passing, lanes_are(options, 0));
    lanes next = (games->mover + 1 + nearest) & 3;
    lanes empty_seats =
        lanes_drop(lanes_above(next, games->mover), lanes_of(DOGS_MAX_PLAYERS - form.players));

    games->turns_sat_out += lanes_keep(passed, nearest - empty_seats);
    games->mover = lanes_choose(passed, next, games->mover);
    return options;
}

/* Draws and scores the next card. */
EH_INLINE void flip(dogs_form form, const dogs_layout *layout, dogs_lanes *games)
{
    mask playing = lanes_some(games->options);
    mask first = mask_and(playing, lanes_are(games->effect, DOGS_NONE));
    mask flipping =
        form.duds ? mask_but(playing, lanes_are(games->effect, DOGS_HOLLOW_CHOOSE)) : playing;
    lanes card = draw_card(form, games, flipping, first);
    lanes face = read_card(form, layout, games, card);

    games->cards &= ~(form.duds ? lanes_keep(flipping, games->square) : games->square);
    games->first_card = lanes_choose(first, card, games->first_card);
    games->drawn_effect = face & EFFECT_BITS;
    score_points(form, games, lanes_keep(flipping, lanes_upper_half(face)));
    move_dog(form, layout, games, games->square, first);
}

/* Leaves as options what the turn has still to flip. */
EH_INLINE void resolve(dogs_form form, const dogs_layout *layout, dogs_lanes *games)
{
    mask first = lanes_are(games->effect, DOGS_NONE);
    lanes flippable = form.guard ? open_cards(form, games) : games->cards;
    lanes targets = reach_of(form, layout, games->square, games->drawn_effect) & flippable;
    lanes rest_of_cross =
        lanes_keep(lanes_are(games->effect, DOGS_CROSS), games->options ^ games->square);

    games->options = lanes_choose(first, targets, rest_of_cross);
    games->effect = lanes_choose(first, games->drawn_effect, games->effect);
}

/* In a waiting lane, ending the turn once more changes nothing. */
EH_INLINE void end_turn(dogs_form form, dogs_lanes *games)
{
    mask done = lanes_are(games->options, 0);

    games->effect = lanes_drop(done, games->effect);
    games->turns_with_choice += lanes_keep(done, games->had_choice);
    games->had_choice = lanes_drop(done, games->had_choice);
    note_leader(form, games, done);
    games->options |= lanes_keep(done, pass_turn(form, games, done));
}

/* Each part is a long chain of dependent instructions, so the vectors take turns at it and their
 * chains overlap. False once the round is over in every lane. */
EH_INLINE bool step(dogs_form form, const dogs_layout *layout, dogs_lanes *batch)
{
    lanes options = {0};

    for (int i = 0; i < VECTORS; i++)
        batch[i].square = pick_square(&batch[i]);
    for (int i = 0; i < VECTORS; i++)
        flip(form, layout, &batch[i]);
    for (int i = 0; i < VECTORS; i++)
        resolve(form, layout, &batch[i]);
    for (int i = 0; i < VECTORS; i++) {
        end_turn(form, &batch[i]);
        options |= batch[i].options;
    }
    return mask_any(lanes_some(options));
}

#endif
