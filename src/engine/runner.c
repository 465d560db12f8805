#include "engine/runner.h"

#include "core/clock.h"
#include "engine/schedule.h"

#include <omp.h>

int eh_core_count(void)
{
    return EH_MIN(omp_get_max_threads(), EH_MAX_THREADS);
}

static void work(eh_schedule *schedule, omp_lock_t *lock)
{
    const eh_runner *runner = schedule->runner;
    eh_chunk *chunk = NULL;

    for (bool more = true; more;) {
        omp_set_lock(lock);
        if (chunk)
            eh_schedule_return(schedule, chunk);
        chunk = eh_schedule_take(schedule);
        more = chunk || !eh_schedule_exhausted(schedule);
        omp_unset_lock(lock);

        if (chunk)
            eh_chunk_play(chunk, runner->ceiling, runner->recorder, runner->stop);
        else if (more)
            nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    }
}

bool eh_runner_play(eh_runner *runner, eh_job *const *jobs, int count, eh_error *error)
{
    double start = eh_now();
    eh_schedule schedule;
    omp_lock_t lock;

    eh_schedule_open(&schedule, runner, runner->threads, jobs, count);
    omp_init_lock(&lock);
#pragma omp parallel num_threads(runner->threads) default(none) shared(schedule, lock)
    work(&schedule, &lock);
    omp_destroy_lock(&lock);
    runner->seconds += eh_now() - start;
    return eh_schedule_close(&schedule, error);
}
