/* A checkpoint, as it comes and with its checksum put right. A study that is told to stop at once
 * resumes from it, and reports the saved games. */
#include "core/hash.h"
#include "fuzz/fuzz.h"
#include "harness/checkpointer.h"
#include "studies/table.h"

#include <inttypes.h>
#include <string.h>

/* As in run.sh, which makes the seed. */
static const char *const keys[][2] = {{"game", "pig"},   {"agents", "random"}, {"sweep", "goal=10"},
                                      {"games", "50"},   {"threads", "1"},     {"out", "."},
                                      {"resume", "true"}};

static const char *resealed(eh_pool *pool, const char *text)
{
    const char *seal = strstr(text, "{\"checksum\":");
    size_t length = seal ? (size_t)(seal - text) : strlen(text);

    return eh_format(pool, "%.*s{\"checksum\":\"%016" PRIx64 "\"}\n", (int)length, text,
                     eh_hash_bytes(0, text, length));
}

static bool restore(eh_study *study, eh_error *error)
{
    eh_checkpointer checkpointer;

    EH_EACH (job, study->jobs)
        (*job)->goal = study->plan->games;

    bool restored =
        eh_checkpointer_open(&checkpointer, study, error) &&
        eh_checkpointer_restore(&checkpointer, study->jobs.at, study->jobs.count, error);

    eh_checkpointer_close(&checkpointer);
    return restored;
}

static void resume(const char *bytes, size_t size)
{
    static atomic_bool stop = true;
    eh_plan *plan = eh_plan_start("compare");
    eh_error error = {0};
    eh_study study;

    fuzz_save("checkpoint.jsonl", bytes, size);
    for (int i = 0; i < EH_COUNT(keys); i++)
        REQUIRE(
            eh_plan_give(plan, eh_plan_key(plan, "", keys[i][0], &error), keys[i][1], "", &error),
            "%s", error.message);
    REQUIRE(eh_study_open(&study, eh_study_named(plan->command->name), plan, &error), "%s",
            error.message);
    study.runner.stop = &stop;
    if (restore(&study, &error)) {
        REQUIRE(eh_study_finish(&study, &error), "%s", error.message);
        REQUIRE(!study.runner.played, "%" PRIu64 " games were played", study.runner.played);
        EH_EACH (job, study.jobs)
            REQUIRE((*job)->totals.games <= plan->games, "%" PRIu64, (*job)->totals.games);
        fuzz_report(study.result);
    } else {
        require_refusal(&error, "./checkpoint.jsonl");
    }
    eh_study_close(&study);
    eh_plan_free(plan);
}

void fuzz_one(fuzz_input input)
{
    const char *sealed = resealed(input.pool, input.text);

    resume(input.text, input.size);
    resume(sealed, strlen(sealed));
}

/* Changes the line that a byte picked at random is in. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    eh_rng rng = eh_rng_from(~(uint64_t)seed);

    if (!size || !eh_rng_below(&rng, 8))
        return LLVMFuzzerMutate(data, size, room);

    size_t start = (size_t)eh_rng_below(&rng, (int)size);

    while (start && data[start - 1] != '\n')
        start--;

    const uint8_t *end = memchr(data + start, '\n', size - start);
    size_t rest = end ? (size_t)(data + size - end) : 0;
    size_t length = size - start - rest;

    if (!length)
        return LLVMFuzzerMutate(data, size, room);
    memmove(data + room - rest, data + size - rest, rest);
    length = fuzz_mutate_json(data + start, length, room - start - rest, seed);
    memmove(data + start + length, data + room - rest, rest);
    return start + length + rest;
}
