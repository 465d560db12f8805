/* Totals into the checkpoint, and out of it again. */
#include "harness/checkpointer.h"

#include "platform/clock.h"
#include "saved/identity.h"
#include "saved/totals.h"

#include <stdlib.h>

/* A save counts as taking this many seconds at least and at most: a fast disk is spared, and one
 * that stalls once does not put off the next save for hours. */
static const double shortest_save = 0.004;
static const double longest_save = 7;

/* Jobs that are known in advance go by their place, since two of them may be alike. */
static uint64_t key_of(const eh_checkpointer *checkpointer, int index)
{
    if (!checkpointer->stepwise && index < checkpointer->saved.basis.jobs.count)
        return (uint64_t)index;

    eh_pool pool = {0};
    eh_identity identity =
        eh_job_identity(&pool, checkpointer->jobs[index], checkpointer->study->plan->game);

    if (checkpointer->outdated)
        identity.play_version = EH_MIN(identity.play_version, checkpointer->saved_version);

    uint64_t key = eh_document_hash(&eh_identity_schema, &identity);

    eh_pool_free(&pool);
    return key;
}

/* The one that takes the job furthest, or NULL. */
static const eh_saved_totals *furthest_entry(const eh_checkpointer *checkpointer, int index)
{
    const eh_job *job = checkpointer->jobs[index];
    uint64_t key = key_of(checkpointer, index);
    const eh_saved_totals *best = NULL;

    EH_EACH (entry, checkpointer->saved.jobs)
        if (entry->job == key && entry->games > (best ? best->games : job->totals.games) &&
            (!checkpointer->stepwise || entry->games <= job->goal))
            best = entry;
    return best;
}

static bool restore(eh_checkpointer *checkpointer, eh_job *job, const eh_saved_totals *entry,
                    eh_error *error)
{
    eh_runner *runner = &checkpointer->study->runner;
    eh_pool pool = {0};
    eh_stored_totals stored = eh_saved_totals_read(&pool, entry);
    eh_totals totals;
    bool sound = eh_totals_restore(job, &stored, job->first, &totals, error);

    eh_pool_free(&pool);
    if (!sound)
        return EH_AT(error, "%s", checkpointer->path);

    uint64_t games = (totals.games - job->totals.games) * (uint64_t)job->cells.count;

    checkpointer->restored += games;
    runner->foreseen -= EH_MIN(runner->foreseen, games);
    eh_totals_free(&job->totals);
    job->totals = totals;
    return true;
}

/* Games from before and after a correction must not be added up, or set side by side. */
static bool may_go_on(const eh_checkpointer *checkpointer, const eh_job *job, eh_error *error)
{
    return job->totals.games >= job->goal ||
           !eh_play_difference(checkpointer->study->pool, job, checkpointer->saved_version) ||
           EH_REFUSE(error,
                     "%s: cannot add to the saved games, since %s; `evenhand report` shows "
                     "their result, and without --resume the study starts afresh",
                     checkpointer->path, checkpointer->outdated);
}

bool eh_checkpointer_restore(eh_checkpointer *checkpointer, eh_job *const *jobs, int count,
                             eh_error *error)
{
    checkpointer->jobs = jobs;
    checkpointer->job_count = count;
    for (int i = 0; checkpointer->resumed && i < count; i++) {
        const eh_saved_totals *entry =
            jobs[i]->totals.games < jobs[i]->goal ? furthest_entry(checkpointer, i) : NULL;

        if (entry && !restore(checkpointer, jobs[i], entry, error))
            return false;
        if (checkpointer->outdated && !may_go_on(checkpointer, jobs[i], error))
            return false;
    }
    checkpointer->started = eh_now();
    return true;
}

static void remember(eh_checkpointer *checkpointer, int index)
{
    const eh_job *job = checkpointer->jobs[index];
    eh_checkpoint *saved = &checkpointer->saved;
    eh_saved_totals fresh = {.job = key_of(checkpointer, index),
                             .games = job->totals.games,
                             .at_goal = checkpointer->stepwise && job->totals.games == job->goal};
    int kept = 0;

    EH_EACH (entry, saved->jobs) {
        if (entry->job == fresh.job && entry->games == fresh.games) {
            entry->at_goal |= fresh.at_goal;
            return;
        }
    }
    EH_EACH (entry, saved->jobs) {
        if (entry->job == fresh.job && !entry->at_goal && entry->games < fresh.games)
            free(entry->line);
        else
            saved->jobs.at[kept++] = *entry;
    }
    saved->jobs.count = kept;

    eh_pool pool = {0};
    eh_stored_totals stored = eh_totals_store(&pool, job, &job->totals);

    eh_checkpoint_add(saved, fresh.job, fresh.at_goal, &stored);
    eh_pool_free(&pool);
}

static void remember_all(eh_checkpointer *checkpointer)
{
    for (int i = 0; i < checkpointer->job_count; i++) {
        const eh_job *job = checkpointer->jobs[i];
        double games = (double)job->totals.games;

        if (games > 0 &&
            (!checkpointer->stepwise || games >= checkpointer->least_worth * job->pace))
            remember(checkpointer, i);
    }
}

void eh_checkpointer_note(eh_checkpointer *checkpointer)
{
    checkpointer->started = 0;
    /* The jobs of other studies last to the end, so they can wait for a save. */
    if (checkpointer->stepwise) {
        remember_all(checkpointer);
        checkpointer->job_count = 0;
    }
}

bool eh_checkpointer_save(eh_checkpointer *checkpointer, bool finished)
{
    eh_checkpoint *saved = &checkpointer->saved;
    double start = eh_now();

    if (checkpointer->error.status)
        return false;
    remember_all(checkpointer);
    saved->finished = finished;
    saved->seconds = checkpointer->earlier_seconds + checkpointer->study->runner.seconds +
                     (checkpointer->started > 0 ? start - checkpointer->started : 0);
    saved->records = (eh_mark){0};

    /* The rows must be on the disk before a checkpoint counts on them. */
    bool written =
        (!checkpointer->records ||
         eh_growing_mark(checkpointer->records, &saved->records, &checkpointer->error)) &&
        eh_checkpoint_write(checkpointer->path, saved, &checkpointer->error);
    double end = eh_now();

    checkpointer->due =
        end + checkpointer->rest * EH_MIN(longest_save, EH_MAX(shortest_save, end - start));
    return written;
}

bool eh_checkpointer_tick(void *observer)
{
    eh_checkpointer *checkpointer = observer;

    return !checkpointer->error.status &&
           (eh_now() < checkpointer->due || eh_checkpointer_save(checkpointer, false));
}
