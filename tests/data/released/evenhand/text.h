/* A growing UTF-8 string. */
#ifndef EVENHAND_TEXT_H
#define EVENHAND_TEXT_H

#include <evenhand/error.h>
#include <stddef.h>

/* Start one as {0}, and release it with eh_text_free. */
typedef struct eh_text {
    char *data;
    size_t length, room;
} eh_text;

void eh_text_add(eh_text *text, const char *format, ...) EH_PRINTF(2, 3);
void eh_text_put(eh_text *text, const char *bytes, size_t length);

/* Never NULL; valid until the text next changes. */
const char *eh_text_string(const eh_text *text);

void eh_text_clear(eh_text *text);
void eh_text_free(eh_text *text);

#endif
