/* A part with its checksum put right, merged alone and with a sample. */
#include "formats/json.h"
#include "formats/printing.h"
#include "fuzz/fuzz.h"
#include "saved/identity.h"
#include "tools/merge/merge.h"

#include <string.h>

#define SAMPLE SOURCE_DIR "/tests/data/formats/part-2-of-2.json"

static void merge(const char *first, const char *second)
{
    const char *paths[] = {first, second};
    eh_error error = {0};
    eh_pool pool = {0};
    const eh_result *result = eh_merge(&pool, (eh_strings){.at = paths, .count = second ? 2 : 1},
                                       &(eh_strings){0}, &error);

    if (result)
        fuzz_report(result);
    else
        require_refusal(&error, "");
    eh_pool_free(&pool);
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
    const char *text = printed(pool, part);
    const eh_result *read =
        eh_study_result_read(pool, fuzz_save("part.json", text, strlen(text)), &(eh_error){0});

    if (read && read->shard)
        eh_put(json_object_get(part, "shard"), "checksum",
               eh_to_json(&eh_hash_schema, &(uint64_t){eh_part_checksum(read)}));
    return printed(pool, part);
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

        if (json_integer_value(json_object_get(shard, "count")) == 1) {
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
