/* Errors as values: a function that can fail returns false (or NULL) and fills an eh_error. */
#ifndef EVENHAND_ERROR_H
#define EVENHAND_ERROR_H

#include <stdbool.h>

#define EH_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* The values are the exit codes of the command line. */
typedef enum { EH_OK = 0, EH_FAILED = 1, EH_BAD_INPUT = 2 } eh_status;

/* Start one as {0}. A message names the place, the cause and, where there is one, the cure. */
typedef struct eh_error {
    eh_status status;
    char message[2048];
} eh_error;

void eh_error_set(eh_error *error, eh_status status, const char *format, ...) EH_PRINTF(3, 4);

/* Puts "PLACE: " before the message. An empty place adds nothing. */
void eh_error_place(eh_error *error, const char *format, ...) EH_PRINTF(2, 3);

/* Each is false, so that a function can end with `return EH_REFUSE(error, ...)`. */
#define EH_REFUSE(error, ...) (eh_error_set(error, EH_BAD_INPUT, __VA_ARGS__), false)
#define EH_FAIL(error, ...) (eh_error_set(error, EH_FAILED, __VA_ARGS__), false)
#define EH_AT(error, ...) (eh_error_place(error, __VA_ARGS__), false)

#endif
