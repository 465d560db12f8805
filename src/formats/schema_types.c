/* The schemas of numbers, texts, estimates and tests. */
#include "formats/json.h"
#include "formats/schema.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LEAF(type, name, words, published)                                                         \
    {                                                                                              \
        .size = sizeof(type), .write = write_##name, .read = read_##name, .expected = (words),     \
        .json_schema = (published)                                                                 \
    }

enum { MOST_DIGITS = 36 }; /* below 2^120, so that neither reading nor adding overflows */

static json_t *write_bool(const void *value)
{
    return json_boolean(*(const bool *)value);
}

static bool read_bool(eh_pool *pool, const json_t *json, void *value)
{
    (void)pool;
    *(bool *)value = json_is_true(json);
    return json_is_boolean(json);
}

const eh_schema eh_bool_schema = LEAF(bool, bool, "true or false", "{\"type\":\"boolean\"}");

/* Some programs that copy JSON write 2 as 2.0. */
static bool read_whole(const json_t *json, json_int_t least, json_int_t most, json_int_t *whole)
{
    double real = json_real_value(json);
    bool fits = json_is_real(json) && real == floor(real) && fabs(real) < 0x1p53;

    *whole = fits ? (json_int_t)real : json_integer_value(json);
    return (fits || json_is_integer(json)) && *whole >= least && *whole <= most;
}

static json_t *write_int(const void *value)
{
    return json_integer(*(const int *)value);
}

static bool read_int(eh_pool *pool, const json_t *json, void *value)
{
    json_int_t whole = 0;
    bool sound = read_whole(json, -INT32_MAX, INT32_MAX, &whole);

    (void)pool;
    *(int *)value = (int)whole;
    return sound;
}

const eh_schema eh_int_schema = LEAF(int, int, "a whole number", "{\"type\":\"integer\"}");

static json_t *write_count(const void *value)
{
    return json_integer((json_int_t) * (const uint64_t *)value);
}

static bool read_count(eh_pool *pool, const json_t *json, void *value)
{
    json_int_t whole = 0;
    bool sound = read_whole(json, 0, INT64_MAX, &whole);

    (void)pool;
    *(uint64_t *)value = (uint64_t)whole;
    return sound;
}

const eh_schema eh_count_schema =
    LEAF(uint64_t, count, "a count", "{\"type\":\"integer\",\"minimum\":0}");

static json_t *write_number(const void *value)
{
    double number = *(const double *)value;

    return isfinite(number) ? json_real(number == 0 ? 0 : number) : json_null();
}

static bool read_number(eh_pool *pool, const json_t *json, void *value)
{
    (void)pool;
    *(double *)value = json_is_number(json) ? json_number_value(json) : (double)NAN;
    return json_is_number(json) || json_is_null(json);
}

const eh_schema eh_number_schema =
    LEAF(double, number, "a number", "{\"type\":[\"number\",\"null\"]}");

static json_t *write_amount(const void *value)
{
    double number = *(const double *)value;

    return number == floor(number) && fabs(number) < 0x1p53 ? json_integer((json_int_t)number)
                                                            : write_number(value);
}

const eh_schema eh_amount_schema = {.size = sizeof(double),
                                    .write = write_amount,
                                    .read = read_number,
                                    .expected = "a number",
                                    .json_schema = "{\"type\":[\"number\",\"null\"]}"};

static json_t *write_text(const void *value)
{
    return eh_json_text(*(const char *const *)value);
}

static bool read_text(eh_pool *pool, const json_t *json, void *value)
{
    size_t length = json_string_length(json);

    if (json_is_string(json))
        *(const char **)value =
            memcpy(eh_pool_take(pool, length + 1, 1), json_string_value(json), length);
    return json_is_string(json);
}

const eh_schema eh_text_schema = LEAF(const char *, text, "a text", "{\"type\":\"string\"}");
const eh_schema eh_strings_schema = {
    .form = EH_FORM_LIST, .size = sizeof(eh_strings), .item = &eh_text_schema};

static json_t *write_wide(const void *value)
{
    char digits[EH_WIDE_DIGITS];

    return json_string(eh_wide_text(*(const eh_wide *)value, digits));
}

static bool read_wide(eh_pool *pool, const json_t *json, void *value)
{
    const char *text = json_is_string(json) ? json_string_value(json) : "";
    const char *digits = text + (*text == '-');
    size_t length = strspn(digits, "0123456789");
    eh_wide number = 0;

    (void)pool;
    if (!length || length > MOST_DIGITS || digits[length])
        return false;
    for (size_t i = 0; i < length; i++)
        number = number * 10 + (digits[i] - '0');
    *(eh_wide *)value = digits == text ? number : -number;
    return true;
}

const eh_schema eh_wide_schema = LEAF(eh_wide, wide, "a whole number in quotes",
                                      "{\"type\":\"string\",\"pattern\":\"^-?[0-9]+$\"}");

static json_t *write_digits(const void *value)
{
    return write_wide(&(eh_wide){*(const uint64_t *)value});
}

static bool read_digits(eh_pool *pool, const json_t *json, void *value)
{
    eh_wide number = 0;
    bool sound = read_wide(pool, json, &number) && number >= 0 && number <= UINT64_MAX;

    *(uint64_t *)value = (uint64_t)number;
    return sound;
}

const eh_schema eh_digits_schema =
    LEAF(uint64_t, digits, "a count in quotes", "{\"type\":\"string\",\"pattern\":\"^[0-9]+$\"}");

static json_t *write_hash(const void *value)
{
    uint64_t hash = *(const uint64_t *)value;

    return hash ? json_sprintf("%016" PRIx64, hash) : json_null();
}

static bool read_hash(eh_pool *pool, const json_t *json, void *value)
{
    const char *text = json_is_string(json) ? json_string_value(json) : "";

    (void)pool;
    *(uint64_t *)value = strtoull(text, NULL, 16);
    return json_is_null(json) || (strspn(text, "0123456789abcdef") == 16 && !text[16]);
}

const eh_schema eh_hash_schema =
    LEAF(uint64_t, hash, "16 hex digits",
         "{\"type\":[\"string\",\"null\"],\"pattern\":\"^[0-9a-f]{16}$\"}");

static json_t *write_scalar(const void *value)
{
    const eh_scalar *scalar = value;

    if (scalar->kind == EH_TEXT_VALUE)
        return eh_json_text(scalar->text);
    if (scalar->kind == EH_SWITCH_VALUE)
        return json_boolean(scalar->number != 0);
    if (scalar->kind == EH_NO_VALUE)
        return json_null();
    return (scalar->kind == EH_WHOLE_VALUE ? write_amount : write_number)(&scalar->number);
}

static bool read_scalar(eh_pool *pool, const json_t *json, void *value)
{
    eh_scalar *scalar = value;

    scalar->number = json_is_true(json) + json_number_value(json);
    scalar->kind = read_text(pool, json, (void *)&scalar->text) ? EH_TEXT_VALUE
                   : json_is_integer(json)                      ? EH_WHOLE_VALUE
                   : json_is_real(json)                         ? EH_REAL_VALUE
                   : json_is_boolean(json)                      ? EH_SWITCH_VALUE
                                                                : EH_NO_VALUE;
    return scalar->kind != EH_NO_VALUE || json_is_null(json);
}

const eh_schema eh_scalar_schema = LEAF(eh_scalar, scalar, "a single value",
                                        "{\"type\":[\"string\",\"number\",\"boolean\",\"null\"]}");

bool eh_is_number(eh_scalar value)
{
    return value.kind == EH_WHOLE_VALUE || value.kind == EH_REAL_VALUE;
}

const char *eh_scalar_text(eh_pool *pool, eh_scalar value)
{
    if (eh_is_number(value))
        return eh_format(pool, "%.15g", value.number == 0 ? 0 : value.number);
    if (value.kind == EH_SWITCH_VALUE)
        return value.number != 0 ? "true" : "false";
    return value.kind == EH_TEXT_VALUE ? value.text : "";
}

bool eh_same_scalar(eh_scalar a, eh_scalar b)
{
    if (a.kind != b.kind && !(eh_is_number(a) && eh_is_number(b)))
        return false;
    return a.kind == EH_TEXT_VALUE ? strcmp(a.text, b.text) == 0 : a.number == b.number;
}

const eh_schema eh_estimate_schema = {
    .title = "estimate",
    EH_OBJECT(eh_estimate, EH_FIELD(eh_estimate, mean), EH_FIELD(eh_estimate, se),
              EH_FIELD(eh_estimate, low), EH_FIELD(eh_estimate, high), EH_FIELD(eh_estimate, n),
              EH_FIELD_IF(eh_estimate, rough, EH_OPTIONAL))};

const eh_schema eh_verdict_schema = {.title = "verdict",
                                     EH_ENUM(eh_verdict_names, EH_WITHHELD + 1)};

const eh_schema eh_test_schema = {
    .title = "test",
    EH_OBJECT(eh_test, EH_FIELD(eh_test, difference), EH_FIELD(eh_test, p_adjusted),
              EH_FIELD(eh_test, margin), EH_FIELD_AS(eh_test, verdict, &eh_verdict_schema))};
