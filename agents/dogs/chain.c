/* How far a chain of effects runs in Ambulance Dogs. The odds of each effect are taken to stay as
 * they are now, and the branches of a cross not to meet. */
#include "agents/dogs/gain.h"

/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it */
double EH_THIS(dogs_chained_flips)(const dogs_rules *rules, const dogs_odds *odds,
                                   dogs_board targets, bool just_one, dogs_board flippable,
                                   int depth)
{
    int64_t unseen = 0;
    double total = 0;

    for (int effect = 0; effect < DOGS_EFFECTS; effect++)
        unseen += odds->copies[effect];
    EH_EACH_BIT (square, targets) {
        dogs_board left = flippable & ~(just_one ? eh_bit(square) : targets);
        double flips = 0;

        for (int effect = DOGS_NORTH; effect < DOGS_EFFECTS; effect++) {
            dogs_board next = rules->reach[square][effect] & left;
            bool choose = effect == DOGS_CHOOSE;

            if (!next || !odds->copies[effect])
                continue;

            double further =
                depth > 1 ? EH_THIS(dogs_chained_flips)(rules, odds, next, choose, left, depth - 1)
                          : 0;

            flips += (double)odds->copies[effect] * (further + (choose ? 1 : eh_count_bits(next)));
        }
        if (!just_one)
            total += flips;
        else if (square == eh_first_bit(targets) ||
                 (odds->points < 0 ? flips < total : flips > total))
            total = flips;
    }
    return total / (double)unseen;
}
