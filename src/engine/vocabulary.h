/* Numbers the names of features in the order in which they are added. A name is found by its key,
 * a polynomial hash: the key of a longer name follows from that of its start, without the text. */
#ifndef EH_ENGINE_VOCABULARY_H
#define EH_ENGINE_VOCABULARY_H

#include <evenhand/features.h>
#include <evenhand/random.h>
#include <evenhand/text.h>

enum {
    EH_STEM = -1, /* no name, but the first words of one */
    EH_NO_NAME = -2,
};

typedef struct eh_vocabulary_slot {
    eh_feature key; /* 0 in an empty slot */
    int index;
} eh_vocabulary_slot;

/* Start one as {0}. */
typedef struct eh_vocabulary {
    int count;
    eh_vocabulary_slot *slots;
    int bits, used; /* there are 2^bits slots */
    size_t *starts; /* of each name in `names` */
    eh_text names;
} eh_vocabulary;

#define EH_KEY_FACTOR UINT64_C(0xd6e8feb86659fd93)

static inline eh_feature eh_key_with(eh_feature key, char byte)
{
    return key * EH_KEY_FACTOR + (unsigned char)byte;
}

eh_feature eh_key_of(const char *name);

/* The slot that holds the key, or the empty one where it belongs. There must be slots. */
static inline eh_vocabulary_slot *eh_vocabulary_slot_of(const eh_vocabulary *all, eh_feature key)
{
    size_t last = ((size_t)1 << all->bits) - 1;
    size_t at = (size_t)((key ^ key >> 32) * EH_GOLDEN_GAMMA >> (64 - all->bits));

    while (all->slots[at].key != key && all->slots[at].key)
        at = (at + 1) & last;
    return &all->slots[at];
}

/* The name's number, EH_STEM or EH_NO_NAME. */
static inline int eh_vocabulary_find(const eh_vocabulary *all, eh_feature key)
{
    const eh_vocabulary_slot *slot = all->slots ? eh_vocabulary_slot_of(all, key) : NULL;

    return slot && slot->key ? slot->index : EH_NO_NAME;
}

/* Returns its number, whether or not it is new. The text must not be the vocabulary's own. */
int eh_vocabulary_add(eh_vocabulary *all, const char *name);

/* Good until the next name is added. */
static inline const char *eh_vocabulary_name(const eh_vocabulary *all, int index)
{
    return all->names.data + all->starts[index];
}

void eh_vocabulary_free(eh_vocabulary *all);

#endif
