#include "platform/threads.h"

#include "core/pool.h"
#include "platform/quota.h"

#include <omp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>

static const char no_thread[] = "out of memory or threads";

static _Thread_local volatile bool starting_team;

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
        eh_exhausted(no_thread);
    return thread;
}

/* OpenMP keeps a team's threads for the next of the same size. */
int eh_team(int count)
{
    static _Thread_local int kept;

    if (count > 1 && count != kept) {
        starting_team = true;
#pragma omp parallel num_threads(count) default(none)
        starting_team = false;
        kept = count;
    }
    return count;
}

static void check_team(void)
{
    if (starting_team)
        eh_exhausted(no_thread);
}

static void on_abort(int number)
{
    check_team();
    raise(number);
}

void eh_catch_failed_teams(void)
{
    atexit(check_team);
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = on_abort, .sa_flags = (int)SA_RESETHAND},
              NULL);
}
