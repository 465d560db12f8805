/* Stops a script that runs on and on, at no cost to one that does not. A thread of its own sends
 * SIGVTALRM to any thread that stays in one call, and the handler there asks the call to end. */
#ifndef EH_PLATFORM_WATCHDOG_H
#define EH_PLATFORM_WATCHDOG_H

#include <pthread.h>
#include <setjmp.h>
#include <stdatomic.h>

/* Of processor time, for one call. */
enum { EH_SCRIPT_SECONDS = 2 };

/* It belongs to the thread that put it on. */
typedef struct eh_leash {
    atomic_uint calls; /* odd during one */
    void (*interrupt)(void *running);
    void *volatile running;

    /* Where a call goes that is stuck inside one library function, and so never hears that. */
    sigjmp_buf escape;

    unsigned seen, timed; /* the call that the watchdog last saw, and the one that `since` is of */
    double since;
    pthread_t thread;
    struct eh_leash *next;
} eh_leash;

/* A signal handler calls `interrupt` once a call has had its time. */
void eh_leash_put_on(eh_leash *leash, void (*interrupt)(void *running));
void eh_leash_take_off(eh_leash *leash);

/* Round each call. Calls on other leashes may nest: hand `leave` what `enter` returned. */
eh_leash *eh_leash_enter(eh_leash *leash, void *running);
void eh_leash_leave(eh_leash *leash, eh_leash *outer);

#endif
