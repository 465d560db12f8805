/* A set of squares in each lane, in as many words of 32 bits as BOARD_WORDS says: 1 or 2. */
#ifndef EH_KERNELS_VECTOR_BOARD_H
#define EH_KERNELS_VECTOR_BOARD_H

#include "kernels/vector/lanes.h"

#ifndef BOARD_WORDS
#define BOARD_WORDS 1
#endif

enum { BOARD_SQUARES = 32 * BOARD_WORDS, LAST_WORD = BOARD_WORDS - 1 };

/* Code that serves only the one word may treat a board as lanes. */
#if BOARD_WORDS == 1
typedef lanes board;
#define WORD(set, i) (set)
#else
typedef struct board {
    lanes word[BOARD_WORDS];
} board;
#define WORD(set, i) (set).word[i]
#endif

#define EACH_WORD(i) for (int(i) = 0; (i) < BOARD_WORDS; (i)++)

EH_INLINE board board_of(uint64_t set)
{
    board made;

    EACH_WORD (i)
        WORD(made, i) = lanes_of((int)(uint32_t)(set >> 32 * i));
    return made;
}

EH_INLINE board board_and(board a, board b)
{
    EACH_WORD (i)
        WORD(a, i) &= WORD(b, i);
    return a;
}

EH_INLINE board board_or(board a, board b)
{
    EACH_WORD (i)
        WORD(a, i) |= WORD(b, i);
    return a;
}

EH_INLINE board board_but(board a, board b)
{
    EACH_WORD (i)
        WORD(a, i) = lanes_but(WORD(a, i), WORD(b, i));
    return a;
}

EH_INLINE board board_keep(mask where, board a)
{
    EACH_WORD (i)
        WORD(a, i) = lanes_keep(where, WORD(a, i));
    return a;
}

EH_INLINE board board_choose(mask where, board yes, board no)
{
    EACH_WORD (i)
        WORD(no, i) = lanes_choose(where, WORD(yes, i), WORD(no, i));
    return no;
}

/* The words laid over one another. */
EH_INLINE lanes board_fold(board a)
{
    lanes folded = {0};

    EACH_WORD (i)
        folded |= WORD(a, i);
    return folded;
}

EH_INLINE mask board_empty(board a)
{
    return lanes_are(board_fold(a), 0);
}

/* Shifts are by 32 at most. */
EH_INLINE board board_left(board a, lanes by)
{
    board moved;

    EACH_WORD (i)
        WORD(moved, i) = lanes_left(WORD(a, i), by);
    if (BOARD_WORDS > 1)
        WORD(moved, LAST_WORD) |= lanes_right(WORD(a, 0), 32 - by);
    return moved;
}

EH_INLINE board board_right(board a, lanes by)
{
    board moved;

    EACH_WORD (i)
        WORD(moved, i) = lanes_right(WORD(a, i), by);
    if (BOARD_WORDS > 1)
        WORD(moved, 0) |= lanes_left(WORD(a, LAST_WORD), 32 - by);
    return moved;
}

EH_INLINE lanes board_count(board a)
{
    lanes counts = {0};

    EACH_WORD (i)
        counts += bytes_count_bits(WORD(a, i));
    return bytes_sum(counts);
}

EH_INLINE board board_square(lanes index)
{
    board made;

    EACH_WORD (i)
        WORD(made, i) = lanes_left(lanes_of(1), index - lanes_of(32 * i));
    return made;
}

/* The squares with a lower index. */
EH_INLINE board board_before(lanes index)
{
    board made;

    EACH_WORD (i)
        WORD(made, i) = ~lanes_left(lanes_of(-1), lanes_max(index - lanes_of(32 * i), lanes_of(0)));
    return made;
}

/* The index of a set's one square. */
EH_INLINE lanes board_index(board square)
{
    if (BOARD_WORDS == 1)
        return lanes_count_bits(WORD(square, 0) - 1);
    return lanes_count_bits(board_fold(square) - 1) +
           lanes_keep(lanes_are(WORD(square, 0), 0), lanes_of(32));
}

/* As lanes_nth_bit. */
EH_INLINE board board_nth(board set, lanes n, int usual)
{
    if (BOARD_WORDS == 1) {
        WORD(set, 0) = lanes_nth_bit(WORD(set, 0), n, usual);
        return set;
    }

    lanes in_first = lanes_count_bits(WORD(set, 0));
    mask early = lanes_above(in_first, n);
    lanes bit = lanes_nth_bit(lanes_choose(early, WORD(set, 0), WORD(set, LAST_WORD)),
                              n - lanes_drop(early, in_first), usual);

    WORD(set, 0) = lanes_keep(early, bit);
    WORD(set, LAST_WORD) = lanes_drop(early, bit);
    return set;
}

#endif
