#include "platform/watchdog.h"

#include "platform/clock.h"
#include "platform/threads.h"

#include <signal.h>

static const double grace_seconds = 0.5;
static const double round_seconds = 0.1;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static eh_leash *leashes;
static _Thread_local eh_leash *volatile current;

/* To jump out of a library function is safe, since all that it can have changed is in the script's
 * arena, which is then put back. */
static void on_signal(int number)
{
    eh_leash *leash = current;

    (void)number;
    if (!leash)
        return;

    unsigned call = atomic_load_explicit(&leash->calls, memory_order_relaxed);
    double now = eh_thread_seconds();

    if (leash->timed != call) {
        leash->timed = call;
        leash->since = now;
    } else if (now - leash->since > EH_SCRIPT_SECONDS + grace_seconds) {
        siglongjmp(leash->escape, 1);
    } else if (now - leash->since > EH_SCRIPT_SECONDS) {
        leash->interrupt(leash->running);
    }
}

static void *keep_watch(void *unused)
{
    for (;;) {
        eh_sleep(round_seconds);
        pthread_mutex_lock(&lock);
        for (eh_leash *leash = leashes; leash; leash = leash->next) {
            unsigned call = atomic_load_explicit(&leash->calls, memory_order_relaxed);

            if (call % 2 && call == leash->seen)
                pthread_kill(leash->thread, SIGVTALRM);
            leash->seen = call;
        }
        pthread_mutex_unlock(&lock);
    }
    return unused;
}

static void start_watch(void)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_NODEFER};

    sigemptyset(&action.sa_mask);
    sigaction(SIGVTALRM, &action, NULL);
    pthread_detach(eh_thread_start(keep_watch, NULL));
}

void eh_leash_put_on(eh_leash *leash, void (*interrupt)(void *running))
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, start_watch);
    pthread_mutex_lock(&lock);
    leash->interrupt = interrupt;
    leash->thread = pthread_self();
    leash->next = leashes;
    leashes = leash;
    pthread_mutex_unlock(&lock);
}

void eh_leash_take_off(eh_leash *leash)
{
    eh_leash **link = &leashes;

    pthread_mutex_lock(&lock);
    while (*link != leash)
        link = &(*link)->next;
    *link = leash->next;
    pthread_mutex_unlock(&lock);
}

static void count_call(eh_leash *leash)
{
    atomic_store_explicit(&leash->calls,
                          atomic_load_explicit(&leash->calls, memory_order_relaxed) + 1,
                          memory_order_relaxed);
}

eh_leash *eh_leash_enter(eh_leash *leash, void *running)
{
    eh_leash *outer = current;

    leash->running = running;
    count_call(leash);
    current = leash;
    return outer;
}

void eh_leash_leave(eh_leash *leash, eh_leash *outer)
{
    current = outer;
    count_call(leash);
}
