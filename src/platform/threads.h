/* How many threads to use, and starting them. */
#ifndef EH_PLATFORM_THREADS_H
#define EH_PLATFORM_THREADS_H

#include <pthread.h>

enum { EH_MAX_THREADS = 1024 };

/* The cores that this process may run on, within its quota; or what OMP_NUM_THREADS says. */
int eh_core_count(void);

/* If the system has no thread to give, that ends the process as running out of memory does. */
pthread_t eh_thread_start(void *(*run)(void *argument), void *argument);

#endif
