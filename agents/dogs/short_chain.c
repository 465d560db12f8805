/* The values of chain.c, to the bit, where a cross flips only its neighbours. The work is then the
 * same for each card that an effect might flip, so it is done for many at once and without
 * branches.
 */
#include "agents/dogs/gain.h"

/* In the order of their squares, which is the order in which chain.c adds. */
enum { NORTH, WEST, EAST, SOUTH, SIDES };

static const int step_to[SIDES] = {-8, -1, 1, 8};
static const int arrow_to[SIDES] = {DOGS_NORTH, DOGS_WEST, DOGS_EAST, DOGS_SOUTH};
static const int side_of_arrow[] = {
    [DOGS_NORTH] = NORTH, [DOGS_EAST] = EAST, [DOGS_SOUTH] = SOUTH, [DOGS_WEST] = WEST};

/* A view is a board moved so that a square lies at CENTRE, and is true for three steps round it. A
 * patch is the same in 32 bits, for two steps; its southernmost square is at bit 1. */
enum { CENTRE = 27, PATCH_CENTRE = 16 };

enum { AT_ONCE = 8, MOST_PATCHES = 2 * SIDES * DOGS_SQUARES };

EH_INLINE dogs_board view_from(int square, dogs_board cards)
{
    dogs_board columns = (0x7fU << (square & 7) >> 3 & 0xff) * UINT64_C(0x0101010101010101);

    return (cards & columns) >> EH_MAX(square - CENTRE, 0) << EH_MAX(CENTRE - square, 0);
}

/* Round the square so far from the view's centre. */
EH_INLINE uint32_t patch_of(dogs_board view, int step)
{
    view >>= CENTRE + step - PATCH_CENTRE;
    return ((uint32_t)view & ~2U) | (view >> 31 & 2);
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

/* By effect and patch: the cards that it flips, negated, and those that their effects are then
 * expected to flip, times the unseen. */
typedef struct prospects {
    int32_t cards[DOGS_EFFECTS][AT_ONCE], further[DOGS_EFFECTS][AT_ONCE];
} prospects;

EH_INLINE void look_round(const dogs_odds *odds, const uint32_t *patches, prospects *next)
{
    int32_t turned = odds->points < 0 ? INT32_MAX : 0; /* makes the least the greatest */
    int32_t choosers = (int32_t)odds->copies[DOGS_CHOOSE];
    int32_t flippers[SIDES];

    for (int side = 0; side < SIDES; side++)
        flippers[side] = (int32_t)(odds->copies[arrow_to[side]] + odds->copies[DOGS_CROSS]);
#pragma omp simd
    for (int i = 0; i < AT_ONCE; i++) {
        int32_t count = 0;
        int32_t total = 0;
        int32_t best = 0;

#pragma GCC unroll 4
        for (int side = 0; side < SIDES; side++) {
            int32_t card = card_at(patches[i], step_to[side]);
            int32_t further = 0;
            uint32_t beside = 0;

#pragma GCC unroll 4
            for (int onward = 0; onward < SIDES; onward++) {
                int step = step_to[side] + step_to[onward];

                further += step ? card_at(patches[i], step) & flippers[onward] : 0;
                beside |= step ? patch_square(step) : 0;
            }
            further += patches[i] & beside ? choosers : 0;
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

/* For the card at the centre of each patch: those to expect through its effect and the next, times
 * the unseen. Both lists need room for AT_ONCE more. */
EH_INLINE void count_flips(const dogs_odds *odds, double unseen, uint32_t *patches, int count,
                           double *restrict flips)
{
    memset(patches + count, 0, AT_ONCE * sizeof *patches);
    for (; count > 0; count -= AT_ONCE, patches += AT_ONCE, flips += AT_ONCE) {
        prospects next;

        look_round(odds, patches, &next);
        for (int i = 0; i < AT_ONCE; i++)
            flips[i] = 0;
#pragma GCC unroll 6
        for (int effect = DOGS_NORTH; effect < DOGS_EFFECTS; effect++) {
            double copies = (double)odds->copies[effect];

            if (!odds->copies[effect])
                continue;
#pragma omp simd
            for (int i = 0; i < AT_ONCE; i++)
                flips[i] += copies * (next.further[effect][i] / unseen - next.cards[effect][i]);
        }
    }
}

/* Lists a patch for each card beside the view's centre, and if `crossed` then another, without the
 * other cards of a cross. A side with no card gets the place -2. Returns the new count. */
EH_INLINE int list_patches(dogs_board view, bool crossed, uint32_t *patches, int count, int *places)
{
#pragma GCC unroll 4
    for (int side = 0; side < SIDES; side++) {
        int step = step_to[side];
        int sideways = side == NORTH || side == SOUTH ? 1 : 8;
        uint32_t patch = patch_of(view & ~eh_bit(CENTRE), step);
        int card = card_at(patch, 0);

        patches[count] = patch;
        patches[count + 1] =
            patch & ~(patch_square(sideways - step) | patch_square(-sideways - step));
        places[side] = ((count + 2) & card) - 2;
        count += (1 + crossed) & card;
    }
    return count;
}

EH_INLINE double with_chains(double gain, const dogs_odds *odds, double unseen, const double *flips,
                             const int *places)
{
    double chosen = flips[places[NORTH]];
    double crossed = 0;

    for (int arrow = DOGS_NORTH; arrow <= DOGS_WEST; arrow++)
        if (odds->others[arrow])
            gain += (double)odds->others[arrow] * (flips[places[side_of_arrow[arrow]]] / unseen);
    for (int side = WEST; side < SIDES; side++)
        chosen = EH_MAX(chosen, flips[places[side]]);
    for (int side = 0; odds->points < 0 && side < SIDES; side++)
        if (places[side] >= 0)
            chosen = EH_MIN(chosen, flips[places[side]]);
    gain += (double)odds->others[DOGS_CHOOSE] * (chosen / unseen);
    if (!odds->others[DOGS_CROSS])
        return gain;
    for (int side = 0; side < SIDES; side++)
        crossed += flips[places[side] + 1];
    return gain + (double)odds->others[DOGS_CROSS] * (crossed / unseen);
}

void EH_THIS(dogs_short_chain_gains)(const dogs_odds *odds, dogs_board flippable, bool choosing,
                                     const eh_action *squares, int count, double *gains)
{
    double unseen = (double)odds->unseen;
    uint32_t patches[MOST_PATCHES + AT_ONCE];
    double room[2 + MOST_PATCHES + AT_ONCE];
    double *flips = room + 2;
    int places[DOGS_SQUARES][SIDES];
    int listed = 0;

    for (int i = 0; i < count; i++) {
        dogs_board view = view_from((int)squares[i], flippable);

        if (choosing)
            patches[listed++] = patch_of(view, 0);
        else
            listed = list_patches(view, odds->others[DOGS_CROSS], patches, listed, places[i]);
    }
    flips[-2] = flips[-1] = 0;
    count_flips(odds, unseen, patches, listed, flips);
    for (int i = 0; i < count; i++)
        gains[i] = choosing
                       ? (double)odds->points * (double)(odds->unseen - 1) * (flips[i] / unseen)
                       : with_chains(gains[i], odds, unseen, flips, places[i]);
}
