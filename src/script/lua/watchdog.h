/* Stops a script that runs on and on, at no cost to one that does not. A thread of its own sends
 * SIGVTALRM to any thread that stays in one call, and the handler there has Lua raise an error. */
#ifndef EH_SCRIPT_LUA_WATCHDOG_H
#define EH_SCRIPT_LUA_WATCHDOG_H

#include <lua.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdatomic.h>

/* Of processor time, for one call. */
enum { EH_SCRIPT_SECONDS = 2 };

/* It belongs to the thread that put it on. */
typedef struct eh_leash {
    atomic_uint calls; /* odd during one */
    lua_State *volatile running;

    /* Where a call goes that is stuck inside one library function, and so never sees the error. */
    sigjmp_buf escape;

    unsigned seen, timed; /* the call that the watchdog last saw, and the one that `since` is of */
    double since;
    pthread_t thread;
    struct eh_leash *next;
} eh_leash;

void eh_leash_put_on(eh_leash *leash);
void eh_leash_take_off(eh_leash *leash);

/* Round each call. Calls on other leashes may nest: hand `leave` what `enter` returned. */
eh_leash *eh_leash_enter(eh_leash *leash, lua_State *running);
void eh_leash_leave(eh_leash *leash, eh_leash *outer);

#endif
