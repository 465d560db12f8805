#include "harness/shard.h"

#include "harness/checkpointer.h"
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

eh_identities eh_shard_identities(const eh_study *study)
{
    eh_identities list = {0};

    EH_EACH (job, study->jobs) {
        eh_identity whole = eh_job_identity(study->pool, *job, study->plan->game);

        whole.first = 0;
        EH_PUSH(study->pool, list, whole);
    }
    return list;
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
    const eh_checkpointer *checkpointer = study->checkpointer;
    eh_shard shard = plan->shard;
    eh_pool *pool = study->pool;
    eh_result *result = study->result;
    eh_part_label *label = EH_NEW(pool, eh_part_label, 1);
    char folder[PATH_MAX];

    *label = (eh_part_label){.index = shard.index,
                             .count = shard.count,
                             .first = eh_shard_range(shard, whole_games(study)).first,
                             .games = whole_games(study),
                             .keys = eh_plan_keys(pool, plan),
                             .decks = eh_plan_decks(pool, plan),
                             .identities = eh_shard_identities(study)};
    /* Games that came from before a correction must not pass for new ones. */
    for (int i = 0; checkpointer && checkpointer->outdated && i < label->identities.count; i++)
        label->identities.at[i].play_version = checkpointer->saved.basis.jobs.at[i].play_version;
    if (plays_files(study) && getcwd(folder, sizeof folder))
        label->folder = eh_copy(pool, folder);
    if (result->complete)
        result->reason = eh_part_reason(pool, label);
    result->complete = false;
    result->command = eh_format(pool, "%s --shard %" PRIu64 "/%" PRIu64, result->command,
                                shard.index, shard.count);
    result->shard = label;
    label->checksum = eh_part_checksum(result);
}
