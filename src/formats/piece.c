#include "formats/piece.h"

#include "formats/json.h"

#include <assert.h>
#include <string.h>

eh_piece eh_piece_of(const eh_schema *schema, const void *value)
{
    for (; schema->form == EH_FORM_POINTER; schema = schema->item)
        value = *(void *const *)value;

    eh_piece piece = {.schema = schema, .value = value};

    if (schema->form == EH_FORM_NAME)
        piece.json = eh_required(json_string(schema->names[*(const int *)value]));
    else if (schema->form == EH_FORM_LEAF)
        piece.json = eh_required(schema->write(value));
    return piece;
}

json_type eh_piece_type(const eh_piece *piece)
{
    if (piece->json)
        return json_typeof(piece->json);
    return piece->schema->form == EH_FORM_LIST || piece->schema->form == EH_FORM_TUPLE
               ? JSON_ARRAY
               : JSON_OBJECT;
}

static void add(eh_level *level, const char *key, eh_piece piece)
{
    piece.key = key;
    EH_PUSH(&level->pool, level->pieces, piece);
}

static void add_entries(eh_level *level, const eh_schema *schema, const eh_any_list *map)
{
    level->mapped = true;
    for (int i = 0; i < map->count; i++) {
        const char *entry = map->at + (size_t)i * schema->stride;
        json_t *key = eh_piece_of(schema->key, entry).json;

        add(level, eh_copy(&level->pool, json_string_value(key)),
            eh_piece_of(schema->item, entry + schema->offset));
        json_decref(key);
    }
}

/* NOLINTBEGIN(misc-no-recursion): as deep as a schema, which is fixed */

static void add_members(eh_level *level, const eh_schema *schema, const void *value)
{
    if (schema->form == EH_FORM_POINTER && !eh_is_empty(schema, value))
        add_members(level, schema->item, *(void *const *)value);
    if (schema->form == EH_FORM_MAP)
        add_entries(level, schema, value);
    for (int i = 0; i < schema->count; i++) {
        const eh_field *field = &schema->fields[i];
        const char *member = (const char *)value + field->offset;

        assert(field->size == field->schema->size);
        if (!field->key)
            add_members(level, field->schema, member);
        else if (!(field->traits & (EH_OPTIONAL | EH_NULLABLE)) ||
                 !eh_is_empty(field->schema, member))
            add(level, field->key, eh_piece_of(field->schema, member));
        else if (field->traits & EH_NULLABLE)
            add(level, field->key, (eh_piece){.json = json_null()});
    }
}

/* A key that comes twice keeps its first place and its last value. */
static void merge_repeats(eh_level *level)
{
    json_t *places = json_object();
    int kept = 0;

    EH_EACH (piece, level->pieces) {
        const json_t *earlier = json_object_get(places, piece->key);

        if (earlier)
            json_decref(level->pieces.at[json_integer_value(earlier)].json);
        else
            eh_put(places, piece->key, json_integer(kept));
        level->pieces.at[earlier ? json_integer_value(earlier) : kept++] = *piece;
    }
    level->pieces.count = kept;
    json_decref(places);
}

static void add_items(eh_level *level, const eh_schema *schema, const void *value)
{
    const eh_any_list *list = value;

    for (int i = 0; schema->form == EH_FORM_LIST && i < list->count; i++)
        add(level, NULL, eh_piece_of(schema->item, list->at + (size_t)i * schema->item->size));
    for (int i = 0; i < schema->count; i++)
        add(level, NULL,
            eh_piece_of(schema->fields[i].schema, (const char *)value + schema->fields[i].offset));
}

static void add_json(eh_level *level, json_t *json)
{
    for (size_t i = 0; i < json_array_size(json); i++)
        add(level, NULL, (eh_piece){.json = json_incref(json_array_get(json, i))});
    EH_EACH_KEY (key, json)
        add(level, key, (eh_piece){.json = json_incref(json_object_get(json, key))});
}

eh_level eh_level_open(const eh_piece *piece)
{
    eh_level level = {.object = eh_piece_type(piece) == JSON_OBJECT};
    eh_piece whole = !piece->json && piece->schema->unfold
                         ? piece->schema->unfold(&level.pool, piece->value)
                         : *piece;

    if (whole.json) {
        add_json(&level, whole.json);
        return level;
    }

    bool listed = whole.schema->form == EH_FORM_LIST || whole.schema->form == EH_FORM_MAP;

    EH_RESERVE(&level.pool, level.pieces,
               listed ? ((const eh_any_list *)whole.value)->count : 2 * whole.schema->count);
    (level.object ? add_members : add_items)(&level, whole.schema, whole.value);
    if (level.mapped)
        merge_repeats(&level);
    return level;
}

void eh_level_close(eh_level *level)
{
    EH_EACH (piece, level->pieces)
        json_decref(piece->json);
    eh_pool_free(&level->pool);
}

static json_t *tree_of(const eh_piece *piece)
{
    if (piece->json)
        return json_incref(piece->json);

    eh_level level = eh_level_open(piece);
    json_t *tree = level.object ? json_object() : json_array();

    EH_EACH (each, level.pieces)
        if (level.object)
            eh_put(tree, each->key, tree_of(each));
        else
            eh_append(tree, tree_of(each));
    eh_level_close(&level);
    return tree;
}

/* NOLINTEND(misc-no-recursion) */

json_t *eh_to_json(const eh_schema *schema, const void *value)
{
    eh_piece piece = eh_piece_of(schema, value);

    return piece.json ? piece.json : tree_of(&piece);
}
