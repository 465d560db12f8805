#include "engine/vocabulary.h"

#include "core/pool.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BITS = 6, SLOTS_A_KEY = 4 };

eh_feature eh_key_of(const char *name)
{
    eh_feature key = ' ';

    while (*name)
        key = eh_key_with(key, *name++);
    return key;
}

static void grow(eh_vocabulary *all)
{
    eh_vocabulary_slot *old = all->slots;
    size_t count = old ? (size_t)1 << all->bits : 0;

    all->bits = old ? all->bits + 1 : FIRST_BITS;
    all->slots = eh_allocate((size_t)1 << all->bits, sizeof *all->slots);
    all->starts = eh_reallocate(all->starts, (sizeof *all->starts << all->bits) / SLOTS_A_KEY);
    for (size_t i = 0; i < count; i++)
        if (old[i].key)
            *eh_vocabulary_slot_of(all, old[i].key) = old[i];
    free(old);
}

static eh_vocabulary_slot *enter(eh_vocabulary *all, eh_feature key)
{
    if (!all->slots || (all->used + 1) * SLOTS_A_KEY > 1 << all->bits)
        grow(all);

    eh_vocabulary_slot *slot = eh_vocabulary_slot_of(all, key);

    if (!slot->key) {
        *slot = (eh_vocabulary_slot){key, EH_STEM};
        all->used++;
    }
    return slot;
}

int eh_vocabulary_add(eh_vocabulary *all, const char *name)
{
    eh_feature key = ' ';

    for (const char *at = name; *at; key = eh_key_with(key, *at++))
        if (*at == ' ')
            enter(all, key);

    eh_vocabulary_slot *slot = enter(all, key);

    if (slot->index == EH_STEM) {
        slot->index = all->count;
        all->starts[all->count++] = all->names.length;
        eh_text_put(&all->names, name, strlen(name) + 1);
    }
    return slot->index;
}

void eh_vocabulary_free(eh_vocabulary *all)
{
    free(all->slots);
    free(all->starts);
    eh_text_free(&all->names);
    *all = (eh_vocabulary){0};
}
