/* Documents as text, which is made a piece at a time. */
#ifndef EH_FORMATS_PRINTING_H
#define EH_FORMATS_PRINTING_H

#include "formats/schema.h"

#include <stdio.h>

typedef struct eh_printer {
    /* All on one line, without spaces, and with exact numbers. Otherwise it is indented, each
     * innermost object or list has one line, and numbers have EH_STORED_DIGITS. */
    bool compact;
    eh_text *text;
    /* May be NULL. Whenever the text has grown long, this takes what it wants out of it. */
    void (*drain)(eh_text *text, void *sink);
    void *sink;
} eh_printer;

/* With the end of its last line. */
void eh_printer_add(const eh_printer *to, const eh_schema *schema, const void *value);

/* These three indent it. The last is false, with errno, if the stream failed. */
void eh_document_print(eh_text *text, const eh_schema *schema, const void *value);
void eh_json_print(eh_text *text, json_t *value);
bool eh_document_write(FILE *stream, const eh_schema *schema, const void *value);

#endif
