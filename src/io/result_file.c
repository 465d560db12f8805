#include "io/result_file.h"

#include "io/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char cure[] = "a result is what a study writes with --json or --out";

static bool read_text(const char *path, eh_text *text, eh_error *error)
{
    size_t most = (size_t)EH_MOST_RESULT_MEGABYTES << 20;
    FILE *file = fopen(path, "rb");
    char bytes[1 << 16];

    if (!file)
        return EH_REFUSE(error, "%s: cannot read: %s", path, strerror(errno));
    while (text->length <= most && !feof(file) && !ferror(file))
        eh_text_put(text, bytes, fread(bytes, 1, sizeof bytes, file));

    int cause = ferror(file) ? errno : 0;

    fclose(file);
    if (cause)
        return EH_REFUSE(error, "%s: cannot read: %s", path, strerror(cause));
    return text->length <= most ||
           EH_REFUSE(error, "%s: the file is over %d MB", path, EH_MOST_RESULT_MEGABYTES);
}

static json_t *parse(const char *path, const char *text, eh_error *error)
{
    const char *start = text + strspn(text, " \t\r\n");
    json_error_t fault;
    json_t *document = json_loads(text, JSON_REJECT_DUPLICATES, &fault);

    if (document)
        return document;
    if (*start != '{')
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
    return NULL;
}

static bool check(const char *path, const json_t *result, eh_error *error)
{
    const json_t *cells = json_object_get(result, "cells");
    uint64_t format = eh_count_at(result, "format");

    if (format > EH_RESULT_FORMAT)
        return EH_REFUSE(error,
                         "%s: the result has format %llu, but this version reads only format %d; "
                         "use a later Evenhand",
                         path, (unsigned long long)format, EH_RESULT_FORMAT);
    if (!format || !eh_text_at(result, "study")[0] || !json_array_size(cells))
        return EH_REFUSE(error, "%s: this is not a result; %s", path, cure);
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);

        if (!eh_text_at(cell, "name")[0] || !json_is_object(json_object_get(cell, "figures")))
            return EH_REFUSE(error,
                             "%s: the result is damaged (cell %zu lacks its name or figures); "
                             "repeat the run",
                             path, i + 1);
    }
    return true;
}

json_t *eh_result_read(const char *path, eh_error *error)
{
    eh_pool pool = {0};
    eh_text text = {0};
    struct stat status;
    json_t *result = NULL;

    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        path = eh_path_in(&pool, path, "result.json");
    if (read_text(path, &text, error))
        result = parse(path, eh_text_string(&text), error);
    if (result && !check(path, result, error)) {
        json_decref(result);
        result = NULL;
    }
    eh_text_free(&text);
    eh_pool_free(&pool);
    return result;
}
