/* How far a chain of effects runs in Ambulance Dogs. The odds of each effect are taken to stay as
 * they are now, and the branches of a cross not to meet. */
#include "agents/dogs/gain.h"

/* As dogs_chained_flips, but one effect on. */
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

double EH_THIS(dogs_chained_flips)(const dogs_rules *rules, const dogs_odds *odds,
                                   dogs_board targets, bool just_one, dogs_board flippable)
{
    int64_t unseen = 0;
    double total = 0;

    for (int effect = 0; effect < DOGS_EFFECTS; effect++)
        unseen += odds->copies[effect];
    EH_EACH_BIT (square, targets) {
        dogs_board left = flippable & ~(just_one ? eh_bit(square) : targets);
        double flips = 0;

#pragma GCC unroll 6
        for (int effect = DOGS_NORTH; effect < DOGS_EFFECTS; effect++) {
            dogs_board next = rules->reach[square][effect] & left;
            bool choose = effect == DOGS_CHOOSE;

            if (odds->copies[effect] && next)
                flips += (double)odds->copies[effect] *
                         (last_flips(rules, odds, next, choose, left, (double)unseen) +
                          (choose ? 1 : eh_count_bits(next)));
        }
        if (!just_one)
            total += flips;
        else if (square == eh_first_bit(targets) ||
                 (odds->points < 0 ? flips < total : flips > total))
            total = flips;
    }
    return total / (double)unseen;
}
