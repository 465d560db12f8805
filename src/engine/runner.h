/* Plays jobs on all threads. Nothing that it does can change a total: only how soon it is there. */
#ifndef EH_ENGINE_RUNNER_H
#define EH_ENGINE_RUNNER_H

#include "engine/job.h"

enum { EH_MAX_THREADS = 1024 };

typedef struct eh_runner {
    int threads;
    eh_kernel_level ceiling;
    const atomic_bool *stop;     /* may be NULL */
    const eh_recorder *recorder; /* may be NULL */
    /* May be NULL. Called by one thread at a time, with games in all cells together. */
    void (*progress)(void *listener, uint64_t played, uint64_t planned);
    void *listener;
    uint64_t foreseen; /* games that `planned` is never below, for a study that plays in steps */

    /* So far: */
    uint64_t played;
    double seconds;
    unsigned kernels_used; /* a bit for each level */
} eh_runner;

int eh_core_count(void);

/* Brings each job's totals up to its goal. A stop leaves some short, and is no error. The caller
 * frees the totals. */
bool eh_runner_play(eh_runner *runner, eh_job *const *jobs, int count, eh_error *error);

static inline bool eh_runner_stopped(const eh_runner *runner)
{
    return runner->stop && atomic_load(runner->stop);
}

#endif
