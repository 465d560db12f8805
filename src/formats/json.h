/* JSON as a tree. Documents get in and out of it through formats/schema.h. */
#ifndef EH_FORMATS_JSON_H
#define EH_FORMATS_JSON_H

#include "core/pool.h"

#include <jansson.h>

/* Each takes over the reference to `value`. */
void eh_put(json_t *object, const char *key, json_t *value);
void eh_append(json_t *array, json_t *value);

/* Bytes that are not UTF-8 become '?'. */
json_t *eh_json_text(const char *text);

/* The key after `key`, which must come from this function, or the first for NULL. NULL at the end.
 */
const char *eh_next_key(const json_t *object, const char *key);

#define EH_EACH_KEY(key, object)                                                                   \
    for (const char *(key) = eh_next_key(object, NULL); (key); (key) = eh_next_key(object, key))

#endif
