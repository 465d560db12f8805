#include "core/pool.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void reserve(eh_text *text, size_t extra)
{
    if (text->data && text->length + extra < text->room)
        return;
    text->room = 2 * (text->length + extra) + 64;
    text->data = eh_reallocate(text->data, text->room);
}

void eh_text_put(eh_text *text, const char *bytes, size_t length)
{
    reserve(text, length);
    memcpy(text->data + text->length, bytes, length);
    text->length += length;
    text->data[text->length] = '\0';
}

void eh_text_add(eh_text *text, const char *format, ...)
{
    size_t length = 0;

    for (;;) {
        va_list arguments;

        reserve(text, length);
        va_start(arguments, format);
        length = (size_t)vsnprintf(text->data + text->length, text->room - text->length, format,
                                   arguments);
        va_end(arguments);
        if (text->length + length < text->room)
            break;
    }
    text->length += length;
}

const char *eh_text_string(const eh_text *text)
{
    return text->data ? text->data : "";
}

void eh_text_clear(eh_text *text)
{
    text->length = 0;
    if (text->data)
        text->data[0] = '\0';
}

void eh_text_free(eh_text *text)
{
    free(text->data);
    *text = (eh_text){0};
}
