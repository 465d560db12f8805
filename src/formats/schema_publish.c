/* Our schemas as JSON Schemas. What only a `check` knows is not in them. */
#include "formats/json.h"
#include "formats/schema.h"

/* NOLINTBEGIN(misc-no-recursion): as deep as a schema, which is fixed */

static void add_properties(json_t *object, const eh_schema *schema, bool required,
                           json_t *definitions)
{
    if (schema->form == EH_FORM_POINTER)
        schema = schema->item;
    if (schema->form == EH_FORM_MAP)
        eh_put(object, "additionalProperties", eh_json_schema(schema->item, definitions));
    for (int i = 0; i < schema->count; i++) {
        const eh_field *field = &schema->fields[i];
        bool needed = required && !(field->traits & (EH_OPTIONAL | EH_ADDED));

        if (!field->key) {
            add_properties(object, field->schema, needed, definitions);
            continue;
        }

        json_t *own = eh_json_schema(field->schema, definitions);

        eh_put(json_object_get(object, "properties"), field->key,
               field->traits & EH_NULLABLE ? json_pack("{s[o{ss}]}", "anyOf", own, "type", "null")
                                           : own);
        if (needed)
            eh_append(json_object_get(object, "required"), json_string(field->key));
    }
}

static json_t *body_of(const eh_schema *schema, json_t *definitions)
{
    if (schema->form == EH_FORM_LEAF)
        return json_loads(schema->json_schema, 0, NULL);
    if (schema->form == EH_FORM_POINTER)
        return eh_json_schema(schema->item, definitions);
    if (schema->form == EH_FORM_LIST)
        return json_pack("{ss so}", "type", "array", "items",
                         eh_json_schema(schema->item, definitions));
    if (schema->form == EH_FORM_MAP || schema->form == EH_FORM_OBJECT) {
        json_t *object = schema->count
                             ? json_pack("{ss s{} s[]}", "type", "object", "properties", "required")
                             : json_pack("{ss}", "type", "object");

        add_properties(object, schema, true, definitions);
        return object;
    }

    json_t *items = json_array();

    for (int i = 0; i < schema->count; i++)
        if (schema->form == EH_FORM_TUPLE)
            eh_append(items, eh_json_schema(schema->fields[i].schema, definitions));
        else if (schema->names[i])
            eh_append(items, json_string(schema->names[i]));
    if (schema->form == EH_FORM_NAME)
        return json_pack("{so}", "enum", items);
    return json_pack("{ss so si si}", "type", "array", "prefixItems", items, "minItems",
                     schema->count, "maxItems", schema->count);
}

json_t *eh_json_schema(const eh_schema *schema, json_t *definitions)
{
    if (!schema->title)
        return body_of(schema, definitions);
    if (!json_object_get(definitions, schema->title))
        eh_put(definitions, schema->title, body_of(schema, definitions));
    return json_pack("{so}", "$ref", json_sprintf("#/$defs/%s", schema->title));
}

/* NOLINTEND(misc-no-recursion) */

json_t *eh_published_schema(const char *title, json_t *body, json_t *definitions)
{
    json_t *whole = json_pack("{ss ss}", "$schema", "https://json-schema.org/draft/2020-12/schema",
                              "title", title);

    json_object_update(whole, body);
    json_decref(body);
    eh_put(whole, "$defs", definitions);
    return whole;
}
