/* Ambulance Dogs with a game in each lane: the state, and what can be read from it. Square (x, y)
 * is bit x + width * y. */
#ifndef EH_KERNELS_VECTOR_DOGS_LANES_H
#define EH_KERNELS_VECTOR_DOGS_LANES_H

#include "games/dogs/play.h"
#include "kernels/vector/board.h"

enum {
    VECTORS = 4,              /* in a batch */
    MOST_CARDS = 65535,       /* a count of cards is half a lane */
    MOST_COUNTED_CARDS = 255, /* for a skilled seat, it is a byte */
    MOST_COUNTED_ROWS = 16,
    /* A card's face has its effect, a bit for each entry of the line-up to which it is a dud, and
     * its points. */
    EFFECT_BITS = 7,
    FIRST_DUD = 16,
    POINTS_SHIFT = 10,
    SEAT_BITS = 2,
    WAITING_BITS = 8 * BOARD_WORDS, /* a square's index and an effect */
    QUEUE_WORDS = BOARD_SQUARES * WAITING_BITS / 32,
};

/* What the code branches on. Where these are constants, the branches vanish. */
typedef struct dogs_form {
    int players;
    int quads; /* groups of four rows of the deck */
    dogs_starter starter;
    bool chain, line, guard, diagonal, restart_all, duds;
    bool skilled; /* some seat does not play at random */
} dogs_form;

/* The rest of the rules, laid out for lanes. */
typedef struct dogs_layout {
    board grid, first_column;
    board has_east, has_west; /* the squares with a neighbour on that side */
    lanes width;
    lanes over_width; /* 2^16 / width, rounded up */
    /* Tables of bytes, by effect: an arrow points at square << left >> right. */
    lanes left, right;
    int32_t face[EH_MAX_CARDS];
    const dogs_rules *rules;
    uint8_t action[BOARD_SQUARES]; /* each square, as dogs_board numbers it */
} dogs_layout;

typedef struct dogs_lanes {
    lanes_rng choice;
    board cards;
    board options; /* of the next flip; none once the game is over */
    board square;  /* of the flip in hand */
    lanes effect;  /* that makes the next flip; DOGS_NONE if it starts a turn */
    lanes mover, rounds_left;
    lanes opener; /* of this round, with starter=rotate */
    board dog[DOGS_MAX_PLAYERS];
    board steps[DOGS_MAX_PLAYERS];    /* the dog's neighbours, or the grid until it is placed */
    lanes standing[DOGS_MAX_PLAYERS]; /* the score, and below it the seat in SEAT_BITS */
    lanes dud_bit[DOGS_MAX_PLAYERS];  /* in a face */

    /* Where some seat is skilled: */
    lanes unseen;
    lanes upto[MOST_COUNTED_ROWS / 4]; /* as in dogs_state, a byte for each row */

    lanes agents, noise[DOGS_MAX_PLAYERS]; /* see dogs_agents.c */

    lanes first_card;
    mask had_choice; /* in this turn */
    lanes leader;    /* the last seat to lead alone, or -1 */
    lanes idle;      /* steps since the game ended */
    lanes new_leaders, turns_with_choice, turns_sat_out;

    /* With `chain`: */
    lanes source;                 /* the index of the card whose effect makes the next flip */
    lanes queued;                 /* bits in use */
    lanes queue[QUEUE_WORDS + 1]; /* the last stays empty */
} dogs_lanes;

EH_INLINE board beside(const dogs_layout *layout, board squares)
{
    return board_or(board_left(board_and(squares, layout->has_east), lanes_of(1)),
                    board_right(board_and(squares, layout->has_west), lanes_of(1)));
}

/* South of the last row lie bits that are never cards. */
EH_INLINE board above_and_below(const dogs_layout *layout, board squares)
{
    return board_or(board_right(squares, layout->width), board_left(squares, layout->width));
}

/* The index of the first square in the same row. */
EH_INLINE lanes row_start(const dogs_layout *layout, lanes index)
{
    return (index * layout->over_width >> 16) * layout->width;
}

EH_INLINE board column_of(const dogs_layout *layout, lanes index)
{
    return board_left(layout->first_column, index - row_start(layout, index));
}

EH_INLINE board lines_through(const dogs_layout *layout, lanes index)
{
    lanes start = row_start(layout, index);

    return board_or(board_but(board_before(start + layout->width), board_before(start)),
                    column_of(layout, index));
}

EH_INLINE board reach_of(dogs_form form, const dogs_layout *layout, board square, lanes effect)
{
    board neighbours = board_or(beside(layout, square), above_and_below(layout, square));
    board pointed = board_right(board_left(square, bytes_look_up(layout->left, effect)),
                                bytes_look_up(layout->right, effect));
    board reach = board_choose(lanes_above(effect, lanes_of(DOGS_WEST)), neighbours,
                               board_and(neighbours, pointed));
    mask cross = lanes_are(effect, DOGS_CROSS);

    if (form.line && mask_any(cross))
        return board_choose(cross, lines_through(layout, board_index(square)), reach);
    return reach;
}

EH_INLINE board of_mover(dogs_form form, const dogs_lanes *games, const board *by_seat)
{
    board found = by_seat[0];

    for (int seat = 1; seat < form.players; seat++)
        found = board_choose(lanes_are(games->mover, seat), by_seat[seat], found);
    return found;
}

EH_INLINE board occupied(dogs_form form, const dogs_lanes *games)
{
    board squares = games->dog[0];

    for (int seat = 1; seat < form.players; seat++)
        squares = board_or(squares, games->dog[seat]);
    return squares;
}

/* What an effect can flip from a square. */
EH_INLINE board targets_of(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                           board square, lanes effect)
{
    board targets = board_and(reach_of(form, layout, square, effect), games->cards);

    return form.guard ? board_but(targets, occupied(form, games)) : targets;
}

EH_INLINE void note_choice(dogs_lanes *games, mask several)
{
    games->turns_with_choice =
        lanes_count(games->turns_with_choice, mask_but(several, games->had_choice));
    games->had_choice = mask_or(games->had_choice, several);
}

#endif
