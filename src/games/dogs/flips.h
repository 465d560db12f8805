/* Where a dog may go, and what flipping a card does. */
#ifndef EH_GAMES_DOGS_FLIPS_H
#define EH_GAMES_DOGS_FLIPS_H

#include "core/bits.h"
#include "core/pool.h"
#include "games/dogs/dogs.h"

#include <string.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

EH_INLINE dogs_board dogs_occupied(const dogs_state *state)
{
    return state->dog[0] | state->dog[1] | state->dog[2] | state->dog[3];
}

EH_INLINE int dogs_seat_after(const dogs_rules *rules, int seat)
{
    return seat + 1 < rules->players ? seat + 1 : 0;
}

EH_INLINE int dogs_unseen_copies(const dogs_state *state, int card)
{
    return state->upto[card] - (card ? state->upto[card - 1] : 0);
}

/* A card under the dog means that the grid was rebuilt: flipping it is the whole turn. With
 * restart=first, that holds only for the round's first turn. */
EH_INLINE dogs_board dogs_turn_squares(const dogs_rules *rules, const dogs_state *state, int seat,
                                       bool opens_round)
{
    dogs_board open = state->cards & ~dogs_occupied(state);
    dogs_board dog = state->dog[seat];

    if (!dog)
        return open;
    if ((dog & state->cards) && (rules->restart_all || opens_round))
        return dog;
    return rules->steps[eh_first_bit(dog)] & open;
}

EH_INLINE dogs_board dogs_flippable(const dogs_rules *rules, const dogs_state *state)
{
    return rules->guard ? state->cards & ~dogs_occupied(state) : state->cards;
}

/* Counts down the rows beyond `place`, and returns how many come before them. */
EH_INLINE int dogs_draw_in_group(int32_t *upto, int32_t place)
{
#ifdef __AVX2__
    __m256i rows = _mm256_loadu_si256((const void *)upto);
    __m256i beyond = _mm256_cmpgt_epi32(rows, _mm256_set1_epi32(place));

    _mm256_storeu_si256((void *)upto, _mm256_add_epi32(rows, beyond));
    return DOGS_ROW_GROUP -
           eh_count_bits((unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(beyond)));
#else
    int before = DOGS_ROW_GROUP;

#pragma omp simd reduction(+ : before)
    for (int row = 0; row < DOGS_ROW_GROUP; row++) {
        int32_t beyond = -(upto[row] > place);

        upto[row] += beyond;
        before += beyond;
    }
    return before;
#endif
}

/* Takes one word. */
EH_INLINE int dogs_draw(const dogs_rules *rules, dogs_state *state, eh_rng *chance)
{
    int32_t place = eh_rng_below(chance, state->unseen--);
    int card = dogs_draw_in_group(state->upto, place);

    for (ptrdiff_t group = 1; __builtin_expect(group < rules->row_groups, 0); group++)
        card += dogs_draw_in_group(state->upto + group * DOGS_ROW_GROUP, place);
    return card;
}

/* The mover flips a card and scores it. */
EH_INLINE int dogs_flip(eh_context *context, dogs_state *state, int square, bool first,
                        eh_rng *chance)
{
    const dogs_rules *rules = context->rules;
    int card = dogs_draw(rules, state, chance);
    bool dud = eh_is_dud(context, card, state->mover);
    int points = dud ? 0 : rules->points[card];

    state->cards &= ~eh_bit(square);
    state->score[state->mover] += points;
    state->achieved = !first || points != 0;
    if (first) {
        state->first_card = card;
        eh_note_use(context->notes, card, state->mover);
    }
    eh_note_value(context->notes, state->first_card, points);
    EH_TELL(context->notes, "%s %s: %s%s, %+d", first ? "flips" : "also flips",
            dogs_square_name(square), rules->names[card], dud ? " (a dud)" : "", points);
    return card;
}

/* A dud `choose` still asks its question; any other dud has no effect to wait for. Queued duds
 * are marked by an effect past the real ones. */
enum { DOGS_HOLLOW_CHOOSE = DOGS_EFFECTS };

EH_INLINE int dogs_effect_of(const eh_context *context, const dogs_state *state, int card)
{
    int effect = ((const dogs_rules *)context->rules)->effect[card];

    if (!eh_is_dud(context, card, state->mover))
        return effect;
    return effect == DOGS_CHOOSE ? DOGS_HOLLOW_CHOOSE : DOGS_NONE;
}

EH_INLINE void dogs_flip_by_effect(eh_context *context, dogs_state *state, int square,
                                   eh_rng *chance)
{
    int card = dogs_flip(context, state, square, false, chance);

    if (((const dogs_rules *)context->rules)->chain)
        state->queue[state->tail++] =
            (dogs_waiting){(uint8_t)square, (uint8_t)dogs_effect_of(context, state, card)};
}

/* North, east, south, then west, nearest first. */
EH_INLINE int dogs_next_target(int from, dogs_board targets)
{
    dogs_board before = eh_bit(from) - 1;
    dogs_board column = UINT64_C(0x0101010101010101) << from % 8;
    dogs_board north = targets & column & before;
    dogs_board east = targets & ~column & ~before;
    dogs_board south = targets & column;

    if (north)
        return eh_last_bit(north);
    if (east | south)
        return eh_first_bit(east ? east : south);
    return eh_last_bit(targets);
}

/* Carries out one effect. False if it waits for the mover's choice. */
EH_INLINE bool dogs_resolve(eh_context *context, dogs_state *state, int from, int effect,
                            eh_rng *chance)
{
    const dogs_rules *rules = context->rules;
    bool hollow = effect == DOGS_HOLLOW_CHOOSE;
    dogs_board targets =
        rules->reach[from][hollow ? DOGS_CHOOSE : effect] & dogs_flippable(rules, state);

    if (!targets)
        return true;
    if (hollow || effect == DOGS_CHOOSE) {
        state->options = targets;
        state->choosing = true;
        state->hollow = hollow;
        return false;
    }
    if (__builtin_expect(effect != DOGS_CROSS, 1)) {
        dogs_flip_by_effect(context, state, eh_first_bit(targets), chance);
        return true;
    }
    do {
        int square = dogs_next_target(from, targets);

        targets &= ~eh_bit(square);
        dogs_flip_by_effect(context, state, square, chance);
    } while (targets);
    return true;
}

#endif
