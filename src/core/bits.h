/* Sets of up to 64 things, as bits. */
#ifndef EH_CORE_BITS_H
#define EH_CORE_BITS_H

#include <evenhand/random.h>
#ifdef __BMI2__
#include <immintrin.h>
#endif

/* Forced inlining would make up most of the time that a build for checking takes. */
#if defined(EH_SANITIZED) || !defined(__OPTIMIZE__)
#define EH_INLINE static inline __attribute__((unused))
#define EH_FLATTEN
#else
#define EH_INLINE static inline __attribute__((always_inline))
#define EH_FLATTEN __attribute__((flatten))
#endif

EH_INLINE uint64_t eh_bit(int index)
{
    return UINT64_C(1) << index;
}

EH_INLINE int eh_count_bits(uint64_t set)
{
#if defined(__x86_64__) && !defined(__POPCNT__)
    /* The builtin would be a library call. */
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(set * UINT64_C(0x0101010101010101) >> 56);
#else
    return __builtin_popcountll(set);
#endif
}

/* The set must not be empty. */
EH_INLINE int eh_first_bit(uint64_t set)
{
    return __builtin_ctzll(set);
}

EH_INLINE int eh_last_bit(uint64_t set)
{
    return 63 - __builtin_clzll(set);
}

/* The set must have more than n members. */
EH_INLINE int eh_nth_bit(uint64_t set, int n)
{
#ifdef __BMI2__
    return eh_first_bit(_pdep_u64(eh_bit(n), set));
#else
    while (n--)
        set &= set - 1;
    return eh_first_bit(set);
#endif
}

/* Declares `index` as each member in turn, lowest first. `break` does not leave this loop. */
#define EH_EACH_BIT(index, set)                                                                    \
    for (uint64_t index##_rest = (set); index##_rest; index##_rest &= index##_rest - 1)            \
        for (int(index) = eh_first_bit(index##_rest), index##_once = 1; index##_once;              \
             index##_once = 0)

/* Writes the members in order, and returns how many there are. */
EH_INLINE int eh_list_bits(uint64_t set, uint32_t *members)
{
    int count = 0;

    EH_EACH_BIT (member, set)
        members[count++] = (uint32_t)member;
    return count;
}

/* As `random` picks among `count` options: a forced choice takes no word. */
EH_INLINE int eh_pick(int count, eh_rng *choice)
{
    return count > 1 ? eh_rng_below(choice, count) : 0;
}

EH_INLINE int eh_pick_bit(uint64_t set, eh_rng *choice)
{
    return eh_nth_bit(set, eh_pick(eh_count_bits(set), choice));
}

#endif
