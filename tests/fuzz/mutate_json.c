#include "formats/json.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

/* A member of an object, or with no key an item of a list. */
typedef struct {
    json_t *parent;
    const char *key;
    size_t index;
} slot;

static json_t *value_in(slot at)
{
    return at.key ? json_object_get(at.parent, at.key) : json_array_get(at.parent, at.index);
}

static size_t size_of(const json_t *value)
{
    return json_object_size(value) + json_array_size(value);
}

/* Walks down from the top, so that a long list draws no more changes than a single key. */
static slot pick_slot(json_t *parent, eh_rng *rng)
{
    for (;;) {
        slot at = {parent, NULL, (size_t)eh_rng_below(rng, (int)size_of(parent))};
        void *member = json_object_iter(parent);

        for (size_t i = 0; member && i < at.index; i++)
            member = json_object_iter_next(parent, member);
        at.key = json_object_iter_key(member);
        parent = value_in(at);
        if (!size_of(parent) || eh_rng_below(rng, 6) == 0)
            return at;
    }
}

static json_t *odd_value(eh_rng *rng)
{
    static const char *const values[] = {"null",
                                         "true",
                                         "false",
                                         "[]",
                                         "{}",
                                         "[[]]",
                                         "[{}]",
                                         "0",
                                         "1",
                                         "-1",
                                         "2",
                                         "9",
                                         "0.5",
                                         "1e-300",
                                         "1e300",
                                         "-1e300",
                                         "1.7e308",
                                         "65536",
                                         "2147483647",
                                         "4294967296",
                                         "1e15",
                                         "9223372036854775807",
                                         "\"\"",
                                         "\" \"",
                                         "\"0\"",
                                         "\"-1\"",
                                         "\"18446744073709551615\"",
                                         "\"170141183460469231731687303715884105727\"",
                                         "\"a|b.c,d:e=f\"",
                                         "\"%s%n\"",
                                         "\"<script>\\u001b[2J\\n\"",
                                         "\"=1+1\"",
                                         "\"\\u6f22\\u5b57\\u0301\""};

    return json_loads(values[eh_rng_below(rng, EH_COUNT(values))], JSON_DECODE_ANY, NULL);
}

static json_t *mutated_text(const json_t *value)
{
    char text[400] = "";
    size_t length = EH_MIN(json_string_length(value), sizeof text - 1);

    memcpy(text, json_string_value(value), length);
    text[LLVMFuzzerMutate((uint8_t *)text, length, sizeof text - 1)] = '\0';
    return eh_json_text(text);
}

static void change(json_t *document, eh_rng *rng)
{
    slot at = pick_slot(document, rng);
    json_t *value = value_in(at);
    int kind = eh_rng_below(rng, 8);

    if (kind == 0) {
        (void)(at.key ? json_object_del(at.parent, at.key)
                      : json_array_remove(at.parent, at.index));
        return;
    }
    if (kind == 1 && !at.key) {
        json_array_insert_new(at.parent, at.index, json_deep_copy(value));
        return;
    }
    if (kind == 2)
        value = json_deep_copy(value_in(pick_slot(document, rng)));
    else
        value = kind < 5 && json_is_string(value) ? mutated_text(value) : odd_value(rng);
    (void)(at.key ? json_object_set_new(at.parent, at.key, value)
                  : json_array_set_new(at.parent, at.index, value));
}

size_t fuzz_mutate_json(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    eh_rng rng = eh_rng_from(seed);
    json_t *document = json_loadb((const char *)data, size, 0, NULL);
    char *text = NULL;

    if (document && eh_rng_below(&rng, 16)) {
        for (int left = 1 + eh_rng_below(&rng, 4); left && size_of(document); left--)
            change(document, &rng);
        text = json_dumps(document, JSON_COMPACT);
    }
    if (text && strlen(text) <= room) {
        size = strlen(text);
        memcpy(data, text, size);
    } else {
        size = LLVMFuzzerMutate(data, size, room);
    }
    free(text);
    json_decref(document);
    return size;
}
