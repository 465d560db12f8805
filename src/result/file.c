#include "result/file.h"

#include "files/decode.h"
#include "files/file.h"

#include <string.h>
#include <sys/stat.h>

static const char cure[] = "a result is what a study writes with --json or --out";

static void release(void *json)
{
    json_decref(json);
}

static json_t *parse(eh_pool *pool, const char *path, const char *text, eh_error *error)
{
    const char *start = text + strspn(text, " \t\r\n");
    json_error_t fault;
    json_t *document = json_loads(text, JSON_REJECT_DUPLICATES, &fault);

    if (document)
        eh_pool_defer(pool, release, document);
    else if (*start != '{')
        eh_error_set(error, EH_BAD_INPUT, "%s: %s; %s", path,
                     *start ? "this is not a result" : "the file is empty", cure);
    else if (json_error_code(&fault) == json_error_premature_end_of_input ||
             (size_t)fault.position >= strlen(text))
        eh_error_set(error, EH_BAD_INPUT,
                     "%s:%d: the result is cut off; copy it again, or repeat the run", path,
                     fault.line);
    else
        eh_error_set(error, EH_BAD_INPUT,
                     "%s:%d: the result is damaged (%s); copy it again, or repeat the run", path,
                     fault.line, fault.text);
    return document;
}

static const eh_result *typed(eh_pool *pool, const char *path, json_t *document,
                              const eh_result_addition *addition, eh_error *error)
{
    eh_result *result = EH_NEW(pool, eh_result, 1);

    *result = (eh_result){.addition = addition, .stored = document};

    const char *fault = eh_from_json(pool, eh_result_schema(pool, addition), document, result);

    if (fault)
        eh_error_set(error, EH_BAD_INPUT, "%s: the result is damaged (%s); repeat the run", path,
                     fault);
    return fault ? NULL : result;
}

/* What says how to read the rest. */
static bool read_heading(const char *path, const json_t *document, const char **study,
                         eh_error *error)
{
    double format = json_number_value(json_object_get(document, "format"));

    *study = json_string_value(json_object_get(document, "study"));
    if (format > EH_RESULT_FORMAT)
        return EH_REFUSE(error,
                         "%s: the result has format %.0f, but this version reads only format %d; "
                         "use a later Evenhand",
                         path, format, EH_RESULT_FORMAT);
    return (format > 0 && *study && json_array_size(json_object_get(document, "cells"))) ||
           EH_REFUSE(error, "%s: this is not a result; %s", path, cure);
}

const eh_result *eh_result_read(eh_pool *pool, const char *path, eh_addition_finder *find,
                                eh_error *error)
{
    eh_pool scratch = {0};
    struct stat status;
    const char *study = NULL;

    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        path = eh_path_in(pool, path, "result.json");

    const char *text =
        eh_read_text(&scratch, path, (size_t)EH_MOST_RESULT_MEGABYTES * EH_MEBIBYTE, error);
    json_t *document = text ? parse(pool, path, text, error) : NULL;

    eh_pool_free(&scratch);
    if (!document || !read_heading(path, document, &study, error))
        return NULL;
    return typed(pool, path, document, find ? find(study) : NULL, error);
}

const eh_result *eh_result_as_stored(eh_pool *pool, const eh_result *result)
{
    eh_result *stored = EH_NEW(pool, eh_result, 1);

    *stored = *result;
    stored->tallies = (eh_tallies){0};
    eh_round_as_stored(pool, eh_result_schema(pool, result->addition), stored);
    return stored;
}
