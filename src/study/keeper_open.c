/* Whether the checkpoint in a folder fits the study, and what becomes of it. */
#include "core/clock.h"
#include "io/amounts.h"
#include "io/shelf.h"
#include "study/contrast.h"
#include "study/identity.h"
#include "study/keeper.h"
#include "study/shard.h"

#include <sys/stat.h>

static const char name[] = "checkpoint.jsonl";

static const double usual_rest = 250;
static const double usual_least_worth = 0.1;
static const double first_save_seconds = 1;
static const double dear_seconds = 60; /* a finished run of this length is kept in history/ */

static json_t *basis_of(eh_inquiry *inquiry)
{
    eh_jobs jobs = eh_foreseen_jobs(inquiry);
    json_t *identities = json_array();

    EH_EACH (job, jobs) {
        eh_sort_pairs(*job);
        eh_append(identities, eh_job_identity(*job, inquiry->plan->game));
    }
    return json_pack("{ss so}", "study", inquiry->study->name, "jobs", identities);
}

static const char *basis_difference(eh_pool *pool, const json_t *before, const json_t *now)
{
    const json_t *old_jobs = json_object_get(before, "jobs");
    const json_t *jobs = json_object_get(now, "jobs");
    const char *found = NULL;

    if (!eh_text_is(before, "study", eh_text_at(now, "study")))
        return eh_format(pool, "the study was %.20s and is now %s", eh_text_at(before, "study"),
                         eh_text_at(now, "study"));
    for (size_t i = 0; !found && i < EH_MIN(json_array_size(old_jobs), json_array_size(jobs)); i++)
        found = eh_identity_difference(pool, json_array_get(old_jobs, i), json_array_get(jobs, i));
    if (!found && json_array_size(old_jobs) != json_array_size(jobs))
        return "the study now has other cells";
    return found;
}

/* Only the latest totals are saved, and a sum cannot be taken apart again. */
static const char *size_difference(const eh_keeper *keeper)
{
    eh_pool *pool = keeper->inquiry->pool;
    double before = keeper->saved.precision;
    double now = keeper->inquiry->plan->precision;
    uint64_t asked = (uint64_t)eh_most_games(keeper->inquiry);
    uint64_t games = 0;

    EH_EACH (memo, keeper->saved.memos)
        games = EH_MAX(games, memo->games);
    if (keeper->stepwise || !games)
        return NULL;
    if (now > 0 && before == 0)
        return "it was played for a number of games, and can go on only with --games";
    if (now > before)
        return eh_format(pool, "it was played for a precision of %g, which is finer than %g",
                         before, now);
    if (now == 0 && games > eh_shard_range(keeper->inquiry->plan->shard, asked).count)
        return eh_format(pool, "it holds %s, which is more than you ask for",
                         eh_counted(pool, games, "game"));
    return NULL;
}

/* False, with the cause as the error, if the study cannot go on from the file. */
static bool fits(eh_keeper *keeper, const json_t *basis, eh_error *error)
{
    if (!eh_checkpoint_read(keeper->path, &keeper->saved, error))
        return false;

    const char *difference = basis_difference(keeper->inquiry->pool, keeper->saved.basis, basis);

    difference = difference ? difference : size_difference(keeper);
    return !difference || EH_REFUSE(error, "%s: cannot resume: %s", keeper->path, difference);
}

static bool take_up(eh_keeper *keeper, const json_t *basis, eh_error *error)
{
    eh_error cause = {0};

    if (!fits(keeper, basis, &cause))
        return EH_REFUSE(error, "%s; %sleave out --resume to start afresh", cause.message,
                         keeper->saved.basis ? "undo the change, or " : "");
    if (keeper->inquiry->plan->records && keeper->saved.memos.count && !keeper->saved.records.bytes)
        return EH_REFUSE(error,
                         "%s: the saved games were not recorded in a file; leave out --records, or "
                         "give --out another folder",
                         keeper->path);
    keeper->resumed = true;
    keeper->earlier_seconds = keeper->saved.seconds;
    return true;
}

/* Whoever repeats a command that was cut short has most likely forgotten --resume. */
static bool pass_over(eh_keeper *keeper, const json_t *basis, eh_error *error)
{
    const eh_checkpoint *old = &keeper->saved;

    if (fits(keeper, basis, &(eh_error){0}) && !old->finished && old->memos.count)
        return EH_REFUSE(error,
                         "%s: this study is unfinished there; add --resume to go on, or delete the "
                         "file to start afresh",
                         keeper->path);
    keeper->in_the_way =
        !old->basis || (old->finished ? old->seconds >= dear_seconds : old->memos.count > 0);
    eh_checkpoint_free(&keeper->saved);
    /* Until it is replaced, the old file would stand in the way of resuming this run. */
    keeper->due = 0;
    return true;
}

static bool examine(eh_keeper *keeper, eh_inquiry *inquiry, eh_error *error)
{
    const eh_plan *plan = inquiry->plan;
    struct stat status;

    *keeper = (eh_keeper){.inquiry = inquiry,
                          .path = eh_path_in(inquiry->pool, plan->out, name),
                          .stepwise = inquiry->study->size || inquiry->outlook.count,
                          .rest = usual_rest,
                          .least_worth = usual_least_worth};
    if (!eh_lock_folder(inquiry->pool, plan->out, &keeper->lock, error))
        return false;

    bool exists = stat(keeper->path, &status) == 0;

    if (exists && !S_ISREG(status.st_mode))
        return EH_REFUSE(error, "%s: this is not a file; move it, or give --out another folder",
                         keeper->path);

    double start = eh_now();
    json_t *basis = basis_of(inquiry);

    /* A save will take at least as long as that did. */
    keeper->due = start + EH_MAX(first_save_seconds, usual_rest * (eh_now() - start));

    bool good = !exists || (plan->resume ? take_up : pass_over)(keeper, basis, error);

    json_decref(keeper->saved.basis);
    keeper->saved.basis = basis;
    keeper->saved.precision = plan->precision;
    return good;
}

static bool set_aside(const eh_keeper *keeper, eh_error *error)
{
    eh_plan *plan = keeper->inquiry->plan;
    eh_shelf shelf;
    const char *moved = eh_shelf_open(&plan->pool, plan->out, &shelf, error)
                            ? eh_shelf_retire(&shelf, name, error)
                            : NULL;

    eh_shelf_close(&shelf);
    if (moved)
        EH_PUSH(&plan->pool, plan->notes,
                eh_format(&plan->pool, "The earlier checkpoint is now %s.", moved));
    return moved;
}

bool eh_keeper_open(eh_keeper *keeper, eh_inquiry *inquiry, eh_error *error)
{
    eh_plan *plan = inquiry->plan;

    if (!examine(keeper, inquiry, error) || (keeper->in_the_way && !set_aside(keeper, error)))
        return false;
    if (keeper->saved.records.bytes && !plan->records)
        EH_PUSH(&plan->pool, plan->notes,
                "The saved games were recorded, but without --records the rest will not be.");
    inquiry->runner.keeper = keeper;
    inquiry->runner.counted = eh_keeper_tick;
    return true;
}

void eh_keeper_close(eh_keeper *keeper)
{
    keeper->inquiry->runner.keeper = NULL;
    keeper->inquiry->runner.counted = NULL;
    eh_checkpoint_free(&keeper->saved);
    eh_unlock(&keeper->lock);
}

bool eh_keeper_check(eh_inquiry *inquiry, eh_error *error)
{
    eh_keeper keeper;
    bool good = examine(&keeper, inquiry, error);

    eh_keeper_close(&keeper);
    return good;
}
