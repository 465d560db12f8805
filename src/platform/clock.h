/* Time. No result may depend on it. */
#ifndef EH_PLATFORM_CLOCK_H
#define EH_PLATFORM_CLOCK_H

/* Seconds since some fixed moment. */
double eh_now(void);

/* Processor time that this thread has used. A signal handler may ask. */
double eh_thread_seconds(void);

/* A signal may cut it short. */
void eh_sleep(double seconds);

#endif
