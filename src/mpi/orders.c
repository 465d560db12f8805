/* Rank 0 announces each step, and the others say whether they have come to the same one. So no rank
 * waits for ever for one that has failed, and none plays other games than rank 0 counts on. */
#include "mpi/post.h"
#include "mpi/world.h"
#include "saved/identity.h"

#include <limits.h>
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
static json_t *portrait_of(mpi_step step)
{
    json_t *jobs = json_array();

    for (int i = 0; i < step.job_count; i++)
        eh_append(jobs, eh_job_identity(step.jobs[i], step.game));
    return json_pack("{ss si sb so}", "version", EH_VERSION, "study", step.study, "records",
                     step.records, "jobs", jobs);
}

static order hear(void)
{
    if (!unanswered)
        post_broadcast(0, &heard, sizeof heard);
    unanswered = true;
    return heard;
}

/* The first rank that does not agree tells the others what it has instead. NULL if all agree. */
static json_t *vote(bool agrees, json_t *portrait)
{
    int odd = post_least(agrees ? INT_MAX : world.rank);
    eh_text text = {0};

    unanswered = false;
    if (odd == INT_MAX)
        return NULL;
    if (odd == world.rank) {
        char host[256] = "";

        gethostname(host, sizeof host - 1);

        json_t *dissent =
            json_pack("{si so so sO?}", "rank", odd, "host", eh_json_text(host), "message",
                      eh_json_text(confided.message), "portrait", portrait);

        eh_json_print(&text, dissent);
        json_decref(dissent);
    }
    post_broadcast_text(odd, &text);

    json_t *dissent = json_loads(eh_text_string(&text), 0, NULL);

    eh_text_free(&text);
    return dissent ? dissent : json_object();
}

static const char *difference(eh_pool *pool, const json_t *ours, const json_t *theirs)
{
    const json_t *our_jobs = json_object_get(ours, "jobs");
    const json_t *their_jobs = json_object_get(theirs, "jobs");
    const char *found = NULL;

    if (!eh_text_is(theirs, "version", EH_VERSION))
        return eh_format(pool, "it is version %s", eh_text_at(theirs, "version"));
    for (size_t i = 0; !found && i < EH_MIN(json_array_size(our_jobs), json_array_size(their_jobs));
         i++)
        found = eh_identity_difference(pool, json_array_get(our_jobs, i),
                                       json_array_get(their_jobs, i));
    return found ? found : "its study goes another way";
}

static void explain(const json_t *dissent, const json_t *ours, eh_error *error)
{
    const json_t *theirs = json_object_get(dissent, "portrait");
    const char *message = eh_text_at(dissent, "message");
    eh_pool pool = {0};
    const char *cause = message[0] ? message : "it ended early";

    if (json_is_object(theirs))
        cause = eh_format(&pool, "it differs from rank 0: %s", difference(&pool, ours, theirs));
    eh_error_set(error, EH_BAD_INPUT,
                 "rank %d on %s: %s; every node needs the same program and the same files",
                 (int)eh_count_at(dissent, "rank"), eh_text_at(dissent, "host"), cause);
    eh_pool_free(&pool);
}

bool mpi_agree(mpi_step step, eh_error *error)
{
    if (world.rank && (hear().kind == STEP_EXIT || heard.study > step.study))
        return EH_FAIL(error, "rank 0 has left this study");

    json_t *portrait = portrait_of(step);
    order mine = {(int)step.kind, step.study, eh_identity_hash(portrait)};

    if (!world.rank) {
        heard = mine;
        post_broadcast(0, &heard, sizeof heard);
    }

    json_t *dissent = vote(heard.kind == mine.kind && heard.hash == mine.hash, portrait);
    bool agreed = !dissent;

    if (dissent)
        explain(dissent, portrait, error);
    json_decref(dissent);
    json_decref(portrait);
    return agreed;
}

void mpi_part(void)
{
    if (world.size == 1)
        return;
    if (!world.rank)
        post_broadcast(0, &(order){.kind = STEP_EXIT}, sizeof(order));
    while (world.rank && hear().kind != STEP_EXIT)
        json_decref(vote(false, NULL));
}
