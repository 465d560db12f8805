/* A study decides what to play and what it means. It is a function of its plan and of the totals
 * that come back: it never reads the clock or knows who plays its jobs. */
#ifndef EH_HARNESS_STUDY_H
#define EH_HARNESS_STUDY_H

#include "analysis/summary.h"
#include "engine/runner.h"
#include "plan/plan.h"
#include "report/report.h"

/* A figure of the whole study rather than of a cell, such as elo.AGENT. The study lists it as it
 * prepares, so that an expectation can name it, and fills in the rest as it concludes. */
typedef struct eh_own_figure {
    const char *name;
    bool share;
    eh_estimate estimate;
    bool withheld;
} eh_own_figure;

typedef EH_LIST(eh_job *) eh_jobs;

typedef struct eh_made_file {
    const char *name, *bytes;
    size_t size;
} eh_made_file;

/* One carrying-out of a study. */
typedef struct eh_study {
    const struct eh_study_kind *kind;
    eh_plan *plan;
    eh_pool *pool; /* the plan's */
    eh_recipe recipe;
    eh_jobs jobs;
    /* So many of the last came after the first release. Older saved games lack them, and where
     * those cannot be added to, they are taken off the list before play. */
    int added_jobs;
    /* Of a study that adds its jobs as it plays: jobs like them, each with the most games that it
     * stands for as its goal. They serve a forecast, and are never played. */
    eh_jobs outlook;
    void *own; /* the study's */
    EH_LIST(eh_own_figure) own_figures;
    EH_LIST(struct eh_expected_figure) expectations;
    /* If set, the one cell that an expectation means when it names none. */
    const eh_cell *subject;

    struct eh_checkpointer *checkpointer; /* may be NULL */
    eh_runner runner;
    const char *training_folder; /* NULL, or where trainings keep their progress; see eh_train */
    EH_LIST(eh_made_file) files; /* that go beside the result, with --out */
    const char *(*stopped_by)(void); /* may be NULL: why the runner's stop was set */
    bool interrupted;
    eh_result *result; /* once it has finished; it lives in the pool */
} eh_study;

/* All that is known of one study. Its folder in src/studies defines it. */
typedef struct eh_study_kind {
    const eh_command *command;
    const char *usual_agent; /* NULL: the game's skilled one */
    /* Checks all input, and adds every job that is known in advance. */
    bool (*prepare)(eh_study *study, eh_error *error);
    /* Returns early, but true, once the study is interrupted. */
    bool (*play)(eh_study *study, eh_error *error);
    /* Adds to the result, and to `own` in it, whatever the totals so far allow. */
    void (*conclude)(eh_study *study);
    /* Optional, for a study that sizes itself: plays a pilot, and sets the goal of each job. */
    bool (*size)(eh_study *study, eh_error *error);
    const eh_result_addition *addition; /* may be NULL */
    const eh_reporter *reporter;
} eh_study_kind;

/* Checks the plan without playing, and refuses a `kind` of NULL. Close the study even if this
 * fails, and before the plan. */
bool eh_study_open(eh_study *study, const eh_study_kind *kind, eh_plan *plan, eh_error *error);
/* Plays, and makes study->result. Before it, the caller may set the runner's stop and progress.
 */
bool eh_study_finish(eh_study *study, eh_error *error);
void eh_study_close(eh_study *study);

/* The jobs that stand for all that it will play: its outlook, if it has one. */
eh_jobs eh_foreseen_jobs(const eh_study *study);

/* For studies: */

/* Before any cell is made: some figures cost extra, so a cell has them only if they are named. */
void eh_study_want(eh_study *study, const char *subject);

eh_job *eh_study_job(eh_study *study);

/* Brings the jobs up to their goals. */
bool eh_study_play(eh_study *study, eh_job *const *jobs, int count, eh_error *error);

/* Plays all the study's jobs for the plan's number of games, or else until `widest` (the longest
 * arm among a job's intervals that matter) is within the plan's precision. */
bool eh_study_play_all(eh_study *study, double (*widest)(eh_study *, const eh_job *),
                       eh_error *error);

/* For each cell: the plan's number of games, or about the most that its precision can take. */
double eh_most_games(const eh_study *study);

/* The longest arm among the win shares of the job's cells. */
double eh_widest_share(eh_study *study, const eh_job *job);

/* Adds a cell's summary to the result, and returns it, good until the next is added. */
eh_cell_result *eh_result_add_cell(eh_study *study, const eh_job *job, int index);

#endif
