#include "fuzz/fuzz.h"
#include "studies/table.h"

#include "core/words.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void fuzz_fail(const char *promise, const char *format, ...)
{
    eh_pool pool = {0};
    va_list arguments;

    va_start(arguments, format);
    fprintf(stderr, "Broken promise: %s\n%s\n", promise, eh_format_list(&pool, format, arguments));
    va_end(arguments);
    abort();
}

void require_same_text(const char *first, const char *second)
{
    REQUIRE(strcmp(first, second) == 0, "[%s]\nbecame\n[%s]", first, second);
}

void require_refusal(const eh_error *error, const char *place)
{
    REQUIRE(error->status == EH_BAD_INPUT && strlen(error->message) > strlen(place) &&
                eh_starts_with(error->message, place),
            "status %d: %s", error->status, error->message);
}

const char *fuzz_save(const char *name, const char *bytes, size_t size)
{
    /* Some file systems wait for the disk when a file is overwritten. */
    unlink(name);

    FILE *stream = fopen(name, "wb");

    REQUIRE(stream && fwrite(bytes, 1, size, stream) == size && fclose(stream) == 0,
            "cannot write %s", name);
    return name;
}

void fuzz_open_study(eh_plan *plan)
{
    eh_error error = {0};
    eh_study study;

    EH_EACH (given, plan->given)
        if (strchr(given->value, '/'))
            return;
    plan->out = plan->records = NULL;
    if (!eh_study_open(&study, eh_study_named(plan->command->name), plan, &error))
        require_refusal(&error, "");
    eh_study_close(&study);
}

/* scripts/fuzz makes the folder, and removes it however the target ends. */
static void enter_scratch_folder(void)
{
    static bool entered;
    const char *folder = getenv("EVENHAND_FUZZ_SCRATCH"); /* NOLINT(concurrency-mt-unsafe) */

    if (!entered && (!folder || chdir(folder) != 0)) {
        fputs("EVENHAND_FUZZ_SCRATCH must name a folder; scripts/fuzz sees to that\n", stderr);
        _exit(2);
    }
    entered = true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    eh_pool pool = {0};
    char *text = EH_NEW(&pool, char, size + 1);

    enter_scratch_folder();
    if (size)
        memcpy(text, data, size);
    fuzz_one((fuzz_input){&pool, text, size});
    eh_pool_free(&pool);
    return 0;
}
