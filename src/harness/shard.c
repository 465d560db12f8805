#include "harness/shard.h"

#include "core/hash.h"
#include "saved/identity.h"

#include <inttypes.h>
#include <limits.h>
#include <unistd.h>

eh_range eh_shard_range(eh_shard shard, uint64_t games)
{
    if (!shard.count)
        return (eh_range){0, games};

    uint64_t each = games / shard.count;
    uint64_t spare = games % shard.count;
    uint64_t before = shard.index - 1;

    return (eh_range){before * each + EH_MIN(before, spare), each + (before < spare)};
}

static uint64_t whole_games(const eh_study *study)
{
    return (uint64_t)eh_most_games(study);
}

void eh_shard_place(eh_study *study)
{
    if (!study->plan->shard.count)
        return;

    eh_range range = eh_shard_range(study->plan->shard, whole_games(study));

    EH_EACH (job, study->jobs)
        (*job)->first = range.first;
}

json_t *eh_shard_identities(const eh_study *study)
{
    json_t *list = json_array();

    EH_EACH (job, study->jobs) {
        eh_job whole = **job;

        whole.first = 0;
        eh_append(list, eh_job_identity(&whole, study->plan->game));
    }
    return list;
}

const char *eh_shard_checksum(eh_pool *pool, const json_t *part)
{
    static const char *const keys[] = {"index", "count", "games", "keys", "decks", "identities"};
    const json_t *shard = json_object_get(part, "shard");
    uint64_t hash = eh_identity_hash(json_object_get(part, "tallies"));

    hash = eh_hash(hash, eh_identity_hash(json_object_get(part, "study")));
    for (int i = 0; i < EH_COUNT(keys); i++)
        hash = eh_hash(hash, eh_identity_hash(json_object_get(shard, keys[i])));
    return eh_format(pool, "%016" PRIx64, hash);
}

static bool plays_files(const eh_study *study)
{
    EH_EACH (job, study->jobs)
        EH_EACH (cell, (*job)->cells)
            for (int entry = 0; entry < (*cell)->players; entry++)
                if ((*cell)->package->fingerprint || (*cell)->lineup[entry].fingerprint ||
                    (*cell)->lineup[entry].learns)
                    return true;
    return false;
}

void eh_shard_mark(eh_study *study)
{
    const eh_plan *plan = study->plan;
    eh_pool *pool = study->pool;
    json_t *result = study->result;
    uint64_t games = whole_games(study);
    char folder[PATH_MAX];
    json_t *shard = json_pack("{so so so so so so so}", "index", eh_json_count(plan->shard.index),
                              "count", eh_json_count(plan->shard.count), "first",
                              eh_json_count(eh_shard_range(plan->shard, games).first), "games",
                              eh_json_count(games), "keys", eh_plan_keys(plan), "decks",
                              eh_plan_decks(plan), "identities", eh_shard_identities(study));

    if (plays_files(study) && getcwd(folder, sizeof folder))
        eh_put(shard, "folder", eh_json_text(folder));
    eh_put(result, "command",
           json_sprintf("%s --shard %" PRIu64 "/%" PRIu64, eh_text_at(result, "command"),
                        plan->shard.index, plan->shard.count));
    eh_put(result, "shard", shard);
    eh_put(shard, "checksum", json_string(eh_shard_checksum(pool, result)));
}
