/* A worker has one thread, no signals, and no libraries to load. */
#include "platform/library.h"
#include "platform/signals.h"
#include "platform/threads.h"
#include "platform/usage.h"
#include "wasm/host.h"

int eh_core_count(void)
{
    return 1;
}

pthread_t eh_thread_start(void *(*run)(void *argument), void *argument)
{
    (void)run;
    (void)argument;
    eh_exhausted("a browser's worker has only one thread");
}

int eh_team(int count)
{
    return count;
}

void eh_catch_failed_teams(void)
{
}

size_t eh_peak_memory(void)
{
    return 0;
}

void eh_return_memory(void)
{
}

void eh_signals_start(void)
{
}

const atomic_bool *eh_catch_stops(void)
{
    return &wasm_stop;
}

const char *eh_stop_caught(void)
{
    return wasm_stop ? "stopped in the browser" : NULL;
}

void *eh_library_open(eh_pool *pool, const char *path, eh_error *error)
{
    (void)pool;
    (void)path;
    eh_error_set(error, EH_BAD_INPUT,
                 "a browser cannot load a plug-in; write it in Lua, or use the command");
    return NULL;
}

const void *eh_library_symbol(void *library, const char *name)
{
    (void)library;
    (void)name;
    return NULL;
}
