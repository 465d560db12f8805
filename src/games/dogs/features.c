/* What a seat sees of Ambulance Dogs: the grid, and how much of it each dog can still get to. */
#include "core/pool.h"
#include "games/dogs/play.h"

#define DARK_SQUARES UINT64_C(0xaa55aa55aa55aa55)

static dogs_board east(dogs_board squares)
{
    return squares << 1 & UINT64_C(0xfefefefefefefefe);
}

static dogs_board west(dogs_board squares)
{
    return squares >> 1 & UINT64_C(0x7f7f7f7f7f7f7f7f);
}

static dogs_board moves_from(const dogs_rules *rules, dogs_board squares)
{
    dogs_board sideways = east(squares) | west(squares);
    dogs_board row = rules->diagonal ? squares | sideways : squares;

    return sideways | row << 8 | row >> 8;
}

/* Each dog takes a step in turn, starting with `first`, and owns the cards that it gets to first.
 */
static void race(const dogs_rules *rules, const dogs_board *dogs, dogs_board cards, int first,
                 dogs_board *owned)
{
    dogs_board fronts[DOGS_MAX_PLAYERS];
    dogs_board open = cards;

    for (int seat = 0; seat < rules->players; seat++) {
        open &= ~dogs[seat];
        fronts[seat] = dogs[seat] & ~cards;
        owned[seat] = 0;
    }
    for (int seat = first, idle = 0; idle < rules->players; seat = dogs_seat_after(rules, seat)) {
        dogs_board under = dogs[seat] & cards & ~owned[seat];

        fronts[seat] = under ? under : moves_from(rules, fronts[seat]) & open;
        owned[seat] |= fronts[seat];
        open &= ~fronts[seat];
        idle = fronts[seat] ? 0 : idle + 1;
    }
}

/* The cards that have exactly one of `squares` beside them. */
static dogs_board dead_ends(dogs_board cards, dogs_board squares)
{
    dogs_board across = east(squares) & west(squares);
    dogs_board down = squares << 8 & squares >> 8;

    return cards & ((east(squares) | west(squares)) ^ (squares << 8 | squares >> 8)) &
           ~(across | down);
}

static void add_prospects(const dogs_rules *rules, const dogs_board *dogs, dogs_board cards,
                          int first, eh_feature name, eh_features *features)
{
    dogs_board owned[DOGS_MAX_PLAYERS];
    dogs_board open = cards;

    race(rules, dogs, cards, first, owned);
    for (int seat = 0; seat < rules->players; seat++)
        open &= ~dogs[seat];
    for (int seat = 0; seat < rules->players; seat++) {
        eh_feature whose = eh_feature_seat(features, name, seat);
        dogs_board mine = owned[seat];
        dogs_board reach = dogs[seat];
        dogs_board sides = moves_from(rules, dogs[seat]) & rules->grid;
        /* A path goes from one colour to the other. */
        dogs_board other_colour = dogs[seat] & DARK_SQUARES ? ~DARK_SQUARES : DARK_SQUARES;
        int path = EH_MIN(2 * eh_count_bits(mine & other_colour),
                          2 * eh_count_bits(mine & ~other_colour) + 1);

        for (dogs_board before = 0; reach != before; reach |= moves_from(rules, reach) & open)
            before = reach;
        eh_feature_put(features, whose, "territory", eh_count_bits(mine));
        eh_feature_put(features, whose, "path", path);
        eh_feature_put(features, whose, "links",
                       eh_count_bits(mine & west(mine)) + eh_count_bits(mine & mine >> 8));
        eh_feature_put(features, whose, "dead ends",
                       eh_count_bits(dead_ends(mine, mine | dogs[seat])));
        eh_feature_put(features, whose, "reach", eh_count_bits(reach & cards));
        eh_feature_put(features, whose, "sides", eh_count_bits(sides));
        eh_feature_add(features,
                       eh_feature_number(features, eh_feature_word(features, whose, "exits"),
                                         eh_count_bits(sides & open)),
                       1);
    }
}

static void add_squares(dogs_board squares, eh_feature name, eh_features *features)
{
    EH_EACH_BIT (square, squares)
        eh_feature_put(features, name, dogs_square_name(square), 1);
}

static void add_position(const dogs_rules *rules, const dogs_state *state, eh_features *features)
{
    int32_t rival = INT32_MIN;
    double points = 0;

    for (int seat = 0; seat < rules->players; seat++) {
        eh_feature whose = eh_feature_seat(features, 0, seat);

        add_squares(state->dog[seat], whose, features);
        eh_feature_put(features, whose, "on a card", (state->dog[seat] & state->cards) != 0);
        eh_feature_put(features, whose, "lead", state->score[seat] - state->score[state->mover]);
        rival = seat == state->mover ? rival : EH_MAX(rival, state->score[seat]);
    }
    for (int card = 0; card < rules->rows; card++)
        points += dogs_unseen_copies(state, card) * rules->points[card];
    add_squares(state->cards, eh_feature_word(features, 0, "card"), features);
    eh_feature_put(features, 0, "lead", state->score[state->mover] - rival);
    eh_feature_put(features, 0, "cards", eh_count_bits(state->cards));
    eh_feature_put(features, 0, "rounds left", rules->rounds - state->round);
    eh_feature_put(features, 0, "last round", rules->rounds == state->round);
    eh_feature_put(features, 0, "points a card", points / EH_MAX(1, state->unseen));
    eh_feature_put(features, 0, "choosing", state->choosing);
    add_prospects(rules, state->dog, state->cards,
                  state->choosing ? dogs_seat_after(rules, state->mover) : state->mover, 0,
                  features);
}

void dogs_observe(eh_context *context, const void *memory, const eh_action *actions, int count,
                  eh_features *features)
{
    const dogs_rules *rules = context->rules;
    const dogs_state *state = memory;
    dogs_board dogs[DOGS_MAX_PLAYERS];

    add_position(rules, state, features);
    memcpy(dogs, state->dog, sizeof dogs);

    eh_feature verb = eh_feature_word(features, 0,
                                      state->choosing      ? "flip"
                                      : dogs[state->mover] ? "move"
                                                           : "place");

    for (int i = 0; i < count; i++) {
        int square = (int)actions[i];
        dogs_board cards = state->cards & ~eh_bit(square);

        eh_feature_action(features, eh_feature_word(features, verb, dogs_square_name(square)));
        if (!state->choosing) {
            dogs[state->mover] = eh_bit(square);
            eh_feature_put(features, 0, "card north",
                           (rules->reach[square][DOGS_NORTH] & cards) != 0);
            eh_feature_put(features, 0, "card south",
                           (rules->reach[square][DOGS_SOUTH] & cards) != 0);
        }
        add_prospects(rules, dogs, cards, dogs_seat_after(rules, state->mover), 0, features);
    }
}
