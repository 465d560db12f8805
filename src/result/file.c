#include "result/file.h"

#include "files/decode.h"
#include "files/file.h"

#include <evenhand/game.h>
#include <string.h>
#include <sys/stat.h>

static const char cure[] = "a result is what a study writes with --json or --out";

const char *const eh_study_names[] = {"run",  "compare", "tournament", "cards",
                                      "tune", "audit",   "train"};

eh_study_number eh_study_named(const char *name)
{
    int kind = 0;

    while (kind < EH_STUDIES && strcmp(name, eh_study_names[kind]) != 0)
        kind++;
    return (eh_study_number)kind;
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

static bool is_estimate(const json_t *value)
{
    static const char *const keys[] = {"mean", "se", "low", "high"};

    for (int i = 0; i < EH_COUNT(keys); i++) {
        const json_t *number = json_object_get(value, keys[i]);

        if (!json_is_number(number) && !json_is_null(number))
            return false;
    }
    return json_is_number(json_object_get(value, "n"));
}

static bool is_test(const json_t *value)
{
    return is_estimate(json_object_get(value, "difference")) && eh_text_at(value, "verdict")[0];
}

static bool judges_all(const json_t *cell, const char *key)
{
    const json_t *tests = json_object_get(json_object_get(cell, "fairness"), key);

    for (size_t i = 0; i < eh_count_at(cell, "players"); i++)
        if (!is_test(json_array_get(tests, i)))
            return false;
    return true;
}

/* NULL for a sound cell. */
static const char *fault_of(const json_t *cell)
{
    json_t *figures = json_object_get(cell, "figures");
    uint64_t players = eh_count_at(cell, "players");
    const char *name = NULL;
    json_t *figure = NULL;

    if (!eh_text_at(cell, "name")[0] || !json_is_object(figures))
        return "lacks its name or figures";
    if (!(eh_number_at(cell, "games") >= 0))
        return "lacks its number of games";
    if (!players || players > EH_MAX_PLAYERS ||
        json_array_size(json_object_get(cell, "agents")) != players)
        return "has players and agents that do not match";
    json_object_foreach (figures, name, figure)
        if (!is_estimate(figure))
            return "has a figure that is no estimate";
    if (!judges_all(cell, "seats") || !judges_all(cell, "agents"))
        return "lacks its verdicts on fairness";
    if (!json_is_array(json_object_get(json_object_get(cell, "length"), "histogram")))
        return "lacks its lengths";
    return NULL;
}

static bool damaged(const char *path, const char *part, size_t index, const char *fault,
                    eh_error *error)
{
    return EH_REFUSE(error, "%s: the result is damaged (%s %zu %s); repeat the run", path, part,
                     index + 1, fault);
}

/* Each variant's comparisons follow those of the one before. With any missing, a report would say
 * that nothing had changed. */
static bool check_comparisons(const char *path, const json_t *result, eh_error *error)
{
    const json_t *cells = json_object_get(result, "cells");
    const json_t *tests = json_object_get(result, "comparisons");
    size_t next = 0;

    for (size_t i = 1; i < json_array_size(cells); i++) {
        const char *name = eh_text_at(json_array_get(cells, i), "name");
        size_t first = next;

        for (;
             next < json_array_size(tests) && eh_text_is(json_array_get(tests, next), "cell", name);
             next++)
            if (!is_test(json_array_get(tests, next)))
                return damaged(path, "comparison", next, "lacks its difference or verdict", error);
        if (next == first)
            return damaged(path, "cell", i, "lacks its comparisons", error);
    }
    return next == json_array_size(tests) ||
           damaged(path, "comparison", next, "has no cell", error);
}

/* With any missing, a report would say that nothing was wrong. */
static bool check_findings(const char *path, const json_t *result, eh_error *error)
{
    static const char *const severities[] = {"high", "medium", "low", "info"};
    const json_t *findings = json_object_get(result, "findings");

    if (!json_is_array(findings))
        return damaged(path, "finding", 0, "is missing", error);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        bool known = false;

        for (int severity = 0; severity < EH_COUNT(severities); severity++)
            known |= eh_text_is(finding, "severity", severities[severity]);
        if (!known || !eh_text_at(finding, "text")[0])
            return damaged(path, "finding", i, "lacks its severity or text", error);
    }
    return true;
}

/* Without its rechecks, a report would give the advice and leave out the warnings. */
static bool tuning_is_whole(const json_t *result)
{
    const json_t *best = json_object_get(result, "best");
    size_t goals = json_array_size(json_object_get(result, "goals"));

    if (!goals || !json_is_object(json_object_get(result, "search")) ||
        !json_is_array(json_object_get(result, "rechecks")))
        return false;
    if (json_is_null(best))
        return json_array_size(json_object_get(result, "cells")) == 1;
    return json_array_size(json_object_get(result, "cells")) == 2 &&
           eh_text_at(best, "standing")[0] && json_is_string(json_object_get(best, "flags")) &&
           json_is_object(json_object_get(best, "changes")) &&
           json_array_size(json_object_get(best, "goals")) == goals;
}

/* Without its checks, a report would give a strategy and leave out the doubts. */
static bool training_is_whole(const json_t *result)
{
    const json_t *training = json_object_get(result, "training");
    const json_t *runs = json_object_get(training, "runs");
    const json_t *reply = json_object_get(training, "reply");

    if (json_is_null(training))
        return json_is_false(json_object_get(result, "complete"));
    for (size_t i = 0; i < EH_MAX(1, json_array_size(runs)); i++)
        if (!json_is_array(json_object_get(json_array_get(runs, i), "habits")) ||
            !eh_count_at(json_array_get(runs, i), "like"))
            return false;
    return json_array_size(json_object_get(training, "curve")) &&
           json_is_array(json_object_get(training, "matches")) &&
           is_test(json_object_get(training, "late_gain")) &&
           (json_is_null(reply) || is_test(reply));
}

static bool check_ratings(const char *path, const json_t *result, eh_error *error)
{
    const json_t *ratings = json_object_get(result, "ratings");

    if (!eh_count_at(eh_first_cell(result), "games"))
        return true;
    for (size_t i = 0; i < EH_MAX(2, json_array_size(ratings)); i++)
        if (!is_estimate(json_object_get(json_array_get(ratings, i), "elo")))
            return damaged(path, "rating", i, "is missing", error);
    return true;
}

static bool check_cards(const char *path, const json_t *result, eh_error *error)
{
    const json_t *cards = json_object_get(result, "cards");

    for (size_t i = 0; i < EH_MAX(1, json_array_size(cards)); i++)
        if (!is_estimate(json_object_get(json_array_get(cards, i), "power")) ||
            !json_is_array(json_object_get(json_array_get(cards, i), "flags")))
            return damaged(path, "card", i, "lacks its power or flags", error);
    return true;
}

static bool check_parts(const char *path, const json_t *result, eh_error *error)
{
    size_t index = 0;
    json_t *cell = NULL;

    json_array_foreach (json_object_get(result, "cells"), index, cell)
        if (fault_of(cell))
            return damaged(path, "cell", index, fault_of(cell), error);
    switch (eh_study_named(eh_text_at(result, "study"))) {
    case EH_STUDY_COMPARE:
        return check_comparisons(path, result, error);
    case EH_STUDY_TOURNAMENT:
        return check_ratings(path, result, error);
    case EH_STUDY_CARDS:
        return check_cards(path, result, error) && check_comparisons(path, result, error);
    case EH_STUDY_TUNE:
        return tuning_is_whole(result) || EH_REFUSE(error,
                                                    "%s: the result is damaged (its goals, winner "
                                                    "or rechecks are missing); repeat the run",
                                                    path);
    case EH_STUDY_AUDIT:
        return check_findings(path, result, error);
    case EH_STUDY_TRAIN:
        return training_is_whole(result) ||
               EH_REFUSE(
                   error,
                   "%s: the result is damaged (its runs, curve or checks are missing); repeat "
                   "the run",
                   path);
    case EH_STUDY_RUN:
    case EH_STUDIES:
        break;
    }
    return true;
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
    return check_parts(path, result, error);
}

json_t *eh_result_read(const char *path, eh_error *error)
{
    eh_pool pool = {0};
    struct stat status;
    json_t *result = NULL;

    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        path = eh_path_in(&pool, path, "result.json");

    const char *text =
        eh_read_text(&pool, path, (size_t)EH_MOST_RESULT_MEGABYTES * EH_MEBIBYTE, error);

    if (text)
        result = parse(path, text, error);
    if (result && !check(path, result, error)) {
        json_decref(result);
        result = NULL;
    }
    eh_pool_free(&pool);
    return result;
}
