/* Ambulance Dogs: tries each square, floods outwards from all dogs at once over the cards, and
 * takes the square that leaves it the most that it reaches first, less its rivals' mean.
 * kernels/vector/dogs_territory.h must give the same values. */
#include "agents/agents.h"
#include "agents/best.h"
#include "agents/dogs/gain.h"
#include "agents/dogs/territory.h"
#include "core/pool.h"
#include "engine/table.h"
#include "games/dogs/boards.h"

/* Gives each dog the cards that it reaches before any other. A dog that must first flip the card
 * under it spends a wave on that. The mover is dog 0 here. Returns the cards that several reach at
 * once. */
EH_INLINE dogs_boards flood(const dogs_rules *rules, int players, const dogs_boards *dogs,
                            dogs_boards cards, dogs_boards *owned)
{
    dogs_boards fronts[DOGS_MAX_PLAYERS];
    dogs_boards open = cards;
    dogs_boards contested = {0};

    for (int dog = 0; dog < players; dog++)
        open &= ~dogs[dog];
    for (int dog = 0; dog < players; dog++) {
        dogs_boards under = rules->restart_all ? dogs[dog] & cards : (dogs_boards){0};

        fronts[dog] = under | (dogs_moves_from(dogs[dog] & ~under, rules->diagonal) & open);
        owned[dog] = (dogs_boards){0};
    }
    for (;;) {
        dogs_boards reached = {0};

        for (int dog = 0; dog < players; dog++) {
            contested |= reached & fronts[dog];
            reached |= fronts[dog];
        }
        if (!dogs_any_square(reached))
            return contested;
        open &= ~reached;
        for (int dog = 0; dog < players; dog++) {
            owned[dog] |= fronts[dog] & ~contested;
            fronts[dog] = dogs_moves_from(fronts[dog], rules->diagonal) & open;
        }
    }
}

/* Writes the worth of the territory that each of the first DOGS_LANES of `count` squares leaves. */
EH_INLINE void weigh_territory(const dogs_rules *rules, int players, const dogs_state *state,
                               const double *worth, const eh_action *squares, int count,
                               double *values)
{
    dogs_boards dogs[DOGS_MAX_PLAYERS];
    dogs_boards owned[DOGS_MAX_PLAYERS];
    dogs_boards tried = {0};

    for (int lane = 0; lane < DOGS_LANES; lane++) {
        tried[lane] = eh_bit((int)squares[EH_MIN(lane, count - 1)]);
        values[lane] = 0;
    }
    for (int dog = 0; dog < players; dog++)
        dogs[dog] = (dogs_boards){0} | state->dog[(state->mover + dog) % players];
    if (!state->choosing)
        dogs[0] = tried;

    dogs_boards cards = state->cards & ~tried;
    dogs_boards contested = flood(rules, players, dogs, cards, owned);

    for (int dog = 0; dog < players; dog++) {
        const dogs_weights *weight = dog ? &dogs_rival_weights : &dogs_own_weights;
        dogs_boards across = owned[dog] & dogs_west(owned[dog]);
        dogs_boards down = owned[dog] & owned[dog] >> 8;
        dogs_boards sides = dogs_moves_from(dogs[dog], false) & rules->grid;

        for (int lane = 0; lane < DOGS_LANES; lane++) {
            int eighths = DOGS_CARD_WORTH * eh_count_bits(owned[dog][lane]) +
                          weight->link * (eh_count_bits(across[lane]) + eh_count_bits(down[lane])) +
                          weight->exit * eh_count_bits(sides[lane] & cards[lane]) +
                          weight->side * eh_count_bits(sides[lane]) +
                          weight->contested * eh_count_bits(contested[lane]);

            values[lane] += worth[dog] * eighths / DOGS_CARD_WORTH;
        }
    }
}

/* A card is worth its mean points to the dog that owns it. If that is below zero, the blocker
 * strands itself and leaves the cards to its rivals. */
EH_INLINE int choose_among(const eh_decision *decision, int players)
{
    const dogs_rules *rules = decision->context->rules;
    const dogs_state *state = eh_decision_state(decision);
    double values[DOGS_SQUARES];
    double worth[DOGS_MAX_PLAYERS];
    double territory[DOGS_LANES];
    dogs_odds odds;

    dogs_count_cards(decision->context, state, &odds);
    for (int dog = 0; dog < players; dog++) {
        int64_t points =
            dog && decision->table->cell->has_duds
                ? dogs_unseen_points(decision->context, state, (state->mover + dog) % players)
                : odds.points;

        /* In the unit of dogs_gains, times the number of rivals. */
        worth[dog] = (double)(points * (state->unseen - 1) * (dog ? -1 : players - 1));
    }
    dogs_gains(rules, state, &odds, decision->actions, decision->count, values);
    for (int i = 0; i < decision->count; i++) {
        if (i % DOGS_LANES == 0)
            weigh_territory(rules, players, state, worth, decision->actions + i,
                            decision->count - i, territory);
        values[i] = territory[i % DOGS_LANES] + (players - 1) * values[i];
    }
    return eh_best_of(values, decision->count, decision->word);
}

static int choose(void *memory, const eh_decision *decision)
{
    const dogs_state *state = eh_decision_state(decision);

    (void)memory;
    if (state->choosing && state->hollow)
        return eh_scale(decision->word, decision->count);
    decision->context->work += 3 + decision->context->players;
    /* With a constant count, the flood stays in registers. */
    switch (decision->context->players) {
    case 2:
        return choose_among(decision, 2);
    case 3:
        return choose_among(decision, 3);
    default:
        return choose_among(decision, 4);
    }
}

const eh_agent EH_THIS(eh_dogs_blocker) = {.name = "blocker", .choose = choose};
