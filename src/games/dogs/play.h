/* Ambulance Dogs turn by turn. The rules are inline so that kernels and agents compile them in. */
#ifndef EH_GAMES_DOGS_PLAY_H
#define EH_GAMES_DOGS_PLAY_H

#include "games/dogs/flips.h"

/* A bit for each seat that is level at the top. */
EH_INLINE unsigned dogs_leaders(const dogs_rules *rules, const dogs_state *state)
{
    const int32_t *score = state->score;

    if (rules->players == 2)
        return (unsigned)(score[0] >= score[1]) | (unsigned)(score[1] >= score[0]) << 1;

    int32_t fourth = rules->players == 4 ? score[3] : INT32_MIN;
    int32_t best = EH_MAX(EH_MAX(score[0], score[1]), EH_MAX(score[2], fourth));

    return (unsigned)((score[0] == best) | (score[1] == best) << 1 | (score[2] == best) << 2 |
                      (fourth == best) << 3);
}

/* Only the notes need the leader, so a look-ahead does not keep track of it. */
EH_INLINE void dogs_note_leader(eh_context *context, dogs_state *state)
{
    if (!context->notes)
        return;

    unsigned leaders = dogs_leaders(context->rules, state);
    /* Arithmetic, since a branch on a tie would often be mispredicted. */
    int alone = !(leaders & (leaders - 1));
    int leader = state->leader + alone * (eh_first_bit(leaders) - state->leader);

    eh_note_add(context->notes, DOGS_LEAD_CHANGES,
                (state->leader >= 0) & (leader != state->leader));
    state->leader = leader;
}

EH_INLINE int dogs_round_starter(const dogs_rules *rules, const dogs_state *state)
{
    int next = dogs_seat_after(rules, state->mover);
    int trailing = next;

    switch (rules->starter) {
    case DOGS_FIRST:
        return 0;
    case DOGS_ROTATE:
        return state->round % rules->players;
    case DOGS_TRAILING:
        for (int seat = dogs_seat_after(rules, next); seat != next;
             seat = dogs_seat_after(rules, seat))
            trailing = state->score[seat] < state->score[trailing] ? seat : trailing;
        return trailing;
    case DOGS_NEXT:
        break;
    }
    return next;
}

/* The starter can always take a turn: the other dogs cover at most three of four squares. */
EH_INLINE void dogs_deal(eh_context *context, dogs_state *state, int starter)
{
    const dogs_rules *rules = context->rules;

    state->round++;
    state->cards = rules->grid;
    state->mover = starter;
    state->options = dogs_turn_squares(rules, state, starter, true);
    EH_TELL(context->notes, "Round %d of %d is dealt.", state->round, rules->rounds);
}

EH_INLINE void dogs_end_game(eh_context *context, dogs_state *state)
{
    const dogs_rules *rules = context->rules;
    int winner = eh_first_bit(dogs_leaders(rules, state));
    int32_t second = INT32_MIN;

    for (int seat = 0; seat < rules->players; seat++)
        if (seat != winner && state->score[seat] > second)
            second = state->score[seat];
    eh_note_set(context->notes, DOGS_WINNING_MARGIN, state->score[winner] - second);
    eh_note_set(context->notes, DOGS_CARDS_FLIPPED, rules->deck_size - state->unseen);
    eh_note_set(context->notes, DOGS_CARDS_LOST, state->lost);
    state->mover = EH_OVER;
    state->options = 0;
}

EH_INLINE void dogs_end_turn(eh_context *context, dogs_state *state)
{
    const dogs_rules *rules = context->rules;
    int seat = state->mover;

    state->turns++;
    eh_note_add(context->notes, DOGS_TURNS_WITH_CHOICE, state->had_choice);
    eh_note_success(context->notes, state->first_card, state->achieved);
    dogs_note_leader(context, state);
    state->had_choice = false;

    for (int skipped = 0; skipped < rules->players; skipped++) {
        seat = dogs_seat_after(rules, seat);
        state->options = dogs_turn_squares(rules, state, seat, false);
        if (state->options) {
            state->mover = seat;
            eh_note_add(context->notes, DOGS_TURNS_SAT_OUT, skipped);
            return;
        }
    }
    state->lost += eh_count_bits(state->cards);
    EH_TELL(context->notes, "No dog can move: the round ends, and %d of its cards stay unseen.",
            eh_count_bits(state->cards));
    state->cards = 0;
    if (state->round < rules->rounds)
        dogs_deal(context, state, dogs_round_starter(rules, state));
    else
        dogs_end_game(context, state);
}

EH_INLINE void dogs_start(eh_context *context, void *memory, eh_rng *chance)
{
    const dogs_rules *rules = context->rules;
    dogs_state *state = memory;

    (void)chance;
    memset(state, 0, sizeof *state);
    memcpy(state->upto, rules->upto, sizeof(int32_t[DOGS_ROW_GROUP]) * (size_t)rules->row_groups);
    memcpy(state->score, rules->bonus, sizeof state->score);
    state->unseen = rules->deck_size;
    state->leader = -1;
    dogs_note_leader(context, state);
    dogs_deal(context, state, 0);
}

EH_INLINE int dogs_mover(eh_context *context, const void *state)
{
    (void)context;
    return ((const dogs_state *)state)->mover;
}

EH_INLINE int dogs_actions(eh_context *context, const void *state, eh_action *actions)
{
    (void)context;
    return eh_list_bits(((const dogs_state *)state)->options, actions);
}

EH_INLINE eh_action dogs_pick(eh_context *context, const void *state, eh_rng *choice)
{
    (void)context;
    return (eh_action)eh_pick_bit(((const dogs_state *)state)->options, choice);
}

EH_INLINE void dogs_apply(eh_context *context, void *memory, eh_action action, eh_rng *chance)
{
    const dogs_rules *rules = context->rules;
    dogs_state *state = memory;
    int square = (int)action;

    state->had_choice |= (state->options & (state->options - 1)) != 0;
    if (state->choosing) {
        state->choosing = false;
        if (!state->hollow)
            dogs_flip_by_effect(context, state, square, chance);
    } else {
        if (!state->turns)
            eh_note_square(context->notes, DOGS_OPENING_MAP,
                           square % 8 + rules->width * (square / 8), 0);
        state->dog[state->mover] = eh_bit(square);

        int card = dogs_flip(context, state, square, true, chance);

        if (!dogs_resolve(context, state, square, dogs_effect_of(context, state, card), chance))
            return;
    }
    while (__builtin_expect(state->head < state->tail, 0)) {
        dogs_waiting next = state->queue[state->head++];

        if (!dogs_resolve(context, state, next.square, next.effect, chance))
            return;
    }
    state->head = state->tail = 0;
    dogs_end_turn(context, state);
}

EH_INLINE int dogs_turns(eh_context *context, const void *state)
{
    (void)context;
    return ((const dogs_state *)state)->turns;
}

EH_INLINE void dogs_scores(eh_context *context, const void *state, int32_t *scores)
{
    for (int seat = 0; seat < context->players; seat++)
        scores[seat] = ((const dogs_state *)state)->score[seat];
}

EH_INLINE void dogs_outcome(eh_context *context, const void *state, eh_outcome *outcome)
{
    const dogs_rules *rules = context->rules;
    unsigned winners = dogs_leaders(rules, state);

    if (rules->tiebreak == DOGS_EARLIER)
        winners = 1U << eh_first_bit(winners);
    if (rules->tiebreak == DOGS_LATER)
        winners = 1U << eh_last_bit(winners);
    eh_outcome_share(outcome, rules->players, winners);
}

#endif
