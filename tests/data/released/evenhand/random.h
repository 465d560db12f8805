/* Random numbers: xoshiro128++ (Blackman and Vigna), seeded through SplitMix64 (Steele, Lea and
 * Flood). The state is 32-bit words so that a vector kernel can keep one generator in each lane.
 * Draw once per expression: C leaves the order of two draws in one expression open. */
#ifndef EVENHAND_RANDOM_H
#define EVENHAND_RANDOM_H

#include <stdint.h>

typedef struct eh_rng {
    uint32_t word[4];
} eh_rng;

#define EH_GOLDEN_GAMMA UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t eh_splitmix(uint64_t *state)
{
    uint64_t mixed = *state += EH_GOLDEN_GAMMA;

    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

static inline eh_rng eh_rng_from(uint64_t seed)
{
    uint64_t low = eh_splitmix(&seed);
    uint64_t high = eh_splitmix(&seed);

    return (eh_rng){{(uint32_t)low, (uint32_t)(low >> 32), (uint32_t)high, (uint32_t)(high >> 32)}};
}

static inline uint32_t eh_rng_next(eh_rng *rng)
{
    uint32_t *word = rng->word;
    uint32_t sum = word[0] + word[3];
    uint32_t result = (sum << 7 | sum >> 25) + word[0];
    uint32_t shifted = word[1] << 9;

    word[2] ^= word[0];
    word[3] ^= word[1];
    word[1] ^= word[2];
    word[0] ^= word[3];
    word[2] ^= shifted;
    word[3] = word[3] << 11 | word[3] >> 21;
    return result;
}

/* Maps a word to 0 .. count - 1. Each result's probability is within 2^-32 of 1 / count. */
static inline int eh_scale(uint32_t word, int count)
{
    return (int)((uint64_t)word * (uint32_t)count >> 32);
}

/* Takes exactly one word. */
static inline int eh_rng_below(eh_rng *rng, int count)
{
    return eh_scale(eh_rng_next(rng), count);
}

/* `count` dice of `sides` sides, plus `plus`. A constant has no dice. */
typedef struct eh_dice {
    int count, sides, plus;
} eh_dice;

/* Takes one word for each die. A total below 0 counts as 0. */
static inline int eh_roll(eh_dice dice, eh_rng *rng)
{
    int total = dice.plus + dice.count;

    for (int die = 0; die < dice.count; die++)
        total += eh_rng_below(rng, dice.sides);
    return total < 0 ? 0 : total;
}

#endif
