/* Trains models, and measures what they do and how far they can be trusted. */
#include "studies/train/train.h"

#include "catalog/learners.h"
#include "files/file.h"
#include "learn/model_file.h"
#include "learn/train.h"
#include "studies/train/command.h"
#include "studies/train/report.h"

#include <inttypes.h>

/* Each job's games, as a part of a training's, and the bounds on them. */
enum { MAIN_PART = 30, CURVE_PART = 60, CHECKS_PART = 15, REPLY_PART = 6 };
enum { FEWEST_GAMES = 200, MOST_GAMES = 20000 };

static const char work_folder[] = ".training";

/* The cell as `run` would make it with these learners. */
static eh_cell *main_cell(eh_study *study, uint64_t games, eh_error *error)
{
    const eh_train_plan *own = study->own;
    eh_pool *pool = study->pool;
    const eh_plan *plan = study->plan;
    eh_recipe recipe = study->recipe;
    const eh_cell *table = eh_cell_make(pool, &recipe, error);
    const char *learner = eh_format(
        pool, "learner%s%s%s", plan->games ? eh_format(pool, ":games=%" PRIu64, games) : "",
        plan->seed != 1 ? eh_format(pool, ":seed=%" PRIu64, plan->seed) : "",
        own->options.runs > 1 ? eh_format(pool, ":runs=%d", own->options.runs) : "");

    if (!table)
        return NULL;
    if (own->options.against && table->players == 1) {
        eh_error_set(error, EH_BAD_INPUT, "%s: one player has nobody to play against",
                     own->options.against_place);
        return NULL;
    }
    recipe.agents = (eh_strings){0};
    recipe.agents_place = own->options.against_place;
    EH_PUSH(pool, recipe.agents, learner);
    while (own->options.against && recipe.agents.count < table->players)
        EH_PUSH(pool, recipe.agents, own->options.against);
    return eh_cell_make(pool, &recipe, error);
}

/* They differ from those that the cell's line-up names if they start from a model or have an
 * opponent. Then no command but this one plays the cell again. */
static bool plan_runs(eh_study *study, eh_train_plan *own, eh_cell *cell, eh_error *error)
{
    eh_plan *plan = study->plan;
    eh_training draft = {.cell = cell, .games = own->games};
    eh_learner *learner = EH_NEW(study->pool, eh_learner, 1);

    if (own->options.from &&
        !(draft.from = eh_training_in_file(&plan->trainings, own->options.from, cell, error)))
        return false;
    *learner = (eh_learner){.milestone = EH_FINAL, .runs = own->options.runs, .games = own->games};
    for (int run = 0; run < own->options.runs; run++) {
        draft.seed = plan->seed + (uint64_t)run;
        EH_PUSH(study->pool, learner->trainings,
                eh_plan_training(&plan->trainings, draft, own->options.against));
        EH_PUSH(study->pool, own->runs, (eh_run){.training = learner->trainings.at[run]});
    }
    for (int entry = 0; entry < (own->options.against ? 1 : cell->players); entry++)
        cell->lineup[entry].shared = learner;
    if (own->options.from || own->options.against)
        cell->flags = NULL;
    return true;
}

/* `first` plays the first run's final model, or `field` if there is one, or the fixed agent; or in
 * a team takes every seat. */
static eh_cell *cell_with(eh_study *study, eh_player first, eh_training *field)
{
    const eh_train_plan *own = study->own;
    eh_cell *cell = EH_NEW(study->pool, eh_cell, 1);

    *cell = *own->cell;
    cell->name = first.text;
    cell->companion = true;
    cell->powers = (eh_powers){0};
    cell->runs =
        own->options.against && cell->lineup[1].learns && eh_learner_of(&cell->lineup[1])->runs > 1
            ? cell->runs
            : 0;
    cell->lineup[0] = first;
    for (int entry = 1; entry < cell->players && !own->options.against; entry++)
        cell->lineup[entry] =
            own->head_to_head
                ? eh_trained_player(study->pool, field ? field : own->runs.at[0].training, EH_FINAL,
                                    "learner")
                : first;
    return cell;
}

static eh_job *job_of(eh_study *study, uint64_t part)
{
    uint64_t games = ((const eh_train_plan *)study->own)->games;
    eh_job *job = eh_study_job(study);

    job->goal = EH_MIN(EH_MAX(games / part, EH_MIN(games, FEWEST_GAMES)), MOST_GAMES);
    return job;
}

static void add_model(eh_study *study, eh_job *job, eh_training *training, int milestone,
                      eh_training *field, const char *name)
{
    eh_job_add(study->pool, job,
               cell_with(study, eh_trained_player(study->pool, training, milestone, name), field));
}

static void add_checks(eh_study *study, eh_train_plan *own)
{
    eh_pool *pool = study->pool;
    eh_training *first = own->runs.at[0].training;
    int column = own->cell->figures.agent_shares;

    own->curve = job_of(study, CURVE_PART);
    eh_job_add(pool, own->curve,
               cell_with(study, (eh_player){.text = "random", .agent = &eh_random_agent}, NULL));
    for (int i = 0; i < EH_MILESTONES; i++)
        add_model(study, own->curve, first, i, NULL, eh_format(pool, "milestone %d", i + 1));
    own->checks = job_of(study, CHECKS_PART);
    add_model(study, own->checks, first, EH_HALFWAY, NULL, "halfway");
    if (own->head_to_head)
        own->reply = eh_plan_training(&study->plan->trainings,
                                      (eh_training){.cell = own->checks->cells.at[0],
                                                    .games = 1 + own->games / REPLY_PART,
                                                    .seed = first->seed,
                                                    .from = first},
                                      true);
    add_model(study, own->checks, own->reply ? own->reply : first, EH_FINAL, NULL,
              own->reply ? "reply" : "final");
    eh_ask_pairs(pool, own->checks, (eh_term[]){{0, column}, {1, column}}, 2);
}

static void add_matches(eh_study *study, eh_train_plan *own)
{
    own->matches = job_of(study, MAIN_PART);
    for (int run = 0; run < own->runs.count; run++)
        for (int other = run + own->head_to_head;
             other < (own->head_to_head ? own->runs.count : run + 1); other++)
            add_model(study, own->matches, own->runs.at[run].training, EH_FINAL,
                      own->runs.at[other].training,
                      eh_format(study->pool, "run %d with run %d", run + 1, other + 1));
}

static bool prepare(eh_study *study, eh_error *error)
{
    const eh_plan *plan = study->plan;
    eh_train_plan *own = study->own = EH_NEW(study->pool, eh_train_plan, 1);

    own->options = *(const eh_train_options *)plan->options;
    own->options.runs = EH_MAX(1, own->options.runs);
    own->games = plan->games ? plan->games : EH_USUAL_TRAINING;

    eh_cell *cell = main_cell(study, own->games, error);

    if (!cell || !plan_runs(study, own, cell, error))
        return false;
    own->cell = study->subject = cell;
    own->head_to_head = !own->options.against && !cell->game->cooperative && cell->players > 1;
    own->main = job_of(study, MAIN_PART);
    eh_job_add(study->pool, own->main, cell);
    add_checks(study, own);
    if (own->runs.count > 1)
        add_matches(study, own);

    return true;
}

const char *eh_model_name(eh_pool *pool, int run)
{
    return run ? eh_format(pool, "learner-%d.model", run + 1) : "learner.model";
}

static void hand_in_models(eh_study *study, const eh_train_plan *own)
{
    for (int run = 0; run < own->runs.count; run++) {
        eh_text bytes = {0};

        if (!own->runs.at[run].training->models[EH_FINAL])
            continue;
        eh_model_write(&bytes, own->runs.at[run].training->models[EH_FINAL]);

        size_t size = bytes.length;

        EH_PUSH(
            study->pool, study->files,
            (eh_made_file){eh_model_name(study->pool, run), eh_keep(study->pool, &bytes), size});
    }
}

static bool play(eh_study *study, eh_error *error)
{
    eh_train_plan *own = study->own;
    const eh_cell *cells[] = {own->cell, own->checks->cells.at[1]};

    if (study->plan->out)
        study->training_folder = eh_path_in(study->pool, study->plan->out, work_folder);
    if (!eh_train(&study->runner, cells, EH_COUNT(cells), study->training_folder, error))
        return false;
    hand_in_models(study, own);
    EH_EACH (run, own->runs)
        if (!eh_runner_stopped(&study->runner) &&
            !eh_strategy_of(study->pool, run->training, &study->runner, study->plan->seed,
                            own->main->goal, &run->strategy, error))
            return false;
    study->interrupted = eh_runner_stopped(&study->runner);
    return eh_study_play(study, study->jobs.at, study->jobs.count, error);
}

static void conclude(eh_study *study)
{
    const eh_train_plan *own = study->own;

    eh_result_add_cell(study, own->main, 0);
    if (!study->interrupted)
        ((eh_train_result *)study->result->own)->training = eh_summarise_training(study, own);
}

const eh_study_kind eh_train_study = {
    .command = &eh_train_command,
    .usual_agent = "random",
    .prepare = prepare,
    .play = play,
    .conclude = conclude,
    .addition = &eh_train_addition,
    .reporter = &eh_train_reporter,
};
