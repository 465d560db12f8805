#include "formats/json.h"

#include "core/unicode.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void eh_put(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value);
}

void eh_append(json_t *array, json_t *value)
{
    json_array_append_new(array, value);
}

json_t *eh_json_number(double number)
{
    return isfinite(number) ? json_real(number == 0 ? 0 : number) : json_null();
}

json_t *eh_json_count(uint64_t count)
{
    return json_integer((json_int_t)count);
}

json_t *eh_json_wide(eh_wide number)
{
    char digits[EH_WIDE_DIGITS];

    return json_string(eh_wide_text(number, digits));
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

json_t *eh_json_strings(eh_strings strings)
{
    json_t *array = json_array();

    EH_EACH (string, strings)
        eh_append(array, eh_json_text(*string));
    return array;
}

json_t *eh_json_estimate(eh_estimate estimate)
{
    json_t *object = json_object();

    eh_put(object, "mean", eh_json_number(estimate.mean));
    eh_put(object, "se", eh_json_number(estimate.se));
    eh_put(object, "low", eh_json_number(estimate.low));
    eh_put(object, "high", eh_json_number(estimate.high));
    eh_put(object, "n", eh_json_count(estimate.n));
    if (estimate.rough)
        eh_put(object, "rough", json_true());
    return object;
}

json_t *eh_json_value(const eh_setting *setting, const eh_value *value)
{
    if (!value->text[0])
        return json_null();
    if (setting->type == EH_WHOLE)
        return json_integer(value->whole);
    if (setting->type == EH_REAL)
        return eh_json_number(value->real);
    return setting->type == EH_SWITCH ? json_boolean(value->whole) : eh_json_text(value->text);
}

json_t *eh_json_deck(const eh_deck *deck)
{
    json_t *rows = json_array();

    for (int card = 0; card < deck->count; card++) {
        json_t *row = json_object();

        eh_put(row, "card", eh_json_text(deck->names[card]));
        for (int column = 0; column < deck->column_count; column++)
            eh_put(row, deck->columns[column].name,
                   eh_json_value(&deck->columns[column], &eh_deck_row(deck, card)[column]));
        eh_append(rows, row);
    }
    return rows;
}

json_t *eh_with_test(json_t *object, const eh_test *test)
{
    eh_put(object, "difference", eh_json_estimate(test->difference));
    eh_put(object, "p_adjusted", eh_json_number(test->p_adjusted));
    eh_put(object, "margin", eh_json_number(test->margin));
    eh_put(object, "verdict", json_string(eh_verdict_names[test->verdict]));
    return object;
}

const char *eh_text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));

    return text ? text : "";
}

bool eh_text_is(const json_t *object, const char *key, const char *text)
{
    return strcmp(eh_text_at(object, key), text) == 0;
}

double eh_number_at(const json_t *object, const char *key)
{
    const json_t *number = json_object_get(object, key);

    return json_is_number(number) ? json_number_value(number) : (double)NAN;
}

uint64_t eh_count_at(const json_t *object, const char *key)
{
    double count = eh_number_at(object, key);

    return count > 0 && count < 0x1p63 ? (uint64_t)count : 0;
}

eh_estimate eh_estimate_at(const json_t *object, const char *key)
{
    return eh_estimate_of(json_object_get(object, key));
}

eh_estimate eh_estimate_of(const json_t *found)
{

    return (eh_estimate){
        eh_number_at(found, "mean"), eh_number_at(found, "se"),
        eh_number_at(found, "low"),  eh_number_at(found, "high"),
        eh_count_at(found, "n"),     json_is_true(json_object_get(found, "rough"))};
}

eh_strings eh_strings_at(eh_pool *pool, const json_t *object, const char *key)
{
    const json_t *array = json_object_get(object, key);
    eh_strings strings = {0};

    for (size_t i = 0; i < json_array_size(array); i++)
        EH_PUSH(pool, strings, eh_json_typed(pool, json_array_get(array, i)));
    return strings;
}

const char *eh_json_typed(eh_pool *pool, const json_t *value)
{
    if (json_is_string(value))
        return json_string_value(value);
    if (json_is_number(value))
        return eh_format(pool, "%.15g", json_number_value(value));
    if (json_is_boolean(value))
        return json_is_true(value) ? "true" : "false";
    return "";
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

bool eh_says_moved(const json_t *object)
{
    return eh_text_is(object, "verdict", eh_verdict_names[EH_HIGHER]) ||
           eh_text_is(object, "verdict", eh_verdict_names[EH_LOWER]);
}

json_t *eh_first_cell(const json_t *result)
{
    return json_array_get(json_object_get(result, "cells"), 0);
}
