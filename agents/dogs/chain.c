/* How far a chain of effects runs in Ambulance Dogs. The odds of each effect are taken to stay as
 * they are now, and the branches of a cross not to meet. */
#include "agents/dogs/gain.h"

/* As chained_flips, but one effect on. */
EH_INLINE double last_flips(const dogs_rules *rules, const dogs_odds *odds, dogs_board targets,
                            bool just_one, dogs_board flippable, double unseen)
{
    int64_t sign = odds->points < 0 ? -1 : 1;
    int64_t total = 0;
    int64_t best = INT64_MIN;

    EH_EACH_BIT (square, targets) {
        int64_t flips = dogs_weigh_reach(odds->copies, rules->reach[square],
                                         flippable & ~(just_one ? 0 : targets));

        total += flips;
        best = EH_MAX(best, sign * flips);
    }
    return (double)(just_one ? sign * best : total) / unseen;
}

/* How many more cards the mover can expect to flip through the effects of the cards on `targets`,
 * or of the best one of them. */
static double chained_flips(const dogs_rules *rules, const dogs_odds *odds, dogs_board targets,
                            bool just_one, dogs_board flippable)
{
    double unseen = (double)odds->unseen;
    double total = 0;

    EH_EACH_BIT (square, targets) {
        dogs_board left = flippable & ~(just_one ? eh_bit(square) : targets);
        double flips = 0;

#pragma GCC unroll 6
        for (int effect = DOGS_NORTH; effect < DOGS_EFFECTS; effect++) {
            dogs_board next = rules->reach[square][effect] & left;
            bool choose = effect == DOGS_CHOOSE;

            if (odds->copies[effect] && next)
                flips += (double)odds->copies[effect] *
                         (last_flips(rules, odds, next, choose, left, unseen) +
                          (choose ? 1 : eh_count_bits(next)));
        }
        if (!just_one)
            total += flips;
        else if (square == eh_first_bit(targets) ||
                 (odds->points < 0 ? flips < total : flips > total))
            total = flips;
    }
    return total / unseen;
}

void EH_THIS(dogs_chain_gains)(const dogs_rules *rules, const dogs_odds *odds, dogs_board flippable,
                               bool choosing, const eh_action *squares, int count, double *gains)
{
    for (int i = 0; i < count; i++) {
        dogs_board square = eh_bit((int)squares[i]);

        if (choosing)
            gains[i] = (double)odds->points * (double)(odds->unseen - 1) *
                       chained_flips(rules, odds, square, true, flippable);
        for (int effect = DOGS_NORTH; !choosing && effect < DOGS_EFFECTS; effect++)
            if (odds->others[effect])
                gains[i] += (double)odds->others[effect] *
                            chained_flips(rules, odds, rules->reach[squares[i]][effect] & flippable,
                                          effect == DOGS_CHOOSE, flippable & ~square);
    }
}
