#include "platform/signals.h"

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

static atomic_bool stop;
static atomic_int caught;

void eh_signals_start(void)
{
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_DFL);
}

static void on_stop(int number)
{
    atomic_store(&caught, number);
    atomic_store(&stop, true);
}

const atomic_bool *eh_catch_stops(void)
{
    struct sigaction action = {.sa_handler = on_stop, .sa_flags = SA_RESTART};
    struct sigaction hangup;

    /* Under nohup, a closed terminal must not stop the run. */
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    return &stop;
}

const char *eh_stop_caught(void)
{
    int number = atomic_load(&caught);

    if (!number)
        return NULL;
    if (number == SIGHUP)
        return "stopped by SIGHUP";
    return number == SIGTERM ? "stopped by SIGTERM" : "stopped by Ctrl-C";
}
