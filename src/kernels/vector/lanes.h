/* A vector of 32-bit lanes, and a mask with a truth for each lane, in AVX2 or AVX-512. C's
 * arithmetic and bit operators work on lanes; masks combine only through the functions here. */
#ifndef EH_KERNELS_VECTOR_LANES_H
#define EH_KERNELS_VECTOR_LANES_H

#include "core/bits.h"

#include <immintrin.h>
#include <stdbool.h>
#include <string.h>

#ifdef EH_FOR_AVX512

enum { LANES = 16 };
typedef uint32_t lanes __attribute__((vector_size(4 * LANES)));
typedef __m512i native;
typedef __mmask16 mask;

#define NATIVE(name) _mm512_##name
#define EVERY_16_BYTES(...) ((lanes)_mm512_broadcast_i32x4(_mm_setr_epi8(__VA_ARGS__)))

#define lanes_equal(a, b) _mm512_cmpeq_epi32_mask((native)(a), (native)(b))
#define lanes_above(a, b) _mm512_cmpgt_epi32_mask((native)(a), (native)(b))
#define lanes_choose(where, yes, no)                                                               \
    ((lanes)_mm512_mask_blend_epi32(where, (native)(no), (native)(yes)))
#define lanes_keep(where, a) ((lanes)_mm512_maskz_mov_epi32(where, (native)(a)))
#define lanes_drop(where, a) lanes_choose(where, _mm512_setzero_si512(), a)
#define lanes_permute(table, index)                                                                \
    ((lanes)_mm512_permutexvar_epi32((native)(index), (native)(table)))
#define bytes_above(a, b)                                                                          \
    ((lanes)_mm512_movm_epi8(_mm512_cmpgt_epi8_mask((native)(a), (native)(b))))
#define halves_above(a, b)                                                                         \
    ((lanes)_mm512_movm_epi16(_mm512_cmpgt_epi16_mask((native)(a), (native)(b))))
#define lanes_but(a, b) ((a) & ~(b))
#define halves_equal(a, b)                                                                         \
    ((lanes)_mm512_movm_epi16(_mm512_cmpeq_epi16_mask((native)(a), (native)(b))))
#define mask_not(a) _knot_mask16(a)
#define mask_and(a, b) _kand_mask16(a, b)
#define mask_or(a, b) _kor_mask16(a, b)
#define mask_but(a, b) _kandn_mask16(b, a)
#define mask_bits(a) ((unsigned)(a))

#else

enum { LANES = 8 };
typedef uint32_t lanes __attribute__((vector_size(4 * LANES)));
typedef __m256i native;
typedef lanes mask;

#define NATIVE(name) _mm256_##name
#define EVERY_16_BYTES(...) ((lanes)_mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__))

#define lanes_equal(a, b) ((mask)_mm256_cmpeq_epi32((native)(a), (native)(b)))
/* Signed. */
#define lanes_above(a, b) ((mask)_mm256_cmpgt_epi32((native)(a), (native)(b)))

/* With the intrinsic, gcc 12 compares a mask that has been combined or stored with zero again. */
EH_INLINE lanes lanes_choose(mask where, lanes yes, lanes no)
{
    lanes chosen;

    __asm__("vblendvps %3, %2, %1, %0" : "=x"(chosen) : "x"(no), "xm"(yes), "x"(where));
    return chosen;
}

/* Zero outside the mask, and zero inside it. */
#define lanes_keep(where, a) ((where) & (a))
#define lanes_drop(where, a) ((lanes)_mm256_andnot_si256((native)(where), (native)(a)))
/* The index counts modulo LANES. */
#define lanes_permute(table, index)                                                                \
    ((lanes)_mm256_permutevar8x32_epi32((native)(table), (native)(index)))
/* Signed: -1 in each byte, or each half of a lane, where it holds, else 0. */
#define bytes_above(a, b) ((lanes)_mm256_cmpgt_epi8((native)(a), (native)(b)))
#define halves_above(a, b) ((lanes)_mm256_cmpgt_epi16((native)(a), (native)(b)))
#define lanes_but(a, b) lanes_drop(b, a)
#define halves_equal(a, b) ((lanes)_mm256_cmpeq_epi16((native)(a), (native)(b)))
#define mask_not(a) (~(a))
#define mask_and(a, b) ((a) & (b))
#define mask_or(a, b) ((a) | (b))
#define mask_but(a, b) lanes_drop(b, a)
#define mask_bits(a) ((unsigned)_mm256_movemask_ps((__m256)(a)))

#endif

#define LANEWISE(name, a, b) ((lanes)NATIVE(name)((native)(a), (native)(b)))

#define mask_any(a) (mask_bits(a) != 0)
#define lanes_min(a, b) LANEWISE(min_epi32, a, b)
#define lanes_max(a, b) LANEWISE(max_epi32, a, b)
/* A shift of 32 or more gives 0. */
#define lanes_left(a, by) LANEWISE(sllv_epi32, a, by)
#define lanes_right(a, by) LANEWISE(srlv_epi32, a, by)
#define lanes_signed_right(a, by) ((lanes)NATIVE(srai_epi32)((native)(a), by))
#define halves_add(a, b) LANEWISE(add_epi16, a, b)
/* The sum of each lane's two products of signed halves. */
#define halves_dot(a, b) LANEWISE(madd_epi16, a, b)
/* Looks up each byte in a table made by EVERY_16_BYTES. If its first entry is 0, it serves whole
 * lanes too. */
#define bytes_look_up(table, index) LANEWISE(shuffle_epi8, table, index)

EH_INLINE lanes lanes_of(int value)
{
    return (lanes)NATIVE(set1_epi32)(value);
}

EH_INLINE mask lanes_are(lanes a, int value)
{
    return lanes_equal(a, lanes_of(value));
}

/* Where the set is not empty. */
EH_INLINE mask lanes_some(lanes set)
{
    return mask_not(lanes_are(set, 0));
}

EH_INLINE lanes lanes_load(const int32_t *from)
{
    lanes a;

    memcpy(&a, from, sizeof a);
    return a;
}

EH_INLINE void lanes_store(int32_t *to, lanes a)
{
    memcpy(to, &a, sizeof a);
}

EH_INLINE void lanes_add_to(int32_t *to, lanes a)
{
    lanes_store(to, lanes_load(to) + a);
}

/* Adds 1 inside the mask. */
EH_INLINE lanes lanes_count(lanes counter, mask where)
{
    return counter - lanes_keep(where, lanes_of(-1));
}

/* `table` has 16 entries or more, of which only the first `used` are asked for. */
EH_INLINE lanes lanes_look_up(const int32_t *table, int used, lanes index)
{
    lanes found = lanes_permute(lanes_load(table), index);

    if (used <= LANES)
        return found;
    if (used <= 16)
        return lanes_choose(lanes_above(index, lanes_of(LANES - 1)),
                            lanes_permute(lanes_load(table + 16 - LANES), index), found);
    for (int lane = 0; lane < LANES; lane++)
        found[lane] = (uint32_t)table[index[lane]];
    return found;
}

/* Each lane's lowest byte, in all four of its bytes. */
EH_INLINE lanes bytes_spread(lanes a)
{
    return LANEWISE(shuffle_epi8, a,
                    EVERY_16_BYTES(0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12));
}

/* The sum of each lane's four signed bytes. */
EH_INLINE lanes bytes_sum(lanes a)
{
    return halves_dot(LANEWISE(maddubs_epi16, lanes_of(0x01010101), a), lanes_of(0x00010001));
}

EH_INLINE lanes bytes_count_bits(lanes set)
{
    lanes in_nibble = EVERY_16_BYTES(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);

    return bytes_look_up(in_nibble, set & 0x0f0f0f0f) +
           bytes_look_up(in_nibble, set >> 4 & 0x0f0f0f0f);
}

EH_INLINE lanes lanes_count_bits(lanes set)
{
    return bytes_sum(bytes_count_bits(set));
}

/* As a set of one, or of none. */
EH_INLINE lanes lanes_first_bit(lanes set)
{
    return set & -set;
}

/* Takes out the first n bits, but no more than `most`. */
EH_INLINE lanes lanes_skip_bits(lanes set, lanes n, int most)
{
    for (int skipped = 0; skipped < most; skipped++)
        set &= set + lanes_keep(lanes_above(n, lanes_of(skipped)), lanes_of(-1));
    return set;
}

/* As a set of one. It is quickest for n up to `usual`. */
EH_INLINE lanes lanes_nth_bit(lanes set, lanes n, int usual)
{
    if (__builtin_expect(!mask_any(lanes_above(n, lanes_of(usual))), 1))
        return lanes_first_bit(lanes_skip_bits(set, n, usual));

    /* The product counts the bits up to each byte, so whole bytes can be skipped. */
    lanes counts = bytes_count_bits(set);
    lanes kept = bytes_above(counts * 0x01010101, bytes_spread(n));

    return lanes_first_bit(lanes_skip_bits(set & kept, n - bytes_sum(counts & ~kept), 7));
}

/* An eh_rng in each lane. */
typedef struct lanes_rng {
    lanes word[4];
} lanes_rng;

EH_INLINE void lanes_rng_set(lanes_rng *rng, int lane, eh_rng from)
{
    for (int i = 0; i < 4; i++)
        rng->word[i][lane] = from.word[i];
}

EH_INLINE lanes lanes_rng_next(lanes_rng *rng)
{
    lanes *word = rng->word;
    lanes sum = word[0] + word[3];
    lanes result = (sum << 7 | sum >> 25) + word[0];
    lanes even = word[2] ^ word[0];
    lanes odd = word[3] ^ word[1];

    word[2] = even ^ word[1] << 9;
    word[3] = odd << 11 | odd >> 21;
    word[1] ^= even;
    word[0] ^= odd;
    return result;
}

/* Only the lanes inside the mask use up their word. */
EH_INLINE lanes lanes_rng_take(lanes_rng *rng, mask where)
{
    lanes_rng moved = {{rng->word[0], rng->word[1], rng->word[2], rng->word[3]}};
    lanes result = lanes_rng_next(&moved);

    for (int i = 0; i < 4; i++)
        rng->word[i] = lanes_choose(where, moved.word[i], rng->word[i]);
    return result;
}

/* As eh_scale, for counts below 2^16. */
EH_INLINE lanes lanes_scale(lanes word, lanes count)
{
    return ((word >> 16) * count + LANEWISE(mulhi_epu16, word, count)) >> 16;
}

#endif
