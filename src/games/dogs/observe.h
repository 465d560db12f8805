/* What a seat sees of Ambulance Dogs: the grid, and how much of it each dog can still get to. A
 * file that includes this first defines where the features go:
 *
 *   observer                                   a type
 *   see(observer, of_action, stem, word, value)  a feature of the position, or of the latest action
 *   see_action(observer, stem, word)           starts the next action
 *
 * It defines observe. */
#include "games/dogs/boards.h"
#include "games/dogs/features.h"
#include "games/dogs/play.h"

#define DARK_SQUARES UINT64_C(0xaa55aa55aa55aa55)

typedef struct prospect {
    dogs_boards dog, sides;
    dogs_boards owned;  /* the cards that the dog gets to first */
    dogs_boards reach;  /* those that it could get to, and its own square */
    dogs_boards across; /* owned, as is the card to the east */
    dogs_boards dead_ends;
} prospect;

/* A lane holds the position at hand, or one that an action leads to. */
typedef struct prospects {
    dogs_boards cards, open;
    prospect of[DOGS_MAX_PLAYERS]; /* the mover's, and then the others' in turn */
} prospects;

/* Each dog takes a step in turn; one that stands on a card spends its first on that. Where `moved`
 * is all ones, the mover's misses the first round. */
EH_INLINE void race(int players, bool diagonal, dogs_boards moved, prospects *all)
{
    dogs_boards fronts[DOGS_MAX_PLAYERS];
    dogs_boards under[DOGS_MAX_PLAYERS];
    dogs_boards open = all->open;
    dogs_boards news;

    for (int i = 0; i < players; i++) {
        prospect *own = &all->of[i];

        own->owned = under[i] = own->dog & all->cards;
        own->reach = own->dog;
        fronts[i] = own->dog ^ under[i];
    }
    do {
        news = moved;
        for (int i = 0; i < players; i++) {
            prospect *own = &all->of[i];
            dogs_boards waits = i ? (dogs_boards){0} : moved;
            dogs_boards step = dogs_moves_from(fronts[i], diagonal) & open & ~waits;
            dogs_boards further = dogs_moves_from(own->reach, diagonal) & all->open & ~own->reach;

            fronts[i] = step | (fronts[i] & waits) | (under[i] & ~waits);
            under[i] &= waits;
            open ^= step;
            own->owned |= step;
            own->reach |= further;
            news |= fronts[i] | further;
        }
        moved = (dogs_boards){0};
    } while (dogs_any_square(news));
}

/* The squares that have exactly one of `squares` beside them. */
EH_INLINE dogs_boards dead_ends(dogs_boards squares)
{
    dogs_boards across = dogs_east(squares) & dogs_west(squares);
    dogs_boards down = squares << 8 & squares >> 8;

    return ((dogs_east(squares) | dogs_west(squares)) ^ (squares << 8 | squares >> 8)) &
           ~(across | down);
}

/* Fills the lanes from action `first` on. Action -1 stands for the position at hand. */
EH_INLINE void foresee(const dogs_rules *rules, int players, const dogs_state *state,
                       const eh_action *actions, int count, int first, prospects *all)
{
    dogs_boards flipped = {0};
    dogs_boards moved = ~flipped;

    for (int lane = 0; lane < DOGS_LANES; lane++)
        flipped[lane] = eh_bit((int)actions[EH_MIN(EH_MAX(first + lane, 0), count - 1)]);
    if (first < 0)
        moved &= ~(dogs_boards){UINT64_MAX};
    flipped &= moved;
    all->cards = all->open = state->cards & ~flipped;
    for (int i = 0, seat = state->mover; i < players; i++, seat = dogs_seat_after(rules, seat)) {
        all->of[i].dog = (dogs_boards){0} | state->dog[seat];
        if (!i && !state->choosing)
            all->of[i].dog = (all->of[i].dog & ~moved) | flipped;
        all->open &= ~all->of[i].dog;
    }
    race(players, rules->diagonal, state->choosing ? ~(dogs_boards){0} : moved, all);
    for (prospect *own = all->of; own < all->of + players; own++) {
        own->sides = dogs_moves_from(own->dog, rules->diagonal) & rules->grid;
        own->across = own->owned & dogs_west(own->owned);
        own->dead_ends = own->owned & dead_ends(own->owned | own->dog);
    }
}

/* A seat's stem, and its place in `prospects`. */
EH_INLINE int after_mover(int players, const dogs_state *state, int seat)
{
    return seat - state->mover + (seat < state->mover ? players : 0);
}

EH_INLINE void see_prospect(observer *to, bool of_action, const prospects *all, int whose, int lane)
{
    const prospect *own = &all->of[whose];
    dogs_board mine = own->owned[lane];
    /* A path goes from one colour to the other. */
    dogs_board other_colour = own->dog[lane] & DARK_SQUARES ? ~DARK_SQUARES : DARK_SQUARES;
    int territory = eh_count_bits(mine);
    int others = eh_count_bits(mine & other_colour);
    const int counts[DOGS_WORD_EXITS] = {
        [DOGS_WORD_TERRITORY] = territory,
        [DOGS_WORD_PATH] = EH_MIN(2 * others, 2 * (territory - others) + 1),
        [DOGS_WORD_LINKS] = eh_count_bits(own->across[lane]) + eh_count_bits(mine & mine >> 8),
        [DOGS_WORD_DEAD_ENDS] = eh_count_bits(own->dead_ends[lane]),
        [DOGS_WORD_REACH] = eh_count_bits(own->reach[lane] & all->cards[lane]),
        [DOGS_WORD_SIDES] = eh_count_bits(own->sides[lane])};

#pragma GCC unroll 6
    for (int word = 0; word < DOGS_WORD_EXITS; word++)
        see(to, of_action, whose, word, (float)counts[word]);
    see(to, of_action, whose, DOGS_WORD_EXITS + eh_count_bits(own->sides[lane] & all->open[lane]),
        1);
}

EH_INLINE void see_squares(observer *to, int stem, dogs_board squares)
{
    EH_EACH_BIT (square, squares)
        see(to, false, stem, DOGS_WORD_SQUARES + square, 1);
}

/* Kept within a million, as eh_feature_add would. */
EH_INLINE void see_lead(observer *to, int stem, int32_t lead)
{
    see(to, false, stem, DOGS_WORD_LEAD, (float)EH_MAX(-1000000, EH_MIN(lead, 1000000)));
}

EH_INLINE void see_position(observer *to, const dogs_rules *rules, int players,
                            const dogs_state *state)
{
    int32_t rival = INT32_MIN;
    int64_t points = 0;

    for (int seat = 0; seat < players; seat++) {
        int whose = after_mover(players, state, seat);

        see_squares(to, whose, state->dog[seat]);
        see(to, false, whose, DOGS_WORD_ON_A_CARD, (float)((state->dog[seat] & state->cards) != 0));
        see_lead(to, whose, state->score[seat] - state->score[state->mover]);
        rival = seat == state->mover ? rival : EH_MAX(rival, state->score[seat]);
    }
    for (int card = 0; card < rules->rows; card++)
        points += (int64_t)dogs_unseen_copies(state, card) * rules->points[card];
    see_squares(to, DOGS_STEM_CARD, state->cards);
    see_lead(to, DOGS_NO_STEM, state->score[state->mover] - rival);
    see(to, false, DOGS_NO_STEM, DOGS_WORD_CARDS, (float)eh_count_bits(state->cards));
    see(to, false, DOGS_NO_STEM, DOGS_WORD_ROUNDS_LEFT, (float)(rules->rounds - state->round));
    see(to, false, DOGS_NO_STEM, DOGS_WORD_LAST_ROUND, (float)(rules->rounds == state->round));
    see(to, false, DOGS_NO_STEM, DOGS_WORD_POINTS,
        (float)((double)points / EH_MAX(1, state->unseen)));
    see(to, false, DOGS_NO_STEM, DOGS_WORD_CHOOSING, state->choosing);
}

EH_INLINE void observe(observer *to, const dogs_rules *rules, int players, const dogs_state *state,
                       const eh_action *actions, int count)
{
    int verb = state->choosing            ? DOGS_STEM_FLIP
               : state->dog[state->mover] ? DOGS_STEM_MOVE
                                          : DOGS_STEM_PLACE;
    prospects all;

    see_position(to, rules, players, state);
    foresee(rules, players, state, actions, count, -1, &all);
    for (int seat = 0; seat < players; seat++)
        see_prospect(to, false, &all, after_mover(players, state, seat), 0);
    for (int i = 0; i < count; i++) {
        const dogs_board *reach = rules->reach[actions[i]];
        int lane = (i + 1) % DOGS_LANES;

        if (!lane)
            foresee(rules, players, state, actions, count, i, &all);
        see_action(to, verb, DOGS_WORD_SQUARES + (int)actions[i]);
        if (!state->choosing) {
            see(to, true, DOGS_NO_STEM, DOGS_WORD_CARD_NORTH,
                (float)((reach[DOGS_NORTH] & state->cards) != 0));
            see(to, true, DOGS_NO_STEM, DOGS_WORD_CARD_SOUTH,
                (float)((reach[DOGS_SOUTH] & state->cards) != 0));
        }
        for (int seat = 0; seat < players; seat++)
            see_prospect(to, true, &all, after_mover(players, state, seat), lane);
    }
}
