/* A 64-bit fingerprint, to notice accidents. It is no defence against forgery. */
#ifndef EH_CORE_HASH_H
#define EH_CORE_HASH_H

#include <evenhand/random.h>
#include <stddef.h>

static inline uint64_t eh_hash(uint64_t hash, uint64_t value)
{
    hash ^= value;
    return eh_splitmix(&hash);
}

static inline uint64_t eh_hash_bytes(uint64_t hash, const char *bytes, size_t count)
{
    for (size_t at = 0; at < count;) {
        uint64_t word = 0;

        for (int shift = 0; shift < 64 && at < count; shift += 8)
            word |= (uint64_t)(unsigned char)bytes[at++] << shift;
        hash = eh_hash(hash, word);
    }
    return eh_hash(hash, count);
}

/* FNV-1a. */
static inline uint64_t eh_digest(uint64_t digest, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        digest = (digest ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001b3);
    return digest;
}

#endif
