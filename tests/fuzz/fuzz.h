/* What the libFuzzer targets share. Each fuzz_NAME.c defines fuzz_one, and plays no game. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "studies/table.h"

#include <jansson.h>
#include <stdint.h>

typedef struct {
    eh_pool *pool;    /* freed after each input */
    const char *text; /* `size` bytes, any of which may be NUL, and then a NUL */
    size_t size;
} fuzz_input;

void fuzz_one(fuzz_input input);

/* A broken promise aborts, so that libFuzzer keeps the input. */
#define REQUIRE(promise, ...) ((promise) ? (void)0 : fuzz_fail(#promise, __VA_ARGS__))
_Noreturn void fuzz_fail(const char *promise, const char *format, ...) EH_PRINTF(2, 3);

void require_same_text(const char *first, const char *second);

/* It blames the input, and has a message that starts with `place`. */
void require_refusal(const eh_error *error, const char *place);

/* Writes a file in the scratch folder, which is the working directory, and returns its name. */
const char *fuzz_save(const char *name, const char *bytes, size_t size);

/* Checks the plan as a study does before it plays, unless it names a file in another folder. */
void fuzz_open_study(eh_plan *plan);

/* In every medium, where whatever text it holds must stay text. Frees the page. */
void fuzz_show(eh_page *page);
void fuzz_report(const eh_result *result);

/* A mutator for libFuzzer that mostly changes one value of a JSON document, since changing bytes
 * seldom gets past the parser. */
size_t fuzz_mutate_json(uint8_t *data, size_t size, size_t room, unsigned seed);

/* libFuzzer's own names. */
/* NOLINTBEGIN(readability-identifier-naming) */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
/* NOLINTEND(readability-identifier-naming) */

#endif
