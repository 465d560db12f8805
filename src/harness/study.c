/* Carries out a study: from a plan, through its jobs, to the result document. */
#include "core/words.h"
#include "formats/records.h"
#include "harness/checkpointer.h"
#include "harness/expect.h"
#include "harness/shard.h"
#include "learn/train.h"
#include "saved/totals.h"
#include "stats/distribution.h"

#include <string.h>

static const eh_study_kind *const studies[] = {
    [EH_STUDY_RUN] = &eh_run_study,
    [EH_STUDY_COMPARE] = &eh_compare_study,
    [EH_STUDY_TOURNAMENT] = &eh_tournament_study,
    [EH_STUDY_CARDS] = &eh_cards_study,
    [EH_STUDY_TUNE] = &eh_tune_study,
    [EH_STUDY_AUDIT] = &eh_audit_study,
    [EH_STUDY_TRAIN] = &eh_train_study,
};
_Static_assert(EH_COUNT(studies) == EH_STUDIES, "each study can be carried out");

/* Some figures cost extra, so a cell has them only if the plan names them. The names of cells and
 * of cards may hold colons, so whatever follows one may be a figure. */
static void ask_for(eh_study *study, const char *subject)
{
    for (const char *name = subject; name; name = strchr(name, ':')) {
        name += *name == ':';
        EH_PUSH(study->pool, study->recipe.wanted, eh_tidy(study->pool, name));
    }
}

static void ask_for_figures(eh_study *study)
{
    EH_EACH (figure, study->plan->figures)
        ask_for(study, figure->value);
    EH_EACH (margin, study->plan->margins)
        ask_for(study, margin->figure);
    EH_EACH (target, study->plan->expectations)
        ask_for(study, target->subject);
    EH_EACH (goal, study->plan->goals)
        ask_for(study, goal->subject);
}

bool eh_study_open(eh_study *study, eh_plan *plan, eh_error *error)
{
    eh_study_number kind = eh_study_named(plan->command);

    *study = (eh_study){.plan = plan,
                        .pool = &plan->pool,
                        .runner = {.threads = plan->threads, .ceiling = plan->ceiling}};
    if (kind == EH_STUDIES)
        return EH_REFUSE(error, "%s is not a study", plan->command);
    study->kind = studies[kind];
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
    json_decref(study->result);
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

bool eh_study_play(eh_study *study, eh_job *const *jobs, int count, eh_error *error)
{
    for (int i = 0; i < count; i++)
        if (!jobs[i]->totals.cells)
            eh_sort_pairs(jobs[i]);

    eh_checkpointer *checkpointer = study->checkpointer;

    if ((checkpointer && !eh_checkpointer_restore(checkpointer, jobs, count, error)) ||
        !train_for(study, jobs, count, error) ||
        !eh_runner_play(&study->runner, jobs, count, error))
        return false;
    if (checkpointer)
        eh_checkpointer_note(checkpointer);
    for (int i = 0; i < count; i++)
        study->interrupted |= jobs[i]->totals.games < jobs[i]->goal;
    return true;
}

static void add_legend(json_t *legend, eh_measures measures)
{
    EH_EACH (figure, measures)
        if (!json_object_get(legend, figure->name))
            eh_put(
                legend, figure->name,
                json_pack("{so sb}", "label", eh_json_text(figure->label), "share", figure->share));
}

json_t *eh_result_add_cell(eh_study *study, const eh_job *job, int index)
{
    json_t *summary = eh_cell_summary(study->pool, job, index);

    eh_append(json_object_get(study->result, "cells"), summary);
    add_legend(json_object_get(study->result, "legend"), eh_measures_of(study->pool, job, index));
    return summary;
}

/* Of all the runs together that played the games. */
static json_t *timing_of(eh_pool *pool, const eh_study *study)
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
    json_t *timing = json_pack(
        "{so so so so si si ss}", "seconds", eh_json_number(seconds), "games", eh_json_count(games),
        "resumed_games", eh_json_count(restored), "games_per_second",
        eh_json_number((double)games / seconds), "threads", eh_runner_threads(runner), "ranks",
        runner->cluster ? runner->cluster->ranks : 1, "kernel", eh_join(pool, kernels, ","));

    if (runner->trained) {
        eh_put(timing, "training_games", eh_json_count(runner->trained));
        eh_put(timing, "training_seconds", eh_json_number(runner->training_seconds));
    }
    return timing;
}

static const char *reason_of(const eh_study *study)
{
    const eh_checkpointer *checkpointer = study->checkpointer;

    if (checkpointer && checkpointer->error.status && !eh_runner_stopped(&study->runner))
        return "the checkpoint could not be saved";
    return study->stopped_by ? study->stopped_by() : "interrupted";
}

static void write_result(eh_study *study)
{
    const eh_plan *plan = study->plan;
    const eh_game *game = study->recipe.package->game;
    json_t *result = study->result =
        json_pack("{si ss ss so sf sb}", "format", EH_RESULT_FORMAT, "version", EH_VERSION, "study",
                  study->kind->name, "seed", eh_json_wide(plan->seed), "confidence", EH_CONFIDENCE,
                  "complete", !study->interrupted && !plan->shard.count);
    json_t *tallies = json_array();

    if (study->interrupted)
        eh_put(result, "reason", json_string(reason_of(study)));
    else if (plan->shard.count)
        eh_put(result, "reason",
               json_sprintf("part %d of %d", (int)plan->shard.index, (int)plan->shard.count));
    if (plan->title)
        eh_put(result, "title", eh_json_text(plan->title));
    eh_put(result, "command", eh_json_text(eh_plan_command(study->pool, plan)));
    eh_put(result, "plan", eh_plan_json(plan));
    eh_put(result, "about",
           json_pack("{so so so}", "title", eh_json_text(game->title), "credit",
                     eh_json_text(game->credit ? game->credit : ""), "score",
                     game->score_label ? eh_json_text(game->score_label) : json_null()));
    eh_put(result, "legend", json_object());
    eh_put(result, "cells", json_array());
    eh_put(result, "comparisons", json_array());
    study->kind->conclude(study);
    if (!plan->shard.count)
        eh_judge_expectations(study);
    EH_EACH (job, study->jobs)
        if ((*job)->totals.cells)
            eh_append(tallies, eh_json_totals(*job, &(*job)->totals));
    eh_put(result, "tallies", tallies);
    if (plan->shard.count)
        eh_shard_mark(study);
    eh_put(result, "timing", timing_of(study->pool, study));
}

bool eh_study_finish(eh_study *study, eh_error *error)
{
    const char *path = study->plan->records;
    eh_checkpointer *checkpointer = study->checkpointer;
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
    done = done && (!records.file.stream || eh_file_commit(&records.file, error));
    if (checkpointer)
        checkpointer->records = NULL;

    study->runner.recorder = NULL;
    eh_file_discard(&records.file);
    if (done)
        write_result(study);
    return done;
}
