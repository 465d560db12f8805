/* The two random streams of a game. */
#ifndef EH_ENGINE_STREAMS_H
#define EH_ENGINE_STREAMS_H

#include <evenhand/random.h>
#include <stdbool.h>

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

typedef enum { EH_HOLD_NOTHING, EH_HOLD_DEAL, EH_HOLD_AGENTS } eh_hold;

/* How a cell's streams are set apart from each other. {0} leaves both to the seed and the index. */
typedef struct eh_stream_split {
    bool used;
    bool own_deals; /* chance follows `deal_seed` */
    uint64_t deal_seed;
    eh_hold hold; /* that stream is the same in all games: that of game `held_game` */
    uint64_t held_game;
} eh_stream_split;

static inline eh_streams eh_split_streams(const eh_stream_split *split, uint64_t seed,
                                          uint64_t index)
{
    if (__builtin_expect(!split->used, 1))
        return eh_streams_of(seed, index);
    return (eh_streams){
        eh_streams_of(split->own_deals ? split->deal_seed : seed,
                      split->hold == EH_HOLD_DEAL ? split->held_game : index)
            .chance,
        eh_streams_of(seed, split->hold == EH_HOLD_AGENTS ? split->held_game : index).choice};
}

#endif
