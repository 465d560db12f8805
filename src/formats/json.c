#include "formats/json.h"

#include "core/unicode.h"

#include <string.h>

void eh_put(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value);
}

void eh_append(json_t *array, json_t *value)
{
    json_array_append_new(array, value);
}

json_t *eh_json_text(const char *text)
{
    eh_text copy = {0};

    eh_text_put(&copy, text, strlen(text));
    eh_make_printable(copy.data);

    json_t *string = json_string(copy.data);

    eh_text_free(&copy);
    return string;
}

const char *eh_next_key(const json_t *object, const char *key)
{
    /* jansson's iterators change nothing, but take no const. */
    union {
        const json_t *fixed;
        json_t *loose;
    } same = {object};

    return json_object_iter_key(
        key ? json_object_iter_next(same.loose, json_object_key_to_iter(key))
            : json_object_iter(same.loose));
}
