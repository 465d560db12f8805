#include "formats/json.h"

#include "core/unicode.h"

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

    eh_text_add(&copy, "%s", text);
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

static int add_bytes(const char *bytes, size_t length, void *text)
{
    eh_text_put(text, bytes, length);
    return 0;
}

static void print_on_one_line(eh_text *text, const json_t *value)
{
    json_dump_callback(value, add_bytes, text, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
}

static bool is_container(const json_t *value)
{
    return json_is_object(value) || json_is_array(value);
}

static bool holds_containers(json_t *value)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        if (is_container(json_array_get(value, i)))
            return true;
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        if (is_container(json_object_iter_value(at)))
            return true;
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the document, which jansson bounds */
static void print_indented(eh_text *text, json_t *value, int depth)
{
    bool object = json_is_object(value);
    size_t count = object ? json_object_size(value) : json_array_size(value);
    void *at = json_object_iter(value);

    if (!holds_containers(value)) {
        print_on_one_line(text, value);
        return;
    }
    eh_text_add(text, object ? "{" : "[");
    for (size_t i = 0; i < count; i++, at = json_object_iter_next(value, at)) {
        eh_text_add(text, "%s\n%*s", i ? "," : "", 2 * depth + 2, "");
        if (object) {
            json_t *key = json_string(json_object_iter_key(at));

            print_on_one_line(text, key);
            eh_text_add(text, ": ");
            json_decref(key);
        }
        print_indented(text, object ? json_object_iter_value(at) : json_array_get(value, i),
                       depth + 1);
    }
    eh_text_add(text, "\n%*s%s", 2 * depth, "", object ? "}" : "]");
}

void eh_json_print(eh_text *text, json_t *value)
{
    print_indented(text, value, 0);
    eh_text_add(text, "\n");
}
