#include "platform/threads.h"

#include "core/pool.h"
#include "platform/quota.h"

#include <omp.h>
#include <stdlib.h>

int eh_core_count(void)
{
    int quota = getenv("OMP_NUM_THREADS") ? EH_MAX_THREADS : eh_cpu_quota("");
    int cores = EH_MIN(omp_get_max_threads(), quota);

    return EH_MIN(cores, EH_MAX_THREADS);
}

pthread_t eh_thread_start(void *(*run)(void *argument), void *argument)
{
    pthread_t thread;

    if (pthread_create(&thread, NULL, run, argument) != 0)
        abort();
    return thread;
}
