/* The floods of agents/dogs/blocker.c in lanes. Few games have many options at once, so a lane
 * here holds an option and not a game, and the options of a whole batch are packed together. */
#ifndef EH_KERNELS_VECTOR_DOGS_TERRITORY_H
#define EH_KERNELS_VECTOR_DOGS_TERRITORY_H

#include "agents/dogs/territory.h"
#include "kernels/vector/dogs_gain.h"

/* Vectors flooded at once: their waves overlap, and share a branch that is hard to predict. */
enum { FLOODS = 2, TRIAL_ROOM = (VECTORS * BOARD_SQUARES + FLOODS) * LANES };

/* The position after each option. Dog 0 is the mover's, and the others follow in turn. */
typedef struct trial_list {
    int count;
    int32_t cards[TRIAL_ROOM];
    int32_t dogs[DOGS_MAX_PLAYERS][TRIAL_ROOM];
    int32_t worth[DOGS_MAX_PLAYERS][TRIAL_ROOM]; /* of an eighth of a card to that dog */
    int32_t values[TRIAL_ROOM];
} trial_list;

EH_INLINE lanes moves_from(const dogs_layout *layout, lanes squares, bool diagonal)
{
    lanes sideways = beside(layout, squares);

    return sideways | above_and_below(layout, diagonal ? squares | sideways : squares);
}

/* A vector of the list, and its flood. */
typedef struct flood {
    lanes cards;
    lanes dogs[DOGS_MAX_PLAYERS], worth[DOGS_MAX_PLAYERS];
    lanes open;                      /* the cards that no dog has reached yet */
    lanes reached[DOGS_MAX_PLAYERS]; /* those that no other dog reached before */
} flood;

EH_INLINE void start_flood(dogs_form form, const dogs_layout *layout, flood *tried)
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
EH_INLINE lanes spread_flood(dogs_form form, const dogs_layout *layout, flood *tried)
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

EH_INLINE lanes territory_of(dogs_form form, const dogs_layout *layout, const flood *tried)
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

/* Lists the options, and returns the place of each lane's first; its others follow. `points` are
 * those of the unseen cards to the mover. */
EH_INLINE lanes list_trials(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                            lanes options, lanes points, trial_list *list)
{
    static const int32_t in_order[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    lanes order = lanes_load(in_order);
    lanes counts = lanes_count_bits(options);
    lanes ends = counts;
    lanes dogs[DOGS_MAX_PLAYERS];
    lanes worth[DOGS_MAX_PLAYERS];
    lanes copies[MOST_COUNTED_ROWS];
    int before = list->count;

    for (int dog = 0; dog < form.players; dog++) {
        if (dog && form.duds)
            points = count_cards(form, layout, games, dog, copies);
        dogs[dog] = of_later_seat(form, games, games->dog, dog);
        worth[dog] = points * (games->unseen - 1) * lanes_of(dog ? -1 : form.players - 1);
    }
    for (int by = 1; by < LANES; by *= 2)
        ends += lanes_keep(lanes_above(order, lanes_of(by - 1)),
                           lanes_permute(ends, order - lanes_of(by)));
    list->count += (int)ends[LANES - 1];
    for (int at = before; at < list->count; at += LANES) {
        lanes place = order + lanes_of(at - before);
        lanes owner = {0};

        for (int by = LANES / 2; by; by /= 2)
            owner += lanes_drop(lanes_above(lanes_permute(ends, owner + lanes_of(by - 1)), place),
                                lanes_of(by));

        lanes rank = lanes_keep(lanes_above(lanes_permute(ends, owner), place),
                                place - lanes_permute(ends - counts, owner));
        lanes square = lanes_nth_bit(lanes_permute(options, owner), rank, 3);
        mask moving = lanes_are(lanes_permute(games->effect, owner), DOGS_NONE);

        lanes_store(list->cards + at, lanes_permute(games->cards, owner) & ~square);
        for (int dog = 0; dog < form.players; dog++) {
            lanes stands = lanes_permute(dogs[dog], owner);

            lanes_store(list->dogs[dog] + at, dog ? stands : lanes_choose(moving, square, stands));
            lanes_store(list->worth[dog] + at, lanes_permute(worth[dog], owner));
        }
    }
    return lanes_of(before) + ends - counts;
}

/* Fills in the list's values. */
EH_INLINE void weigh_trials(dogs_form form, const dogs_layout *layout, trial_list *list)
{
    for (int at = list->count; at < list->count + FLOODS * LANES; at += LANES) {
        lanes_store(list->cards + at, lanes_of(0));
        for (int dog = 0; dog < form.players; dog++) {
            lanes_store(list->dogs[dog] + at, lanes_of(0));
            lanes_store(list->worth[dog] + at, lanes_of(0));
        }
    }
    for (int first = 0; first < list->count; first += FLOODS * LANES) {
        flood floods[FLOODS];
        lanes waves;

        for (int i = 0, at = first; i < FLOODS; i++, at += LANES) {
            floods[i].cards = lanes_load(list->cards + at);
            for (int dog = 0; dog < form.players; dog++) {
                floods[i].dogs[dog] = lanes_load(list->dogs[dog] + at);
                floods[i].worth[dog] = lanes_load(list->worth[dog] + at);
            }
            start_flood(form, layout, &floods[i]);
        }
        do {
            waves = lanes_of(0);
            for (int i = 0; i < FLOODS; i++)
                waves |= spread_flood(form, layout, &floods[i]);
        } while (mask_any(lanes_some(waves)));
        for (int i = 0, at = first; i < FLOODS; i++, at += LANES)
            lanes_store(list->values + at, territory_of(form, layout, &floods[i]));
    }
}

#endif
