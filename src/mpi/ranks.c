/* What makes the command line evenhand-mpi: it stands in for cli/alone.c. */
#include "cli/cli.h"
#include "engine/wire.h"
#include "mpi/post.h"
#include "mpi/world.h"

typedef struct {
    eh_cluster cluster; /* first, so that a runner leads back to its study */
    int number;
    const char *game;
    int *threads; /* of each rank; only rank 0 knows */
} shared_study;

/* With the same totals, every rank's study asks for the same jobs next. */
static void share_totals(eh_job *const *jobs, int count)
{
    eh_text text = {0};

    for (int i = 0; i < count && !world.rank; i++)
        eh_wire_put_totals(&text, jobs[i], &jobs[i]->totals);
    post_broadcast_text(0, &text);

    eh_wire_reader reader = eh_wire_read(&text);

    if (world.rank)
        eh_wire_replace_totals(&reader, jobs, count);
    eh_text_free(&text);
}

static bool play(eh_runner *runner, eh_job *const *jobs, int count, eh_error *error)
{
    const shared_study *study = (const shared_study *)runner->cluster;
    mpi_step step = {STEP_PLAY, study->number, study->game, runner->recorder != NULL, jobs, count};
    bool played = true;

    if (!mpi_agree(step, error))
        return false;
    world.threads = study->threads;
    if (world.rank)
        mpi_follow(runner, jobs);
    else
        played = eh_runner_lead(runner, jobs, count, error);
    post_broadcast(0, &played, sizeof played);
    if (played)
        share_totals(jobs, count);
    else if (world.rank)
        return EH_FAIL(error, "rank 0 has left this study");
    return played;
}

bool cli_enlist(eh_study *study, eh_error *error)
{
    static int studies;
    eh_plan *plan = study->plan;
    eh_jobs jobs = eh_foreseen_jobs(study);

    if (world.size == 1)
        return true;

    shared_study *shared = EH_NEW(study->pool, shared_study, 1);

    *shared = (shared_study){.cluster = {.ranks = world.size, .play = play, .relay = mpi_relay},
                             .number = studies++,
                             .game = plan->game,
                             .threads = EH_NEW(study->pool, int, world.size)};
    if (!mpi_agree((mpi_step){STEP_STUDY, shared->number, shared->game, plan->records != NULL,
                              jobs.at, jobs.count},
                   error))
        return false;
    post_gather(study->runner.threads, shared->threads);
    for (int rank = 0; rank < world.size; rank++)
        shared->cluster.threads += shared->threads[rank];
    study->runner.cluster = &shared->cluster;
    if (world.rank) {
        /* It makes the rows of its own games, and rank 0 writes them. */
        plan->records = plan->records ? "/dev/null" : NULL;
        plan->out = NULL;
    }
    return true;
}

bool cli_start(eh_error *error)
{
    return mpi_start(error);
}

const cli_command *cli_extra_command(void)
{
    return NULL;
}

bool cli_follows(void)
{
    return world.rank != 0;
}

void cli_confide(const char *message)
{
    mpi_confide(message);
}

/* A launcher ends the job when any rank fails, so only rank 0 may, once it has said why. */
int cli_finish(int status)
{
    mpi_part();
    mpi_finish();
    return world.rank ? 0 : status;
}
