#include "engine/runner.h"

#include "engine/schedule.h"
#include "platform/clock.h"

static void work(eh_schedule *schedule, pthread_mutex_t *lock)
{
    const eh_runner *runner = schedule->runner;
    eh_chunk *chunk = NULL;
    eh_tables tables = {0};

    for (bool more = true; more;) {
        pthread_mutex_lock(lock);
        if (chunk)
            eh_schedule_return(schedule, chunk);
        chunk = eh_schedule_take(schedule);
        more = chunk || !eh_schedule_exhausted(schedule);
        pthread_mutex_unlock(lock);

        if (chunk)
            eh_chunk_play(chunk, &tables, runner->ceiling, runner->recorder, runner->stop);
        else if (more)
            eh_sleep(0.0002);
    }
    eh_tables_close(&tables);
}

typedef struct {
    eh_schedule *schedule;
    pthread_mutex_t *lock;
} relay_task;

static void *run_relay(void *argument)
{
    const relay_task *task = argument;

    task->schedule->runner->cluster->relay(task->schedule, task->lock);
    return NULL;
}

bool eh_runner_lead(eh_runner *runner, eh_job *const *jobs, int count, eh_error *error)
{
    double start = eh_now();
    eh_schedule schedule;
    pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    relay_task task = {&schedule, &lock};
    pthread_t relay = {0};

    eh_schedule_open(&schedule, runner, eh_runner_threads(runner), jobs, count);
    if (runner->cluster)
        relay = eh_thread_start(run_relay, &task);
#pragma omp parallel num_threads(eh_team(runner->threads)) default(none) shared(schedule, lock)
    work(&schedule, &lock);
    if (runner->cluster)
        pthread_join(relay, NULL);
    pthread_mutex_destroy(&lock);
    runner->seconds += eh_now() - start;
    return eh_schedule_close(&schedule, error);
}

bool eh_runner_play(eh_runner *runner, eh_job *const *jobs, int count, eh_error *error)
{
    return (runner->cluster ? runner->cluster->play : eh_runner_lead)(runner, jobs, count, error);
}
