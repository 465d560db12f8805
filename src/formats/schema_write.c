#include "formats/json.h"
#include "formats/schema.h"

#include <assert.h>
#include <string.h>

/* NOLINTBEGIN(misc-no-recursion): as deep as a schema, which is fixed */

static bool is_empty(const eh_schema *schema, const void *value)
{
    return memcmp(value, &(uint64_t){0}, EH_MIN(schema->size, sizeof(void *))) == 0;
}

static void add_members(json_t *object, const eh_schema *schema, const void *value)
{
    if (schema->form == EH_FORM_POINTER) {
        if (!is_empty(schema, value))
            add_members(object, schema->item, *(void *const *)value);
        return;
    }
    for (int i = 0; schema->form == EH_FORM_MAP && i < ((const eh_any_list *)value)->count; i++) {
        const char *entry = ((const eh_any_list *)value)->at + (size_t)i * schema->stride;
        json_t *key = eh_to_json(schema->key, entry);

        eh_put(object, json_string_value(key), eh_to_json(schema->item, entry + schema->offset));
        json_decref(key);
    }
    for (int i = 0; i < schema->count; i++) {
        const eh_field *field = &schema->fields[i];
        const char *member = (const char *)value + field->offset;

        assert(field->size == field->schema->size);
        if (!field->key)
            add_members(object, field->schema, member);
        else if (!(field->traits & (EH_OPTIONAL | EH_NULLABLE)) || !is_empty(field->schema, member))
            eh_put(object, field->key, eh_to_json(field->schema, member));
        else if (field->traits & EH_NULLABLE)
            eh_put(object, field->key, json_null());
    }
}

static json_t *array_of(const eh_schema *schema, const void *value)
{
    const eh_any_list *list = value;
    json_t *array = json_array();

    for (int i = 0; schema->form == EH_FORM_LIST && i < list->count; i++)
        eh_append(array, eh_to_json(schema->item, list->at + (size_t)i * schema->item->size));
    for (int i = 0; i < schema->count; i++)
        eh_append(array, eh_to_json(schema->fields[i].schema,
                                    (const char *)value + schema->fields[i].offset));
    return array;
}

json_t *eh_to_json(const eh_schema *schema, const void *value)
{
    if (schema->form == EH_FORM_LEAF)
        return schema->write(value);
    if (schema->form == EH_FORM_NAME)
        return json_string(schema->names[*(const int *)value]);
    if (schema->form == EH_FORM_POINTER)
        return eh_to_json(schema->item, *(void *const *)value);
    if (schema->form == EH_FORM_LIST || schema->form == EH_FORM_TUPLE)
        return array_of(schema, value);

    json_t *object = json_object();

    add_members(object, schema, value);
    return object;
}

/* NOLINTEND(misc-no-recursion) */

void eh_document_print(eh_text *text, const eh_schema *schema, const void *value)
{
    json_t *json = eh_to_json(schema, value);

    eh_json_print(text, json);
    json_decref(json);
}
