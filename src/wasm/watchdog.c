#include "platform/watchdog.h"

#include "core/pool.h"
#include "platform/clock.h"
#include "wasm/ticks.h"

enum { TICKS_A_ROUND = 20000 };

static const double grace_seconds = 0.5;
/* A round that took longer was asleep: in a hidden tab, or a closed laptop. */
static const double longest_round = 0.1;

int eh_ticks_left;

static eh_leash *current;

void eh_ticks_over(void)
{
    static double last, spent;
    eh_leash *leash = current;
    double now = eh_now();

    eh_ticks_left = TICKS_A_ROUND;
    spent += EH_MIN(now - last, longest_round);
    last = now;
    if (!leash)
        return;
    if (leash->timed != leash->seen) {
        leash->timed = leash->seen;
        leash->since = spent;
    } else if (spent - leash->since > EH_SCRIPT_SECONDS + grace_seconds) {
        siglongjmp(leash->escape, 1);
    } else if (spent - leash->since > EH_SCRIPT_SECONDS) {
        leash->interrupt(leash->running);
    }
}

void eh_leash_put_on(eh_leash *leash, void (*interrupt)(void *running))
{
    leash->interrupt = interrupt;
}

void eh_leash_take_off(eh_leash *leash)
{
    (void)leash;
}

eh_leash *eh_leash_enter(eh_leash *leash, void *running)
{
    eh_leash *outer = current;

    leash->running = running;
    leash->seen++;
    current = leash;
    return outer;
}

void eh_leash_leave(eh_leash *leash, eh_leash *outer)
{
    (void)leash;
    current = outer;
}
