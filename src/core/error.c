#include "core/unicode.h"

#include <evenhand/error.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void eh_error_set(eh_error *error, eh_status status, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    /* Messages quote the user's bytes, and may be cut in the middle of a character. */
    eh_make_printable(error->message);
    error->status = status;
}

void eh_error_place(eh_error *error, const char *format, ...)
{
    char place[512];
    char cause[sizeof error->message];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    if (!place[0])
        return;
    memcpy(cause, error->message, sizeof cause);
    eh_error_set(error, error->status, "%s: %s", place, cause);
}
