/* Play of Ambulance Dogs in lanes. One step flips one card in every lane, be it a move or
 * an effect; a lane whose round is over has no options, and waits unchanged. */
#ifndef EH_KERNELS_VECTOR_DOGS_STEP_H
#define EH_KERNELS_VECTOR_DOGS_STEP_H

#include "kernels/vector/dogs_agents.h"
#include "kernels/vector/dogs_chain.h"

EH_INLINE void note_leader(dogs_form form, dogs_lanes *games, mask where)
{
    lanes leaders = leaders_of(form, games);
    mask alone = mask_and(where, lanes_are(leaders & (leaders - 1), 0));
    mask fresh = mask_but(alone, lanes_equal(leaders, games->leader));

    games->new_leaders = lanes_count(games->new_leaders, fresh);
    games->leader = lanes_choose(alone, leaders, games->leader);
}

EH_INLINE lanes pick_square(dogs_form form, const dogs_layout *layout, dogs_lanes *games)
{
    mask cross = lanes_are(games->effect, DOGS_CROSS);
    lanes count = lanes_drop(cross, lanes_count_bits(games->options));
    mask several = lanes_above(count, lanes_of(1));
    lanes liked = games->options;

    if (form.skilled) {
        liked = EH_THIS(dogs_agents_favour)(form, layout, games);
        count = lanes_drop(cross, lanes_count_bits(liked));
    }

    lanes square = lanes_nth_bit(liked, lanes_rng_below(&games->choice, count, several));

    games->had_choice |= lanes_keep(several, lanes_of(1));
    /* Without `chain`, the order in which a cross flips its cards changes nothing. */
    if (form.chain && mask_any(cross))
        return lanes_choose(cross, next_target(layout, games->source, games->options), square);
    return square;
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
    lanes targets = targets_of(form, layout, games, games->square, games->drawn_effect);
    lanes rest_of_cross =
        lanes_keep(lanes_are(games->effect, DOGS_CROSS), games->options ^ games->square);

    games->options = lanes_choose(first, targets, rest_of_cross);
    games->effect = lanes_choose(first, games->drawn_effect, games->effect);
    if (form.chain) {
        mask by_effect = mask_but(mask_not(first), lanes_are(games->effect, DOGS_HOLLOW_CHOOSE));

        games->source = lanes_choose(first, games->square, games->source);
        queue_effect(games, mask_and(by_effect, lanes_some(games->drawn_effect)));
        follow_chain(form, layout, games);
    }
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
        batch[i].square = pick_square(form, layout, &batch[i]);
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
