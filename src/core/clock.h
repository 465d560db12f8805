#ifndef EH_CORE_CLOCK_H
#define EH_CORE_CLOCK_H

#include <time.h>

/* Seconds since some fixed moment. No result may depend on it. */
static inline double eh_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif
