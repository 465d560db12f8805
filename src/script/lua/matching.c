/* Augmenting paths find one order that fits, and a Markov chain that keeps all orders equally
 * likely moves on from it. Dealing slot by slot would be biased, rejection can take for ever, and
 * swaps of two do not reach every order. */
#include "script/lua/matching.h"

#include "core/pool.h"

#include <stdlib.h>
#include <string.h>

/* A walk moves a given value about half of the time. */
enum { WALKS = 24, STEPS_A_SLOT = 32, EMPTY = -1 };

typedef struct {
    eh_slot *slots;
    int count;
    int first_empty;
    bool *tried; /* by value */
} search;

static int by_value(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

/* Finds the value a slot, moving others on if it must. Like values would only look in the same
 * slots again, so the depth is at most the number of different ones. */
static bool seat(search *at, int value)
{
    eh_slot *end = at->slots + at->count;

    at->tried[value] = true;
    for (eh_slot *slot = at->slots + at->first_empty; slot < end; slot++) {
        if (slot->value == EMPTY && !eh_is_barred(slot->barred, value)) {
            slot->value = value;
            return true;
        }
    }
    for (eh_slot *slot = at->slots; slot < end; slot++) {
        if (!eh_is_barred(slot->barred, value) && !at->tried[slot->value] &&
            seat(at, slot->value)) {
            slot->value = value;
            return true;
        }
    }
    return false;
}

/* Takes a value out, and throws it at random slots. Where it fits it knocks out another, which is
 * thrown in its turn, until one fills the gap. The same walk backwards is just as likely. */
static bool walk(eh_slot *slots, int count, eh_rng *rng)
{
    eh_slot *gap = &slots[eh_rng_below(rng, count)];
    int held = gap->value;

    for (int step = STEPS_A_SLOT * count; step--;) {
        eh_slot *slot = &slots[eh_rng_below(rng, count)];
        int out = slot->value;

        if (eh_is_barred(slot->barred, held))
            continue;
        slot->value = held;
        held = out;
        if (slot == gap)
            return true;
    }
    return false;
}

void eh_match_at_random(eh_slot *slots, int count, eh_rng *rng)
{
    int *values = eh_allocate((size_t)count, sizeof *values);

    for (int i = 0; i < count; i++) {
        values[i] = slots[i].value;
        slots[i].value = EMPTY;
    }
    qsort(values, (size_t)count, sizeof *values, by_value);

    size_t kinds = (size_t)values[count - 1] + 1;
    search at = {slots, count, 0, eh_allocate(kinds, sizeof(bool))};

    for (int i = 0; i < count; i++) {
        while (slots[at.first_empty].value != EMPTY)
            at.first_empty++;
        memset(at.tried, 0, kinds);
        seat(&at, values[i]);
    }
    for (int round = 0; round < WALKS; round++) {
        for (int i = 0; i < count; i++)
            values[i] = slots[i].value;
        for (int i = walk(slots, count, rng) ? count : 0; i < count; i++)
            slots[i].value = values[i];
    }
    free(at.tried);
    free(values);
}
