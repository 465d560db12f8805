/* Rank 0 announces each step, and the others say whether they have come to the same one. So no rank
 * waits for ever for one that has failed, and none plays other games than rank 0 counts on. */
#include "formats/json.h"
#include "formats/printing.h"
#include "mpi/post.h"
#include "mpi/world.h"
#include "saved/identity.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    int kind, study;
    uint64_t hash;
} order;

static order heard;
static bool unanswered;
static eh_error confided;

void mpi_confide(const char *message)
{
    if (!confided.status)
        eh_error_set(&confided, EH_BAD_INPUT, "%s", message);
}

/* All that ranks must have in common for a step. */
typedef struct {
    const char *version;
    int study;
    bool records;
    eh_identities jobs;
} portrait;

/* From the first rank that does not agree. */
typedef struct {
    int rank;
    const char *host, *message;
    const portrait *instead; /* NULL if it has come to no step */
} dissent;

static const eh_schema portrait_schema = {EH_OBJECT(
    portrait, EH_FIELD(portrait, version), EH_FIELD(portrait, study), EH_FIELD(portrait, records),
    EH_FIELD_AS(portrait, jobs, EH_LIST_OF(&eh_identity_schema)))};

static const eh_schema dissent_schema = {
    EH_OBJECT(dissent, EH_FIELD(dissent, rank), EH_FIELD(dissent, host), EH_FIELD(dissent, message),
              EH_NULLABLE_AS(dissent, instead, EH_POINTER_TO(&portrait_schema)))};

static order hear(void)
{
    if (!unanswered)
        post_broadcast(0, &heard, sizeof heard);
    unanswered = true;
    return heard;
}

/* The first rank that does not agree tells the others what it has instead. NULL if all agree. */
static const dissent *vote(eh_pool *pool, bool agrees, const portrait *ours)
{
    int odd = post_least(agrees ? INT_MAX : world.rank);
    dissent *told = EH_NEW(pool, dissent, 1);
    eh_text text = {0};

    unanswered = false;
    if (odd == INT_MAX)
        return NULL;
    if (odd == world.rank) {
        char host[256] = "";

        gethostname(host, sizeof host - 1);
        eh_document_print(&text, &dissent_schema, &(dissent){odd, host, confided.message, ours});
    }
    post_broadcast_text(odd, &text);

    json_t *json = json_loads(eh_keep(pool, &text), 0, NULL);

    if (eh_from_json(pool, &dissent_schema, json, told))
        *told = (dissent){odd, "an unknown host", "it is another version", NULL};
    json_decref(json);
    return told;
}

static const char *cause_of(eh_pool *pool, const dissent *told, const portrait *ours)
{
    const portrait *theirs = told->instead;

    if (!theirs)
        return told->message[0] ? told->message : "it ended early";

    const char *found = strcmp(theirs->version, ours->version) != 0
                            ? eh_format(pool, "it is version %s", theirs->version)
                            : eh_identity_difference(pool, ours->jobs, theirs->jobs);

    return eh_format(pool, "it differs from rank 0: %s",
                     found ? found : "its study goes another way");
}

bool mpi_agree(mpi_step step, eh_error *error)
{
    if (world.rank && (hear().kind == STEP_EXIT || heard.study > step.study))
        return EH_FAIL(error, "rank 0 has left this study");

    eh_pool pool = {0};
    portrait ours = {EH_VERSION, step.study, step.records, {0}};

    for (int i = 0; i < step.job_count; i++)
        EH_PUSH(&pool, ours.jobs, eh_job_identity(&pool, step.jobs[i], step.game));

    order mine = {(int)step.kind, step.study, eh_document_hash(&portrait_schema, &ours)};

    if (!world.rank) {
        heard = mine;
        post_broadcast(0, &heard, sizeof heard);
    }

    const dissent *told = vote(&pool, heard.kind == mine.kind && heard.hash == mine.hash, &ours);
    bool agreed =
        !told ||
        EH_REFUSE(error, "rank %d on %s: %s; every node needs the same program and the same files",
                  told->rank, told->host, cause_of(&pool, told, &ours));

    eh_pool_free(&pool);
    return agreed;
}

void mpi_part(void)
{
    if (world.size == 1)
        return;
    if (!world.rank)
        post_broadcast(0, &(order){.kind = STEP_EXIT}, sizeof(order));
    while (world.rank && hear().kind != STEP_EXIT) {
        eh_pool pool = {0};

        vote(&pool, false, NULL);
        eh_pool_free(&pool);
    }
}
