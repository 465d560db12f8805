#include "core/words.h"
#include "formats/json.h"
#include "formats/schema.h"

#include <string.h>

/* The place of a fault grows at the front, as the reading unwinds. */
typedef struct {
    eh_pool *pool;
    const char *place, *cause;
} reader;

static bool fault(reader *read, const char *cause)
{
    read->cause = cause;
    return false;
}

static bool at_key(reader *read, const char *key)
{
    read->place = eh_format(read->pool, ".%.100s%s", key, read->place);
    return false;
}

static bool at_index(reader *read, int index)
{
    read->place = eh_format(read->pool, "[%d]%s", index, read->place);
    return false;
}

static bool is_sound(reader *read, const eh_schema *schema, const void *value)
{
    return !schema->check || !(read->cause = schema->check(value));
}

/* NOLINTBEGIN(misc-no-recursion): as deep as a schema, which is fixed */

static bool read_value(reader *read, const eh_schema *schema, const json_t *json, void *value);

/* Counts the schema's keys that the object has, and lists them unless `pool` is NULL. */
static size_t find_keys(const eh_schema *schema, const json_t *object, eh_pool *pool,
                        eh_strings *present, eh_strings *missing)
{
    size_t count = 0;

    if (schema->form == EH_FORM_POINTER)
        return find_keys(schema->item, object, pool, present, missing);
    for (int i = 0; i < schema->count; i++) {
        const char *key = schema->fields[i].key;
        bool found = key && json_object_get(object, key);
        eh_strings *list = found ? present : missing;

        count += key ? found : find_keys(schema->fields[i].schema, object, pool, present, missing);
        if (key && pool)
            EH_PUSH(pool, *list, key);
    }
    return count;
}

static bool has_no_slip(reader *read, const eh_schema *schema, const json_t *object)
{
    eh_strings present = {0};
    eh_strings missing = {0};

    if (find_keys(schema, object, NULL, NULL, NULL) == json_object_size(object))
        return true;
    find_keys(schema, object, read->pool, &present, &missing);
    EH_EACH_KEY (key, object) {
        const char *meant = eh_find_exact(EH_NAMES(present.at, present.count), key, 0) < 0
                                ? eh_nearest(EH_NAMES(missing.at, missing.count), key)
                                : NULL;

        if (meant)
            return fault(read,
                         eh_format(read->pool, "has \"%.100s\" in place of \"%s\"", key, meant));
    }
    return true;
}

/* The keys of `holder`, which may be NULL, are no part of the map. */
static bool read_map(reader *read, const eh_schema *schema, const json_t *object,
                     const eh_schema *holder, eh_any_list *map)
{
    map->at = eh_pool_take(read->pool, json_object_size(object), schema->stride);
    EH_EACH_KEY (key, object) {
        char *entry = map->at + (size_t)map->count * schema->stride;

        if (holder && eh_find_exact(EH_NAMES(holder->fields, holder->count - 1), key, 0) >= 0)
            continue;

        json_t *name = json_string(key);
        bool sound =
            read_value(read, schema->key, name, entry) &&
            read_value(read, schema->item, json_object_get(object, key), entry + schema->offset);

        json_decref(name);
        if (!sound)
            return at_key(read, key);
        map->room = ++map->count;
    }
    return true;
}

static bool read_members(reader *read, const eh_schema *schema, const json_t *object, void *value);

static bool read_splice(reader *read, const eh_field *field, const eh_schema *holder,
                        const json_t *object, void *member)
{
    const eh_schema *schema = field->schema;

    if (schema->form == EH_FORM_MAP)
        return read_map(read, schema, object, holder, member);
    if (schema->form == EH_FORM_POINTER) {
        if ((field->traits & EH_OPTIONAL) && !find_keys(schema, object, NULL, NULL, NULL))
            return true;
        schema = schema->item;
        member = *(void **)member = eh_pool_take(read->pool, 1, schema->size);
    }
    return read_members(read, schema, object, member);
}

static bool read_members(reader *read, const eh_schema *schema, const json_t *object, void *value)
{
    for (int i = 0; i < schema->count; i++) {
        const eh_field *field = &schema->fields[i];
        const json_t *json = field->key ? json_object_get(object, field->key) : NULL;
        char *member = (char *)value + field->offset;

        if (!field->key) {
            if (!read_splice(read, field, schema, object, member))
                return false;
        } else if (!json) {
            if (!(field->traits & (EH_OPTIONAL | EH_ADDED)))
                return fault(read, eh_format(read->pool, "lacks \"%s\"", field->key));
        } else if (!(json_is_null(json) && (field->traits & EH_NULLABLE)) &&
                   !read_value(read, field->schema, json, member)) {
            return at_key(read, field->key);
        }
    }
    return is_sound(read, schema, value);
}

static bool read_array(reader *read, const eh_schema *schema, const json_t *array, void *value)
{
    int count = (int)EH_MIN(json_array_size(array), (size_t)INT32_MAX);
    bool tuple = schema->form == EH_FORM_TUPLE;
    eh_any_list *list = value;

    if (!json_is_array(array))
        return fault(read, "is not a list");
    if (tuple && count != schema->count)
        return fault(read, eh_format(read->pool, "is not a list of %d", schema->count));
    if (!tuple)
        *list = (eh_any_list){eh_pool_take(read->pool, (size_t)count, schema->item->size), count,
                              count};
    for (int i = 0; i < count; i++)
        if (!read_value(read, tuple ? schema->fields[i].schema : schema->item,
                        json_array_get(array, (size_t)i),
                        tuple ? (char *)value + schema->fields[i].offset
                              : list->at + (size_t)i * schema->item->size))
            return at_index(read, i);
    return is_sound(read, schema, value);
}

static bool read_name(reader *read, const eh_schema *schema, const json_t *json, int *value)
{
    eh_strings names = {0};

    for (*value = 0; *value < schema->count; ++*value)
        if (schema->names[*value] && json_is_string(json) &&
            strcmp(schema->names[*value], json_string_value(json)) == 0)
            return true;
    for (int i = 0; i < schema->count; i++)
        if (schema->names[i])
            EH_PUSH(read->pool, names, schema->names[i]);
    return fault(read, eh_format(read->pool, "is not %s", eh_join_words(read->pool, names, "or")));
}

static bool read_value(reader *read, const eh_schema *schema, const json_t *json, void *value)
{
    if (schema->form == EH_FORM_LEAF)
        return schema->read(read->pool, json, value) ||
               fault(read, eh_format(read->pool, "is not %s", schema->expected));
    if (schema->form == EH_FORM_NAME)
        return read_name(read, schema, json, value);
    if (schema->form == EH_FORM_POINTER)
        return read_value(read, schema->item, json,
                          *(void **)value = eh_pool_take(read->pool, 1, schema->item->size));
    if (schema->form == EH_FORM_LIST || schema->form == EH_FORM_TUPLE)
        return read_array(read, schema, json, value);
    if (!json_is_object(json))
        return fault(read, "is not an object");
    if (schema->form == EH_FORM_MAP)
        return read_map(read, schema, json, NULL, value);
    return has_no_slip(read, schema, json) && read_members(read, schema, json, value);
}

/* NOLINTEND(misc-no-recursion) */

const char *eh_from_json(eh_pool *pool, const eh_schema *schema, const json_t *json, void *value)
{
    reader read = {.pool = pool, .place = ""};

    if (read_value(&read, schema, json, value))
        return NULL;
    return eh_format(pool, "%s %s", read.place[0] ? read.place + (read.place[0] == '.') : "it",
                     read.cause);
}
