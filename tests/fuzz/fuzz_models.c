/* A model, as it comes and with its checksum put right. One that is accepted is written back as the
 * same bytes. */
#include "core/hash.h"
#include "fuzz/fuzz.h"
#include "learn/model_file.h"

#include <string.h>

enum { CHECKSUM_BYTES = 8 };

static void read_model(const char *bytes, size_t size)
{
    eh_error error = {0};
    eh_model *model = eh_model_parse(bytes, size, &error);
    eh_text again = {0};

    if (!model) {
        require_refusal(&error, "");
        return;
    }
    eh_model_write(&again, model);
    REQUIRE(again.length == size && memcmp(again.data, bytes, size) == 0, "%zu bytes became %zu",
            size, again.length);
    eh_text_free(&again);
    eh_model_free(model);
}

void fuzz_one(fuzz_input input)
{
    read_model(input.text, input.size);
    if (input.size < CHECKSUM_BYTES)
        return;

    size_t length = input.size - CHECKSUM_BYTES;
    char *sealed = memcpy(eh_pool_take(input.pool, input.size, 1), input.text, length);
    uint64_t checksum = eh_hash_bytes(0, sealed, length);

    for (size_t i = 0; i < CHECKSUM_BYTES; i++)
        sealed[length + i] = (char)(checksum >> 8 * i);
    read_model(sealed, input.size);
}
