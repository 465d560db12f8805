#include "script/lua/watchdog.h"

#include <lauxlib.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

static const double grace_seconds = 0.5;
static const struct timespec round_time = {.tv_nsec = 100000000};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static eh_leash *leashes;
static _Thread_local eh_leash *volatile current;

static void raise_error(lua_State *lua, lua_Debug *where)
{
    (void)where;
    luaL_where(lua, 0);
    lua_pushfstring(lua,
                    "the script has run for %d seconds without a choice or an end; look for "
                    "a loop that never stops",
                    EH_SCRIPT_SECONDS);
    lua_concat(lua, 2);
    lua_error(lua);
}

/* Lua allows lua_sethook in a signal handler. To jump out of a library function is safe too, since
 * all that it can have changed is in an arena which is then put back. */
static void on_signal(int number)
{
    eh_leash *leash = current;
    struct timespec time;

    (void)number;
    if (!leash || clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time) != 0)
        return;

    unsigned call = atomic_load_explicit(&leash->calls, memory_order_relaxed);
    double now = (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;

    if (leash->timed != call) {
        leash->timed = call;
        leash->since = now;
    } else if (now - leash->since > EH_SCRIPT_SECONDS + grace_seconds) {
        siglongjmp(leash->escape, 1);
    } else if (now - leash->since > EH_SCRIPT_SECONDS) {
        lua_sethook(leash->running, raise_error, LUA_MASKCOUNT, 1);
    }
}

static void *keep_watch(void *unused)
{
    for (;;) {
        nanosleep(&round_time, NULL);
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
    pthread_t thread;

    sigemptyset(&action.sa_mask);
    sigaction(SIGVTALRM, &action, NULL);
    /* It fails only for want of memory. */
    if (pthread_create(&thread, NULL, keep_watch, NULL) != 0)
        abort();
    pthread_detach(thread);
}

void eh_leash_put_on(eh_leash *leash)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, start_watch);
    pthread_mutex_lock(&lock);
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

eh_leash *eh_leash_enter(eh_leash *leash, lua_State *running)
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
