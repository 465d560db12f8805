/* The values here are those of agents/dogs/, scaled to whole numbers, so the ties are the same. */
#include "kernels/vector/dogs_agents.h"

#include "agents/agents.h"
#include "agents/dogs/territory.h"
#include "engine/table.h"

#include <stdlib.h>

/* In dogs_lanes.agents, shifted left by the seat. A blocker weighs gain and territory. */
enum {
    WEIGHS_GAIN = 1,
    WEIGHS_TERRITORY = 1 << DOGS_MAX_PLAYERS,
    NOISY = 1 << 2 * DOGS_MAX_PLAYERS
};

/* No value passes this many times the cards in the deck times their points, signs ignored. */
enum { GREEDY_SPAN = 32, BLOCKER_SPAN = 4096 };

/* What is the same for every option of a decision. Dog 0 is the mover's, and the others follow. */
typedef struct outlook {
    mask moving;                   /* the options are for the dog, and not for a `choose` */
    lanes flippable;               /* as dogs_unguarded */
    lanes others[DOGS_EFFECTS];    /* as in dogs_odds */
    lanes beside_card[DOGS_CROSS]; /* by effect: the squares from which it has a target */
    lanes dogs[DOGS_MAX_PLAYERS];
    lanes worth[DOGS_MAX_PLAYERS]; /* of an eighth of a card in that dog's territory */
} outlook;

bool EH_THIS(dogs_agents_fit)(const eh_cell *cell)
{
    const dogs_rules *rules = cell->rules;
    int64_t scale = 0;

    if (rules->deck_size > MOST_COUNTED_CARDS || rules->rows > MOST_COUNTED_ROWS)
        return false;

    for (int row = 0; row < rules->rows; row++)
        scale += (int64_t)(rules->upto[row] - (row ? rules->upto[row - 1] : 0)) *
                 abs(rules->points[row]) * rules->deck_size;
    for (int entry = 0; entry < cell->players; entry++) {
        const eh_player *player = &cell->lineup[entry];
        int span = player->agent == &eh_greedy_agent    ? GREEDY_SPAN
                   : player->agent == &eh_blocker_agent ? BLOCKER_SPAN
                                                        : 0;

        if (player->agent != &eh_random_agent &&
            (!span || rules->chain || scale * span > INT32_MAX))
            return false;
    }
    return true;
}

void EH_THIS(dogs_agents_seat)(const eh_cell *cell, const eh_block *rows, dogs_lanes *games)
{

    for (int entry = 0; entry < cell->players; entry++) {
        const eh_player *player = &cell->lineup[entry];
        int habits = WEIGHS_GAIN | (player->agent == &eh_blocker_agent ? WEIGHS_TERRITORY : 0) |
                     (player->noise ? NOISY : 0);

        /* A noise of 2^32 is random play too, and would not fit a lane. */
        if (player->agent == &eh_random_agent || player->noise > UINT32_MAX)
            continue;

        for (int seat = 0; seat < cell->players; seat++) {
            mask seated =
                lanes_are(lanes_load(eh_column(rows, cell->figures.seating + seat)), entry);

            games->agents |= lanes_keep(seated, lanes_of(habits << seat));
            games->noise[seat] |= lanes_keep(seated, lanes_of((int32_t)player->noise));
        }
    }
}

EH_INLINE mask mover_has(const dogs_lanes *games, int what)
{
    return lanes_are(lanes_right(games->agents, games->mover) & (uint32_t)what, what);
}

/* Of the seat that is `turns` after the mover's. */
EH_INLINE lanes of_later_seat(dogs_form form, const dogs_lanes *games, const lanes *by_seat,
                              int turns)
{
    lanes found = by_seat[turns];

    for (int seat = 1; seat < form.players; seat++)
        found = lanes_choose(lanes_are(games->mover, seat), by_seat[(seat + turns) % form.players],
                             found);
    return found;
}

/* Writes the unseen copies of each row that are no duds to the seat `turns` after the mover's, and
 * returns their points. */
EH_INLINE lanes count_cards(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                            int turns, lanes *copies)
{
    lanes duds = form.duds ? of_later_seat(form, games, games->dud_bit, turns) : lanes_of(0);
    lanes before = {0};
    lanes points = {0};

    for (int row = 0; row < 4 * form.quads; row++) {
        lanes upto = games->upto[row / 4] >> row % 4 * 8 & 0xff;

        copies[row] = lanes_keep(lanes_are(duds & lanes_of(layout->face[row]), 0), upto - before);
        points += copies[row] * lanes_signed_right(lanes_of(layout->face[row]), POINTS_SHIFT);
        before = upto;
    }
    return points;
}

/* Returns the points of the unseen cards. */
EH_INLINE lanes foresee_gain(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                             outlook *view)
{
    lanes copies[MOST_COUNTED_ROWS];
    lanes points = count_cards(form, layout, games, 0, copies);
    lanes *from = view->beside_card;

    for (int effect = 0; effect < DOGS_EFFECTS; effect++)
        view->others[effect] = lanes_of(0);
    for (int row = 0; row < 4 * form.quads; row++)
        view->others[layout->face[row] & EFFECT_BITS] +=
            copies[row] * (points - lanes_signed_right(lanes_of(layout->face[row]), POINTS_SHIFT));
    view->flippable = form.guard ? (games->cards & ~occupied(form, games)) |
                                       (games->cards & of_mover(form, games, games->dog))
                                 : games->cards;
    view->flippable = lanes_keep(view->moving, view->flippable);
    from[DOGS_NORTH] = lanes_left(view->flippable, layout->width);
    from[DOGS_EAST] = view->flippable >> 1 & layout->has_east;
    from[DOGS_SOUTH] = lanes_right(view->flippable, layout->width);
    from[DOGS_WEST] = view->flippable << 1 & layout->has_west;
    from[DOGS_CHOOSE] = from[DOGS_NORTH] | from[DOGS_EAST] | from[DOGS_SOUTH] | from[DOGS_WEST];
    /* A short cross is the four arrows at once. */
    for (int effect = DOGS_NORTH; !form.line && effect <= DOGS_WEST; effect++)
        view->others[effect] += view->others[DOGS_CROSS];
    return points;
}

/* As dogs_gain. */
EH_INLINE lanes gain_of(dogs_form form, const dogs_layout *layout, const outlook *view,
                        lanes square)
{
    lanes gain = {0};

    for (int effect = DOGS_NORTH; effect <= DOGS_CHOOSE; effect++)
        gain += lanes_drop(lanes_are(view->beside_card[effect] & square, 0), view->others[effect]);
    if (form.line)
        gain +=
            view->others[DOGS_CROSS] * lanes_count_bits(lines_through(layout, board_index(square)) &
                                                        ~square & view->flippable);
    return gain;
}

EH_INLINE void foresee_territory(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                                 lanes points, outlook *view)
{
    lanes copies[MOST_COUNTED_ROWS];

    for (int dog = 0; dog < form.players; dog++) {
        if (dog && form.duds)
            points = count_cards(form, layout, games, dog, copies);
        view->dogs[dog] = of_later_seat(form, games, games->dog, dog);
        view->worth[dog] = points * (games->unseen - 1) * lanes_of(dog ? -1 : form.players - 1);
    }
}

EH_INLINE lanes moves_from(const dogs_layout *layout, lanes squares, bool diagonal)
{
    lanes sideways = beside(layout, squares);

    return sideways | above_and_below(layout, diagonal ? squares | sideways : squares);
}

/* One option in each lane, and the flood that follows it. A lane without one floods nothing. */
typedef struct trial {
    lanes cards;
    lanes dogs[DOGS_MAX_PLAYERS], worth[DOGS_MAX_PLAYERS];
    lanes open;                      /* the cards that no dog has reached yet */
    lanes reached[DOGS_MAX_PLAYERS]; /* those that no other dog reached before */
} trial;

EH_INLINE void start_flood(dogs_form form, const dogs_layout *layout, trial *tried)
{
    lanes taken = {0};

    tried->open = tried->cards;
    for (int dog = 0; dog < form.players; dog++)
        tried->open &= ~tried->dogs[dog];
    for (int dog = 0; dog < form.players; dog++) {
        lanes under = form.restart_all ? tried->dogs[dog] & tried->cards : lanes_of(0);

        tried->reached[dog] =
            under | (moves_from(layout, tried->dogs[dog] & ~under, form.diagonal) & tried->open);
        taken |= tried->reached[dog];
    }
    tried->open &= ~taken;
}

/* Returns the cards that this wave reaches. */
EH_INLINE lanes spread_flood(dogs_form form, const dogs_layout *layout, trial *tried)
{
    lanes wave = {0};

    for (int dog = 0; dog < form.players; dog++) {
        lanes front = moves_from(layout, tried->reached[dog], form.diagonal) & tried->open;

        tried->reached[dog] |= front;
        wave |= front;
    }
    tried->open ^= wave;
    return wave;
}

EH_INLINE lanes territory_of(dogs_form form, const dogs_layout *layout, const trial *tried)
{
    lanes anybodys = {0};
    lanes contested = {0};
    lanes value = {0};

    for (int dog = 0; dog < form.players; dog++) {
        contested |= anybodys & tried->reached[dog];
        anybodys |= tried->reached[dog];
    }
    for (int dog = 0; dog < form.players; dog++) {
        const dogs_weights *weight = dog ? &dogs_rival_weights : &dogs_own_weights;
        lanes owned = tried->reached[dog] & ~contested;
        lanes links = lanes_count_bits(owned & owned >> 1 & layout->has_east) +
                      lanes_count_bits(owned & lanes_right(owned, layout->width));
        lanes sides = moves_from(layout, tried->dogs[dog], false) & layout->grid;

        value += tried->worth[dog] *
                 (DOGS_CARD_WORTH * lanes_count_bits(owned) + (uint32_t)weight->link * links +
                  (uint32_t)weight->exit * lanes_count_bits(sides & tried->cards) +
                  (uint32_t)weight->side * lanes_count_bits(sides) +
                  (uint32_t)weight->contested * lanes_count_bits(contested));
    }
    return value;
}

/* Weighs the territory after each of the options, of which a lane's first goes to the place in
 * `values` that is returned, and the others after it. Few lanes have many options, so those of all
 * lanes are packed together to fill the floods. */
EH_INLINE lanes weigh_territories(dogs_form form, const dogs_layout *layout,
                                  const dogs_lanes *games, const outlook *view, lanes options,
                                  int32_t *values)
{
    static const int32_t in_order[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    lanes order = lanes_load(in_order);
    lanes counts = lanes_count_bits(options);
    lanes ends = counts;

    for (int by = 1; by < LANES; by *= 2)
        ends += lanes_keep(lanes_above(order, lanes_of(by - 1)),
                           lanes_permute(ends, order - lanes_of(by)));
    for (int first = 0; first < (int)ends[LANES - 1]; first += LANES) {
        lanes place = order + lanes_of(first);
        lanes owner = {0};
        trial tried;

        for (int by = LANES / 2; by; by /= 2)
            owner += lanes_drop(lanes_above(lanes_permute(ends, owner + lanes_of(by - 1)), place),
                                lanes_of(by));

        lanes square = lanes_nth_bit(lanes_permute(options, owner),
                                     place - lanes_permute(ends - counts, owner), 3);

        tried.cards =
            lanes_drop(lanes_are(square, 0), lanes_permute(games->cards, owner) & ~square);
        for (int dog = 0; dog < form.players; dog++) {
            tried.dogs[dog] = lanes_permute(view->dogs[dog], owner);
            tried.worth[dog] = lanes_permute(view->worth[dog], owner);
        }
        tried.dogs[0] = lanes_choose(lanes_are(lanes_permute(games->effect, owner), DOGS_NONE),
                                     square, tried.dogs[0]);
        start_flood(form, layout, &tried);
        while (mask_any(lanes_some(spread_flood(form, layout, &tried))))
            continue;
        lanes_store(values + first, territory_of(form, layout, &tried));
    }
    return ends - counts;
}

EH_INLINE lanes gather(const int32_t *values, lanes places)
{
    lanes found = {0};

    for (int lane = 0; lane < LANES; lane++)
        found[lane] = (uint32_t)values[places[lane]];
    return found;
}

/* Where `noise` leaves the coming choice to chance. */
static mask slips(dogs_form form, const dogs_lanes *games)
{
    lanes noise = of_mover(form, games, games->noise);
    lanes slipped = {0};

    for (int lane = 0; lane < LANES; lane++) {
        const lanes *word = games->choice.word;
        eh_rng choice = {{word[0][lane], word[1][lane], word[2][lane], word[3][lane]}};

        slipped[lane] = eh_slips(noise[lane], eh_rng_next(&choice));
    }
    return lanes_some(slipped);
}

EH_INLINE lanes favour(dogs_form form, const dogs_layout *layout, const dogs_lanes *games)
{
    mask thinks = lanes_some(games->options & (games->options - 1));
    outlook view;

    if (mask_any(mover_has(games, NOISY)))
        thinks = mask_but(thinks, slips(form, games));
    view.moving = lanes_are(games->effect, DOGS_NONE);

    /* Only the blocker cares which card a `choose` flips. */
    mask matters =
        lanes_are(lanes_drop(lanes_are(games->effect, DOGS_CHOOSE), games->effect), DOGS_NONE);
    mask blocks = mask_and(mask_and(thinks, mover_has(games, WEIGHS_TERRITORY)), matters);
    mask gains = mask_and(mask_and(thinks, mover_has(games, WEIGHS_GAIN)), view.moving);
    lanes rest = lanes_keep(blocks, games->options) | lanes_keep(gains, games->options);
    lanes liked = games->options;
    lanes best = lanes_of(INT32_MIN);

    if (!mask_any(lanes_some(rest)))
        return liked;

    lanes points = foresee_gain(form, layout, games, &view);

    int32_t territories[LANES * BOARD_SQUARES];
    lanes place = {0};

    if (mask_any(blocks)) {
        foresee_territory(form, layout, games, points, &view);
        place =
            weigh_territories(form, layout, games, &view, lanes_keep(blocks, rest), territories);
    }
    do {
        lanes square = lanes_first_bit(rest);
        mask trying = lanes_some(square);
        lanes value = gain_of(form, layout, &view, square);

        if (mask_any(blocks)) {
            lanes territory = gather(territories, lanes_keep(mask_and(blocks, trying), place));

            value = value * (uint32_t)(DOGS_CARD_WORTH * (form.players - 1)) +
                    lanes_keep(blocks, territory);
            place += 1;
        }
        value = lanes_choose(trying, value, best);
        liked = lanes_drop(lanes_above(value, best), liked) |
                lanes_drop(lanes_above(best, value), square);
        best = lanes_max(best, value);
        rest ^= square;
    } while (mask_any(lanes_some(rest)));
    return liked;
}

/* With a constant count of players, the flood stays in registers. */
EH_INLINE lanes favour_among(int players, dogs_form form, const dogs_layout *layout,
                             const dogs_lanes *games)
{
    form.players = players;
    if (form.quads > 2 || form.line || form.diagonal || form.duds)
        return favour(form, layout, games);
    return favour(
        (dogs_form){
            .players = players, .quads = 2, .guard = form.guard, .restart_all = form.restart_all},
        layout, games);
}

lanes EH_THIS(dogs_agents_favour)(dogs_form form, const dogs_layout *layout,
                                  const dogs_lanes *games)
{
    if (form.players == 2)
        return favour_among(2, form, layout, games);
    if (form.players == 3)
        return favour_among(3, form, layout, games);
    return favour_among(4, form, layout, games);
}
