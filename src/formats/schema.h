/* A schema says how a C type is laid out as JSON. Each document is described by one, and its
 * writing, its reading and checking, and its JSON Schema all follow from that. */
#ifndef EH_FORMATS_SCHEMA_H
#define EH_FORMATS_SCHEMA_H

#include "core/number.h"
#include "stats/verdict.h"

#include <jansson.h>
#include <stddef.h>
#include <string.h>

enum { EH_STORED_DIGITS = 15 };

typedef enum {
    EH_FORM_LEAF,
    EH_FORM_NAME,    /* an enum, by its names */
    EH_FORM_OBJECT,  /* a struct */
    EH_FORM_TUPLE,   /* a struct, as an array of its fields */
    EH_FORM_LIST,    /* an EH_LIST */
    EH_FORM_MAP,     /* an EH_LIST of structs that start with their keys, as an object */
    EH_FORM_POINTER, /* to one item */
} eh_form;

/* A member is empty if it is false, 0 or NULL, or a list whose `at` is NULL. */
enum {
    EH_OPTIONAL = 1, /* an empty member has no key */
    EH_NULLABLE = 2, /* an empty member is null */
    EH_ADDED = 4,    /* it is always written, but older files lack it */
};

typedef struct eh_field {
    /* NULL puts the keys of a struct, or of one that is pointed to, among those of its holder. A
     * map without a key holds all the keys that no other field has. */
    const char *key;
    size_t offset, size;
    const struct eh_schema *schema;
    unsigned traits;
} eh_field;

typedef struct eh_schema {
    eh_form form;
    size_t size;
    const char *title; /* may be NULL: the name of its definition in a JSON Schema */

    const eh_field *fields;
    const char *const *names;
    int count; /* of either */

    const struct eh_schema *item;
    /* Of a map: how its structs start, how large they are, and where the item lies in each. */
    const struct eh_schema *key;
    size_t stride, offset;

    /* Of a leaf. `read` may be NULL if no stored document has one. */
    json_t *(*write)(const void *value);
    bool (*read)(eh_pool *pool, const json_t *json, void *value);
    const char *expected;    /* "a number" */
    const char *json_schema; /* as text */

    /* May be NULL. What is wrong with a value that was read, as in "has no players", or NULL. */
    const char *(*check)(const void *value);
    /* May be NULL. What to write in the place of an object; the pool lasts while that is done. */
    struct eh_piece (*unfold)(eh_pool *pool, const void *value);
} eh_schema;

/* The value of a rule or of a card's cell. */
typedef struct eh_scalar {
    enum { EH_NO_VALUE, EH_WHOLE_VALUE, EH_REAL_VALUE, EH_SWITCH_VALUE, EH_TEXT_VALUE } kind;
    double number;
    const char *text;
} eh_scalar;

extern const eh_schema eh_bool_schema, eh_int_schema, eh_count_schema, eh_text_schema,
    eh_strings_schema, eh_scalar_schema, eh_estimate_schema, eh_verdict_schema, eh_test_schema;
/* A double, which is null where it is not finite; the second is written as an integer if it is one.
 */
extern const eh_schema eh_number_schema, eh_amount_schema;
/* As digits in a string, since most readers keep only 53 bits: an eh_wide, and a uint64_t. */
extern const eh_schema eh_wide_schema, eh_digits_schema;
/* A uint64_t as 16 hex digits, or null for 0. */
extern const eh_schema eh_hash_schema;

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression) */

/* clang-format off */
#define EH_SCHEMA_OF(value) _Generic(value, \
    bool: &eh_bool_schema, int: &eh_int_schema, uint64_t: &eh_count_schema, \
    double: &eh_number_schema, eh_wide: &eh_wide_schema, const char *: &eh_text_schema, \
    eh_strings: &eh_strings_schema, eh_scalar: &eh_scalar_schema, \
    eh_estimate: &eh_estimate_schema)

/* Fields: the member's name is its key, and its C type gives its schema unless one is named. */
#define EH_FIELD_AT(key, type, member, schema, traits) \
    {key, offsetof(type, member), sizeof(((type *)0)->member), schema, traits}
#define EH_FIELD_AS(type, member, schema) EH_FIELD_AT(#member, type, member, schema, 0)
#define EH_FIELD_IF(type, member, traits) \
    EH_FIELD_AT(#member, type, member, EH_SCHEMA_OF(((type *)0)->member), traits)
#define EH_FIELD(type, member) EH_FIELD_IF(type, member, 0)
#define EH_OPTIONAL_AS(type, member, schema) EH_FIELD_AT(#member, type, member, schema, EH_OPTIONAL)
#define EH_NULLABLE_AS(type, member, schema) EH_FIELD_AT(#member, type, member, schema, EH_NULLABLE)
#define EH_SPLICE(type, member, schema) EH_FIELD_AT(NULL, type, member, schema, 0)

/* Each goes between the braces of an eh_schema. */
#define EH_FIELDS_(type, ...) .size = sizeof(type), .fields = (const eh_field[]){__VA_ARGS__}, \
    .count = EH_COUNT(((const eh_field[]){__VA_ARGS__}))
#define EH_OBJECT(type, ...) .form = EH_FORM_OBJECT, EH_FIELDS_(type, __VA_ARGS__)
#define EH_TUPLE(type, ...) .form = EH_FORM_TUPLE, EH_FIELDS_(type, __VA_ARGS__)
#define EH_ENUM(list, length) \
    .form = EH_FORM_NAME, .size = sizeof(int), .names = list, .count = length
#define EH_MAP(keys, type, start, schema) .form = EH_FORM_MAP, .size = sizeof(eh_any_list), \
    .item = schema, .key = keys, .stride = sizeof(type), .offset = start

/* Each is the address of a schema. */
#define EH_ONE_OF(names) (&(const eh_schema){EH_ENUM(names, EH_COUNT(names))})
#define EH_LIST_OF(schema) \
    (&(const eh_schema){.form = EH_FORM_LIST, .size = sizeof(eh_any_list), .item = schema})
#define EH_POINTER_TO(schema) \
    (&(const eh_schema){.form = EH_FORM_POINTER, .size = sizeof(void *), .item = schema})
/* From the structs' first member, a text, to another member or to the whole struct. */
#define EH_MAP_TO(type, member, schema) \
    (&(const eh_schema){EH_MAP(&eh_text_schema, type, offsetof(type, member), schema)})
#define EH_MAP_OF(type, schema) (&(const eh_schema){EH_MAP(&eh_text_schema, type, 0, schema)})
/* clang-format on */

/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */

/* Any EH_LIST. */
typedef EH_LIST(char) eh_any_list;

static inline bool eh_is_empty(const eh_schema *schema, const void *value)
{
    return memcmp(value, &(uint64_t){0}, EH_MIN(schema->size, sizeof(void *))) == 0;
}

/* The caller releases the JSON. For a document that may be large, see formats/printing.h. */
json_t *eh_to_json(const eh_schema *schema, const void *value);

/* Gives the value the numbers and texts that it would have if it were printed and read back. What
 * it points to is left alone, and copied to the pool where it must change. True if anything did. */
bool eh_round_as_stored(eh_pool *pool, const eh_schema *schema, void *value);

/* Fills a value that starts as {0}, with memory from the pool. Returns NULL, or the place and the
 * cause of the first fault, as in `cells[0] lacks "games"`. A key that the schema does not have is
 * passed over, as a later version may have added it, unless it looks like a slip for one that is
 * missing. */
const char *eh_from_json(eh_pool *pool, const eh_schema *schema, const json_t *json, void *value);

/* As a JSON Schema, draft 2020-12. Those with titles are added to `definitions`, and referred to.
 */
json_t *eh_json_schema(const eh_schema *schema, json_t *definitions);
/* The whole of a published one. It takes over both references. */
json_t *eh_published_schema(const char *title, json_t *body, json_t *definitions);

/* As a user would type it; "" for no value. */
const char *eh_scalar_text(eh_pool *pool, eh_scalar value);
bool eh_is_number(eh_scalar value);
/* A column that was whole in one version may be real in another. */
bool eh_same_scalar(eh_scalar a, eh_scalar b);

#endif
