/* Totals into the checkpoint, and out of it again. */
#include "study/keeper.h"

#include "core/clock.h"
#include "io/totals.h"
#include "study/identity.h"

#include <stdlib.h>

/* A save counts as taking this many seconds at least and at most: a fast disk is spared, and one
 * that stalls once does not put off the next save for hours. */
static const double shortest_save = 0.004;
static const double longest_save = 7;

/* Jobs that are known in advance go by their place, since two of them may be alike. */
static uint64_t key_of(const eh_keeper *keeper, int index)
{
    if (!keeper->stepwise)
        return (uint64_t)index;

    json_t *identity = eh_job_identity(keeper->jobs[index], keeper->inquiry->plan->game);
    uint64_t key = eh_identity_hash(identity);

    json_decref(identity);
    return key;
}

/* The one that takes the job furthest, or NULL. */
static const eh_memo *best_memo(const eh_keeper *keeper, int index)
{
    const eh_job *job = keeper->jobs[index];
    uint64_t key = key_of(keeper, index);
    const eh_memo *best = NULL;

    EH_EACH (memo, keeper->saved.memos)
        if (memo->job == key && memo->games > (best ? best->games : job->totals.games) &&
            (!keeper->stepwise || memo->games <= job->goal))
            best = memo;
    return best;
}

static bool restore(eh_keeper *keeper, eh_job *job, const eh_memo *memo, eh_error *error)
{
    eh_runner *runner = &keeper->inquiry->runner;
    json_t *json = json_loads(memo->totals, 0, NULL);
    eh_totals totals;
    bool sound = eh_totals_read(job, json, job->first, &totals, error);

    json_decref(json);
    if (!sound)
        return EH_AT(error, "%s", keeper->path);

    uint64_t games = (totals.games - job->totals.games) * (uint64_t)job->cells.count;

    keeper->restored += games;
    runner->foreseen -= EH_MIN(runner->foreseen, games);
    eh_totals_free(&job->totals);
    job->totals = totals;
    return true;
}

bool eh_keeper_restore(eh_keeper *keeper, eh_job *const *jobs, int count, eh_error *error)
{
    keeper->jobs = jobs;
    keeper->job_count = count;
    for (int i = 0; keeper->resumed && i < count; i++) {
        const eh_memo *memo = jobs[i]->totals.games < jobs[i]->goal ? best_memo(keeper, i) : NULL;

        if (memo && !restore(keeper, jobs[i], memo, error))
            return false;
    }
    keeper->started = eh_now();
    return true;
}

static void remember(eh_keeper *keeper, int index)
{
    const eh_job *job = keeper->jobs[index];
    eh_checkpoint *saved = &keeper->saved;
    eh_memo fresh = {.job = key_of(keeper, index),
                     .games = job->totals.games,
                     .at_goal = keeper->stepwise && job->totals.games == job->goal};
    int kept = 0;

    EH_EACH (memo, saved->memos) {
        if (memo->job == fresh.job && memo->games == fresh.games) {
            memo->at_goal |= fresh.at_goal;
            return;
        }
    }
    EH_EACH (memo, saved->memos) {
        if (memo->job == fresh.job && !memo->at_goal && memo->games < fresh.games)
            free(memo->totals);
        else
            saved->memos.at[kept++] = *memo;
    }
    saved->memos.count = kept;
    eh_checkpoint_add(saved, fresh, eh_json_totals(job, &job->totals));
}

static void remember_all(eh_keeper *keeper)
{
    for (int i = 0; i < keeper->job_count; i++) {
        const eh_job *job = keeper->jobs[i];
        double games = (double)job->totals.games;

        if (games > 0 && (!keeper->stepwise || games >= keeper->least_worth * job->pace))
            remember(keeper, i);
    }
}

void eh_keeper_note(eh_keeper *keeper)
{
    keeper->started = 0;
    /* The jobs of other studies last to the end, so they can wait for a save. */
    if (keeper->stepwise) {
        remember_all(keeper);
        keeper->job_count = 0;
    }
}

bool eh_keeper_save(eh_keeper *keeper, bool finished)
{
    eh_checkpoint *saved = &keeper->saved;
    double start = eh_now();

    if (keeper->error.status)
        return false;
    remember_all(keeper);
    saved->finished = finished;
    saved->seconds = keeper->earlier_seconds + keeper->inquiry->runner.seconds +
                     (keeper->started > 0 ? start - keeper->started : 0);
    saved->records = (eh_mark){0};

    /* The rows must be on the disk before a checkpoint counts on them. */
    bool written =
        (!keeper->records || eh_growing_mark(keeper->records, &saved->records, &keeper->error)) &&
        eh_checkpoint_write(keeper->path, saved, &keeper->error);
    double end = eh_now();

    keeper->due = end + keeper->rest * EH_MIN(longest_save, EH_MAX(shortest_save, end - start));
    return written;
}

bool eh_keeper_tick(eh_keeper *keeper)
{
    return !keeper->error.status && (eh_now() < keeper->due || eh_keeper_save(keeper, false));
}
