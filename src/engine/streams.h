/* The two random streams of a game. */
#ifndef EH_ENGINE_STREAMS_H
#define EH_ENGINE_STREAMS_H

#include <evenhand/random.h>

typedef struct eh_streams {
    eh_rng chance; /* dice and cards */
    eh_rng choice; /* one word for each decision with several options */
} eh_streams;

/* The mixed seed picks a place in SplitMix64's cycle of 2^64, and game i owns outputs 4i to 4i + 3
 * from there. */
static inline eh_streams eh_streams_of(uint64_t seed, uint64_t index)
{
    uint64_t place = eh_splitmix(&seed) + 4 * index * EH_GOLDEN_GAMMA;

    return (eh_streams){eh_rng_from(place), eh_rng_from(place + 2 * EH_GOLDEN_GAMMA)};
}

#endif
