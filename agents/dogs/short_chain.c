/* The values of chain.c, to the bit, where a cross flips only its neighbours. The work is then the
 * same for each card beside a square, so it is done for all at once and without branches. */
#include "agents/dogs/gain.h"

/* A case is a card beside a square, flipped either alone or by a cross. The sides are in the order
 * of their squares, which is the order in which chain.c adds. */
enum { NORTH, WEST, EAST, SOUTH, SIDES, CASES = 2 * SIDES };

static const int step_to[SIDES] = {-8, -1, 1, 8};
static const int arrow_to[SIDES] = {DOGS_NORTH, DOGS_WEST, DOGS_EAST, DOGS_SOUTH};
static const int side_of_arrow[] = {
    [DOGS_NORTH] = NORTH, [DOGS_EAST] = EAST, [DOGS_SOUTH] = SOUTH, [DOGS_WEST] = WEST};

/* A view is a board moved so that a square lies at CENTRE, and is true for three steps round it. A
 * patch is the same in 32 bits, for two steps; its southernmost square is at bit 1. */
enum { CENTRE = 27, PATCH_CENTRE = 16 };

EH_INLINE dogs_board view_from(int square, dogs_board cards)
{
    dogs_board columns = (0x7fU << (square & 7) >> 3 & 0xff) * UINT64_C(0x0101010101010101);

    return (cards & columns) >> EH_MAX(square - CENTRE, 0) << EH_MAX(CENTRE - square, 0);
}

EH_INLINE uint32_t patch_square(int step)
{
    return PATCH_CENTRE + step < 32 ? 1U << (PATCH_CENTRE + step) : 2;
}

/* All ones if there is a card so far from the centre. */
EH_INLINE int32_t card_at(uint32_t patch, int step)
{
    return (int32_t)(patch << (31 - eh_first_bit(patch_square(step)))) >> 31;
}

/* By effect and case: the cards that it flips, negated, and those that their effects are then
 * expected to flip, times the unseen. */
typedef struct prospects {
    int32_t cards[DOGS_EFFECTS][CASES], further[DOGS_EFFECTS][CASES];
} prospects;

EH_INLINE void look_round(const dogs_odds *odds, dogs_board view, prospects *next)
{
    /* These bring each side to the centre of a patch, and name the cross's other cards there. */
    static const uint32_t shift[CASES] = {3, 10, 12, 19, 3, 10, 12, 19};
    static const uint32_t crossed[CASES] = {0, 0, 0, 0, 0x2800000, 0x2000200, 0x800080, 0x280};
    int32_t turned = odds->points < 0 ? INT32_MAX : 0; /* makes the least the greatest */
    int32_t choosers = (int32_t)odds->copies[DOGS_CHOOSE];
    int32_t flippers[SIDES];
    uint32_t low = (uint32_t)view;
    uint32_t high = (uint32_t)(view >> 32);

    for (int side = 0; side < SIDES; side++)
        flippers[side] = (int32_t)(odds->copies[arrow_to[side]] + odds->copies[DOGS_CROSS]);
#pragma omp simd
    for (int i = 0; i < CASES; i++) {
        uint32_t patch = ((low >> shift[i] | high << (32 - shift[i])) & ~(crossed[i] | 2)) |
                         (high >> (shift[i] - 1) & 2);
        int32_t count = 0;
        int32_t total = 0;
        int32_t best = 0;

        patch &= (uint32_t)card_at(patch, 0);
#pragma GCC unroll 4
        for (int side = 0; side < SIDES; side++) {
            int32_t card = card_at(patch, step_to[side]);
            int32_t further = 0;
            uint32_t beside = 0;

#pragma GCC unroll 4
            for (int onward = 0; onward < SIDES; onward++) {
                int step = step_to[side] + step_to[onward];

                further += step ? card_at(patch, step) & flippers[onward] : 0;
                beside |= step ? patch_square(step) : 0;
            }
            further += patch & beside ? choosers : 0;
            count += next->cards[arrow_to[side]][i] = card;
            total += next->further[arrow_to[side]][i] = card & further;
            best = EH_MAX(best, card & (further ^ turned));
        }
        next->cards[DOGS_CROSS][i] = count;
        next->further[DOGS_CROSS][i] = total;
        next->cards[DOGS_CHOOSE][i] = count >> 31;
        next->further[DOGS_CHOOSE][i] = (best ^ turned) & count >> 31;
    }
}

/* For each case, the cards to expect through its effect and the next, times the unseen. */
EH_INLINE void count_flips(const dogs_odds *odds, const prospects *next, double unseen,
                           double *flips)
{
    for (int i = 0; i < CASES; i++)
        flips[i] = 0;
#pragma GCC unroll 6
    for (int effect = DOGS_NORTH; effect < DOGS_EFFECTS; effect++) {
        double copies = (double)odds->copies[effect];

        if (!odds->copies[effect])
            continue;
#pragma omp simd
        for (int i = 0; i < CASES; i++)
            flips[i] += copies * (next->further[effect][i] / unseen - next->cards[effect][i]);
    }
}

/* The flips through the card beside the centre that the mover would choose. */
EH_INLINE double chosen_flips(const dogs_odds *odds, dogs_board view, const double *flips)
{
    double best = EH_MAX(EH_MAX(flips[NORTH], flips[WEST]), EH_MAX(flips[EAST], flips[SOUTH]));

    for (int side = 0; odds->points < 0 && side < SIDES; side++)
        if (view >> (CENTRE + step_to[side]) & 1)
            best = EH_MIN(best, flips[side]);
    return best;
}

EH_INLINE double with_chains(double gain, const dogs_odds *odds, dogs_board view, double unseen,
                             const double *flips)
{
    const double *crossed = flips + SIDES;

    for (int arrow = DOGS_NORTH; arrow <= DOGS_WEST; arrow++)
        if (odds->others[arrow])
            gain += (double)odds->others[arrow] * (flips[side_of_arrow[arrow]] / unseen);
    gain += (double)odds->others[DOGS_CHOOSE] * (chosen_flips(odds, view, flips) / unseen);
    return gain + (double)odds->others[DOGS_CROSS] *
                      ((crossed[NORTH] + crossed[WEST] + crossed[EAST] + crossed[SOUTH]) / unseen);
}

void EH_THIS(dogs_short_chain_gains)(const dogs_rules *rules, const dogs_state *state,
                                     const dogs_odds *odds, const eh_action *squares, int count,
                                     double *gains)
{
    dogs_board flippable = dogs_unguarded(rules, state);
    double unseen = state->unseen;
    dogs_board views[DOGS_SQUARES];
    double flips[DOGS_SQUARES][CASES];
    prospects next[DOGS_SQUARES];

    /* Each part is a long chain of dependent instructions; in loops of their own, they overlap. */
    for (int i = 0; i < count; i++) {
        dogs_board view = view_from((int)squares[i], flippable);

        /* A card that is chosen is looked at from the square to its north. */
        views[i] = state->choosing ? view << 8 : view & ~eh_bit(CENTRE);
        look_round(odds, views[i], &next[i]);
    }
    for (int i = 0; i < count; i++)
        count_flips(odds, &next[i], unseen, flips[i]);
    for (int i = 0; i < count; i++)
        gains[i] = state->choosing
                       ? (double)odds->points * (state->unseen - 1) * (flips[i][SOUTH] / unseen)
                       : with_chains(gains[i], odds, views[i], unseen, flips[i]);
}
