/* A part with its checksum put right, merged alone and with a sample. */
#include "formats/json.h"
#include "fuzz/fuzz.h"
#include "harness/shard.h"
#include "tools/merge/merge.h"

#include <string.h>

#define SAMPLE SOURCE_DIR "/tests/data/formats/part-2-of-2.json"

static void merge(const char *first, const char *second)
{
    const char *paths[] = {first, second};
    eh_error error = {0};
    json_t *result = eh_merge((eh_strings){.at = paths, .count = second ? 2 : 1}, &error);

    if (result)
        fuzz_report(result);
    else
        require_refusal(&error, "");
    json_decref(result);
}

static const char *printed(eh_pool *pool, json_t *value)
{
    eh_text text = {0};

    eh_json_print(&text, value);
    return eh_keep(pool, &text);
}

/* The checksum is taken from the part as it will be read. */
static const char *resealed(eh_pool *pool, json_t *part)
{
    json_t *stored = json_loads(printed(pool, part), 0, NULL);

    if (!stored)
        return "";
    eh_put(json_object_get(stored, "shard"), "checksum",
           json_string(eh_shard_checksum(pool, stored)));

    const char *text = printed(pool, stored);

    json_decref(stored);
    return text;
}

/* A merge loads the scripts that a part names, so a part may name no other folder. */
void fuzz_one(fuzz_input input)
{
    json_t *part = json_loadb(input.text, input.size, 0, NULL);
    json_t *shard = json_object_get(part, "shard");
    json_t *keys = json_object_get(shard, "keys");

    json_object_del(shard, "folder");
    if (keys && !strchr(printed(input.pool, keys), '/')) {
        const char *text = resealed(input.pool, part);
        const char *path = fuzz_save("part.json", text, strlen(text));

        if (eh_count_at(shard, "count") == 1) {
            merge(path, NULL);
        } else {
            merge(path, SAMPLE);
            merge(SAMPLE, path);
        }
    }
    json_decref(part);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    return fuzz_mutate_json(data, size, room, seed);
}
