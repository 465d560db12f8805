/* Carries out a study: from a plan, through its jobs, to the result document. */
#include "core/words.h"
#include "files/out_folder.h"
#include "formats/records.h"
#include "harness/checkpointer.h"
#include "harness/expect.h"
#include "harness/shard.h"
#include "learn/train.h"
#include "platform/usage.h"
#include "saved/totals.h"
#include "stats/distribution.h"

#include <string.h>

/* The names of cells and of cards may hold colons, so whatever follows one may be a figure. */
void eh_study_want(eh_study *study, const char *subject)
{
    for (const char *name = subject; name; name = strchr(name, ':')) {
        name += *name == ':';
        EH_PUSH(study->pool, study->recipe.wanted, eh_tidy(study->pool, name));
    }
}

static void ask_for_figures(eh_study *study)
{
    EH_EACH (figure, study->plan->figures)
        eh_study_want(study, figure->value);
    EH_EACH (margin, study->plan->margins)
        eh_study_want(study, margin->figure);
    EH_EACH (target, study->plan->expectations)
        eh_study_want(study, target->subject);
}

bool eh_study_open(eh_study *study, const eh_study_kind *kind, eh_plan *plan, eh_error *error)
{
    *study = (eh_study){.plan = plan,
                        .pool = &plan->pool,
                        .runner = {.threads = plan->threads, .ceiling = plan->ceiling}};
    if (!kind)
        return EH_REFUSE(error, "%s is not a study", plan->command->name);
    study->kind = kind;
    if (plan->shard.count && !eh_plan_can_shard(plan, error))
        return EH_AT(error, "--shard");
    if (!eh_plan_recipe(plan, study->kind->usual_agent, &study->recipe, error))
        return false;
    ask_for_figures(study);
    if (!study->kind->prepare(study, error) || !eh_check_expectations(study, error))
        return false;
    eh_shard_place(study);
    return true;
}

void eh_study_close(eh_study *study)
{
    EH_EACH (job, study->jobs)
        eh_totals_free(&(*job)->totals);
    *study = (eh_study){0};
}

eh_jobs eh_foreseen_jobs(const eh_study *study)
{
    return study->outlook.count ? study->outlook : study->jobs;
}

eh_job *eh_study_job(eh_study *study)
{
    eh_job *job = EH_NEW(study->pool, eh_job, 1);

    job->seed = study->plan->seed;
    EH_PUSH(study->pool, study->jobs, job);
    return job;
}

/* Only for the cells that have games left to play. */
static bool train_for(eh_study *study, eh_job *const *jobs, int count, eh_error *error)
{
    EH_LIST(const eh_cell *) cells = {0};
    eh_pool pool = {0};

    for (int i = 0; i < count; i++)
        EH_EACH (cell, jobs[i]->cells)
            if ((*cell)->observed && jobs[i]->totals.games < jobs[i]->goal)
                EH_PUSH(&pool, cells, *cell);

    bool sound = eh_train(&study->runner, cells.at, cells.count, study->training_folder, error);

    eh_pool_free(&pool);
    return sound;
}

/* Saved games may have been played without being followed. Before any are added to them, those that
 * count are played again, by this process alone. */
static bool follow_saved_games(const eh_study *study, eh_job *job, eh_error *error)
{
    uint64_t room = EH_FOLLOWED_GAMES - EH_MIN(job->first, EH_FOLLOWED_GAMES);
    uint64_t games = job->totals.games < job->goal ? EH_MIN(job->totals.games, room) : 0;
    bool sound = true;

    for (int cell = 0; games && sound && cell < job->cells.count; cell++) {
        eh_course *course = &job->totals.cells[cell].course;
        eh_runner runner = {study->runner.threads, study->runner.ceiling,
                            .stop = study->runner.stop};
        eh_job again = {job->seed, {job->cells.at + cell, 1, 0}, .first = job->first, games};

        if (!job->cells.at[cell]->followed || course->followed == games)
            continue;
        sound = eh_runner_play(&runner, &(eh_job *){&again}, 1, error);
        if (sound) {
            eh_course_free(course);
            eh_course_add(course, &again.totals.cells->course);
        }
        eh_totals_free(&again.totals);
    }
    return sound;
}

bool eh_study_play(eh_study *study, eh_job *const *jobs, int count, eh_error *error)
{
    for (int i = 0; i < count; i++)
        if (!jobs[i]->totals.cells)
            eh_sort_pairs(jobs[i]);

    eh_checkpointer *checkpointer = study->checkpointer;

    if ((checkpointer && !eh_checkpointer_restore(checkpointer, jobs, count, error)) ||
        !train_for(study, jobs, count, error))
        return false;
    for (int i = 0; checkpointer && i < count; i++)
        if (!follow_saved_games(study, jobs[i], error))
            return false;
    if (!eh_runner_play(&study->runner, jobs, count, error))
        return false;
    if (checkpointer)
        eh_checkpointer_note(checkpointer);
    for (int i = 0; i < count; i++)
        study->interrupted |= jobs[i]->totals.games < jobs[i]->goal;
    return true;
}

eh_cell_result *eh_result_add_cell(eh_study *study, const eh_job *job, int index)
{
    eh_result *result = study->result;
    eh_legend *legend = &result->legend;
    eh_pool scratch = {0};
    eh_measures measures = eh_measures_in(&scratch, study->pool, job, index);
    int place = 0;

    EH_EACH (figure, measures) {
        place = eh_find_exact(EH_NAMES(legend->at, legend->count), figure->id.name, place + 1);
        if (place < 0)
            EH_PUSH(study->pool, *legend,
                    (eh_legend_entry){figure->id, figure->label, figure->share});
    }

    eh_cell_result summary =
        eh_cell_summary(study->pool, job, index, measures,
                        result->cells.count ? result->cells.at->setup.deck : (eh_card_rows){0});

    /* That takes games, for which nobody who has pressed Ctrl-C should wait. */
    if (!study->interrupted)
        summary.unread = eh_unread_changes(study->pool, job, index, summary.changes);
    eh_pool_free(&scratch);
    EH_PUSH(study->pool, result->cells, summary);
    return &result->cells.at[result->cells.count - 1];
}

/* Of all the runs together that played the games. */
static const eh_timing *timing_of(eh_pool *pool, const eh_study *study)
{
    const eh_runner *runner = &study->runner;
    const eh_checkpointer *checkpointer = study->checkpointer;
    uint64_t restored = checkpointer ? checkpointer->restored : 0;
    uint64_t games = runner->played + restored;
    double seconds = runner->seconds + (restored ? checkpointer->earlier_seconds : 0);
    eh_strings kernels = {0};

    for (int level = EH_KERNEL_LEVELS - 1; level >= 0; level--)
        if (runner->kernels_used >> level & 1)
            EH_PUSH(pool, kernels, eh_kernel_names[level]);
    eh_timing *timing = EH_NEW(pool, eh_timing, 1);

    *timing = (eh_timing){.seconds = seconds,
                          .games = games,
                          .resumed_games = restored,
                          .games_per_second = (double)games / seconds,
                          .threads = eh_runner_threads(runner),
                          .ranks = runner->cluster ? runner->cluster->ranks : 1,
                          .kernel = eh_join(pool, kernels, ","),
                          .training_games = runner->trained,
                          .training_seconds = runner->trained ? runner->training_seconds : 0};
    return timing;
}

static const char *reason_of(const eh_study *study)
{
    const eh_checkpointer *checkpointer = study->checkpointer;

    if (checkpointer && checkpointer->error.status && !eh_runner_stopped(&study->runner))
        return "the checkpoint could not be saved";
    return study->stopped_by ? study->stopped_by() : "interrupted";
}

static void make_result(eh_study *study)
{
    eh_pool *pool = study->pool;
    const eh_plan *plan = study->plan;
    const eh_game *game = study->recipe.package->game;
    const eh_result_addition *addition = study->kind->addition;
    eh_result *result = study->result = EH_NEW(pool, eh_result, 1);

    *result =
        (eh_result){.format = EH_RESULT_FORMAT,
                    .version = EH_VERSION,
                    .study = plan->command->name,
                    .seed = plan->seed,
                    .confidence = EH_CONFIDENCE,
                    .complete = !study->interrupted,
                    .reason = study->interrupted ? reason_of(study) : NULL,
                    .title = plan->title,
                    .command = eh_plan_command(pool, plan),
                    .plan = eh_plan_entries_of(pool, plan),
                    .about = {game->title, game->credit ? game->credit : "", game->score_label},
                    .doubts = eh_doubts_of(pool, plan->readings),
                    .spellings = eh_typed_names_of(pool, plan->readings),
                    .own = addition ? eh_pool_take(pool, 1, addition->schema->size) : NULL,
                    .addition = addition,
                    .timing = timing_of(pool, study)};
    study->kind->conclude(study);
    EH_EACH (job, study->jobs)
        if ((*job)->totals.cells)
            EH_PUSH(pool, result->tallies, eh_totals_store(pool, *job, &(*job)->totals));
    if (plan->shard.count)
        eh_shard_mark(study);
    else
        eh_judge_expectations(study);
}

/* Unless this run went on from its rows. */
static bool keep_earlier_records(eh_study *study, bool continued, eh_error *error)
{
    eh_plan *plan = study->plan;
    const char *moved = NULL;

    if (!continued && !eh_set_aside(study->pool, plan->records, &moved, error))
        return false;
    if (moved)
        EH_PUSH(study->pool, plan->notes,
                eh_format(study->pool, "The earlier %s is now %s.", plan->records, moved));
    return true;
}

bool eh_study_finish(eh_study *study, eh_error *error)
{
    const char *path = study->plan->records;
    eh_checkpointer *checkpointer = study->checkpointer;
    bool continued = checkpointer && checkpointer->saved.records.bytes;
    eh_records records = {0};

    if (path &&
        !eh_records_open(study->pool, path, study->jobs.at, study->jobs.count,
                         checkpointer ? &checkpointer->saved.records : NULL, &records, error))
        return false;
    study->runner.recorder = path ? &records.recorder : NULL;
    if (checkpointer && path)
        checkpointer->records = &records.file;
    EH_EACH (job, study->outlook)
        study->runner.foreseen += (*job)->goal * (uint64_t)(*job)->cells.count;

    bool done = study->kind->play(study, error);

    /* A save that fails leaves a result worth printing, so the caller reports it. */
    if (done && checkpointer)
        eh_checkpointer_save(checkpointer, !study->interrupted);
    done = done && (!records.file.stream || (keep_earlier_records(study, continued, error) &&
                                             eh_file_commit(&records.file, error)));
    if (checkpointer) {
        checkpointer->records = NULL;
        eh_checkpoint_drop_jobs(&checkpointer->saved);
    }
    study->runner.recorder = NULL;
    eh_file_discard(&records.file);
    eh_return_memory();
    if (done)
        make_result(study);
    return done;
}
