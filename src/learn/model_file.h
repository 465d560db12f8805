/* Models as bytes; docs/formats.md has the layout. */
#ifndef EH_LEARN_MODEL_FILE_H
#define EH_LEARN_MODEL_FILE_H

#include "learn/model.h"

enum { EH_MODEL_FORMAT = 1, EH_MOST_MODEL_MEBIBYTES = 32 };

/* Adds the model's bytes to the text. */
void eh_model_write(eh_text *bytes, const eh_model *model);

/* NULL, with the cause as the error, unless the bytes are one whole model. */
eh_model *eh_model_parse(const char *bytes, size_t size, eh_error *error);

/* The same from a file, whose checksum goes to *key. An error starts with the path. */
eh_model *eh_model_read(const char *path, uint64_t *key, eh_error *error);

#endif
