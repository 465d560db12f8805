#include "studies/table.h"

#include "formats/json.h"
#include "result/file.h"

#include <string.h>

/* In the order of --help. Each NAME's folder defines eh_NAME_study. */
#define STUDIES(ROW)                                                                               \
    ROW(run) ROW(compare) ROW(tournament) ROW(cards) ROW(tune) ROW(audit) ROW(train)

#define DECLARED(name) extern const eh_study_kind eh_##name##_study;
#define LISTED(name) &eh_##name##_study,

STUDIES(DECLARED)

static const eh_study_kind *const studies[] = {STUDIES(LISTED)};

const eh_study_kind *eh_study_named(const char *name)
{
    for (int i = 0; i < EH_COUNT(studies); i++)
        if (strcmp(name, studies[i]->command->name) == 0)
            return studies[i];
    return NULL;
}

eh_commands eh_study_commands(eh_pool *pool)
{
    eh_commands commands = {0};

    for (int i = 0; i < EH_COUNT(studies); i++)
        EH_PUSH(pool, commands, studies[i]->command);
    return commands;
}

static const eh_result_addition *addition_of(const char *name)
{
    const eh_study_kind *study = eh_study_named(name);

    return study ? study->addition : NULL;
}

const eh_result *eh_study_result_read(eh_pool *pool, const char *path, eh_error *error)
{
    return eh_result_read(pool, path, addition_of, error);
}

json_t *eh_result_json_schema(void)
{
    eh_pool pool = {0};
    json_t *definitions = json_object();
    json_t *body = eh_json_schema(eh_result_schema(&pool, NULL), definitions);
    json_t *cases = json_array();

    for (int i = 0; i < EH_COUNT(studies); i++)
        if (studies[i]->addition)
            eh_append(cases, json_pack("{s{s{s{ss}}} so}", "if", "properties", "study", "const",
                                       studies[i]->command->name, "then",
                                       eh_json_schema(studies[i]->addition->schema, definitions)));
    eh_put(body, "allOf", cases);
    eh_pool_free(&pool);
    return eh_published_schema("An Evenhand result, or a part of one", body, definitions);
}
