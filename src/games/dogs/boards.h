/* Several boards side by side, so that one flood serves them all. */
#ifndef EH_GAMES_DOGS_BOARDS_H
#define EH_GAMES_DOGS_BOARDS_H

#include "core/bits.h"
#include "games/dogs/dogs.h"

#ifdef EH_FOR_AVX2
enum { DOGS_LANES = 4 };
#else
enum { DOGS_LANES = 2 };
#endif
typedef dogs_board dogs_boards __attribute__((vector_size(DOGS_LANES * sizeof(dogs_board))));

EH_INLINE dogs_boards dogs_east(dogs_boards squares)
{
    return squares << 1 & UINT64_C(0xfefefefefefefefe);
}

EH_INLINE dogs_boards dogs_west(dogs_boards squares)
{
    return squares >> 1 & UINT64_C(0x7f7f7f7f7f7f7f7f);
}

/* Every square one move from one of `squares`, and some that are off the grid. */
EH_INLINE dogs_boards dogs_moves_from(dogs_boards squares, bool diagonal)
{
    dogs_boards sideways = dogs_east(squares) | dogs_west(squares);
    dogs_boards row = diagonal ? squares | sideways : squares;

    return sideways | row << 8 | row >> 8;
}

EH_INLINE bool dogs_any_square(dogs_boards squares)
{
    dogs_board all = 0;

    for (int lane = 0; lane < DOGS_LANES; lane++)
        all |= squares[lane];
    return all;
}

#endif
