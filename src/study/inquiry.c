/* Carries out a study: from a plan, through its jobs, to the result document. */
#include "core/words.h"
#include "io/records.h"
#include "io/totals.h"
#include "learn/train.h"
#include "stats/distribution.h"
#include "study/expect.h"
#include "study/keeper.h"
#include "study/shard.h"

#include <string.h>

static const eh_study *const studies[] = {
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
static void ask_for(eh_inquiry *inquiry, const char *subject)
{
    for (const char *name = subject; name; name = strchr(name, ':')) {
        name += *name == ':';
        EH_PUSH(inquiry->pool, inquiry->recipe.wanted, eh_tidy(inquiry->pool, name));
    }
}

static void ask_for_figures(eh_inquiry *inquiry)
{
    EH_EACH (figure, inquiry->plan->figures)
        ask_for(inquiry, figure->value);
    EH_EACH (margin, inquiry->plan->margins)
        ask_for(inquiry, margin->figure);
    EH_EACH (target, inquiry->plan->expectations)
        ask_for(inquiry, target->subject);
    EH_EACH (goal, inquiry->plan->goals)
        ask_for(inquiry, goal->subject);
}

bool eh_inquiry_open(eh_inquiry *inquiry, eh_plan *plan, eh_error *error)
{
    eh_study_kind kind = eh_study_named(plan->command);

    *inquiry = (eh_inquiry){.plan = plan,
                            .pool = &plan->pool,
                            .runner = {.threads = plan->threads, .ceiling = plan->ceiling}};
    if (kind == EH_STUDIES)
        return EH_REFUSE(error, "%s is not a study", plan->command);
    inquiry->study = studies[kind];
    if (plan->shard.count && !eh_plan_can_shard(plan, error))
        return EH_AT(error, "--shard");
    if (!eh_plan_recipe(plan, inquiry->study->usual_agent, &inquiry->recipe, error))
        return false;
    ask_for_figures(inquiry);
    if (!inquiry->study->prepare(inquiry, error) || !eh_check_expectations(inquiry, error))
        return false;
    eh_shard_place(inquiry);
    return true;
}

void eh_inquiry_close(eh_inquiry *inquiry)
{
    EH_EACH (job, inquiry->jobs)
        eh_totals_free(&(*job)->totals);
    json_decref(inquiry->result);
    *inquiry = (eh_inquiry){0};
}

eh_jobs eh_foreseen_jobs(const eh_inquiry *inquiry)
{
    return inquiry->outlook.count ? inquiry->outlook : inquiry->jobs;
}

eh_job *eh_inquiry_job(eh_inquiry *inquiry)
{
    eh_job *job = EH_NEW(inquiry->pool, eh_job, 1);

    job->seed = inquiry->plan->seed;
    EH_PUSH(inquiry->pool, inquiry->jobs, job);
    return job;
}

/* Only for the cells that have games left to play. */
static bool train_for(eh_inquiry *inquiry, eh_job *const *jobs, int count, eh_error *error)
{
    EH_LIST(const eh_cell *) cells = {0};
    eh_pool pool = {0};

    for (int i = 0; i < count; i++)
        EH_EACH (cell, jobs[i]->cells)
            if ((*cell)->observed && jobs[i]->totals.games < jobs[i]->goal)
                EH_PUSH(&pool, cells, *cell);

    bool sound = eh_train(&inquiry->runner, cells.at, cells.count, inquiry->training_folder, error);

    eh_pool_free(&pool);
    return sound;
}

bool eh_inquiry_play(eh_inquiry *inquiry, eh_job *const *jobs, int count, eh_error *error)
{
    for (int i = 0; i < count; i++)
        if (!jobs[i]->totals.cells)
            eh_sort_pairs(jobs[i]);

    eh_keeper *keeper = inquiry->runner.keeper;

    if ((keeper && !eh_keeper_restore(keeper, jobs, count, error)) ||
        !train_for(inquiry, jobs, count, error) ||
        !eh_runner_play(&inquiry->runner, jobs, count, error))
        return false;
    if (keeper)
        eh_keeper_note(keeper);
    for (int i = 0; i < count; i++)
        inquiry->interrupted |= jobs[i]->totals.games < jobs[i]->goal;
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

json_t *eh_result_add_cell(eh_inquiry *inquiry, const eh_job *job, int index)
{
    json_t *summary = eh_cell_summary(inquiry->pool, job, index);

    eh_append(json_object_get(inquiry->result, "cells"), summary);
    add_legend(json_object_get(inquiry->result, "legend"),
               eh_measures_of(inquiry->pool, job, index));
    return summary;
}

/* Of all the runs together that played the games. */
static json_t *timing_of(eh_pool *pool, const eh_runner *runner)
{
    const eh_keeper *keeper = runner->keeper;
    uint64_t restored = keeper ? keeper->restored : 0;
    uint64_t games = runner->played + restored;
    double seconds = runner->seconds + (restored ? keeper->earlier_seconds : 0);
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

static const char *reason_of(const eh_inquiry *inquiry)
{
    const eh_keeper *keeper = inquiry->runner.keeper;

    if (keeper && keeper->error.status && !eh_runner_stopped(&inquiry->runner))
        return "the checkpoint could not be saved";
    return inquiry->stopped_by ? inquiry->stopped_by() : "interrupted";
}

static void write_result(eh_inquiry *inquiry)
{
    const eh_plan *plan = inquiry->plan;
    const eh_game *game = inquiry->recipe.box->game;
    json_t *result = inquiry->result =
        json_pack("{si ss ss so sf sb}", "format", EH_RESULT_FORMAT, "version", EH_VERSION, "study",
                  inquiry->study->name, "seed", eh_json_wide(plan->seed), "confidence",
                  EH_CONFIDENCE, "complete", !inquiry->interrupted && !plan->shard.count);
    json_t *tallies = json_array();

    if (inquiry->interrupted)
        eh_put(result, "reason", json_string(reason_of(inquiry)));
    else if (plan->shard.count)
        eh_put(result, "reason",
               json_sprintf("part %d of %d", (int)plan->shard.index, (int)plan->shard.count));
    if (plan->title)
        eh_put(result, "title", eh_json_text(plan->title));
    eh_put(result, "command", eh_json_text(eh_plan_command(inquiry->pool, plan)));
    eh_put(result, "plan", eh_plan_json(plan));
    eh_put(result, "about",
           json_pack("{so so so}", "title", eh_json_text(game->title), "credit",
                     eh_json_text(game->credit ? game->credit : ""), "score",
                     game->score_label ? eh_json_text(game->score_label) : json_null()));
    eh_put(result, "legend", json_object());
    eh_put(result, "cells", json_array());
    eh_put(result, "comparisons", json_array());
    inquiry->study->conclude(inquiry);
    if (!plan->shard.count)
        eh_judge_expectations(inquiry);
    EH_EACH (job, inquiry->jobs)
        if ((*job)->totals.cells)
            eh_append(tallies, eh_json_totals(*job, &(*job)->totals));
    eh_put(result, "tallies", tallies);
    if (plan->shard.count)
        eh_shard_mark(inquiry);
    eh_put(result, "timing", timing_of(inquiry->pool, &inquiry->runner));
}

bool eh_inquiry_finish(eh_inquiry *inquiry, eh_error *error)
{
    const char *path = inquiry->plan->records;
    eh_keeper *keeper = inquiry->runner.keeper;
    eh_records records = {0};

    if (path && !eh_records_open(inquiry->pool, path, inquiry->jobs.at, inquiry->jobs.count,
                                 keeper ? &keeper->saved.records : NULL, &records, error))
        return false;
    inquiry->runner.recorder = path ? &records.recorder : NULL;
    if (keeper && path)
        keeper->records = &records.file;
    EH_EACH (job, inquiry->outlook)
        inquiry->runner.foreseen += (*job)->goal * (uint64_t)(*job)->cells.count;

    bool done = inquiry->study->play(inquiry, error);

    /* A save that fails leaves a result worth printing, so the caller reports it. */
    if (done && keeper)
        eh_keeper_save(keeper, !inquiry->interrupted);
    done = done && (!records.file.stream || eh_file_commit(&records.file, error));
    if (keeper)
        keeper->records = NULL;

    inquiry->runner.recorder = NULL;
    eh_file_discard(&records.file);
    if (done)
        write_result(inquiry);
    return done;
}
