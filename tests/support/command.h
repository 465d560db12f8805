/* Runs the built program as a user would, in a scratch folder that goes when the tests end. */
#ifndef TESTS_SUPPORT_COMMAND_H
#define TESTS_SUPPORT_COMMAND_H

#include "formats/json.h"
#include "report/report.h"
#include "support/check.h"

typedef struct {
    int status;
    const char *out, *err;
} outcome;

/* A shell command line, in which `evenhand` is the built program. */
outcome shell(const char *format, ...) EH_PRINTF(1, 2);

/* Each runs `evenhand ARGUMENTS`, and fails the test unless it exits with 0. */
const char *output_of(const char *format, ...) EH_PRINTF(1, 2);
json_t *result_of(const char *format, ...) EH_PRINTF(1, 2); /* adds --json; lasts until exit */

/* `evenhand ARGUMENTS` exits with 2, prints no result, and says `message`. */
#define assert_refused(arguments, message) check_refused(arguments, message, __FILE__, __LINE__)
void check_refused(const char *arguments, const char *message, const char *file, int line);

/* Follows a path such as "cells/0/figures/turns"; a missing step fails the test. */
json_t *at(const json_t *document, const char *path);
double number_at(const json_t *document, const char *path);
const char *text_at(const json_t *document, const char *path);

/* One key, which may hold a '/'. What is missing reads as "" or NaN. */
const char *text_in(const json_t *object, const char *key);
bool text_is(const json_t *object, const char *key, const char *text);
double number_in(const json_t *object, const char *key);
eh_estimate estimate_in(const json_t *object, const char *key);
eh_estimate estimate_from(const json_t *json);

json_t *first_cell(const json_t *result);
eh_estimate figure_in(const json_t *cell, const char *figure);

/* The JSON lasts until exit. */
json_t *json_of(const eh_schema *schema, const void *value);
json_t *json_of_result(const eh_result *result);

/* Reads the result as a stored one, and reports it. */
void report_on(eh_page *page, json_t *result);

/* Equal but for "timing". */
void assert_same_result(json_t *a, json_t *b);

void assert_fits_terminal(const char *text);

/* Files of the scratch folder. A missing one reads as NULL. */
const char *scratch_path(const char *name);
void save(const char *name, const char *text);
const char *load(const char *name);
json_t *parse(const char *text);

#endif
