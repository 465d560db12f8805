#include "support/command.h"
#include "formats/printing.h"
#include "studies/table.h"

#include "core/unicode.h"
#include "core/words.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

extern char **environ;

static char folder[] = "/tmp/evenhand-test-XXXXXX";
static json_t *documents;

static int run_shell(const char *line)
{
    char *arguments[] = {eh_format(test_pool, "sh"), eh_format(test_pool, "-c"),
                         eh_format(test_pool, "%s", line), NULL};
    pid_t child = 0;
    int status = 0;

    if (posix_spawnp(&child, "sh", NULL, NULL, arguments, environ) != 0 ||
        waitpid(child, &status, 0) != child)
        return -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void remove_folder(void)
{
    run_shell(eh_format(test_pool, "rm -rf %s", folder));
}

const char *scratch_path(const char *name)
{
    if (strstr(folder, "XXXXXX")) {
        assert_non_null(mkdtemp(folder));
        atexit(remove_folder);
    }
    return eh_format(test_pool, "%s/%s", folder, name);
}

void save(const char *name, const char *text)
{
    FILE *file = fopen(scratch_path(name), "w");

    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

const char *load(const char *name)
{
    FILE *file = fopen(scratch_path(name), "r");
    eh_text text = {0};
    char bytes[4096];

    if (!file)
        return NULL;
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, file)) > 0;)
        eh_text_put(&text, bytes, count);
    fclose(file);
    return eh_keep(test_pool, &text);
}

outcome shell(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *line = eh_format_list(test_pool, format, arguments);
    va_end(arguments);

    int status =
        run_shell(eh_format(test_pool,
                            "cd %s && export XDG_CACHE_HOME=\"$PWD/cache\" && PATH=\"$(dirname "
                            "%s):$PATH\" && { %s\n} </dev/null >.out 2>.err",
                            scratch_path(""), eh_shell_word(test_pool, EVENHAND_BINARY), line));

    return (outcome){status, load(".out"), load(".err")};
}

static const char *succeed(const char *arguments, const char *more)
{
    outcome ran = shell("evenhand %s%s", arguments, more);

    if (ran.status != 0)
        fail_msg("evenhand %s exited with %d: %s", arguments, ran.status, ran.err);
    return ran.out;
}

const char *output_of(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *line = eh_format_list(test_pool, format, arguments);
    va_end(arguments);
    return succeed(line, "");
}

json_t *parse(const char *text)
{
    json_error_t error;
    json_t *document = json_loads(text, JSON_REJECT_DUPLICATES, &error);

    if (!document)
        fail_msg("not JSON: %s", error.text);
    if (!documents)
        documents = json_array();
    eh_append(documents, document);
    return document;
}

json_t *result_of(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *line = eh_format_list(test_pool, format, arguments);
    va_end(arguments);
    return parse(succeed(line, " --json"));
}

void check_refused(const char *arguments, const char *message, const char *file, int line)
{
    outcome ran = shell("evenhand %s", arguments);

    check_contains(ran.err, message, file, line);
    check_near(ran.status, EH_BAD_INPUT, 0, arguments, file, line);
    assert_string_equal(ran.out, "");
}

json_t *at(const json_t *document, const char *path)
{
    eh_strings steps = eh_split(test_pool, path, '/');
    json_t *found = NULL;

    EH_EACH (step, steps) {
        document = found = json_is_array(document)
                               ? json_array_get(document, strtoul(*step, NULL, 10))
                               : json_object_get(document, *step);
        if (!found)
            fail_msg("there is no \"%s\" on the way to %s", *step, path);
    }
    return found;
}

double number_at(const json_t *document, const char *path)
{
    if (!json_is_number(at(document, path)))
        fail_msg("%s is not a number", path);
    return json_number_value(at(document, path));
}

const char *text_at(const json_t *document, const char *path)
{
    if (!json_is_string(at(document, path)))
        fail_msg("%s is not text", path);
    return json_string_value(at(document, path));
}

static const char *without_timing(json_t *result)
{
    json_t *copy = json_copy(result);
    eh_text text = {0};

    json_object_del(copy, "timing");
    eh_json_print(&text, copy);
    json_decref(copy);
    return eh_keep(test_pool, &text);
}

void assert_same_result(json_t *a, json_t *b)
{
    eh_strings first = eh_split(test_pool, without_timing(a), '\n');
    eh_strings second = eh_split(test_pool, without_timing(b), '\n');

    for (int line = 0; line < EH_MIN(first.count, second.count); line++)
        assert_string_equal(first.at[line], second.at[line]);
    assert_int_equal(first.count, second.count);
}

void assert_fits_terminal(const char *text)
{
    while (*text) {
        int length = (int)strcspn(text, "\n");
        const char *line = eh_format(test_pool, "%.*s", length, text);

        if (eh_width(line) > 80 && !eh_starts_with(line, "  evenhand "))
            fail_msg("wider than 80 columns: %s", line);
        text += length + (text[length] == '\n');
    }
}

const char *text_in(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));

    return text ? text : "";
}

bool text_is(const json_t *object, const char *key, const char *text)
{
    return strcmp(text_in(object, key), text) == 0;
}

double number_in(const json_t *object, const char *key)
{
    const json_t *number = json_object_get(object, key);

    return json_is_number(number) ? json_number_value(number) : (double)NAN;
}

eh_estimate estimate_from(const json_t *json)
{
    eh_estimate estimate = {0};

    return eh_from_json(test_pool, &eh_estimate_schema, json, &estimate) ? EH_NO_ESTIMATE
                                                                         : estimate;
}

eh_estimate estimate_in(const json_t *object, const char *key)
{
    return estimate_from(json_object_get(object, key));
}

json_t *first_cell(const json_t *result)
{
    return at(result, "cells/0");
}

eh_estimate figure_in(const json_t *cell, const char *figure)
{
    return estimate_in(at(cell, "figures"), figure);
}

json_t *json_of(const eh_schema *schema, const void *value)
{
    eh_text text = {0};

    eh_document_print(&text, schema, value);
    return parse(eh_keep(test_pool, &text));
}

json_t *json_of_result(const eh_result *result)
{
    return json_of(&eh_any_result_schema, (const void *)&result);
}

void report_on(eh_page *page, json_t *result)
{
    const eh_study_kind *kind = eh_study_named(text_at(result, "study"));
    eh_result *typed = EH_NEW(test_pool, eh_result, 1);

    typed->addition = kind->addition;

    const char *fault =
        eh_from_json(test_pool, eh_result_schema(test_pool, kind->addition), result, typed);

    if (fault)
        fail_msg("%s", fault);
    eh_report(page, kind->reporter, typed);
}
