/* Our values in and out of JSON. Readers give "", NaN or nothing for what is missing, so a damaged
 * document cannot crash a renderer. */
#ifndef EH_FORMATS_JSON_H
#define EH_FORMATS_JSON_H

#include "core/deck.h"
#include "stats/verdict.h"

#include <jansson.h>

/* Each takes over the reference to `value`. */
void eh_put(json_t *object, const char *key, json_t *value);
void eh_append(json_t *array, json_t *value);

/* null for NaN and infinities. */
json_t *eh_json_number(double number);
json_t *eh_json_count(uint64_t count);
/* Digits in a string: most readers keep only 53 bits of a number. */
json_t *eh_json_wide(eh_wide number);
/* Bytes that are not UTF-8 become '?'. */
json_t *eh_json_text(const char *text);
json_t *eh_json_strings(eh_strings strings);
json_t *eh_json_estimate(eh_estimate estimate);
json_t *eh_json_value(const eh_setting *setting, const eh_value *value);
json_t *eh_json_deck(const eh_deck *deck);

/* Adds "difference", "p_adjusted", "margin" and "verdict" to the object, and returns it. */
json_t *eh_with_test(json_t *object, const eh_test *test);
/* eh_has_moved, of such an object. */
bool eh_says_moved(const json_t *object);

const char *eh_text_at(const json_t *object, const char *key);
double eh_number_at(const json_t *object, const char *key);
uint64_t eh_count_at(const json_t *object, const char *key);
eh_estimate eh_estimate_at(const json_t *object, const char *key);
eh_estimate eh_estimate_of(const json_t *found);
eh_strings eh_strings_at(eh_pool *pool, const json_t *object, const char *key);
bool eh_text_is(const json_t *object, const char *key, const char *text);

/* Of a result: the baseline, if it has one. */
json_t *eh_first_cell(const json_t *result);

/* A string, number or switch as a user would type it. */
const char *eh_json_typed(eh_pool *pool, const json_t *value);

/* Indented, with each innermost object or list on one line. */
void eh_json_print(eh_text *text, json_t *value);

#endif
