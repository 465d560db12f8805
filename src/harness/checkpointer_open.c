/* Whether the checkpoint in a folder fits the study, and what becomes of it. */
#include "analysis/contrast.h"
#include "files/out_folder.h"
#include "harness/checkpointer.h"
#include "harness/shard.h"
#include "page/amounts.h"
#include "platform/clock.h"
#include "saved/identity.h"

#include <string.h>
#include <sys/stat.h>

static const char name[] = "checkpoint.jsonl";

static const double usual_rest = 250;
static const double usual_least_worth = 0.1;
static const double first_save_seconds = 1;
static const double dear_seconds = 60; /* a finished run of this length is kept in history/ */

static eh_basis basis_of(eh_study *study)
{
    eh_jobs jobs = eh_foreseen_jobs(study);
    eh_basis basis = {.study = study->plan->command->name};

    EH_EACH (job, jobs) {
        eh_sort_pairs(*job);
        EH_PUSH(study->pool, basis.jobs, eh_job_identity(study->pool, *job, study->plan->game));
    }
    return basis;
}

/* A study that sizes itself adds most of its jobs as it goes, and each finds its own totals. */
static const char *basis_difference(const eh_study *study, const eh_basis *before,
                                    const eh_basis *now)
{
    eh_pool *pool = study->pool;
    int lacking = now->jobs.count - before->jobs.count;

    if (strcmp(before->study, now->study) != 0)
        return eh_format(pool, "the study was %.20s and is now %s", before->study, now->study);

    const char *found = eh_identity_difference(pool, before->jobs, now->jobs);

    return found || study->kind->size || !lacking || lacking == study->added_jobs
               ? found
               : "the study now has other set-ups";
}

/* The basis fits. */
static void check_versions(eh_checkpointer *checkpointer)
{
    eh_jobs jobs = eh_foreseen_jobs(checkpointer->study);

    for (int i = 0; i < EH_MIN(jobs.count, checkpointer->saved.basis.jobs.count); i++) {
        int version = checkpointer->saved.basis.jobs.at[i].play_version;

        checkpointer->saved_version = EH_MAX(checkpointer->saved_version, version);
        if (!checkpointer->outdated)
            checkpointer->outdated =
                eh_play_difference(checkpointer->study->pool, jobs.at[i], version);
    }
}

/* Only the latest totals are saved, and a sum cannot be taken apart again. */
static const char *size_difference(const eh_checkpointer *checkpointer)
{
    eh_pool *pool = checkpointer->study->pool;
    double before = checkpointer->saved.precision;
    double now = checkpointer->study->plan->precision;
    uint64_t asked = (uint64_t)eh_most_games(checkpointer->study);
    uint64_t games = 0;

    EH_EACH (entry, checkpointer->saved.jobs)
        games = EH_MAX(games, entry->games);
    if (checkpointer->stepwise || !games)
        return NULL;
    if (now > 0 && before == 0)
        return "it was played for a number of games, and can go on only with --games";
    if (now > before)
        return eh_format(pool, "it was played for a precision of %g, which is finer than %g",
                         before, now);
    if (now == 0 && games > eh_shard_range(checkpointer->study->plan->shard, asked).count)
        return eh_format(pool, "it holds %s, which is more than you ask for",
                         eh_counted(pool, games, "game"));
    return NULL;
}

/* False, with the cause as the error, if the study cannot go on from the file. */
static bool fits(eh_checkpointer *checkpointer, const eh_basis *basis, eh_error *error)
{
    if (!eh_checkpoint_read(checkpointer->path, &checkpointer->saved, error))
        return false;

    const char *difference =
        basis_difference(checkpointer->study, &checkpointer->saved.basis, basis);

    difference = difference ? difference : size_difference(checkpointer);
    return !difference || EH_REFUSE(error, "%s: cannot resume: %s", checkpointer->path, difference);
}

static bool take_up(eh_checkpointer *checkpointer, const eh_basis *basis, eh_error *error)
{
    eh_error cause = {0};

    if (!fits(checkpointer, basis, &cause))
        return EH_REFUSE(error, "%s; %sleave out --resume to start afresh", cause.message,
                         checkpointer->saved.basis.study ? "undo the change, or " : "");
    if (checkpointer->study->plan->records && checkpointer->saved.jobs.count &&
        !checkpointer->saved.records.bytes)
        return EH_REFUSE(error,
                         "%s: the saved games were not recorded in a file; leave out --records, or "
                         "give --out another folder",
                         checkpointer->path);
    if (checkpointer->saved.jobs.count)
        check_versions(checkpointer);
    if ((checkpointer->outdated || checkpointer->study->plan->records) &&
        checkpointer->study->added_jobs)
        checkpointer->study->jobs.count = checkpointer->saved.basis.jobs.count;
    checkpointer->resumed = true;
    checkpointer->earlier_seconds = checkpointer->saved.seconds;
    return true;
}

/* Whoever repeats a command that was cut short has most likely forgotten --resume. */
static bool pass_over(eh_checkpointer *checkpointer, const eh_basis *basis, eh_error *error)
{
    const eh_checkpoint *old = &checkpointer->saved;

    bool unfinished =
        fits(checkpointer, basis, &(eh_error){0}) && !old->finished && old->jobs.count;

    if (unfinished)
        check_versions(checkpointer);
    if (unfinished && !checkpointer->outdated)
        return EH_REFUSE(error,
                         "%s: this study is unfinished there; add --resume to go on, or delete the "
                         "file to start afresh",
                         checkpointer->path);
    checkpointer->in_the_way =
        !old->basis.study || (old->finished ? old->seconds >= dear_seconds : old->jobs.count > 0);
    checkpointer->outdated = NULL;
    eh_checkpoint_free(&checkpointer->saved);
    /* Until it is replaced, the old file would stand in the way of resuming this run. */
    checkpointer->due = 0;
    return true;
}

static bool examine(eh_checkpointer *checkpointer, eh_study *study, eh_error *error)
{
    const eh_plan *plan = study->plan;
    struct stat status;

    *checkpointer = (eh_checkpointer){.study = study,
                                      .path = eh_path_in(study->pool, plan->out, name),
                                      .stepwise = study->kind->size || study->outlook.count,
                                      .rest = usual_rest,
                                      .least_worth = usual_least_worth};
    if (!eh_lock_folder(study->pool, plan->out, &checkpointer->lock, error))
        return false;

    bool exists = stat(checkpointer->path, &status) == 0;

    if (exists && !S_ISREG(status.st_mode))
        return EH_REFUSE(error, "%s: this is not a file; move it, or give --out another folder",
                         checkpointer->path);

    double start = eh_now();
    eh_basis basis = basis_of(study);

    /* A save will take at least as long as that did. */
    checkpointer->due = start + EH_MAX(first_save_seconds, usual_rest * (eh_now() - start));

    bool good = !exists || (plan->resume ? take_up : pass_over)(checkpointer, &basis, error);

    /* Outdated games keep the version that they were played at. */
    if (study->added_jobs)
        basis.jobs.count = study->jobs.count;
    if (!checkpointer->outdated)
        checkpointer->saved.basis = basis;
    checkpointer->saved.precision = plan->precision;
    return good;
}

static bool set_aside(const eh_checkpointer *checkpointer, eh_error *error)
{
    eh_plan *plan = checkpointer->study->plan;
    eh_out_folder out;
    const char *moved = eh_out_folder_open(&plan->pool, plan->out, &out, error)
                            ? eh_out_folder_retire(&out, name, error)
                            : NULL;

    eh_out_folder_close(&out);
    if (moved)
        EH_PUSH(&plan->pool, plan->notes,
                eh_format(&plan->pool, "The earlier checkpoint is now %s.", moved));
    return moved;
}

bool eh_checkpointer_open(eh_checkpointer *checkpointer, eh_study *study, eh_error *error)
{
    eh_plan *plan = study->plan;

    if (!examine(checkpointer, study, error) ||
        (checkpointer->in_the_way && !set_aside(checkpointer, error)))
        return false;
    if (checkpointer->outdated)
        EH_PUSH(&plan->pool, plan->notes,
                eh_format(&plan->pool, "The saved games are out of date, since %s.",
                          checkpointer->outdated));
    if (checkpointer->saved.records.bytes && !plan->records)
        EH_PUSH(&plan->pool, plan->notes,
                "The saved games were recorded, but without --records the rest will not be.");
    study->runner.observer = study->checkpointer = checkpointer;
    study->runner.counted = eh_checkpointer_tick;
    return true;
}

void eh_checkpointer_close(eh_checkpointer *checkpointer)
{
    checkpointer->study->checkpointer = NULL;
    checkpointer->study->runner.counted = NULL;
    eh_checkpoint_free(&checkpointer->saved);
    eh_unlock(&checkpointer->lock);
}

bool eh_checkpointer_check(eh_study *study, eh_error *error)
{
    eh_checkpointer checkpointer;
    bool good = examine(&checkpointer, study, error);

    eh_checkpointer_close(&checkpointer);
    return good;
}
