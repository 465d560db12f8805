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

/* Of bytes that come a few at a time; start one as {0}. */
typedef struct eh_hashing {
    uint64_t hash, word, count;
} eh_hashing;

static inline void eh_hashing_add(eh_hashing *to, const char *bytes, size_t count)
{
    eh_hashing now = *to;

    for (size_t at = 0; at < count; at++) {
        now.word |= (uint64_t)(unsigned char)bytes[at] << 8 * (now.count % 8);
        if (++now.count % 8 == 0)
            now = (eh_hashing){eh_hash(now.hash, now.word), 0, now.count};
    }
    *to = now;
}

static inline uint64_t eh_hashing_end(eh_hashing of)
{
    return eh_hash(of.count % 8 ? eh_hash(of.hash, of.word) : of.hash, of.count);
}

static inline uint64_t eh_hash_bytes(uint64_t hash, const char *bytes, size_t count)
{
    eh_hashing all = {.hash = hash};

    eh_hashing_add(&all, bytes, count);
    return eh_hashing_end(all);
}

/* FNV-1a. */
static inline uint64_t eh_digest(uint64_t digest, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        digest = (digest ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001b3);
    return digest;
}

#endif
