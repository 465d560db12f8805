/* Plays jobs on all threads. Nothing that it does can change a total: only how soon it is there. */
#ifndef EH_ENGINE_RUNNER_H
#define EH_ENGINE_RUNNER_H

#include "engine/job.h"
#include "platform/threads.h"

struct eh_runner;
struct eh_schedule;

/* Other processes, which carry out the same study and share its games. */
typedef struct eh_cluster {
    int ranks, threads; /* in all, this process included */
    /* Stands in for eh_runner_lead, and leaves every process with the same totals. */
    bool (*play)(struct eh_runner *runner, eh_job *const *jobs, int count, eh_error *error);
    /* Runs beside the leader's threads, and passes chunks to and from the other processes until
     * the schedule is exhausted and all are back. `lock` guards the schedule. */
    void (*relay)(struct eh_schedule *schedule, pthread_mutex_t *lock);
    /* May be NULL, and each process then carries out every training. Gives all of them the text of
     * rank `from`. False if the others have gone, which makes `ranks` 1. */
    bool (*broadcast)(int from, eh_text *text);
    int rank;
} eh_cluster;

typedef struct eh_runner {
    int threads;
    eh_kernel_level ceiling;
    const eh_cluster *cluster;   /* may be NULL */
    const atomic_bool *stop;     /* may be NULL */
    const eh_recorder *recorder; /* may be NULL */
    /* May be NULL. Called by one thread at a time, with games in all cells together. */
    void (*progress)(void *listener, uint64_t played, uint64_t planned);
    void *listener;
    /* May be NULL. Called by one thread at a time, when the jobs' totals and the records agree.
     * False stops the play. */
    bool (*counted)(void *observer);
    void *observer;
    uint64_t foreseen; /* games that `planned` is never below, for a study that plays in steps */
    bool training;     /* `progress` is about games of training just now */

    /* So far: */
    uint64_t played, trained;
    double seconds, training_seconds;
    unsigned kernels_used; /* a bit for each level */
} eh_runner;

/* Brings each job's totals up to its goal. A stop leaves some short, and is no error. The caller
 * frees the totals. */
bool eh_runner_play(eh_runner *runner, eh_job *const *jobs, int count, eh_error *error);

/* For a cluster: the part of eh_runner_play that falls to the process with the schedule. */
bool eh_runner_lead(eh_runner *runner, eh_job *const *jobs, int count, eh_error *error);

static inline int eh_runner_threads(const eh_runner *runner)
{
    return runner->cluster ? runner->cluster->threads : runner->threads;
}

static inline bool eh_runner_stopped(const eh_runner *runner)
{
    return runner->stop && atomic_load(runner->stop);
}

#endif
