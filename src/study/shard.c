#include "study/shard.h"

#include "core/hash.h"
#include "study/identity.h"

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

static uint64_t whole_games(const eh_inquiry *inquiry)
{
    return (uint64_t)eh_most_games(inquiry);
}

void eh_shard_place(eh_inquiry *inquiry)
{
    if (!inquiry->plan->shard.count)
        return;

    eh_range range = eh_shard_range(inquiry->plan->shard, whole_games(inquiry));

    EH_EACH (job, inquiry->jobs)
        (*job)->first = range.first;
}

json_t *eh_shard_identities(const eh_inquiry *inquiry)
{
    json_t *list = json_array();

    EH_EACH (job, inquiry->jobs) {
        eh_job whole = **job;

        whole.first = 0;
        eh_append(list, eh_job_identity(&whole, inquiry->plan->game));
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

static bool plays_files(const eh_inquiry *inquiry)
{
    EH_EACH (job, inquiry->jobs)
        EH_EACH (cell, (*job)->cells)
            for (int entry = 0; entry < (*cell)->players; entry++)
                if ((*cell)->box->fingerprint || (*cell)->lineup[entry].fingerprint ||
                    (*cell)->lineup[entry].learns)
                    return true;
    return false;
}

void eh_shard_mark(eh_inquiry *inquiry)
{
    const eh_plan *plan = inquiry->plan;
    eh_pool *pool = inquiry->pool;
    json_t *result = inquiry->result;
    uint64_t games = whole_games(inquiry);
    char folder[PATH_MAX];
    json_t *shard = json_pack("{so so so so so so so}", "index", eh_json_count(plan->shard.index),
                              "count", eh_json_count(plan->shard.count), "first",
                              eh_json_count(eh_shard_range(plan->shard, games).first), "games",
                              eh_json_count(games), "keys", eh_plan_keys(plan), "decks",
                              eh_plan_decks(plan), "identities", eh_shard_identities(inquiry));

    if (plays_files(inquiry) && getcwd(folder, sizeof folder))
        eh_put(shard, "folder", eh_json_text(folder));
    eh_put(result, "command",
           json_sprintf("%s --shard %" PRIu64 "/%" PRIu64, eh_text_at(result, "command"),
                        plan->shard.index, plan->shard.count));
    eh_put(result, "shard", shard);
    eh_put(shard, "checksum", json_string(eh_shard_checksum(pool, result)));
}
