/* How many threads to use, and starting them. */
#ifndef EH_PLATFORM_THREADS_H
#define EH_PLATFORM_THREADS_H

#include <pthread.h>

enum { EH_MAX_THREADS = 1024 };

/* The cores that this process may run on, within its quota; or what OMP_NUM_THREADS says. */
int eh_core_count(void);

/* If the system has no thread to give, see eh_exhausted. */
pthread_t eh_thread_start(void *(*run)(void *argument), void *argument);

/* For OpenMP, as num_threads(eh_team(count)): has the threads started, and returns their count. */
int eh_team(int count);

/* OpenMP cannot report that it got no thread: gcc's exits, and LLVM's aborts. From now on, either
 * leads to eh_exhausted if it happens in eh_team. */
void eh_catch_failed_teams(void);

#endif
