/* A 64-bit fingerprint, to notice accidents. It is no defence against forgery. */
#ifndef EH_CORE_HASH_H
#define EH_CORE_HASH_H

#include <evenhand/random.h>

static inline uint64_t eh_hash(uint64_t hash, uint64_t value)
{
    hash ^= value;
    return eh_splitmix(&hash);
}

#endif
