/* Play of Ambulance Dogs in lanes. One step flips one card in every lane, be it a move or
 * an effect; a lane whose game is over has no options, and its figures stay as they are. */
#ifndef EH_KERNELS_VECTOR_DOGS_STEP_H
#define EH_KERNELS_VECTOR_DOGS_STEP_H

#include "kernels/vector/dogs_agents.h"
#include "kernels/vector/dogs_chain.h"
#include "kernels/vector/dogs_deck.h"

EH_INLINE void note_leader(dogs_form form, dogs_lanes *games, mask where)
{
    lanes best = lanes_max(games->standing[0], games->standing[1]);
    lanes second = lanes_min(games->standing[0], games->standing[1]);

    for (int seat = 2; seat < form.players; seat++) {
        second = lanes_max(second, lanes_min(best, games->standing[seat]));
        best = lanes_max(best, games->standing[seat]);
    }

    mask alone = mask_and(where, lanes_above(best, second | 3));
    mask fresh = mask_but(alone, lanes_equal(best & 3, games->leader));

    games->new_leaders = lanes_count(games->new_leaders, fresh);
    games->leader = lanes_choose(alone, best & 3, games->leader);
}

/* The next flip is the n-th square of a set. */
typedef struct picked {
    board among;
    lanes n;
} picked;

EH_INLINE picked pick(dogs_form form, const dogs_layout *layout, dogs_lanes *games, board among)
{
    mask cross = lanes_are(games->effect, DOGS_CROSS);
    lanes count = lanes_drop(cross, board_count(among));
    mask several = lanes_above(
        form.skilled ? lanes_drop(cross, board_count(games->options)) : count, lanes_of(1));
    lanes n = lanes_scale(lanes_rng_take(&games->choice, several), count);

    games->had_choice = mask_but(games->had_choice, lanes_are(games->effect, DOGS_NONE));
    note_choice(games, several);
    /* Without `chain`, the order in which a cross flips its cards changes nothing. */
    if (form.chain && mask_any(cross)) {
        mask backwards;

        among = board_choose(cross, next_arm(layout, games->source, among, &backwards), among);
        n |= lanes_keep(mask_and(cross, backwards), board_count(among) - 1);
    }
    return (picked){among, n};
}

/* What a face is worth to the mover. */
EH_INLINE lanes read_face(dogs_form form, const dogs_lanes *games, lanes face)
{
    if (!form.duds)
        return face;

    lanes dud = {0};
    lanes hollow =
        lanes_keep(lanes_are(face & EFFECT_BITS, DOGS_CHOOSE), lanes_of(DOGS_HOLLOW_CHOOSE));

    for (int seat = 0; seat < form.players; seat++)
        dud |= lanes_keep(lanes_are(games->mover, seat), games->dud_bit[seat]);
    return lanes_choose(lanes_are(face & dud, 0), face, hollow);
}

EH_INLINE void move_dog(dogs_form form, const dogs_layout *layout, dogs_lanes *games, mask moving)
{
    board square = games->square;
    board sides = beside(layout, square);
    board steps =
        board_or(sides, above_and_below(layout, form.diagonal ? board_or(square, sides) : square));

    for (int seat = 0; seat < form.players; seat++) {
        mask moves = mask_and(moving, lanes_are(games->mover, seat));

        games->dog[seat] = board_choose(moves, square, games->dog[seat]);
        games->steps[seat] = board_choose(moves, steps, games->steps[seat]);
    }
}

/* Leaves as options what the turn has still to flip, after a card with this effect. */
EH_INLINE void resolve(dogs_form form, const dogs_layout *layout, dogs_lanes *games, lanes effect,
                       mask first)
{
    board targets = targets_of(form, layout, games, games->square, effect);
    board rest_of_cross =
        board_keep(lanes_are(games->effect, DOGS_CROSS), board_but(games->options, games->square));
    mask at_once =
        form.chain ? mask_and(board_empty(rest_of_cross), lanes_are(games->queued, 0)) : first;

    games->options = board_choose(at_once, targets, rest_of_cross);
    games->effect = lanes_choose(at_once, effect, games->effect);
    ask_hollow(form, games);
    if (!form.chain)
        return;

    lanes index = board_index(games->square);

    games->source = lanes_choose(at_once, index, games->source);
    if (mask_any(mask_not(at_once))) {
        /* An effect that has no target now will have none later. */
        queue_effect(games, index, effect, mask_but(mask_not(at_once), board_empty(targets)));
        follow_chain(form, layout, games);
    }
}

/* Plays the card at this place in the ledger. */
EH_INLINE void flip(dogs_form form, const dogs_layout *layout, dogs_lanes *games,
                    dogs_ledger *ledger, int at)
{
    mask over = board_empty(games->options);
    mask first = mask_but(lanes_are(games->effect, DOGS_NONE), over);
    lanes face = lanes_drop(over, read_face(form, games, ledger->face[at]));
    lanes gain = lanes_signed_right(face, POINTS_SHIFT - SEAT_BITS);

    if (form.skilled)
        count_out(form, games, ledger->card[at]);
    games->cards = board_but(games->cards, games->square);
    games->idle = lanes_count(games->idle, over);
    games->first_card = lanes_choose(first, ledger->card[at], games->first_card);
    for (int seat = 0; seat < form.players; seat++)
        games->standing[seat] += lanes_keep(lanes_are(games->mover, seat), gain);
    ledger->card[at] = games->first_card;
    ledger->face[at] = lanes_count(gain << (USE_BITS - SEAT_BITS), first);
    move_dog(form, layout, games, first);
    resolve(form, layout, games, face & EFFECT_BITS, first);
}

/* A seat number of up to twice the table, brought round. */
EH_INLINE lanes round_table(dogs_form form, lanes seat)
{
    if (form.players != 3)
        return seat & lanes_of(form.players - 1);
    return seat - lanes_keep(lanes_above(seat, lanes_of(2)), lanes_of(3));
}

/* A bit for each seat that can move, starting with the seat after the mover. */
EH_INLINE lanes able_seats(dogs_form form, const dogs_lanes *games)
{
    board open = board_but(games->cards, occupied(form, games));
    lanes twice_round = {0};

    for (int seat = 0; seat < form.players; seat++) {
        board squares = board_and(games->steps[seat], open);

        if (form.restart_all)
            squares = board_or(squares, board_and(games->dog[seat], games->cards));
        twice_round |=
            lanes_drop(board_empty(squares), lanes_of((1 | 1 << form.players) << seat >> 1));
    }
    return lanes_right(twice_round, games->mover) & lanes_of((1 << form.players) - 1);
}

/* Who starts a new round, if not the next seat. */
EH_INLINE lanes starter(dogs_form form, dogs_lanes *games, mask dealing)
{
    if (form.starter == DOGS_FIRST)
        return lanes_of(0);
    if (form.starter == DOGS_ROTATE) {
        games->opener = round_table(form, lanes_count(games->opener, dealing));
        return games->opener;
    }

    lanes lowest = lanes_of(INT32_MAX);

    /* Seats are ranked round a table of four, which keeps their order at a smaller one. */
    for (int seat = 0; seat < form.players; seat++)
        lowest = lanes_min(lowest, (games->standing[seat] & ~3U) |
                                       ((lanes_of(seat - 1) - games->mover) & 3));
    return (lowest + games->mover + 1) & 3;
}

/* Hands the turn to the next seat that can move. If there is none, deals the next round, or leaves
 * no options after the last. */
EH_INLINE void pass_turn(dogs_form form, const dogs_layout *layout, dogs_lanes *games, mask done)
{
    lanes able = able_seats(form, games);
    lanes skipped = lanes_keep(
        done, bytes_look_up(EVERY_16_BYTES(0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0), able));
    lanes next = round_table(form, lanes_count(games->mover, done) + skipped);
    mask dealing =
        mask_and(mask_and(done, lanes_are(able, 0)), lanes_above(games->rounds_left, lanes_of(0)));

    games->turns_sat_out += skipped;
    games->rounds_left += lanes_keep(dealing, lanes_of(-1));
    games->cards = board_or(games->cards, board_keep(dealing, layout->grid));
    if (form.starter != DOGS_NEXT)
        next = lanes_choose(dealing, starter(form, games, dealing), next);
    games->mover = next;

    board under = board_and(of_mover(form, games, games->dog), games->cards);
    board steps = board_and(of_mover(form, games, games->steps),
                            board_but(games->cards, occupied(form, games)));

    if (!form.restart_all)
        under = board_keep(dealing, under);
    games->options =
        board_choose(done, board_choose(board_empty(under), steps, under), games->options);
}

/* Once a game is over, ending the turn again changes no figure. */
EH_INLINE void end_turn(dogs_form form, const dogs_layout *layout, dogs_lanes *games)
{
    mask done = board_empty(games->options);

    games->effect = lanes_drop(done, games->effect);

    note_leader(form, games, done);
    pass_turn(form, layout, games, done);
}

/* Each part is a long chain of dependent instructions, so the vectors take turns at it and their
 * chains overlap. False once the game is over in every lane. */
EH_INLINE bool step(dogs_form form, const dogs_layout *layout, dogs_lanes *batch,
                    dogs_ledger *ledgers, int at)
{
    board options = board_of(0);
    board liked[VECTORS];
    picked picks[VECTORS];

#if BOARD_WORDS == 1
    if (form.skilled)
        EH_THIS(dogs_agents_favour)(form, layout, batch, liked);
#endif
    for (int i = 0; i < VECTORS; i++)
        picks[i] = pick(form, layout, &batch[i], form.skilled ? liked[i] : batch[i].options);
    for (int i = 0; i < VECTORS; i++) {
        batch[i].square = form.diagonal ? board_nth(picks[i].among, picks[i].n, 7)
                                        : board_nth(picks[i].among, picks[i].n, 3);
        flip(form, layout, &batch[i], &ledgers[i], at);
    }
    for (int i = 0; i < VECTORS; i++) {
        end_turn(form, layout, &batch[i]);
        options = board_or(options, batch[i].options);
    }
    return mask_any(mask_not(board_empty(options)));
}

#endif
